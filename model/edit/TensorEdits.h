#pragma once

#include "model/edit/Edit.h"

// What the edits of values make of one tensor. The result reads the old tensor and holds only the change.
namespace netloupe {

Tensor editedTensor(const Tensor& tensor, const edit::SetValues& edit);
Tensor editedTensor(const Tensor& tensor, const edit::ScaleValues& edit);
Tensor editedTensor(const Tensor& tensor, const edit::Reshape& edit);
Tensor editedTensor(const Tensor& tensor, const edit::ConvertType& edit);

/// `values` in the type, shape and scales of `tensor`. Throws Error for another shape, or values out of
/// range.
Tensor withValuesOf(const Tensor& tensor, const Tensor& values);

} // namespace netloupe
