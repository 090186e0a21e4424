#pragma once

#include "model/core/Progress.h"
#include "model/edit/Revision.h"

namespace netloupe {

QStringList packageLosses(const Revision& revision);

/// As a zip if the path ends in `.zip` or `.nnpkg` or is a zip already, else as a folder. In a folder, all
/// new files are complete before the first takes its place, and files that are not the package's stay.
void savePackage(const Revision& revision, const QString& path, const Progress& progress);

} // namespace netloupe
