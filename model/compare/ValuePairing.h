#pragma once

#include "model/compare/Alignment.h"
#include "model/compare/SidePairing.h"

#include "model/core/Progress.h"
#include <optional>

// Weights that a converter has renamed, transposed or quantised are still known by their values. This reads
// about a thousand of each tensor, on a grid that is the same in any order of its axes.
namespace netloupe {

/// Whether it holds several real numbers, unlike a shape or bare codes.
bool canPairByValues(const Tensor& tensor);

/// Joins the free weights whose values agree, and then those that are the last of their shape. A member that
/// agrees in its trained order takes that order.
void joinByValues(ComparedSide& a, ComparedSide& b, SidePairing& partners, const Progress& progress);

/// The order that brings `b` into the layout of `a`, if one makes their values agree.
std::optional<AxisOrder> agreeingOrder(const Tensor& a, const Tensor& b);

} // namespace netloupe
