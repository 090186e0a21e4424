#pragma once

#include "model/core/Bytes.h"

namespace netloupe {

/// A text file's content, in UTF-8, UTF-16 or the encoding that its BOM names, with every line end as `\n`.
/// Throws Error past `maxBytes`.
QString textOfFile(const ByteSource& bytes, std::int64_t maxBytes);

} // namespace netloupe
