#pragma once

#include "model/items/CostTableModel.h"
#include "model/workspace/OpenFile.h"

#include <QWidget>

class QComboBox;
class QStackedLayout;
class QTableView;

namespace netloupe {

class ElidedLabel;
class Plot;
class Workspace;

/// What the nodes of the graph in view cost, and the memory of its activations along the order of execution.
/// It computes nothing while it is hidden and colours no graph.
class OperatorsPanel : public QWidget {
    Q_OBJECT

public:
    explicit OperatorsPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// For the bar above it.
    QWidget* tools() const { return m_tools; }

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void buildTable();
    void buildPlot();
    void followSelection();
    void showTable(std::shared_ptr<const CostTable> table);
    void arrangeColumns();
    void fitNameColumn();
    void markSelection();
    void drawMemory();
    void colourGraph();
    void saveTable();

    Workspace& m_workspace;
    /// What the table is of, or is being made of.
    std::tuple<DocumentPtr, Place, RunResultPtr> m_subject;
    std::shared_ptr<const CostTable> m_table;
    /// The colouring that this panel gave, and to which document.
    std::pair<OpenFilePtr, NodeColouringPtr> m_colouring;
    CostTableModel* m_model;
    QTableView* m_view;
    Plot* m_memory;
    ElidedLabel* m_summary;
    ElidedLabel* m_peak;
    QComboBox* m_grouping;
    QComboBox* m_colourBy;
    QWidget* m_tools;
    QStackedLayout* m_pages;
    int m_operatorWidth = 0;
    bool m_isMarking = false;
    Job m_tableJob;
    Job m_colourJob;
    Job m_memoryJob;
};

} // namespace netloupe
