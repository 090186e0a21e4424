#pragma once

#include "model/tensor/Tensor.h"

#include <QRectF>

// Boxes and key points in a picture, from the rows of an output. All take real values.
namespace netloupe {

/// What the four numbers of a box are.
enum class BoxOrder : std::uint8_t { TopLeftBottomRight, LeftTopRightBottom, CentreAndSize };

struct Detection {
    /// In the picture's pixels. A key point has no size.
    QRectF rect;
    std::optional<double> score;
    /// A box's class, or a key point's number.
    std::optional<std::int64_t> label;
    /// A box's own key points, such as a face's eyes.
    std::vector<QPointF> points;
};

/// Whether its rows could be boxes, each perhaps with a score and a class, or key points as y, x and score.
bool mayHoldDetections(const Shape& shape);

/// Coordinates are shares of the picture unless most are above 2. Boxes without a score or a class of their
/// own take them from the first of `others` that has a value for each box and holds scores or whole numbers.
/// The best come first.
std::vector<Detection> detectionsOf(const Tensor& tensor, const std::vector<Tensor>& others, BoxOrder order,
                                    QSizeF picture);

} // namespace netloupe
