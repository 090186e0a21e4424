#include "model/layout/Scene.h"

#include <cmath>

namespace netloupe {
namespace {

double distanceToPiece(QPointF point, QPointF from, QPointF to)
{
    const QPointF along = to - from;
    const double squaredLength = std::max(QPointF::dotProduct(along, along), 1e-9);
    const QPointF away =
        point - from - along * std::clamp(QPointF::dotProduct(point - from, along) / squaredLength, 0.0, 1.0);
    return std::hypot(away.x(), away.y());
}

double distanceToLine(QPointF point, const Scene::Line& line, bool isHorizontal)
{
    double nearest = std::min(distanceToPiece(point, line.start, line.bendStart),
                              distanceToPiece(point, line.bendEnd, line.end));
    const auto [first, second] = bendControls(line, isHorizontal);
    constexpr int steps = 12;
    QPointF previous = line.bendStart;
    for (int step = 1; step <= steps; ++step) {
        const double t = double(step) / steps;
        const double u = 1 - t;
        const QPointF next = u * u * u * line.bendStart + 3 * u * u * t * first + 3 * u * t * t * second +
                             t * t * t * line.bendEnd;
        nearest = std::min(nearest, distanceToPiece(point, std::exchange(previous, next), next));
    }
    return nearest;
}

} // namespace

double SceneMetrics::Font::width(const QString& text) const
{
    double total = 0;
    for (qsizetype i = 0; i < text.size() && total < maxTextWidth; ++i)
        total += text[i].unicode() < advances.size() ? advances[text[i].unicode()] : wide;
    return std::min(total, maxTextWidth);
}

std::array<QPointF, 2> bendControls(const Scene::Line& line, bool isHorizontal)
{
    const QPointF whole = line.bendEnd - line.bendStart;
    const QPointF pull = (isHorizontal ? QPointF(whole.x(), 0) : QPointF(0, whole.y())) * 0.6;
    return {line.bendStart + pull, line.bendEnd - pull};
}

std::span<const Scene::Layer> Scene::layersIn(const QRectF& area) const
{
    auto first = std::ranges::upper_bound(layers, isHorizontal ? area.left() : area.top(), {}, &Layer::start);
    // A layer's lines reach into the next one.
    first -= std::min<std::ptrdiff_t>(first - layers.begin(), 2);
    return {first, std::ranges::upper_bound(first, layers.end(), isHorizontal ? area.right() : area.bottom(),
                                            {}, &Layer::start)};
}

QRectF Scene::rowRect(int box, int row) const
{
    const QRectF& rect = boxRects[box];
    if (diagram.boxes[box].rows[row].kind == Diagram::Row::Kind::FusedActivation)
        return {rect.left(), rect.bottom() - SceneMetrics::footerHeight, rect.width(),
                SceneMetrics::footerHeight};
    return {rect.left(),
            rect.top() + SceneMetrics::headerHeight + SceneMetrics::rowsPadding +
                row * SceneMetrics::rowHeight,
            rect.width(), SceneMetrics::rowHeight};
}

Scene::Part Scene::partAt(QPointF point, double tolerance) const
{
    const QPointF reach(tolerance, tolerance);
    const QRectF area(point - reach, point + reach);
    Part nearest;
    double nearestDistance = tolerance;
    for (const Layer& layer : layersIn(area)) {
        for (const int box : layer.boxes) {
            if (!boxRects[box].contains(point))
                continue;
            for (int row = 0; row < std::ssize(diagram.boxes[box].rows); ++row) {
                if (rowRect(box, row).contains(point) &&
                    diagram.boxes[box].rows[row].place != diagram.boxes[box].place)
                    return {box, row};
            }
            return {box};
        }
        for (const Line& line : layer.lines) {
            if (!line.bounds().adjusted(-1, -1, 1, 1).intersects(area))
                continue;
            if (const double distance = distanceToLine(point, line, isHorizontal);
                distance < nearestDistance) {
                nearest = {.trunk = line.trunk};
                nearestDistance = distance;
            }
        }
        for (const Label& label : layer.labels) {
            if (!nearest.exists() && label.rect.contains(point))
                nearest = {.trunk = label.trunk};
        }
    }
    return nearest;
}

Scene::Part Scene::partOf(const Place& place) const
{
    if (const auto box = std::ranges::find(diagram.boxes, place, &Diagram::Box::place);
        box != diagram.boxes.end())
        return {int(box - diagram.boxes.begin())};
    if (const auto trunk = std::ranges::find(diagram.trunks, place, &Diagram::Trunk::place);
        trunk != diagram.trunks.end())
        return {.trunk = int(trunk - diagram.trunks.begin())};
    for (int box = 0; box < std::ssize(diagram.boxes) && place.value >= 0; ++box) {
        const std::vector<Diagram::Row>& rows = diagram.boxes[box].rows;
        if (const auto row = std::ranges::find(rows, place, &Diagram::Row::place); row != rows.end())
            return {box, int(row - rows.begin())};
    }
    if (const auto hidden = std::ranges::find(diagram.hidden, place, &Diagram::Hidden::place);
        hidden != diagram.hidden.end())
        return {hidden->box};
    return {};
}

Place Scene::placeOf(const Part& part) const
{
    if (part.box < 0)
        return part.trunk >= 0 ? diagram.trunks[part.trunk].place : Place();
    return part.row >= 0 ? diagram.boxes[part.box].rows[part.row].place : diagram.boxes[part.box].place;
}

QRectF Scene::rectOf(const Part& part) const
{
    if (part.box >= 0)
        return part.row >= 0 ? rowRect(part.box, part.row) : boxRects[part.box];
    for (const Layer& layer : layers) {
        if (const auto label = std::ranges::find(layer.labels, part.trunk, &Label::trunk);
            label != layer.labels.end())
            return label->rect;
    }
    const auto link = std::ranges::find(diagram.links, part.trunk, &LayoutLink::trunk);
    return link == diagram.links.end() ? QRectF() : boxRects[link->from];
}

} // namespace netloupe
