#pragma once

#include "io/core/Format.h"

namespace netloupe {

/// In the order in which they get to look at a file.
std::vector<Format> allFormats();

/// The format that the name's extension belongs to, in any letter case.
std::optional<Format> formatOfExtension(const QString& fileName);

} // namespace netloupe
