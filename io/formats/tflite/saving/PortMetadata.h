#pragma once

#include "model/edit/Revision.h"

// TFLite Metadata describes inputs and outputs by position, so it must follow the edits of those.
namespace netloupe {

constexpr const char* portMetadataName = "TFLITE_METADATA";

/// Gives each port what the metadata says of the one that it stands for.
void followPortHints(Model& model, const ModelOrigin& origin);

/// With one entry for each port; `metadata` itself if that holds already. Throws Error if it cannot be read
/// or written again.
BytesPtr followPortMetadata(const BytesPtr& metadata, const Model& model, const ModelOrigin& origin);

} // namespace netloupe
