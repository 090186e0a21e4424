#pragma once

#include "model/workspace/WorkspaceState.h"

// Between a Workspace and its state as values. The views add and take their own parts.
namespace netloupe {

class Workspace;

/// The files, their run choices and the selection. Files that were never saved are left out.
WorkspaceState stateOf(const Workspace& workspace);

/// Adds how the tables among the state's files are read. It looks at the disk.
WorkspaceState withTableOptions(WorkspaceState state);

struct RestoredWorkspace {
    /// Empty if the workspace file could not be read.
    WorkspaceState state;
    /// A sentence for each file that is missing or cannot be opened.
    QStringList problems;
    /// The stored selection is not in its file, perhaps for lack of the unsaved edits.
    bool lacksSelection = false;
};

/// Reads a workspace file in the background, opens its files beside those that are open, and takes its run
/// choices and its selection. Nothing is run. `restored` is not called if that is cancelled.
void restoreWorkspace(Workspace& workspace, const QString& path,
                      const std::function<void(const RestoredWorkspace&)>& restored);

} // namespace netloupe
