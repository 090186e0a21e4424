#pragma once

#include "model/document/ChannelFactors.h"
#include "model/edit/Ranges.h"
#include "model/quantize/Precisions.h"

// Equalising: a channel that spans a small part of its tensor's range is multiplied in the layer that
// computes it, and divided again in the layers that read it.
namespace netloupe::quantize {

/// Which channels must have one factor, since they are added to each other or are the same values.
struct ChannelTies {
    struct OfValue {
        /// -1 where no factor can apply.
        int axis = -1;
        /// The tie of each position along it.
        std::vector<int> ties;
    };

    explicit ChannelTies(const Network& network);

    std::vector<OfValue> values;
    /// By tie: some node could not undo a factor.
    std::vector<bool> isPinned;
};

/// The extremes of one value at each position along the axis of its ties, or else in all.
struct ChannelExtremes {
    std::vector<float> lows;
    std::vector<float> highs;
    bool isFinite = true;

    void add(std::span<const float> values, const Shape& shape, int axis);
    void add(const ChannelExtremes& other);
    /// It holds 0.
    RealRange rangeWith(const ChannelFactors& factors) const;
};

/// By value, with no steps where all are 0. No tensor's range grows.
std::vector<ChannelFactors> equalizingFactors(const Network& network, const ChannelTies& ties,
                                              const std::vector<ChannelExtremes>& extremes,
                                              const Precisions& precisions);

/// One for each channel; empty if there are no steps.
std::vector<float> gainsOf(const ChannelFactors& factors);

} // namespace netloupe::quantize
