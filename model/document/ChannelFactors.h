#pragma once

#include "model/document/Document.h"

#include <map>

// Equalising multiplies the channels of some activations by factors. The model keeps them as metadata, so
// that it can still be compared with its original. docs/quantising.md has the format.
namespace netloupe {

constexpr const char* channelFactorsName = "netloupe.channel_factors";

struct ChannelFactors {
    /// A factor is 2 to the power of its step over this.
    static constexpr int stepsPerOctave = 4;
    static constexpr int maxStep = 60;

    int axis = 0;
    /// One for each position along the axis.
    std::vector<std::uint8_t> steps;

    static float factorOf(int step);
    bool operator==(const ChannelFactors&) const = default;
};

/// By the name of a value in the main graph.
using FactorsByName = std::map<QString, ChannelFactors>;

BytesPtr encodedFactors(const FactorsByName& factors);
/// Empty if the model has none. Throws Error if they are damaged or of a later version.
FactorsByName channelFactorsOf(const Document& document);

/// Those of the value, or of the one that it is another form of. They have no steps if there are none.
ChannelFactors factorsAt(const FactorsByName& factors, const Document& document, const Place& value);

/// The real values with each channel multiplied by its factor, or divided. A tensor of another number of
/// channels stays as it is.
Tensor withFactors(const Tensor& tensor, const ChannelFactors& factors, bool divides);

} // namespace netloupe
