#pragma once

#include <QStringList>

// Who may read and write a file that is saved. File systems without such settings are no reason to fail.
namespace netloupe {

/// Gives an open file the owner, group, mode and extended attributes of the file at `model`, as far as this
/// user may. Nobody gains access where the group cannot be kept.
void copyFileAccess(const QString& model, int descriptor);

/// Takes from group and others what any of the `sources` denies them.
void narrowFileAccess(const QStringList& sources, int descriptor);

/// The file may go into anything that this process writes from now on.
void noteAsSource(const QString& path);
/// Those of them that not everybody may read.
QStringList privateSources();

/// For whoever may read it.
void allowRunning(int descriptor);

/// Gives an open file the mode that a new one at `unusedPath` would get.
void giveNewFileAccess(const QString& unusedPath, int descriptor);

} // namespace netloupe
