#pragma once

#include "io/formats/tflite/Buffers.h"

namespace netloupe {

/// Adds to the document, whose only model has been read: the metadata buffers and attached files as blobs,
/// what they say as attributes of the model, and hints on its inputs and outputs.
void readMetadata(const FlatTable& model, const ModelBuffers& buffers, Document& document);

} // namespace netloupe
