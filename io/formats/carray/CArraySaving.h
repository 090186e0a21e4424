#pragma once

#include "io/core/OutputFile.h"
#include "model/edit/Revision.h"

namespace netloupe {

/// Whether a save to `path` puts the document's model into C source: by its extension, or since it came from
/// such a file of that name.
bool savesAsCArray(const Revision& revision, const QString& path);

/// Besides those of the model's own format.
QStringList cArrayLosses(const Revision& revision, const QString& path);
QStringList saveCArray(const Revision& revision, const SaveTarget& target, const Progress& progress);

} // namespace netloupe
