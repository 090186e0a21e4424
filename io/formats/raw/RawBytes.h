#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

/// Elements with no header. A file opens as uint8, until a spec or a model says what it holds.
const FileFormat& rawFormat();

/// The bytes as the tensor that `spec` describes, such as `_,3,f32`. Throws Error if they do not fit it.
Tensor tensorOfRawBytes(const BytesPtr& bytes, const QString& spec);

} // namespace netloupe
