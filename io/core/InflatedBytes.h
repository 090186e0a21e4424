#pragma once

#include "model/core/Bytes.h"

namespace netloupe {

enum class DeflateFraming : std::uint8_t { Raw, Zlib };

/// The `size` bytes that a deflate stream expands to, inflated as they are read. Restart points are
/// remembered along the way, so going back costs a few megabytes of work and not the whole stream.
BytesPtr inflatedBytes(BytesPtr compressed, std::int64_t size, DeflateFraming framing);

} // namespace netloupe
