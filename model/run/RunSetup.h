#pragma once

#include "model/run/RunPlan.h"

namespace netloupe {

/// What the user has chosen for a run, before any data is read.
struct RunSetup {
    Ports ports;
    /// Values that are replaced.
    std::vector<Port> overridden;
    /// For the inputs, and then for what is overridden.
    std::vector<InputRecipe> recipes;
    QString symbols;
    /// An item or a range; empty for all.
    QString items;
    /// All of the plan but its data.
    RunPlan settings;

    /// Reads the first item of each input. Throws Error.
    RunPlan plan(const Document& document) const;
};

/// A common way to give pixels to a model.
struct PixelConvention {
    QString name;
    ImageOptions options;
};

/// Those for an input of this many channels. They resize and treat alpha as `chosen` does.
std::vector<PixelConvention> pixelConventions(const ImageOptions& chosen, int channels);

/// Runs one item of the setup once for each convention, which the input at `position` follows. Throws Error.
RunPlan planOfConventions(const Document& document, RunSetup setup, std::size_t position, std::int64_t item,
                          std::span<const PixelConvention> conventions);

} // namespace netloupe
