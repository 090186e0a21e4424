#pragma once

#include "io/core/Format.h"

// Pictures as tensors of [height, width, channels], turned upright and decoded when they are read. The pages
// of a file are along a further, first axis, or a feed if they differ in size.
namespace netloupe {

Format imageFormat();

/// The pictures directly inside a folder as one feed, with numbers in their names in numeric order; or those
/// in its folders, as in a data set with a folder for each class. What is left out becomes a warning. Throws
/// Error if there are none.
void readImageFolder(const QString& path, Document& document);

} // namespace netloupe
