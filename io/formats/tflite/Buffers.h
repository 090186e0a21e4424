#pragma once

#include "io/codec/flatbuffer/FlatTable.h"
#include "io/core/FileFormat.h"

namespace netloupe {

/// Finds a model's payloads: inside the FlatBuffer, past it, or in files beside it. Failures throw Error.
class ModelBuffers {
public:
    ModelBuffers(const FlatTable& model, const ReadRequest& request);

    /// Null for an empty buffer.
    BytesPtr buffer(std::int64_t index) const;
    /// Null also for buffer 0, which stands for a tensor without values whatever it holds.
    BytesPtr tensorBuffer(std::int64_t index) const { return index == 0 ? nullptr : buffer(index); }
    BytesPtr externalBuffer(std::int64_t id);
    /// The bytes of a vector of `table`, or else of the range that two other fields give; null if empty.
    BytesPtr inlineOrOutside(const FlatTable& table, const char* vector, const char* offset,
                             const char* size) const;
    const BytesPtr& file() const { return m_request.bytes; }

private:
    const ReadRequest& m_request;
    std::vector<FlatTable> m_buffers;
    std::vector<FlatTable> m_groups;
    std::map<std::int64_t, FlatTable> m_externalBuffers;
    std::map<QString, BytesPtr> m_openFiles;
};

} // namespace netloupe
