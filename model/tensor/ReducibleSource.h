#pragma once

#include "model/tensor/Tensor.h"

namespace netloupe {

/// The pixels of a picture that can be decoded smaller in a part of the time.
class ReducibleSource : public TensorSource {
public:
    static constexpr int largestDivisor = 8;

    /// The whole picture, with its height and width divided by a power of two and rounded down.
    virtual Array readReduced(int divisor) const = 0;
};

} // namespace netloupe
