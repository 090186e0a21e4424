#pragma once

#include "model/graph/Model.h"
#include "model/tensor/Feed.h"

namespace netloupe {

/// Cuts a sound, float32 [frames, channels] in -1..1, into windows of the input's size: mixed to one channel,
/// resampled where the model states its rate, and with silence after the end. Integer inputs without a scale
/// get their type's full range. Throws Error if the input is not one row of samples.
FeedPtr audioWindows(const Tensor& sound, std::int64_t sampleRate, const Value& input);

} // namespace netloupe
