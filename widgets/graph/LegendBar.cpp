#include "widgets/graph/LegendBar.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/drawing/Legend.h"

#include "model/plot/NodeColouring.h"
#include <QPainter>
#include <QToolButton>
#include <span>

namespace netloupe {

LegendBar::LegendBar()
{
    QToolButton* close =
        iconButton("close", Tr::tr("Colour by operator family again"), [this] { Q_EMIT closed(); });
    close->setIconSize({10, 10});
    m_close = close;
    setRole(this, "bar");
    setLayout(row({Stretch(), close}));
    layout()->setContentsMargins(0, 2, 6, 2);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    hide();
}

void LegendBar::setColouring(NodeColouringPtr colouring)
{
    m_colouring = std::move(colouring);
    setVisible(m_colouring != nullptr);
    QStringList swatches;
    for (const NodeColouring::Category& category :
         m_colouring ? std::span(m_colouring->categories) : std::span<const NodeColouring::Category>())
        swatches << formatted("<span style='color:%1'>■</span>&nbsp;%2", QColor(category.colour).name(),
                              category.name.toHtmlEscaped());
    setToolTip(swatches.mid(0, 60).join(" &nbsp; "));
    update();
}

void LegendBar::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    if (!m_colouring)
        return;
    QPainter painter(this);
    QRectF rest(10, 0, m_close->x() - 14, height() - 1);
    const auto widthOf = [this](const QString& text) { return fontMetrics().horizontalAdvance(text); };
    const auto write = [&](const QString& text, const QColor& colour, int gap) {
        painter.setPen(colour);
        painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(text, Qt::ElideRight, int(rest.width()) + 1));
        rest.setLeft(rest.left() + widthOf(text) + gap);
    };
    write(m_colouring->title, theme().text, 14);
    if (m_colouring->categories.empty()) {
        const QString high = m_colouring->text(m_colouring->scale.high);
        write(m_colouring->text(m_colouring->scale.low), theme().muted, 6);
        const double length = std::clamp(rest.width() - widthOf(high) - 6, 20.0, 160.0);
        fillColourBar(painter, {rest.left(), rest.center().y() - 4, length, 9}, m_colouring->scale);
        rest.setLeft(rest.left() + length + 6);
        write(high, theme().muted, 0);
    }
    for (const NodeColouring::Category& category : m_colouring->categories) {
        const int ending = &category == &m_colouring->categories.back() ? 0 : widthOf("…") + 12;
        if (widthOf(category.name) + 15 + ending > rest.width())
            return write(QStringLiteral("…"), theme().muted, 0);
        painter.fillRect(QRectF(rest.left(), rest.center().y() - 5, 11, 11), QColor(category.colour));
        rest.setLeft(rest.left() + 15);
        write(category.name, theme().muted, 12);
    }
}

} // namespace netloupe
