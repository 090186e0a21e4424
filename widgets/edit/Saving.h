#pragma once

#include <functional>

class QWidget;

// The questions around saving, closing and reloading. Enter never destroys anything in them. What is to
// follow a save is called only once it has succeeded.
namespace netloupe {

class OpenFile;
class Workspace;

/// Asks for a path if there is none or `asksPath` is set, and what to do if the file has changed on disk, or
/// there are problems or losses. It does nothing for null.
void saveFile(QWidget* parent, Workspace& workspace, OpenFile* file, bool asksPath,
              const std::function<void()>& saved = {});

/// Save as, with C source as the only choice.
void saveAsCArray(QWidget* parent, Workspace& workspace, OpenFile* file);

/// Saves the files that have edits, one after another, until one is not saved.
void saveAllFiles(QWidget* parent, Workspace& workspace);

/// Offers to save a file that is to be closed. `proceed` is not called if the user cancels.
void askBeforeClosing(QWidget* parent, Workspace& workspace, OpenFile& file,
                      const std::function<void()>& proceed);

/// The same for each file that has edits. They all stay open, and as they are if the user cancels.
void askBeforeQuitting(QWidget* parent, Workspace& workspace, const std::function<void()>& proceed);

/// Reloads a file that has edits, with or without them, as the user says.
void askBeforeReloading(QWidget* parent, Workspace& workspace, OpenFile& file);

} // namespace netloupe
