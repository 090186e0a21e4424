#pragma once

#include "model/document/Document.h"

namespace netloupe {

/// What a graph does with an input on the way to its first layer.
struct InputPath {
    /// The arithmetic on the way comes to value * gain + offset, averaged over the channels.
    double gain = 1;
    double offset = 0;
    /// The first quantised tensor before any arithmetic, which may be the input itself.
    std::optional<Tensor> firstQuantized;

    /// Of the first convolution, if the path reaches one: how many channels it takes, and where the input has
    /// them.
    std::int64_t channels = 0;
    bool channelsFirst = false;
    /// For each of its filters: the sum and the length of the weights, and the bias.
    struct Filter {
        double sum = 0;
        double length = 0;
        double bias = 0;
    };
    std::vector<Filter> filters;
};

/// Follows the input while a single node uses it. Reads a few small constants; the path ends at one that
/// cannot be read.
InputPath pathOfInput(const Document& document, const Place& input);

} // namespace netloupe
