#pragma once

#include "io/core/FileFormat.h"

// Pictures as tensors of [height, width, channels], turned upright and decoded when they are read. The pages
// of a file are along a further, first axis, or a feed if they differ in size.
namespace netloupe {

const FileFormat& imageFormat();

/// The pictures directly inside a folder as one feed, with numbers in their names in numeric order; or those
/// in its folders, as in a data set with a folder for each class. What is left out becomes a warning. Throws
/// Error if there are none.
const FileFormat& imageFolderFormat();

} // namespace netloupe
