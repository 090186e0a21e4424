#pragma once

#include "io/Formats.h"

namespace netloupe {

/// Adds what a container says of itself and of its groups, for writeTensors() to keep. Gives a warning for
/// each part that is no tensor, and so is not written at all.
QStringList addDescriptions(const Source& source, WriteOptions& options);

} // namespace netloupe
