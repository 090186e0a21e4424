#pragma once

#include "runtime/engine/Callables.h"

#include <cstdint>

namespace netloupe::interpreter {

class Call;
class Operand;

/// How a layer's sums become stored values, where that differs from the reference kernels.
struct LayerRounding {
    /// What happens to float inputs of quantised weights.
    enum class Inputs : std::uint8_t { AsReference, Asymmetric, Unrounded };

    /// In this many of the first channels, halves go up instead of away from zero.
    std::int64_t upwardChannels = 0;
    /// The sum is scaled in float32, and halves go to even.
    bool isInFloats = false;
    Inputs inputs = Inputs::AsReference;
};

/// What one set of kernels does otherwise than the reference: a rounding, and a few replacements.
struct Device {
    LayerRounding (*rounding)(const Call& call, const Operand& input, const Operand& weights);
    /// Gets a node that the reference kernel has checked and prepared, and gives that Eval or another.
    Eval (*adapt)(Call& call, Eval reference);
};

} // namespace netloupe::interpreter
