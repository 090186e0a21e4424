#include "widgets/window/CentreSplitter.h"

namespace netloupe {

CentreSplitter::CentreSplitter(QWidget* graph, QWidget* values, QWidget* pair)
{
    for (QWidget* part : {graph, values, pair})
        addWidget(part);
    setChildrenCollapsible(false);
    setHandleWidth(1);
    setFocusPolicy(Qt::ClickFocus);
    setSizes({4000, 6000, 6000});
    m_otherState = saveState();
    setOrientation(Qt::Vertical);
    setSizes({5400, 4600, 5000});
}

void CentreSplitter::setGraphFlowsDown(bool flowsDown)
{
    m_graphFlowsDown = flowsDown;
    arrange();
}

void CentreSplitter::setFavoursValues(bool favours)
{
    if (favours && m_unfavouredState.isEmpty() && orientation() == Qt::Vertical) {
        m_unfavouredState = saveState();
        setSizes({2600, 7400, 5000});
    } else if (!favours && !m_unfavouredState.isEmpty()) {
        restoreStackedState(std::exchange(m_unfavouredState, {}));
    }
}

QByteArray CentreSplitter::stackedState() const
{
    if (!m_unfavouredState.isEmpty())
        return m_unfavouredState;
    return orientation() == Qt::Vertical ? saveState() : m_otherState;
}

void CentreSplitter::restoreStackedState(const QByteArray& state)
{
    if (orientation() == Qt::Vertical)
        restoreState(state);
    else if (!state.isEmpty())
        m_otherState = state;
}

void CentreSplitter::resizeEvent(QResizeEvent* event)
{
    arrange();
    QSplitter::resizeEvent(event);
}

void CentreSplitter::arrange()
{
    const int line = fontMetrics().height();
    const bool isBeside = m_graphFlowsDown && height() < line * 40 && width() >= line * 44;
    if (isBeside != (orientation() == Qt::Horizontal))
        restoreState(std::exchange(m_otherState, saveState()));
}

} // namespace netloupe
