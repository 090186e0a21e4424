#pragma once

#include "io/codec/flatbuffer/FlatSchema.h"

namespace netloupe {

/// The two formats share all but a few lines of their schema.
enum class Flavour : std::uint8_t { TfLite, Circle };

/// model.fbs with the lines of one format.
std::string schemaTextOf(Flavour format);

const FlatSchema& schemaOf(Flavour format);
const FlatSchema& metadataSchema();

} // namespace netloupe
