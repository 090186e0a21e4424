#pragma once

#include "model/core/Text.h"
#include "model/graph/Model.h"

// What the window calls the parts of a model.
namespace netloupe {

struct GraphCall {
    int graph = 0;
    int node = 0;
    /// The attribute that links to the called graph: `then_branch`, `body`.
    QString role;
};

/// The first node of another graph that calls this one.
std::optional<GraphCall> callOf(const Model& model, int graph);

/// Its name or number. A body that belongs to one node goes by that node: `If #2 then_branch`.
QString graphTitle(const Model& model, int graph);

/// `float32[N,3,224,224]`, or as much of that as is known.
QString knownTypeText(const Value& value);

} // namespace netloupe
