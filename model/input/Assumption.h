#pragma once

#include <QString>

#include <vector>

namespace netloupe {

/// Something about an input that neither the model nor the data settles, and what was done about it.
struct Assumption {
    QString text;
    /// The flags that change it, if any. The window has controls beside the text instead.
    QString flags;

    bool operator==(const Assumption&) const = default;
};

using Assumptions = std::vector<Assumption>;

} // namespace netloupe
