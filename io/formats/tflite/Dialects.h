#pragma once

#include "io/formats/tflite/Schemas.h"
#include "model/graph/Model.h"

namespace netloupe {

const RuntimeRules& tfliteRules();
const Dialect& dialectOf(Flavour flavour);
Flavour flavourOf(const Model& model);

} // namespace netloupe
