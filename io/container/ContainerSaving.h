#pragma once

#include "model/core/Progress.h"
#include "model/edit/Revision.h"

// Saves an edited or new container, or a file of one tensor, in its own format.
namespace netloupe {

/// Each completes the sentence "Saving would lose...".
QStringList containerLosses(const Revision& revision);

/// The target, which may be the open file, is replaced only when the new file is complete.
void saveContainer(const Revision& revision, const QString& path, const Progress& progress = {});

} // namespace netloupe
