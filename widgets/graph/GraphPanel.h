#pragma once

#include "model/workspace/Job.h"
#include "model/workspace/Selection.h"
#include "widgets/graph/GraphView.h"

class QHBoxLayout;
class QMenu;
class QTabBar;

namespace netloupe {

class Workspace;

/// The graph of the selection, with a tab for each open file that has one and a trail back out of subgraphs.
class GraphPanel : public QWidget {
    Q_OBJECT

public:
    explicit GraphPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// The graph that goes with a selection; its model is -1 for a package's wiring. Empty if there is none.
    static std::optional<Place> graphFor(const Selection& selection);

    /// Zoom, direction and what nodes show, for the View menu.
    void addViewActions(QMenu& menu);

private:
    struct Page {
        std::shared_ptr<const Scene> scene;
        std::optional<GraphView::Camera> camera;
    };

    void updateTabs();
    void followSelection();
    void showGraph(const DocumentPtr& document, const Place& graph);
    void showPage(const Page& page);
    void updateTrail();
    void forget(const DocumentPtr& document);
    void enter(const Place& place);
    void goUp();
    void wire(const Place& from, const Place& to);
    void addOption(QMenu& menu, const QString& text, const QKeySequence& shortcut, const char* setting,
                   bool DiagramOptions::* option);

    Workspace& m_workspace;
    QTabBar* m_tabs;
    QHBoxLayout* m_trail;
    GraphView* m_view;
    std::vector<DocumentPtr> m_tabDocuments;
    DocumentPtr m_document;
    Place m_graph;
    DiagramOptions m_options;
    std::map<std::pair<DocumentPtr, Place>, Page> m_pages;
    Job m_layout;
};

} // namespace netloupe
