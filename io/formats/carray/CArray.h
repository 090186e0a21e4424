#pragma once

#include "io/core/FileFormat.h"
#include "io/formats/carray/CSource.h"

namespace netloupe {

/// C source that holds a model's bytes. Its document has that model's format.
const FileFormat& cArrayFormat();

namespace carray {

/// Of the model that the array holds; null if it holds none.
const FileFormat* formatOf(const ByteArray& array);

} // namespace carray
} // namespace netloupe
