#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

const FileFormat& execuTorchFormat();
/// The constants that a program keeps in a file of their own.
const FileFormat& execuTorchDataFormat();

} // namespace netloupe
