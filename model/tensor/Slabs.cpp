#include "model/tensor/Slabs.h"

#include <algorithm>
#include <cstring>
#include <list>
#include <memory>
#include <mutex>
#include <vector>

namespace netloupe {
namespace {

constexpr std::int64_t slabBytes = 48 << 20;
/// One for each side of a comparison.
constexpr std::size_t keptSlabs = 2;

struct Slab {
    const void* owner = nullptr;
    std::int64_t first = 0;
    /// Held while it is filled, so that threads that want the same slab wait for it.
    std::mutex mutex;
    std::vector<std::byte> bytes;
};

struct RecentSlabs {
    std::mutex mutex;
    std::list<std::shared_ptr<Slab>> slabs;
};

/// Never destroyed, since tensors may outlive other statics.
RecentSlabs& recentSlabs()
{
    static auto* recent = new RecentSlabs;
    return *recent;
}

std::shared_ptr<Slab> slabAt(const void* owner, std::int64_t first)
{
    auto& [mutex, slabs] = recentSlabs();
    const std::scoped_lock lock(mutex);
    const auto found = std::ranges::find_if(
        slabs, [&](const auto& slab) { return slab->owner == owner && slab->first == first; });
    if (found == slabs.end()) {
        if (slabs.size() == keptSlabs)
            slabs.pop_back();
        slabs.push_front(std::make_shared<Slab>());
        slabs.front()->owner = owner;
        slabs.front()->first = first;
    } else {
        slabs.splice(slabs.begin(), slabs, found);
    }
    return slabs.front();
}

} // namespace

void readThroughSlabs(const SlabbedTensor& tensor, const RunReader& read, std::int64_t first,
                      std::int64_t count, std::byte* out)
{
    const std::int64_t size = tensor.elementBytes;
    const std::int64_t length = slabBytes / size;
    for (const std::int64_t end = first + count; first < end;) {
        const std::shared_ptr<Slab> slab = slabAt(tensor.owner, first / length * length);
        const std::int64_t held = std::min(length, tensor.count - slab->first);
        const std::scoped_lock lock(slab->mutex);
        if (slab->bytes.empty()) {
            std::vector<std::byte> bytes(held * size);
            read(slab->first, held, bytes.data());
            slab->bytes = std::move(bytes);
        }
        const std::int64_t taken = std::min(end, slab->first + held) - first;
        std::memcpy(out, slab->bytes.data() + (first - slab->first) * size, taken * size);
        out += taken * size;
        first += taken;
    }
}

void dropSlabs(const void* owner)
{
    auto& [mutex, slabs] = recentSlabs();
    const std::scoped_lock lock(mutex);
    slabs.remove_if([owner](const auto& slab) { return slab->owner == owner; });
}

} // namespace netloupe
