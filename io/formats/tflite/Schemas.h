#pragma once

#include "io/codec/flatbuffer/FlatSchema.h"
#include "model/graph/Model.h"

namespace netloupe {

/// model.fbs with the lines of one format.
std::string schemaTextOf(OperatorSet format);

const FlatSchema& schemaOf(OperatorSet format);
const FlatSchema& metadataSchema();

} // namespace netloupe
