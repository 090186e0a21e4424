#pragma once

#include "io/codec/flatbuffer/FlatTable.h"
#include "model/graph/Attribute.h"

#include <optional>

namespace netloupe {

/// Every field of a table, by reflection, with defaults filled in. `buffer` holds the FlatBuffer's bytes.
Attributes attributesOf(const FlatTable& table, const BytesPtr& buffer);

/// Leaves out the defaults at every level.
Attributes withoutDefaults(Attributes attributes);

/// The entries of a FlexBuffer map; nothing if the bytes are anything else.
std::optional<Attributes> flexBufferAttributes(const ByteSource& bytes);

} // namespace netloupe
