#pragma once

#include "model/tensor/Tensor.h"

// Values for an input that the user has no data for. They take its type, shape and quantisation.
namespace netloupe {

/// Real zeros, so a quantised input is filled with its zero point. Strings are empty.
Tensor zerosLike(const Tensor& input);

/// Floats are uniform in [0, 1), and integers of up to 16 bits over their range. Wider integers are usually
/// indices or masks, and are 0 or 1. A seed gives the same values on every machine.
Tensor randomLike(const Tensor& input, std::uint64_t seed);

/// Keeps inputs of one shape from getting the same values under one seed.
constexpr std::uint64_t seedForInput(std::uint64_t seed, std::size_t position)
{
    return seed + (std::uint64_t(position) << 32);
}

} // namespace netloupe
