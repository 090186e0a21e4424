#pragma once

class QWidget;

namespace netloupe {

class Workspace;

/// Asks, file by file, what to do with the unsaved edits of a window that did not close. Those that the user
/// neither restores nor discards are offered again at the next start.
void offerUnsavedEditsBack(QWidget* parent, Workspace& workspace);

} // namespace netloupe
