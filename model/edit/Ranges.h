#pragma once

#include "model/edit/Draft.h"

// The real range that a quantised tensor can hold.
namespace netloupe {

struct RealRange {
    double min = 0;
    double max = 0;
};

/// What a value's range is kept in: itself, or where scales are operands, its quantised form.
struct RangeHolder {
    Place place;
    ElementType type = ElementType::Unknown;
    /// Its zero point must be 0.
    bool isSymmetric = false;
    RealRange range;
};

/// Empty for a value that has no range to set: one that is not quantised, a bias, or a node's fixed output.
std::optional<RangeHolder> rangeHolderOf(const Document& document, const Place& value);

/// One scale and zero point for this range, widened to hold 0. Throws Error if it is empty.
Quantization quantizationFor(const RangeHolder& holder, RealRange range);
RealRange rangeOf(ElementType type, const Quantization& quantization);

void editModel(Draft& draft, const edit::SetRange& edit);

} // namespace netloupe
