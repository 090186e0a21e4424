#pragma once

#include "model/quantize/Calibration.h"

namespace netloupe::quantize {

/// Stores the layers' weights and other large constants in the edit's type; all nodes still compute in
/// float32. Fills `edit` and the result's nodes, and gives the model that comes of it.
Revision convertWeightsAlone(const DocumentPtr& document, const QuantizeRecipe& recipe, const Tools& tools,
                             edit::Quantize& edit, QuantizeResult& result, const Progress& progress);

} // namespace netloupe::quantize
