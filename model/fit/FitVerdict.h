#pragma once

#include "model/fit/Fit.h"

namespace netloupe {

/// What the device has; each may be unknown.
struct Budget {
    std::optional<std::int64_t> ram;
    std::optional<std::int64_t> flash;
};

/// Bytes, or a number with K, M or G, which are powers of 1024. Empty text is no size. Throws Error.
std::optional<std::int64_t> parseSize(const QString& text);

struct FitVerdict {
    bool fits = true;
    bool runs = true;
    /// One sentence, and a second where RAM is short.
    QString text;
};

FitVerdict verdictOf(const Fit& fit, const Budget& budget);

/// A tensor's key, or whose scratch memory it is.
QString nameOf(const Fit& fit, const ArenaBlock& block);
/// Where a node of this partition, or Assignment::Elsewhere, runs.
QString placeText(const Fit& fit, int partition);
/// Why the node is not on the target, and what would mend that; empty if it is there.
QString refusalText(const Fit& fit, const Place& node);
/// `node 3 (CONV_2D)`
QString nodeText(const Fit& fit, const Place& node);
/// What lives at the arena's peak, the largest first.
std::vector<const ArenaBlock*> blocksAtPeak(const Arena& arena);

} // namespace netloupe
