#pragma once

#include "model/graph/Model.h"
#include "model/input/Assumption.h"
#include "model/tensor/Feed.h"

namespace netloupe {

/// Whether the input is likely to be meant for a waveform: it states a rate, or is floats of open length.
bool takesSound(const Value& input);

struct FittedSound {
    /// The whole sound for an input of open length; else its windows, with silence after the end.
    FeedPtr items;
    QString note;
    Assumptions assumptions;
    /// As in Stream.
    double hop = 1;
    double length = 1;
};

Assumption ownRateAssumed(std::int64_t soundRate);

/// Brings a sound, float32 [frames, channels] in -1..1, to the input's rate, channels and length. A
/// `modelRate` of 0 is not known, and a `hop` of 0 puts each window after the last. Integer inputs without a
/// scale get their type's full range. Throws Error if the input has no place for samples.
FittedSound fittedSound(const Tensor& sound, std::int64_t soundRate, const Value& input,
                        std::int64_t modelRate, std::int64_t hop);

} // namespace netloupe
