#pragma once

#include "model/input/AudioFit.h"

#include <map>

namespace netloupe {

/// A model that turns each window of a sound into frames of features.
struct FeatureModel {
    Value input;
    /// Runs the windows in turn from a fresh state, and gives the output of each. Throws Error.
    std::function<FeedPtr(const FeedPtr& windows)> run;
};

/// What lies between a sound and an input of features.
struct FrontEnd {
    enum class Kind : std::uint8_t { None, LogMel, Mfcc, Model };

    Kind kind = Kind::None;
    /// `window=30ms, bands=40`.
    QString parameters;
    /// For Model. It is called in the background, and throws Error.
    std::function<FeatureModel()> openModel;
};

/// The values of `NAME=NUMBER, ...` by name, with milliseconds as samples at `rate`. Throws Error for an
/// unknown name or a number out of its range.
std::map<QString, double> parseFeatureParameters(const QString& text, std::int64_t rate);

/// As fittedSound(), with frames of features that are `hop` apart and stacked to fill the input.
FittedSound fittedFeatures(const Tensor& sound, std::int64_t soundRate, const Value& input,
                           std::int64_t modelRate, std::int64_t hop, const FrontEnd& frontEnd);

} // namespace netloupe
