#include "widgets/drawing/ScopeGutter.h"

#include "model/core/Text.h"
#include "model/layout/Scopes.h"
#include "widgets/drawing/ScenePainter.h"

#include <QPainter>

#include <cmath>

namespace netloupe {
namespace {

constexpr double laneWidth = 18;
constexpr double lanePitch = 21;
constexpr double gutterInset = 6;
constexpr double shortestBand = 12;

} // namespace

double ScopeGutter::widthFor(const Scene& scene)
{
    return scene.laneCount == 0 ? 0 : gutterInset + scene.laneCount * lanePitch;
}

double ScopeGutter::widthIn(const Scene& scene, QSize view)
{
    const double room = (scene.isHorizontal ? view.height() : view.width()) - widthFor(scene);
    return room < (scene.isHorizontal ? 100 : 260) ? 0 : widthFor(scene);
}

QRectF ScopeGutter::rectOf(const Scene::Band& band) const
{
    const double offset = scene.isHorizontal ? toView.dx() : toView.dy();
    const double length = scene.isHorizontal ? size.width() : size.height();
    const double start = band.start * toView.m11() + offset;
    const double end = band.end * toView.m11() + offset;
    if (end - start < shortestBand || end < 0 || start > length)
        return {};
    const QPointF first(gutterInset + band.lane * lanePitch, std::round(std::max(start, -8.0)));
    const QPointF last(first.x() + laneWidth, std::round(std::min(end, length + 8)));
    return scene.isHorizontal ? QRectF(first.transposed(), last.transposed()) : QRectF(first, last);
}

int ScopeGutter::scopeAt(QPointF point) const
{
    if ((scene.isHorizontal ? point.y() : point.x()) > widthFor(scene))
        return -1;
    const auto band = std::ranges::find_if(
        scene.bands, [&](const Scene::Band& each) { return rectOf(each).contains(point); });
    return band == scene.bands.end() ? -1 : band->scope;
}

void ScopeGutter::paint(QPainter& painter, const SceneLook& look) const
{
    const Theme& colours = look.colours;
    const QFontMetricsF metrics(look.fonts.text);
    const QTransform upright = painter.transform();
    painter.save();
    painter.setFont(look.fonts.text);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Scene::Band& band : scene.bands) {
        const QRectF rect = rectOf(band);
        if (rect.isEmpty())
            continue;
        const Diagram::Scope& scope = scene.diagram.scopes[band.scope];
        const bool repeats = scope.repeats > 1 || scope.alike > 1;
        const bool isHovered = band.scope == look.hoveredScope;
        painter.setTransform(upright);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isHovered ? colours.accent : repeats ? colours.selected : colours.line);
        painter.drawRoundedRect(rect, 4, 4);

        // The name stays in view for as long as any of the band is.
        const QRectF seen = rect & QRectF({}, size);
        const double room = (scene.isHorizontal ? seen.width() : seen.height()) - 14;
        if (room < 26)
            continue;
        QString label = drawableText(scopeLabel(scope));
        if (const QString longer = label + formatted(Tr::tr("  (one of %1 alike)"), scope.alike);
            scope.alike > 1 && metrics.horizontalAdvance(longer) < room - 14)
            label = longer;
        if (scene.isHorizontal)
            painter.translate(seen.topLeft());
        else
            painter.setTransform(QTransform(0, -1, 1, 0, seen.left(), seen.bottom()), true);
        painter.setPen(isHovered ? QColor(Qt::white) : repeats ? colours.link : colours.muted);
        painter.drawText(QRectF(7, 0, room, laneWidth),
                         int(Qt::AlignVCenter | (scene.isHorizontal ? Qt::AlignLeft : Qt::AlignRight)) |
                             Qt::TextSingleLine | Qt::TextDontClip,
                         metrics.elidedText(label, Qt::ElideLeft, room));
    }
    painter.restore();
}

} // namespace netloupe
