#pragma once

#include "io/core/OutputFile.h"
#include "model/edit/Revision.h"

namespace netloupe {

QStringList packageLosses(const Revision& revision, const QString& path);

/// As a zip if the path ends in `.zip` or `.nnpkg` or is a zip already, else as a folder. In a folder, all
/// new files are complete before the first takes its place, and files that are not the package's stay.
/// Gives notes for the user.
QStringList savePackage(const Revision& revision, const SaveTarget& target, const Progress& progress);

} // namespace netloupe
