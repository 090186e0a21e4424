#pragma once

#include "model/edit/EditHistory.h"

// Copies of a file as it was opened, for going back to it after a save. Failures throw Error.
namespace netloupe {

/// Where in `folder` the copy of a document of this name lies.
QString versionPathIn(const QString& folder, const QString& name);

/// With the files that belong to it. `folder` must exist.
void writeVersionInto(const QString& folder, const DocumentPtr& document, const Progress& progress);

/// A file stays readable through its descriptor when a save replaces it, but a folder does not, so that is
/// copied.
FileVersion outlastingSave(const FileVersion& version, const Progress& progress);

} // namespace netloupe
