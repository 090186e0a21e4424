#pragma once

#include "model/core/Progress.h"
#include "model/document/Place.h"
#include "model/graph/Model.h"

#include <functional>

// The part of TFLite Micro's arena that it plans: when each tensor lives, and where it is put.
namespace netloupe {

struct ArenaBlock {
    /// A value, or the node whose scratch memory it is.
    Place place;
    /// Rounded up to the alignment.
    std::int64_t bytes = 0;
    /// Steps, both included. A tensor that nothing computes lives from -1.
    int first = -1;
    int last = -1;
    std::int64_t offset = -1;
    /// The model's own plan gives its offset.
    bool isFixed = false;

    bool isScratch() const { return place.node >= 0; }
    bool livesAt(int step) const { return first <= step && step <= last; }
    std::int64_t end() const { return offset + bytes; }
};

struct Arena {
    static constexpr std::int64_t alignment = 16;

    /// The tensors of all graphs in their order, then the scratch memory.
    std::vector<ArenaBlock> blocks;
    /// The node of each step; one that starts a graph has none.
    std::vector<Place> steps;

    /// The highest end of a block.
    std::int64_t bytes() const;
    /// By step from -1 on: what lives then, in all.
    std::vector<std::int64_t> liveBytes() const;
    /// The fullest step among those at which a block reaches the top.
    int peakStep() const;
    /// Null if the value is not in the arena.
    const ArenaBlock* blockOf(const Place& value) const;
};

struct ArenaContents {
    /// The sizes that a node asks for.
    std::function<std::vector<std::int64_t>(const Graph&, const Node&)> scratchOf;
    /// Empty, or an offset or -1 for each tensor of each graph.
    std::vector<std::int32_t> offlineOffsets;
    /// By graph and value: what the runtime keeps elsewhere, besides constants. It may be empty.
    std::vector<std::vector<bool>> isElsewhere;
};

std::int64_t alignedUp(std::int64_t bytes);
/// What the value takes in memory; sizes past any memory saturate.
std::int64_t arenaBytesOf(const Value& value);

/// As TFLite Micro plans it. Throws Error for graphs that call each other without end.
Arena planArena(const Model& model, const ArenaContents& contents, const Progress& progress = {});

/// The same blocks with fixed offsets for the tensors, if a search finds some that need less.
std::optional<Arena> tighterArena(const Arena& arena, const Progress& progress = {});

} // namespace netloupe
