#pragma once

#include "model/tensor/ElementType.h"

#include <cstddef>

namespace netloupe::gguf {

/// Gives the float32 values of `count` whole blocks. Of a big-endian file, only the float16 scales are
/// swapped.
using BlockDecoder = void (*)(const char* blocks, std::int64_t count, bool isBigEndian, std::byte* out);

struct BlockLayout {
    std::uint32_t code;
    ElementType type;
    BlockDecoder decode;
};

/// Null if GGUF's number is not that of a block type.
const BlockLayout* blockLayoutOf(std::uint32_t code);

} // namespace netloupe::gguf
