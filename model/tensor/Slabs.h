#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

// A run of a transposed tensor is scattered over all of its file. So whoever reads one from front to back
// gets it from large slabs, of which the last few are kept.
namespace netloupe {

using RunReader = std::function<void(std::int64_t first, std::int64_t count, std::byte* out)>;

struct SlabbedTensor {
    /// Tells it from others.
    const void* owner;
    std::int64_t count;
    std::int64_t elementBytes;
};

void readThroughSlabs(const SlabbedTensor& tensor, const RunReader& read, std::int64_t first,
                      std::int64_t count, std::byte* out);
/// Call it before the owner goes.
void dropSlabs(const void* owner);

} // namespace netloupe
