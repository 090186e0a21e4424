#include "widgets/drawing/Legend.h"

#include <QPainter>

#include <cmath>

namespace netloupe {
namespace {

constexpr double legendPadding = 9;
constexpr double legendLine = 18;
constexpr std::size_t maxLegendRows = 16;

} // namespace

void fillColourBar(QPainter& painter, const QRectF& bar, const ColourScale& scale)
{
    const bool isUpright = bar.height() > bar.width();
    QLinearGradient gradient(bar.bottomLeft(), isUpright ? bar.topLeft() : bar.bottomRight());
    constexpr int stops = 255;
    for (int i = 0; i <= stops; i += scale.map == ColourMap::Classes ? 1 : 5) {
        const double share = double(i) / stops;
        gradient.setColorAt(share, scale.map == ColourMap::Classes
                                       ? scale.colourOf(std::lerp(scale.low, scale.high, share))
                                       : coloursOf(scale.map)[i]);
    }
    painter.fillRect(bar, gradient);
}

void paintColourBar(QPainter& painter, const QRectF& bar, const ColourScale& scale,
                    const std::function<QString(double)>& text)
{
    fillColourBar(painter, bar, scale);
    const bool isUpright = bar.height() > bar.width();
    const QFontMetricsF metrics(painter.font());
    QRectF previous;
    for (const double tick : isUpright ? scale.ticks(std::clamp(int(bar.height() / 45), 4, 8))
                                       : std::vector{scale.low, scale.high}) {
        const QString label = text(tick);
        QRectF rect(0, 0, metrics.horizontalAdvance(label), metrics.height());
        if (isUpright)
            rect.moveTo(bar.right() + 5,
                        bar.bottom() - scale.shareOf(tick) * bar.height() - rect.height() / 2);
        else
            rect.moveTo(tick == scale.low ? bar.left() : bar.right() - rect.width(), bar.bottom() + 3);
        if (rect.intersects(previous))
            continue;
        painter.drawText(rect, Qt::AlignVCenter | Qt::TextDontClip, label);
        previous = rect;
    }
}

QSizeF legendSize(const NodeColouring& colouring, const QFont& font)
{
    const QFontMetricsF metrics(font);
    double width =
        std::max(metrics.horizontalAdvance(colouring.title) + 20, colouring.categories.empty() ? 150.0 : 0);
    for (const NodeColouring::Category& category : colouring.categories)
        width = std::max(width, metrics.horizontalAdvance(category.name) + 18);
    const double body = colouring.categories.empty()
                            ? 28
                            : legendLine * double(std::min(colouring.categories.size(), maxLegendRows));
    return {std::ceil(std::min(width, 280.0)) + 2 * legendPadding, legendLine + body + 2 * legendPadding - 4};
}

void paintLegend(QPainter& painter, QPointF topLeft, const NodeColouring& colouring, const QFont& font,
                 const Theme& colours)
{
    const QRectF card(topLeft, legendSize(colouring, font));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    painter.setPen(colours.border);
    painter.setBrush(colours.base);
    painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    QRectF line(card.left() + legendPadding, card.top() + legendPadding - 3, card.width() - 2 * legendPadding,
                legendLine);
    const auto write = [&](const QString& text, double indent) {
        painter.drawText(line.adjusted(indent, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, line.width() - indent + 1));
        line.translate(0, legendLine);
    };
    painter.setPen(colours.text);
    write(colouring.title, 0);
    painter.setPen(colours.muted);
    if (colouring.categories.empty())
        paintColourBar(painter, {line.left(), line.top() + 3, line.width(), 9}, colouring.scale,
                       colouring.text);
    for (std::size_t i = 0; i < std::min(colouring.categories.size(), maxLegendRows); ++i) {
        const bool isRest = i + 1 == maxLegendRows && colouring.categories.size() > maxLegendRows;
        if (!isRest)
            painter.fillRect(QRectF(line.left(), line.top() + 4, 11, 11),
                             QColor(colouring.categories[i].colour));
        write(isRest ? QStringLiteral("…") : colouring.categories[i].name, 17);
    }
    painter.restore();
}

} // namespace netloupe
