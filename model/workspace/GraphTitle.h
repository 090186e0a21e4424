#pragma once

#include "model/core/Text.h"
#include "model/graph/Model.h"

namespace netloupe {

/// What the window calls a graph, named or not.
inline QString graphTitle(const Graph& graph, int index)
{
    if (!graph.name.isEmpty())
        return graph.name;
    return index == 0 ? Tr::tr("main graph") : formatted(Tr::tr("subgraph %1"), index);
}

} // namespace netloupe
