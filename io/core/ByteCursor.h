#pragma once

#include "model/core/Bytes.h"
#include "model/core/Error.h"

#include <algorithm>
#include <cstdio>

namespace netloupe {

/// A ByteSource as the callbacks of a C library want it. An exception must not pass through the library, so a
/// failure is kept for later.
struct ByteCursor {
    BytesPtr bytes;
    std::int64_t position = 0;
    QString failure;

    static ByteCursor& at(void* pointer) { return *static_cast<ByteCursor*>(pointer); }

    std::int64_t seek(std::int64_t offset, int from)
    {
        const std::int64_t base = from == SEEK_SET ? 0 : from == SEEK_CUR ? position : bytes->size();
        return position = std::int64_t(std::uint64_t(base) + std::uint64_t(offset));
    }

    std::int64_t read(void* out, std::int64_t wanted)
    {
        const std::int64_t count = position < 0 ? 0 : std::min(wanted, bytes->size() - position);
        if (count <= 0)
            return 0;
        try {
            bytes->read(position, {static_cast<std::byte*>(out), std::size_t(count)});
        } catch (const Error& error) {
            failure = error.message();
            return 0;
        }
        position += count;
        return count;
    }
};

} // namespace netloupe
