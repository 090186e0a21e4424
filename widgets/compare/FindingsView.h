#pragma once

#include "model/compare/Findings.h"
#include "model/plot/NodeColouring.h"

#include "model/edit/Ranges.h"
#include <QSplitter>

class QStackedWidget;
class QTabBar;

namespace netloupe {

class CompareSession;
class ItemsView;
class Plot;
class ResultTable;

/// A comparison's table, beside the plot of one metric, the worst items, and what is unpaired.
class FindingsView : public QSplitter {
    Q_OBJECT

public:
    explicit FindingsView(CompareSession& session, QWidget* parent = nullptr);

    /// The session's findings, which may be null. `colouring` gives the metric's cells their colours.
    void display(const Metric& metric, const NodeColouringPtr& colouring);
    void markRow(int row);
    void pairByHand();

private:
    /// In the first column and along the plot.
    int positionOf(int row) const;
    /// For the selected row's tensor in a model that has a range for it, B's first; empty if neither has.
    std::optional<std::pair<DocumentPtr, RangeHolder>> selectedRange() const;
    void fillTable(const Metric& metric, const NodeColouringPtr& colouring);
    void fillPlot(const Metric& metric);
    void fillItems();
    void fillUnpaired();

    CompareSession& m_session;
    FindingsPtr m_findings;
    /// By row; empty where rows go by their own numbers.
    std::vector<int> m_nodeNumbers;
    /// Sides and members.
    std::vector<std::pair<int, int>> m_unpairedMembers;
    KeyPair m_suggestedPair;

    ResultTable* m_table;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    Plot* m_plot;
    ItemsView* m_items;
    ResultTable* m_unpaired;
    QAction* m_setRange = nullptr;
};

} // namespace netloupe
