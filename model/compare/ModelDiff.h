#pragma once

#include "model/compare/SidePairing.h"
#include "model/core/Progress.h"

namespace netloupe {

/// One way in which model B is not model A.
struct ModelChange {
    enum class Kind : std::uint8_t {
        Weights,
        Quantisation,
        Tensor,
        Option,
        Wiring,
        Operator,
        Removed,
        Added
    };

    Kind kind;
    /// The name of the node or port in A, or in B if A lacks it; and its operator.
    QString name;
    QString op;
    QString detail;
    /// By side: the node, or the value of a port. Unset where that side lacks it.
    std::array<Place, 2> places;
};

/// Untranslated and lower case, for JSON; and for people.
QString keyOf(ModelChange::Kind kind);
QString titleOf(ModelChange::Kind kind);

/// In A's order, then what B adds. It runs nothing, but reads all weights.
std::vector<ModelChange> changesBetween(const DocumentPtr& a, const DocumentPtr& b,
                                        const std::vector<KeyPair>& byHand = {},
                                        const Progress& progress = {});

QByteArray csvOf(const std::vector<ModelChange>& changes);

} // namespace netloupe
