#pragma once

#include "model/tensor/Tensor.h"

// Tensors that hold the same values in another layout, such as NCHW against NHWC. Axes of size 1 do not
// count.
namespace netloupe {

/// For permuted(); empty to take the elements as they come.
using AxisOrder = std::vector<int>;

/// Whether the two have the same sizes in some order.
bool arePermutations(Shape a, Shape b);

/// The orders that could bring `from` into the layout of `to`, likeliest first; none if their counts differ.
/// For equal shapes there is only one, unless `layoutsDiffer`.
std::vector<AxisOrder> axisOrders(const Shape& from, const Shape& to, bool layoutsDiffer);
AxisOrder inverseOf(const AxisOrder& order);

/// The elements in that order, with their scales; the shape may lack axes of size 1.
Tensor inOrder(const Tensor& tensor, const AxisOrder& order);

/// The same real values in memory, in the order given and with the type, shape and scales of `like`.
Tensor storedAs(const Tensor& tensor, const AxisOrder& order, const Tensor& like);

} // namespace netloupe
