#pragma once

#include "model/graph/Model.h"

// How data gives its sizes to the dimensions that an input leaves open.
namespace netloupe {

bool isOpenAxis(const Value& input, std::size_t axis);
/// Whether the axis is open, and its symbol says that it counts channels.
bool isNamedChannels(const Value& input, std::size_t axis);

Shape withoutOnes(Shape shape);

/// The shape in which the input takes data of this shape, which may gain or lose axes of size 1. Nothing if
/// there is none.
std::optional<Shape> alignedShape(const Shape& data, const Value& input);

/// The input's shape, with an open dimension sized so that it holds `count` elements. Throws Error.
Shape shapeHolding(std::int64_t count, const Value& input);

} // namespace netloupe
