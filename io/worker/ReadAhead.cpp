#include "io/worker/ReadAhead.h"

#include "model/core/Parallel.h"

#include <algorithm>

namespace netloupe {

const Tensor& ReadAhead::item(std::int64_t index)
{
    std::erase_if(m_items, [&](const auto& kept) { return std::abs(kept.first - index) > 2 * m_reach; });
    const auto make = [this](std::int64_t wanted, std::launch when) {
        if (wanted < m_feed->count() && !m_items.contains(wanted))
            m_items[wanted] = std::async(when, [feed = m_feed, wanted] { return feed->item(wanted); });
    };
    for (std::int64_t ahead = 1; m_isSlow && m_items.contains(index - 1) && ahead <= m_reach; ++ahead)
        make(index + ahead, std::launch::async);
    if (m_items.contains(index))
        return m_items[index].get();

    constexpr std::int64_t maxBytes = 256 << 20;
    const auto start = std::chrono::steady_clock::now();
    make(index, std::launch::deferred);
    const Tensor& made = m_items[index].get();
    m_isSlow = std::chrono::steady_clock::now() - start > std::chrono::milliseconds(1);
    static const int cores = threadCountFor(0);
    m_reach = std::clamp<std::int64_t>(maxBytes / 4 / (made.count() * elementSize(made.type) + 1), 1, cores);
    return made;
}

} // namespace netloupe
