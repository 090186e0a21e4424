#pragma once

#include "model/workspace/Selection.h"

#include <QFrame>

#include <set>

class QLabel;
class QPushButton;

namespace netloupe {

class Workspace;

/// The bar above the graph while nodes are being picked for a part to extract. It is hidden otherwise.
class PartPicker : public QFrame {
    Q_OBJECT

public:
    explicit PartPicker(Workspace& workspace, QWidget* parent = nullptr);

    bool isPicking() const { return !m_picked.empty(); }
    /// Adds the node, or takes it out again. One of another graph starts a new part.
    void toggle(const Selection& node);
    void stop();

Q_SIGNALS:
    /// The picked nodes, and those that lie between them.
    void partChanged(const std::set<netloupe::Place>& nodes);

private:
    void describePart();
    void extract();

    Workspace& m_workspace;
    Selection m_graph;
    std::vector<int> m_picked;
    QLabel* m_summary;
    QPushButton* m_extract;
};

} // namespace netloupe
