#pragma once

#include "model/core/Bytes.h"

namespace netloupe {

/// The bytes of a regular file. Reading throws Error once another program has changed the file in place; a
/// file that was replaced or deleted stays readable as it was.
BytesPtr openFile(const QString& path);

/// As byteRange, but the view of a part of a file maps it instead of copying it.
BytesPtr mappableRange(const BytesPtr& whole, std::int64_t offset, std::int64_t size);

} // namespace netloupe
