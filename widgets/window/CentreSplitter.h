#pragma once

#include <QSplitter>

namespace netloupe {

/// The graph above the values. Where that leaves both too low, as over an open panel on a small screen, a
/// graph that flows down goes beside them. Each arrangement keeps its own proportions.
class CentreSplitter : public QSplitter {
public:
    /// One of `values` and `pair` is shown at a time.
    CentreSplitter(QWidget* graph, QWidget* values, QWidget* pair);

    void setGraphFlowsDown(bool flowsDown);
    /// Gives the values most of the height for a while.
    void setFavoursValues(bool favours);
    /// The proportions of the graph above the values, whichever arrangement is in use.
    QByteArray stackedState() const;
    void restoreStackedState(const QByteArray& state);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    bool m_graphFlowsDown = true;
    /// Of the arrangement that is not in use.
    QByteArray m_otherState;
    /// Set while the values are favoured.
    QByteArray m_unfavouredState;
};

} // namespace netloupe
