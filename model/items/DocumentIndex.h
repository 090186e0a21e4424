#pragma once

#include "model/analysis/Cost.h"
#include "model/core/Progress.h"

#include <map>

namespace netloupe {

/// What can only be learnt by going through all of a document's nodes, so that a click need not.
class DocumentIndex {
public:
    explicit DocumentIndex(const Document& document, const Progress& progress = {});

    /// Whether making one takes too little time to be noticed.
    static bool isQuick(const Document& document);

    const Cost& totalCost() const { return m_totalCost; }
    const Cost& costAt(const Place& graph) const { return m_graphs.at({graph.model, graph.graph}).cost; }
    /// The nodes that give or take a value, in order.
    std::vector<int> nodesAt(const Place& value) const;

private:
    struct OfGraph {
        Cost cost;
        /// A value and a node each, sorted.
        std::vector<std::pair<int, int>> uses;
    };

    Cost m_totalCost;
    std::map<Place, OfGraph> m_graphs;
};

} // namespace netloupe
