#include "model/compare/Alignment.h"

#include "model/tensor/Conversions.h"
#include "model/tensor/Views.h"

#include <numeric>

namespace netloupe {
namespace {

Shape longAxesOf(Shape shape)
{
    std::erase(shape, 1);
    return shape;
}

/// Those that move the channels between the front and the back, after a batch or without one; then all
/// others.
std::vector<AxisOrder> usualOrders(int rank)
{
    AxisOrder plain(rank);
    std::iota(plain.begin(), plain.end(), 0);
    std::vector<AxisOrder> orders;
    for (int first = 0; first < std::min(2, rank - 1); ++first) {
        for (const int middle : {first + 1, rank - 1}) {
            AxisOrder& order = orders.emplace_back(plain);
            std::rotate(order.begin() + first, order.begin() + middle, order.end());
        }
    }
    while (rank <= 5 && std::ranges::next_permutation(plain).found)
        orders.push_back(plain);
    return orders;
}

} // namespace

bool arePermutations(Shape a, Shape b)
{
    return std::ranges::is_permutation(longAxesOf(std::move(a)), longAxesOf(std::move(b)));
}

std::vector<AxisOrder> axisOrders(const Shape& from, const Shape& to, bool layoutsDiffer)
{
    if (elementCount(from) != elementCount(to))
        return {};
    if ((from == to && !layoutsDiffer) || !arePermutations(from, to))
        return {AxisOrder()};
    const Shape given = longAxesOf(from);
    const Shape wanted = longAxesOf(to);
    std::vector<AxisOrder> orders;
    for (const AxisOrder& order : usualOrders(int(given.size()))) {
        if (std::ranges::equal(order, wanted, {}, [&](int axis) { return given[axis]; }) &&
            std::ranges::count(orders, order) == 0)
            orders.push_back(order);
    }
    orders.emplace(given == wanted ? orders.begin() : orders.end());
    return orders;
}

AxisOrder inverseOf(const AxisOrder& order)
{
    AxisOrder inverse(order.size());
    for (int axis = 0; axis < std::ssize(order); ++axis)
        inverse[order[axis]] = axis;
    return inverse;
}

Tensor inOrder(const Tensor& tensor, const AxisOrder& order)
{
    if (order.empty())
        return tensor;
    std::vector<int> ones;
    for (int axis = 0; axis < std::ssize(tensor.shape); ++axis) {
        if (tensor.shape[axis] == 1)
            ones.push_back(axis);
    }
    return permuted(withoutAxes(tensor.quantization.blocks ? realValues(tensor) : tensor, ones), order);
}

Tensor storedAs(const Tensor& tensor, const AxisOrder& order, const Tensor& like)
{
    const bool staysStored =
        unpackedType(tensor.type) == unpackedType(like.type) &&
        (!isQuantized(tensor) || !isQuantized(like) || tensor.quantization == like.quantization);
    Tensor result = reshaped(inOrder(staysStored ? tensor : realValues(tensor), order), like.shape);
    if (!staysStored)
        result = quantized(result, like.type, like.quantization);
    result = Tensor::fromArray(result.read(), like.quantization);
    result.type = like.type;
    return result;
}

} // namespace netloupe
