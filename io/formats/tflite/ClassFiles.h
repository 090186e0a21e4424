#pragma once

#include "io/codec/flatbuffer/FlatTable.h"
#include "model/document/Document.h"

namespace netloupe {

/// Gives a port the attributes `value_labels` and `score_calibration`, where its TensorMetadata names such
/// files among `attached`.
void addClassFiles(const FlatTable& described, const Entries& attached, Value& port);

} // namespace netloupe
