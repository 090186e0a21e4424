#include "model/results/Detectors.h"

#include "model/core/Error.h"
#include "model/results/Anchors.h"

#include <cmath>

namespace netloupe {
namespace {

using Form = DetectorHead::Form;

constexpr std::int64_t maxHeadElements = 1 << 25;
constexpr std::size_t maxCandidates = 5000;
constexpr std::size_t maxDetections = 300;
/// YOLO's segmenters end each row with a factor for each of their prototype masks.
constexpr std::int64_t maskFactors = 32;
constexpr std::int64_t posePoints = 17;

bool isTable(const Shape& shape)
{
    return shape.size() == 3 && shape[0] > 0 && shape[1] > 1 && shape[2] > 0 &&
           shape[1] * shape[2] <= maxHeadElements;
}

/// One anchor for each cell, or three in YOLOv5 and its like.
bool countsYoloCandidates(std::int64_t count, QSize picture)
{
    return !yoloCells(picture, count).empty() || (count % 3 == 0 && !yoloCells(picture, count / 3).empty());
}

std::optional<DetectorHead> headWithBoxesAt(std::span<const Shape> outputs, std::size_t index, QSize picture)
{
    const Shape& boxes = outputs[index];
    std::vector<std::size_t> rows;
    std::vector<std::size_t> lists;
    std::vector<std::size_t> prototypes;
    for (std::size_t other = 0; other < outputs.size(); ++other) {
        const Shape& shape = outputs[other];
        if (other != index && isTable(shape) && shape[0] == boxes[0] && shape[1] == boxes[1])
            rows.push_back(other);
        else if (shape == Shape{boxes[0], boxes[1]} || shape == Shape{boxes[0]})
            lists.push_back(other);
        else if (shape.size() == 4 && (shape[1] == maskFactors || shape[3] == maskFactors))
            prototypes.push_back(other);
    }
    if (boxes[2] == 4 && boxes[0] == 1 && std::ranges::count(outputs, Shape{1, boxes[1]}) > 0)
        return DetectorHead{Form::Chosen, index, lists};
    if (rows.size() == 1 && boxes[2] == 4 && !ssdAnchors(picture, boxes[1]).empty())
        return DetectorHead{Form::Ssd, index, rows};
    if (rows.size() == 1 && boxes[2] >= 4 && boxes[2] % 2 == 0 && outputs[rows[0]][2] == 1 &&
        !blazeAnchors(picture, boxes[1]).empty())
        return DetectorHead{Form::Blaze, index, rows};
    if (rows.size() == 1 && boxes[2] == 4)
        return DetectorHead{Form::Candidates, index, rows};
    if (std::min(boxes[1], boxes[2]) > 4 &&
        (countsYoloCandidates(boxes[1], picture) || countsYoloCandidates(boxes[2], picture)))
        return DetectorHead{Form::Yolo, index, prototypes};
    if (boxes[2] == 6 && boxes[0] == 1 && outputs.size() == 1 && mayHoldDetections(boxes))
        return DetectorHead{Form::Chosen, index};
    return std::nullopt;
}

/// The first picture's numbers, with a row for each candidate.
class CandidateRows {
public:
    CandidateRows(const Tensor& tensor, bool isTransposed)
        : rows(tensor.shape[isTransposed ? 2 : 1]), columns(tensor.shape[isTransposed ? 1 : 2]),
          m_values(tensor.readRange(0, rows * columns).toDoubles()), m_isTransposed(isTransposed)
    {
    }

    double at(std::int64_t row, std::int64_t column) const
    {
        return m_values[m_isTransposed ? column * rows + row : row * columns + column];
    }

    QPointF pointAt(std::int64_t row, std::int64_t column) const
    {
        return {at(row, column), at(row, column + 1)};
    }

    /// The lowest and the highest value in these columns.
    std::pair<double, double> rangeOf(std::int64_t first, std::int64_t end) const
    {
        std::pair<double, double> range(INFINITY, -INFINITY);
        for (std::int64_t row = 0; row < rows; ++row) {
            for (std::int64_t column = first; column < end; ++column)
                range = {std::min(range.first, at(row, column)), std::max(range.second, at(row, column))};
        }
        return range;
    }

    /// With the best of these columns as its class. Scores beyond 0..1 are logits.
    template <class BoxOf>
    std::vector<Detection> candidates(std::int64_t first, std::int64_t end, bool areLogits, double threshold,
                                      const BoxOf& boxOf) const
    {
        const auto [lowest, highest] = rangeOf(first, end);
        std::vector<Detection> found;
        for (std::int64_t row = 0; row < rows && first < end; ++row) {
            std::int64_t best = first;
            for (std::int64_t column = first; column < end; ++column)
                best = at(row, column) > at(row, best) ? column : best;
            const double score =
                areLogits || lowest < 0 || highest > 1 ? 1 / (1 + std::exp(-at(row, best))) : at(row, best);
            if (!(score >= threshold))
                continue;
            Detection candidate{.score = score, .label = best - first};
            boxOf(row, candidate);
            if (candidate.score >= threshold)
                found.push_back(std::move(candidate));
        }
        return found;
    }

    const std::int64_t rows;
    const std::int64_t columns;

private:
    std::vector<double> m_values;
    bool m_isTransposed;
};

QPointF timesSize(QPointF point, QSizeF size)
{
    return {point.x() * size.width(), point.y() * size.height()};
}

QRectF boxAround(QPointF centre, QPointF size)
{
    return {centre - size / 2, centre + size / 2};
}

QSizeF onePixelOf(QSize picture)
{
    return {1.0 / picture.width(), 1.0 / picture.height()};
}

/// Coordinates are shares of the picture, unless some are far beyond it.
QSizeF coordinateUnitOf(const CandidateRows& table, QSize picture)
{
    return table.rangeOf(0, 2).second > 4 ? onePixelOf(picture) : QSizeF(1, 1);
}

std::vector<Detection> blazeCandidates(const CandidateRows& boxes, const CandidateRows& scores, QSize picture,
                                       double threshold)
{
    const std::vector<DetectorAnchor> anchors = blazeAnchors(picture, boxes.rows);
    return scores.candidates(0, 1, true, threshold, [&](std::int64_t row, Detection& found) {
        const auto sharesAt = [&](std::int64_t column) {
            return timesSize(boxes.pointAt(row, column), onePixelOf(picture));
        };
        found.rect = boxAround(anchors[row].centre + sharesAt(0), sharesAt(2));
        for (std::int64_t column = 4; column < boxes.columns; column += 2)
            found.points.push_back(anchors[row].centre + sharesAt(column));
    });
}

/// The first of several classes is the background, which label files leave out.
std::vector<Detection> ssdCandidates(const CandidateRows& boxes, const CandidateRows& scores, QSize picture,
                                     double threshold)
{
    const std::vector<DetectorAnchor> anchors = ssdAnchors(picture, boxes.rows);
    return scores.candidates(
        scores.columns > 1 ? 1 : 0, scores.columns, false, threshold,
        [&](std::int64_t row, Detection& found) {
            const DetectorAnchor& anchor = anchors[row];
            found.rect = boxAround(
                anchor.centre + timesSize(boxes.pointAt(row, 0).transposed() / 10, anchor.size),
                timesSize({std::exp(boxes.at(row, 3) / 5), std::exp(boxes.at(row, 2) / 5)}, anchor.size));
        });
}

std::vector<Detection> cornerCandidates(const CandidateRows& boxes, const CandidateRows& scores,
                                        QSize picture, bool putsXFirst, double threshold)
{
    std::int64_t reversed = 0;
    for (std::int64_t row = 0; row < boxes.rows; ++row)
        reversed += boxes.at(row, 2) < boxes.at(row, 0) || boxes.at(row, 3) < boxes.at(row, 1) ? 1 : 0;
    if (reversed > boxes.rows / 10)
        fail(Tr::tr("The %1 boxes are not corners, and their anchors are not known."), boxes.rows);
    const QSizeF unit = coordinateUnitOf(boxes, picture);
    return scores.candidates(0, scores.columns, false, threshold, [&](std::int64_t row, Detection& found) {
        const auto cornerAt = [&](int column) {
            return timesSize(
                putsXFirst ? boxes.pointAt(row, column) : boxes.pointAt(row, column).transposed(), unit);
        };
        found.rect = QRectF(cornerAt(0), cornerAt(2)).normalized();
    });
}

std::vector<Detection> yoloCandidates(const Tensor& tensor, bool hasMasks, QSize picture, double threshold)
{
    const CandidateRows table(tensor, !countsYoloCandidates(tensor.shape[1], picture));
    const std::vector<DetectorAnchor> cells = yoloCells(picture, table.rows);
    // YOLOX leaves a size as its logarithm, which is negative for a box smaller than a cell.
    const bool isRaw = !cells.empty() && table.rangeOf(2, 4).first < -0.05 && table.rangeOf(2, 4).second < 20;
    const std::int64_t first = cells.empty() || isRaw ? 5 : 4;
    const QSizeF unit = coordinateUnitOf(table, picture);
    // The same width could be 52 classes, but nearly all of their scores would be 0.
    const bool isPose = first == 4 && table.columns == 5 + 3 * posePoints &&
                        table.at(table.rows - 1, 5) > table.at(table.rows - 1, 0) / 4;
    const std::int64_t end = isPose ? 5 : table.columns - (hasMasks ? maskFactors : 0);
    return table.candidates(first, end, false, threshold, [&](std::int64_t row, Detection& found) {
        if (first == 5)
            found.score = found.score.value_or(1) * table.at(row, 4);
        found.rect =
            isRaw ? boxAround(
                        cells[row].centre + timesSize(table.pointAt(row, 0), cells[row].size),
                        timesSize({std::exp(table.at(row, 2)), std::exp(table.at(row, 3))}, cells[row].size))
                  : boxAround(timesSize(table.pointAt(row, 0), unit), timesSize(table.pointAt(row, 2), unit));
        for (std::int64_t column = end; isPose && column < table.columns; column += 3)
            found.points.push_back(timesSize(table.pointAt(row, column), unit));
    });
}

std::vector<Detection> chosenBoxes(const DetectorHead& head, const std::vector<Tensor>& outputs,
                                   QSize picture, bool putsXFirst, double threshold)
{
    std::vector<Tensor> others;
    others.reserve(head.others.size());
    for (const std::size_t other : head.others)
        others.push_back(outputs[other]);
    const Tensor& boxes = outputs[head.boxes];
    std::vector<Detection> found = detectionsOf(
        boxes, others,
        putsXFirst || boxes.shape.back() == 6 ? BoxOrder::LeftTopRightBottom : BoxOrder::TopLeftBottomRight,
        picture);
    std::erase_if(found, [&](const Detection& each) { return !(each.score >= threshold); });
    for (Detection& each : found)
        each.rect = {timesSize(each.rect.topLeft(), onePixelOf(picture)),
                     timesSize(each.rect.bottomRight(), onePixelOf(picture))};
    return found;
}

double intersectionOverUnion(const QRectF& first, const QRectF& second)
{
    const auto areaOf = [](const QRectF& box) { return box.width() * box.height(); };
    const double shared = areaOf(first & second);
    return shared / (areaOf(first) + areaOf(second) - shared);
}

std::vector<Detection> withoutOverlaps(std::vector<Detection> candidates, double overlap)
{
    std::erase_if(candidates, [](const Detection& each) {
        return !each.rect.isValid() || !(std::abs(each.rect.left()) + std::abs(each.rect.top()) +
                                             each.rect.width() + each.rect.height() <
                                         1e3);
    });
    std::ranges::stable_sort(candidates, std::greater(), &Detection::score);
    std::vector<Detection> kept;
    for (Detection& candidate : std::span(candidates).first(std::min(candidates.size(), maxCandidates))) {
        if (kept.size() < maxDetections && std::ranges::none_of(kept, [&](const Detection& better) {
                return better.label == candidate.label &&
                       intersectionOverUnion(better.rect, candidate.rect) > overlap;
            }))
            kept.push_back(std::move(candidate));
    }
    return kept;
}

} // namespace

QString DetectorHead::assumption() const
{
    switch (form) {
    case Form::Blaze:
        return Tr::tr("The boxes are decoded with BlazeFace's anchors, whose number fits.");
    case Form::Ssd:
        return Tr::tr("The boxes are decoded with SSD's usual anchors, whose number fits.");
    case Form::Yolo:
        return Tr::tr("The boxes are decoded as YOLO's, whose number of cells fits.");
    case Form::Candidates:
        return Tr::tr("The four numbers of a box are taken for its corners.");
    default:
        return {};
    }
}

std::optional<DetectorHead> detectorHeadOf(std::span<const Shape> outputs, QSize picture)
{
    for (std::size_t index = 0; index < outputs.size() && !picture.isEmpty(); ++index) {
        if (std::optional<DetectorHead> head =
                isTable(outputs[index]) ? headWithBoxesAt(outputs, index, picture) : std::nullopt)
            return head;
    }
    return std::nullopt;
}

std::vector<Detection> decodeDetections(const DetectorHead& head, const std::vector<Tensor>& outputs,
                                        QSize picture, bool putsXFirst, const ResultChoices& choices)
{
    const double threshold = choices.threshold;
    const double overlap = choices.overlap.value_or(head.form == Form::Blaze ? 0.3 : 0.45);
    if (head.form == Form::Chosen)
        return chosenBoxes(head, outputs, picture, putsXFirst, threshold);
    if (head.form == Form::Yolo)
        return withoutOverlaps(yoloCandidates(outputs[head.boxes], !head.others.empty(), picture, threshold),
                               overlap);
    const CandidateRows boxes(outputs[head.boxes], false);
    const CandidateRows scores(outputs[head.others[0]], false);
    return withoutOverlaps(head.form == Form::Blaze ? blazeCandidates(boxes, scores, picture, threshold)
                           : head.form == Form::Ssd
                               ? ssdCandidates(boxes, scores, picture, threshold)
                               : cornerCandidates(boxes, scores, picture, putsXFirst, threshold),
                           overlap);
}

} // namespace netloupe
