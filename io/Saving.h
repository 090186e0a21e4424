#pragma once

#include "model/core/Progress.h"
#include "model/edit/Revision.h"

// Documents back to files, with or without edits. Failures throw an Error that names the file, and leave it
// whole.
namespace netloupe {

struct SaveOptions {
    /// Save although lossesOfSaving() or faultsOfEdits() lists something.
    bool force = false;
    /// Save although wouldOverwriteChange().
    bool overwritesChange = false;
    /// The version of the file to look for changes in, where an earlier save has replaced the original.
    DocumentPtr onDisk;
};

/// What the old file holds that the new one would not.
QStringList lossesOfSaving(const Revision& revision, const QString& path);

/// Whether `path` is what the revision was read from, and another program has changed that since.
bool wouldOverwriteChange(const Revision& revision, const QString& path, const Progress& progress = {});

/// Without edits the bytes are the same. A change of extension chooses between TFLite and circle, and between
/// a package's folder and zip; that of another format is refused. Models, nodes and values keep their order.
/// Gives what the user should know afterwards.
QStringList saveRevision(const Revision& revision, const QString& path, const SaveOptions& options = {},
                         const Progress& progress = {});

} // namespace netloupe
