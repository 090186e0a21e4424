#include "model/fit/Placing.h"

#include "model/core/Error.h"

#include <random>

namespace netloupe {
namespace {

/// The placed blocks by stretches of time, so that placing one looks only at those that live near it.
class Timeline {
public:
    explicit Timeline(const Arena& arena)
        : m_arena(arena), m_stretches(stretchOf(int(arena.steps.size())) + 1)
    {
    }

    void add(int index)
    {
        const ArenaBlock& block = m_arena.blocks[index];
        for (int stretch = stretchOf(block.first); stretch <= stretchOf(block.last); ++stretch)
            m_stretches[stretch].push_back(index);
        count(stretchOf(block.last) - stretchOf(block.first));
    }

    std::int64_t lowestFreeOffset(const ArenaBlock& block)
    {
        m_taken.clear();
        for (int stretch = stretchOf(block.first); stretch <= stretchOf(block.last); ++stretch) {
            count(std::ssize(m_stretches[stretch]));
            for (const int index : m_stretches[stretch]) {
                const ArenaBlock& other = m_arena.blocks[index];
                if (other.first <= block.last && block.first <= other.last &&
                    stretch == stretchOf(std::max(other.first, block.first)))
                    m_taken.emplace_back(other.offset, other.end());
            }
        }
        std::ranges::sort(m_taken);
        std::int64_t offset = 0;
        for (const auto& [start, end] : m_taken) {
            if (start - offset >= block.bytes)
                break;
            offset = std::max(offset, end);
        }
        return offset;
    }

    std::int64_t work() const { return m_work; }

private:
    static int stretchOf(int step) { return (step + 1) / 32; }

    void count(std::int64_t work)
    {
        constexpr std::int64_t maxWork = 200'000'000;
        m_work += work + 1;
        if (m_work > maxWork)
            fail(Tr::tr(
                     "More than %1 pairs of tensors live at the same time, which is the limit of planning."),
                 maxWork);
    }

    const Arena& m_arena;
    std::vector<std::vector<int>> m_stretches;
    std::vector<std::pair<std::int64_t, std::int64_t>> m_taken;
    std::int64_t m_work = 0;
};

/// As the runtime would end up: it finds the tensors' offsets in the model, and places scratch memory itself.
Arena withFixedTensors(Arena arena)
{
    for (ArenaBlock& block : arena.blocks)
        block.isFixed = !block.isScratch();
    placeBlocks(arena, greedyOrder(arena));
    return arena;
}

} // namespace

std::vector<int> greedyOrder(const Arena& arena)
{
    std::vector<int> order;
    for (int index = int(arena.blocks.size()); index-- > 0;) {
        if (!arena.blocks[index].isFixed)
            order.push_back(index);
    }
    std::ranges::stable_sort(order, std::greater(), [&](int index) { return arena.blocks[index].bytes; });
    return order;
}

std::int64_t placeBlocks(Arena& arena, const std::vector<int>& order, const Progress& progress)
{
    Timeline timeline(arena);
    for (int index = 0; index < std::ssize(arena.blocks); ++index) {
        if (arena.blocks[index].isFixed)
            timeline.add(index);
    }
    for (std::int64_t turn = 0; turn < std::ssize(order); ++turn) {
        if (turn % 256 == 0)
            progress.report(turn, std::ssize(order));
        arena.blocks[order[turn]].offset = timeline.lowestFreeOffset(arena.blocks[order[turn]]);
        timeline.add(order[turn]);
    }
    return timeline.work();
}

std::optional<Arena> tighterArena(const Arena& arena, const Progress& progress)
{
    constexpr int maxRounds = 2000;
    constexpr std::int64_t maxWork = 20'000'000;
    const std::int64_t least = std::ranges::max(arena.liveBytes());
    Arena trial = arena;
    for (ArenaBlock& block : trial.blocks)
        block.isFixed = false;
    std::vector<int> order = greedyOrder(trial);
    std::optional<Arena> best;
    std::int64_t bestBytes = std::min<std::int64_t>(arena.bytes(), INT32_MAX);
    // A fixed seed: the same model always gets the same plan.
    std::minstd_rand random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp)
    std::int64_t work = 0;
    for (int round = 0; round < maxRounds && work < maxWork && bestBytes > least; ++round) {
        progress.report(round, maxRounds);
        work += placeBlocks(trial, order);
        if (trial.bytes() < bestBytes) {
            if (Arena stored = withFixedTensors(trial); stored.bytes() < bestBytes) {
                bestBytes = stored.bytes();
                best = std::move(stored);
            }
        }
        // What sticks out above the least that is needed gets an earlier turn.
        std::vector<std::size_t> turns(order.size());
        const std::int64_t top = trial.bytes();
        for (std::size_t turn = 0; turn < order.size(); ++turn) {
            const std::int64_t end = trial.blocks[order[turn]].end();
            turns[order[turn]] = end > least || end == top ? 2 * (random() % (turn + 1)) : 2 * turn + 1;
        }
        std::ranges::stable_sort(order, {}, [&](int index) { return turns[index]; });
    }
    return best;
}

} // namespace netloupe
