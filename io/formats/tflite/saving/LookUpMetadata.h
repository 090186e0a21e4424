#pragma once

#include "model/edit/Revision.h"

// TFLite Micro's list of compressed constants names tensors and buffers by number, so it must follow the
// edits.
namespace netloupe {

constexpr const char* compressionMetadataName = "COMPRESSION_METADATA";

struct FollowedLookUpTables {
    /// Null if no constant is compressed any more.
    BytesPtr metadata;
    /// The buffers of tables whose constants are gone, or are now stored plainly.
    std::vector<std::int64_t> unusedBuffers;
};

/// `isEmptied` marks the graphs that are saved without their content.
FollowedLookUpTables followLookUpTables(const BytesPtr& metadata, const Model& model,
                                        const ModelOrigin& origin, const std::vector<bool>& isEmptied);

/// Whether a constant that was compressed can stay so: its table is chosen by shape and channel.
bool keepsLookUpTable(const Value& value, const Value& before);

} // namespace netloupe
