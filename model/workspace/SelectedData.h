#pragma once

#include "model/workspace/Selection.h"

// What a selection stands for, in its own file, its last run and the other open files.
namespace netloupe {

class Workspace;

/// The values behind a selection: the entry itself, a constant, what the last run computed, or an anchor's
/// data. A node gives its first computed output, or else its largest constant. Null if there are none.
EntryPtr dataOf(const Workspace& workspace, const Selection& selection);

/// The tensor or feed, in any open file, that an anchor names.
std::optional<Selection> linkedData(const Workspace& workspace, const Selection& anchor);

/// The entries of all open files that belong with this one: a blob's executable, an executable's blobs.
std::vector<Selection> relatedEntries(const Workspace& workspace, const Selection& selection);

} // namespace netloupe
