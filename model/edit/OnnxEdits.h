#pragma once

#include "model/edit/Draft.h"

// What edits need for ONNX, where scales are operands and shapes are declared only here and there.
namespace netloupe {

/// Gives new constants to the nodes that take this value's scale and zero point. Throws Error if none does.
void setScaleOperands(Draft& draft, const Place& value, const Quantization& quantization);

/// Brings bodies, scales and declared shapes into line with the edit, and gives the problems of the last.
/// Throws Error if the type of a new input cannot be told.
std::vector<Problem> finishOnnxEdit(Draft& draft, const Revision& before);

} // namespace netloupe
