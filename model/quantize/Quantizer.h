#pragma once

#include "model/quantize/Recipe.h"
#include "model/quantize/Samples.h"

namespace netloupe {

/// Of a model's file and its external data, were it saved.
std::int64_t fileSizeOf(const Revision& revision);

/// Finds the edit that quantises a float model, or that mends the shared scales of a quantised one. The plan
/// has the samples, and `trueClasses` may have one for each item of its feeds. Memory does not grow with
/// their number, and the number of threads changes no result. Throws Error.
QuantizeResult quantizeModel(const DocumentPtr& document, const QuantizeRecipe& recipe, const RunPlan& plan,
                             const Shape& trueClasses, const EditSupport& support,
                             const RevisionRunnerFactory& makeRunner, const Progress& progress = {});

} // namespace netloupe
