#include "model/fit/Arena.h"

#include <numeric>

namespace netloupe {

std::int64_t Arena::bytes() const
{
    std::int64_t highest = 0;
    for (const ArenaBlock& block : blocks)
        highest = std::max(highest, block.end());
    return highest;
}

std::vector<std::int64_t> Arena::liveBytes() const
{
    std::vector<std::int64_t> live(steps.size() + 2);
    for (const ArenaBlock& block : blocks) {
        live[block.first + 1] += block.bytes;
        live[block.last + 2] -= block.bytes;
    }
    std::partial_sum(live.begin(), live.end(), live.begin());
    live.pop_back();
    return live;
}

int Arena::peakStep() const
{
    const std::int64_t top = bytes();
    std::vector<int> atTop(steps.size() + 2);
    for (const ArenaBlock& block : blocks) {
        atTop[block.first + 1] += block.end() == top ? 1 : 0;
        atTop[block.last + 2] -= block.end() == top ? 1 : 0;
    }
    std::partial_sum(atTop.begin(), atTop.end(), atTop.begin());
    const std::vector<std::int64_t> live = liveBytes();
    const auto rankOf = [&](int step) {
        return std::tuple(atTop[step + 1] > 0, live[step + 1], steps[step].node >= 0);
    };
    int peak = 0;
    for (int step = 1; step < std::ssize(steps); ++step)
        peak = rankOf(step) > rankOf(peak) ? step : peak;
    return peak;
}

const ArenaBlock* Arena::blockOf(const Place& value) const
{
    const auto found = std::ranges::find(blocks, Place{0, value.graph, -1, value.value}, &ArenaBlock::place);
    return found == blocks.end() ? nullptr : &*found;
}

} // namespace netloupe
