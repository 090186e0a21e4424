#pragma once

#include "model/workspace/Selection.h"

namespace netloupe {

class Workspace;

/// The values to show for a selection: those of dataOf(), but a value from an outer graph gives
/// what it stands for, and a node that has not run gives its largest weight even where other nodes unpack
/// that.
class SelectedValues {
public:
    EntryPtr of(const Workspace& workspace, const Selection& selection);

private:
    const std::vector<int>& weightOriginsAt(const Selection& selection);

    /// Those of the graph that was last asked about, since finding them takes a pass over all its nodes.
    std::weak_ptr<const Document> m_document;
    Place m_graph;
    std::vector<int> m_weightOrigins;
};

} // namespace netloupe
