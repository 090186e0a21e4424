#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

/// A GraphDef or a SavedModel.
const FileFormat& tensorFlowFormat();

} // namespace netloupe
