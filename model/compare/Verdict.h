#pragma once

#include "model/compare/Findings.h"

namespace netloupe {

/// A comparison in a sentence or two: whether the two agree, and which layer is to blame.
struct Verdict {
    bool agrees = false;
    QString text;
};

/// `earlier` is the same comparison before the last edit; it may be null.
Verdict verdictOf(const Findings& findings, const Findings* earlier = nullptr);

/// For each row of `findings`, the row of `earlier` for the same tensor of A, or -1.
std::vector<int> earlierRowsOf(const Findings& findings, const Findings& earlier);

} // namespace netloupe
