#pragma once

#include "io/core/OutputFile.h"
#include "model/edit/Revision.h"

// Saves an edited or new container, or a file of one tensor, in its own format.
namespace netloupe {

/// Each completes the sentence "Saving would lose...".
QStringList containerLosses(const Revision& revision);

/// The target, which may be the open file, is replaced only when the new file is complete.
void saveContainer(const Revision& revision, const SaveTarget& target, const Progress& progress = {});

} // namespace netloupe
