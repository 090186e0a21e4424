#pragma once

#include "model/input/InputPath.h"

namespace netloupe {

/// What a model expects its pixels to be: one of 0..255 has the real value (pixel - mean) / deviation.
struct PixelRule {
    /// What it rests on, weakest first.
    enum class Basis : std::uint8_t { Nothing, FirstLayer, IntegerType, Quantization, FirstNodes, Metadata };

    /// One for all channels, or one each in the order R, G, B.
    std::vector<double> mean{0};
    std::vector<double> deviation{255};
    bool isBlueFirst = false;
    Basis basis = Basis::Nothing;
    bool isGuess = true;
    /// It is that of the second model of a comparison.
    bool isBorrowed = false;

    /// `0..1`, or the name of a well-known mean and deviation.
    QString rangeText() const;
    /// The range and what it rests on, as a sentence.
    QString text(bool hasColours) const;
    bool givesSameValuesAs(const PixelRule& other) const;
    bool outweighs(const PixelRule& other) const;
};

/// The rule that the strongest evidence gives.
PixelRule pixelRuleOf(const Value& input, const InputPath& path);

} // namespace netloupe
