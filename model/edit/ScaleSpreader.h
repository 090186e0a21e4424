#pragma once

#include "model/edit/Draft.h"

#include <set>

namespace netloupe {

/// Gives values new scales, and carries each to all that must share it, across a package's edges too. Indices
/// stay as they are until commit().
class ScaleSpreader {
public:
    explicit ScaleSpreader(Draft& draft) : m_draft(draft) {}

    /// Only this value. A constant keeps its real values, as far as they fit.
    void requantize(const Place& value, const Quantization& to);
    /// All others that share the value's scale, and still have `from`. Gives why one of them, or the value
    /// itself, cannot have another scale; empty if all can.
    QString spread(const Place& value, const Quantization& from, const Quantization& to);
    /// For a value whose scale has been set in place.
    void noteChange(const Place& value);

    /// Hands the scales to the dialect. Gives whether there were any.
    bool commit();

private:
    struct Links {
        std::vector<std::vector<int>> groups;
        std::vector<std::vector<int>> groupsOf;
        /// By value: a node that prescribes its scale, and one whose use of it is not known.
        std::map<int, int> fixedBy;
        std::map<int, int> hiddenIn;
    };

    const Links& linksOf(const Place& value);
    std::vector<Place> neighboursOf(const Place& value);
    QString obstacleAt(const Place& value);

    Draft& m_draft;
    std::map<std::pair<int, int>, Links> m_links;
    std::set<Place> m_changed;
};

} // namespace netloupe
