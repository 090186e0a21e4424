#pragma once

#include "model/quantize/Scheme.h"

namespace netloupe::quantize {

/// By node: the float model's outputs at the layer's LayerCells, for the fitting samples and then those held
/// out.
using LayerTargets = std::map<int, std::vector<float>>;

/// Takes the samples through the quantised model a layer at a time, and fits each layer before they go on. So
/// each makes up for the errors of those before it. Throws Error if a part of the model cannot be run by
/// itself.
std::map<int, RoundedLayer> fitLayers(const Network& network, Scheme scheme, const Samples& samples,
                                      const LayerTargets& targets, FitMethods methods,
                                      const RevisionRunnerFactory& makeRunner, const Progress& progress);

} // namespace netloupe::quantize
