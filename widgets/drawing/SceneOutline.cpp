#include "widgets/drawing/ScenePainter.h"

#include <QPainter>

#include <cmath>

namespace netloupe {

void paintOutline(QPainter& painter, const Scene& scene, const QRectF& area, const SceneLook& look)
{
    const QTransform toPixels = painter.transform();
    const double pixelAlong = 1 / (scene.isHorizontal ? toPixels.m11() : toPixels.m22());
    const bool ranks = look.colouring || !look.matches.empty() || !look.lineage.boxes.empty();
    const auto areApart = [&](QPointF a, QPointF b) {
        return (toPixels.map(a) - toPixels.map(b)).manhattanLength() > 1;
    };

    // Of the layers that share a pixel the first is drawn, and over it the box that ranks highest in the
    // others.
    QList<QLineF> lines;
    std::vector<int> boxes;
    double covered = -std::numeric_limits<double>::infinity();
    for (const Scene::Layer& layer : scene.layersIn(area)) {
        const bool isCovered = layer.start < covered;
        if (isCovered && !ranks)
            continue;
        for (const int box : layer.boxes) {
            if (boxes.empty() ||
                (!isCovered && areApart(scene.boxRects[box].center(), scene.boxRects[boxes.back()].center())))
                boxes.push_back(box);
            else if (ranks && look.rankOf(box) > look.rankOf(boxes.back()))
                boxes.back() = box;
        }
        if (isCovered)
            continue;
        covered = layer.start + pixelAlong;
        for (const Scene::Line& line : layer.lines) {
            if (lines.isEmpty() || areApart(line.start, lines.back().p1()) ||
                areApart(line.end, lines.back().p2()))
                lines << QLineF(line.start, line.end);
        }
    }
    if (ranks)
        std::ranges::stable_sort(boxes, {}, [&](int box) { return look.rankOf(box); });

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(look.colours.border, 0));
    painter.drawLines(lines);
    painter.resetTransform();
    const auto pixelsOf = [&](const QRectF& rect, double smallest) {
        QRectF pixels = toPixels.mapRect(rect);
        const QPointF centre = pixels.center();
        pixels.setSize(
            pixels.size().expandedTo(scene.isHorizontal ? QSizeF(smallest, 5) : QSizeF(5, smallest)));
        pixels.moveCenter(centre);
        return pixels;
    };
    for (const int box : boxes)
        painter.fillRect(pixelsOf(scene.boxRects[box], look.isMatch(box) ? 3 : 1),
                         look.isMatch(box)   ? matchColour
                         : look.isFaded(box) ? look.colours.line
                                             : look.colourOf(scene.diagram, box));
    painter.restore();
}

void paintSelectionMark(QPainter& painter, const Scene& scene, const SceneLook& look)
{
    if (!look.selected.exists())
        return;
    const QRectF pixels = painter.transform().mapRect(scene.rectOf(look.selected));
    painter.save();
    painter.resetTransform();
    painter.setPen(QPen(look.colours.accent, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(pixels.adjusted(-4, -4, 4, 4));
    painter.restore();
}

} // namespace netloupe
