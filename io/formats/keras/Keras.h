#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

/// The zip of Keras 3.
const FileFormat& kerasFormat();

/// Earlier versions wrote HDF5, which stays a file of datasets that can be edited. This gives such a document
/// the model that its attribute `model_config` describes.
void deriveKerasModel(Document& document);

} // namespace netloupe
