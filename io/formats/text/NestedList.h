#pragma once

#include "model/core/Progress.h"
#include "model/tensor/Tensor.h"

// Numbers in brackets, as Python, numpy, PyTorch and JSON print them.
namespace netloupe {

/// Whether the text starts as `[[1, 2]` or `array([1.5` do.
bool isNestedList(QStringView text);

/// The brackets give the shape, and lists that follow one another are rows. Throws an Error that names the
/// line.
Tensor readNestedList(QStringView text, const Progress& progress);

} // namespace netloupe
