#pragma once

#include "model/core/Progress.h"
#include "model/items/ExplorerItem.h"
#include "model/layout/PlaceSet.h"

#include <QStringList>

namespace netloupe {

struct Query {
    QString text;
    /// A regular expression, which must match in a name, an operator or a shape. Otherwise the text is words,
    /// which must all be found among them.
    bool isPattern = false;

    bool operator==(const Query&) const = default;
};

/// By document and graph.
using GraphMatches = std::map<std::pair<DocumentPtr, Place>, PlaceSet>;

struct SearchResult {
    std::vector<ExplorerItem> items;
    GraphMatches inGraphs;
};

/// The nodes, tensors and entries that match, in any letter case. A node is also found by its operator
/// together with the name, type or shape of its output. Shapes are those of a document's
/// counterpart in `described`, if it has one. Throws Error for a pattern that is not one.
SearchResult searchItems(const std::vector<DocumentPtr>& documents, const Query& query,
                         const Progress& progress, const std::map<DocumentPtr, DocumentPtr>& described = {});

} // namespace netloupe
