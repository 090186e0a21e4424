#include "io/formats/hdf5/worker/LzfFilter.h"

#include <hdf5.h>

#include <algorithm>
#include <cerrno>
#include <limits>

extern "C" {
#include <lzf.h>
}

namespace netloupe {
namespace {

/// Gives the new size of the chunk, or 0 if it is damaged or does not shrink.
std::size_t filterWithLzf(unsigned flags, std::size_t settingCount, const unsigned settings[],
                          std::size_t size, std::size_t* room, void** chunk)
{
    constexpr std::size_t bestRatio = 100;
    const std::size_t largest = std::min<std::size_t>(size * bestRatio, std::numeric_limits<unsigned>::max());
    const bool unpacks = (flags & H5Z_FLAG_REVERSE) != 0;
    // The third setting is a chunk's size, as it was when h5py made the dataset.
    std::size_t capacity =
        std::min(unpacks && settingCount > 2 ? std::max<std::size_t>(settings[2], size) : size, largest);
    for (;; capacity = std::min(2 * capacity, largest)) {
        void* result = H5allocate_memory(capacity, false);
        if (!result)
            return 0;
        const auto convert = unpacks ? lzf_decompress : lzf_compress;
        if (const unsigned count = convert(*chunk, unsigned(size), result, unsigned(capacity)); count > 0) {
            H5free_memory(*chunk);
            *chunk = result;
            *room = capacity;
            return count;
        }
        const bool needsMore = unpacks && errno == E2BIG && capacity < largest;
        H5free_memory(result);
        if (!needsMore)
            return 0;
    }
}

} // namespace

void registerLzfFilter()
{
    static const H5Z_class2_t filter{.version = H5Z_CLASS_T_VERS,
                                     .id = 32000,
                                     .encoder_present = 1,
                                     .decoder_present = 1,
                                     .name = "lzf",
                                     .filter = filterWithLzf};
    H5Zregister(&filter);
}

} // namespace netloupe
