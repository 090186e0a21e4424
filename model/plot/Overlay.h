#pragma once

#include "model/plot/Projection.h"
#include "model/plot/Sampling.h"

namespace netloupe {

enum class ChannelReduction : std::uint8_t { Mean, Largest, Winner };

/// What is laid over a picture: one value for each position of the projection's plane, from all its channels
/// there; the winner is the number of the largest channel.
Grid reduceChannels(const Tensor& tensor, const Projection& projection, ChannelReduction reduction,
                    const Progress& progress = {});

} // namespace netloupe
