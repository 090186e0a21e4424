#pragma once

#include "model/run/Expectation.h"

#include <array>

namespace netloupe {

/// How tensors B differ from their references A, as sums over one item or many. Elements that are not finite
/// on both sides stay out of the sums.
struct Difference {
    std::int64_t items = 0;
    std::int64_t count = 0;
    double largest = 0;
    double absolute = 0;
    double noise = 0;
    double signal = 0;
    double energyOfB = 0;
    double product = 0;
    /// Of |a - b| / |a|, where a is not 0.
    double relative = 0;
    double relativeCount = 0;
    /// Of each item's largest error over the range of its reference.
    double peakShares = 0;

    /// These three go by the scales of B, or else of A; `scaledCount` is 0 if neither has any.
    std::int64_t scaledCount = 0;
    double noiseInSteps = 0;
    std::int64_t saturated = 0;

    /// NaN or infinity on one side only, or of another kind on each.
    std::int64_t nonFinite = 0;
    /// Integers of one type and quantisation, bools and strings are also compared as stored.
    bool isExact = false;
    std::int64_t unequal = 0;
    /// Past the tolerance, if one was given.
    std::int64_t outside = 0;

    /// For the best one and the best five: the share of classes that both sides chose, summed over the items.
    std::array<double, 2> agreement{};
    std::array<std::int64_t, 2> rankedItems{};

    void add(const Difference& other);
    bool isIdentical() const { return items > 0 && largest == 0 && nonFinite == 0 && unequal == 0; }
    /// Adds the agreement of one item's five best indices, best first.
    void addAgreement(const Shape& bestOfA, const Shape& bestOfB, std::int64_t classCount);
};

/// Of one item, element by element in row-major order, in bounded memory. Throws Error unless both have as
/// many elements, of kinds that can be compared.
Difference differenceOf(const Tensor& a, const Tensor& b, const std::optional<Tolerance>& tolerance = {},
                        const Progress& progress = {});

/// b - a of the real values, as float64 in A's shape, computed as it is read.
Tensor differenceTensor(const Tensor& a, const Tensor& b);

} // namespace netloupe
