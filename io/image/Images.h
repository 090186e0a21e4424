#pragma once

#include "io/core/Format.h"

// Pictures as uint8 tensors of [height, width, channels], turned upright and decoded when they are read.
namespace netloupe {

Format imageFormat();

/// The pictures directly inside a folder as one feed, with numbers in their names in numeric order. Without
/// any, those in its folders, as in a data set with a folder for each class. Throws Error if there are none.
void readImageFolder(const QString& path, Document& document);

} // namespace netloupe
