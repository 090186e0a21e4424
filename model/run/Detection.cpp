#include "model/run/Detection.h"

#include <cmath>

namespace netloupe {
namespace {

bool isWholeNumber(double value)
{
    return value == std::trunc(value) && std::abs(value) < 1e9;
}

/// Finds the scores and the classes of `count` boxes.
std::pair<std::vector<double>, std::vector<double>> scoresAndClasses(const std::vector<Tensor>& others,
                                                                     std::int64_t count)
{
    std::vector<double> scores;
    std::vector<double> classes;
    for (const Tensor& other : others) {
        if (!isNumeric(other.type) || other.count() != count)
            continue;
        const std::vector<double> values = other.read().toDoubles();
        if (classes.empty() && std::ranges::all_of(values, isWholeNumber))
            classes = values;
        else if (scores.empty() &&
                 std::ranges::all_of(values, [](double value) { return value >= 0 && value <= 1; }))
            scores = values;
    }
    return {scores, classes};
}

} // namespace

bool mayHoldDetections(const Shape& shape)
{
    constexpr std::int64_t mostDetections = 100'000;
    return shape.size() >= 2 && shape.back() >= 3 && shape.back() <= 6 && elementCount(shape) > 0 &&
           elementCount(shape) == shape.back() * shape[shape.size() - 2] &&
           shape[shape.size() - 2] <= mostDetections;
}

std::vector<Detection> detectionsOf(const Tensor& tensor, const std::vector<Tensor>& others, BoxOrder order,
                                    QSizeF picture)
{
    const std::vector<double> values = tensor.read().toDoubles();
    const std::int64_t width = tensor.shape.back();
    const std::int64_t count = tensor.count() / width;
    const bool arePoints = width == 3;
    const auto [scores, classes] = scoresAndClasses(others, count);
    std::int64_t pixelVotes = 0;
    for (std::int64_t i = 0; i < std::ssize(values); ++i)
        pixelVotes += i % width >= (arePoints ? 2 : 4) || values[i] == 0 ? 0 : values[i] > 2 ? 1 : -1;
    const QSizeF unit = pixelVotes > 0 ? QSizeF(1, 1) : picture;

    std::vector<Detection> detections;
    for (std::int64_t index = 0; index < count; ++index) {
        const std::span row = std::span(values).subspan(index * width, width);
        if (!std::ranges::all_of(row, [](double value) { return std::abs(value) < 1e6; }))
            continue;
        const auto pointAt = [&](int first) {
            const QPointF point(row[first], row[first + 1]);
            const QPointF xy = order == BoxOrder::TopLeftBottomRight ? point.transposed() : point;
            return QPointF(xy.x() * unit.width(), xy.y() * unit.height());
        };
        if (arePoints) {
            detections.push_back({{pointAt(0), QSizeF(0, 0)}, row[2], index});
            continue;
        }
        Detection box{order == BoxOrder::CentreAndSize
                          ? QRectF(pointAt(0) - pointAt(2) / 2, pointAt(0) + pointAt(2) / 2)
                          : QRectF(pointAt(0), pointAt(2)).normalized()};
        if (width > 4 || !scores.empty())
            box.score = width > 4 ? row[4] : scores[index];
        if (width > 5 || !classes.empty())
            box.label = std::llround(width > 5 ? row[5] : classes[index]);
        if (!box.rect.isEmpty())
            detections.push_back(box);
    }
    std::ranges::stable_sort(detections, std::greater(), &Detection::score);
    return detections;
}

} // namespace netloupe
