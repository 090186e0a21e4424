#pragma once

#include "io/core/StoredTensor.h"
#include "model/core/Progress.h"
#include "model/document/Entry.h"

namespace netloupe::gguf {

/// All of a file but the values of its tensors.
struct Header {
    struct Listed {
        QString name;
        Shape shape;
        std::uint32_t type = 0;
        std::int64_t offset = 0;
    };

    ByteOrder order = ByteOrder::Little;
    Attributes metadata;
    /// The arrays that are too long for attributes, such as a vocabulary.
    Entries longArrays;
    std::vector<Listed> tensors;
    /// Where the offsets count from.
    BytesPtr data;
};

/// Throws Error.
Header readHeader(const BytesPtr& file, const Progress& progress);

} // namespace netloupe::gguf
