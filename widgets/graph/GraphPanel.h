#pragma once

#include "model/items/Search.h"
#include "model/workspace/Job.h"
#include "widgets/graph/GraphView.h"

class QHBoxLayout;
class QMenu;
class QTabBar;

namespace netloupe {

class OpenFile;
class LegendBar;
class PartPicker;
class SelectionHistory;
class Workspace;
struct WorkspaceState;

/// The graph of the selection, with a tab for each open file that has one and a trail back out of subgraphs.
class GraphPanel : public QWidget {
    Q_OBJECT

public:
    explicit GraphPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// The graph that goes with a selection; its model is -1 for a package's wiring. Empty if there is none.
    static std::optional<Place> graphFor(const Selection& selection);

    /// Zoom, direction and what nodes show, for the View menu.
    void addViewActions(QMenu& menu);
    /// Asks where to save the graph in view as a picture.
    QAction* exportAction() const { return m_export; }
    /// What the search has found, in any file.
    void setMatches(const GraphMatches& matches);
    SelectionHistory& history() const { return *m_history; }
    bool flowsDown() const { return !m_options.isHorizontal; }
    void storeIn(WorkspaceState& state) const;
    void restore(const WorkspaceState& state);

Q_SIGNALS:
    void optionsChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Page {
        std::shared_ptr<const Scene> scene;
        std::optional<GraphView::Camera> camera;
        Folds folds;
        /// The camera comes from a workspace, and the user has not moved it since.
        bool isCameraHeld = false;
    };

    void exportGraph();
    void updateTabs();
    void followSelection();
    /// Lays its graphs out anew, and keeps the view where it is.
    void redraw(const OpenFile* file);
    /// With the camera as it is now.
    Page shownPage() const;
    void leavePage();
    void showColouring();
    void updateActions();
    void showGraph(OpenFile* file, const Place& graph);
    /// With an anchor, the old scene stays in view until the new one takes its place around that.
    void layOutPage(const std::optional<GraphView::Anchor>& anchor = {});
    void showPage(const Page& page, const std::optional<GraphView::Anchor>& anchor = {});
    Place selectedPlace() const;
    bool unfoldAround(const Place& place);
    void toggleScope(int index);
    void foldAll(bool folded);
    void showMenu(const Place& place, int scope, QPoint position);
    QWidget* buildBar();
    QAction* addSwitch(QMenu& menu, const QString& text, const char* setting, bool initial,
                       const std::function<void(bool)>& apply);
    void updateTrail();
    void dropScenesOf(const OpenFile* file, const DocumentPtr& document);
    void pick(const Place& node);
    void enter(const Place& place);
    void goUp();
    void wire(const Place& from, const Place& to);
    void addOption(QMenu& menu, const QString& text, const QKeySequence& shortcut, const char* setting,
                   bool DiagramOptions::* option);

    Workspace& m_workspace;
    QTabBar* m_tabs;
    QHBoxLayout* m_trail;
    QWidget* m_trailBar;
    PartPicker* m_picker;
    LegendBar* m_legend;
    GraphView* m_view;
    std::vector<OpenFile*> m_tabFiles;
    /// The file in view, and its document as it is drawn; both are null while there is none.
    OpenFile* m_file = nullptr;
    DocumentPtr m_document;
    Place m_graph;
    DiagramOptions m_options;
    std::map<std::pair<const OpenFile*, Place>, Page> m_pages;
    GraphMatches m_matches;
    SelectionHistory* m_history;
    QAction* m_export;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
    QAction* m_stepOut = nullptr;
    /// Enabled only while a graph is in view.
    QList<QAction*> m_sceneActions;
    QAction* m_lineage = nullptr;
    QAction* m_foldAll = nullptr;
    QAction* m_unfoldAll = nullptr;
    /// Those that give way to the tabs in a narrow panel.
    QWidget* m_spareButtons = nullptr;
    Job m_layout;
};

} // namespace netloupe
