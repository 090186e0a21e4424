#include "widgets/common/WrappingBar.h"

#include "widgets/common/Controls.h"

namespace netloupe {

bool isNarrow(const QWidget& panel)
{
    return panel.width() < panel.fontMetrics().height() * 44;
}

WrappingBar::WrappingBar(QWidget* first, QWidget* second, const char* role, QMargins margins)
    : m_parts(row({first, second}, 8))
{
    setProperty("role", role);
    setLayout(m_parts);
    m_parts->setContentsMargins(margins);
    m_parts->setStretch(0, 1);
    // Otherwise the width of one row would keep it from ever getting narrow.
    setMinimumWidth(fontMetrics().height() * 27);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void WrappingBar::resizeEvent(QResizeEvent*)
{
    m_parts->setDirection(isNarrow(*this) ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_parts->setSpacing(isNarrow(*this) ? 0 : 8);
}

} // namespace netloupe
