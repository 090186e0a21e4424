#pragma once

#include "io/codec/flatbuffer/FlatTable.h"
#include "model/core/Bytes.h"
#include "model/core/Error.h"
#include "model/tensor/Tensor.h"

namespace netloupe::executorch {

/// The bytes of a program's constants and delegates, which lie inside its FlatBuffer or in segments after it.
/// Failures throw Error.
class ProgramData {
public:
    ProgramData(const FlatTable& program, BytesPtr file);

    /// With values, if the program has any for it.
    Tensor tensorOf(const FlatTable& described) const;
    BytesPtr payloadOf(const FlatTable& backend) const;

private:
    struct SegmentParts {
        std::int64_t segment = 0;
        std::vector<std::int64_t> offsets;
    };

    BytesPtr segment(std::int64_t index) const;
    BytesPtr inlineBytes(const std::vector<FlatTable>& list, std::int64_t index) const;
    BytesPtr constantBytes(const FlatTable& described) const;

    BytesPtr m_file;
    std::int64_t m_segmentBase = 0;
    std::vector<FlatTable> m_constants;
    std::vector<FlatTable> m_payloads;
    std::vector<FlatTable> m_segments;
    SegmentParts m_constantParts;
    std::vector<SegmentParts> m_mutableParts;
};

/// Throws Error if there is no such item.
template <class List>
const auto& itemAt(const List& list, std::int64_t index)
{
    if (index < 0 || index >= std::ssize(list))
        fail(Tr::tr("The index %1 lies outside a list of %2."), index, list.size());
    return list[index];
}

} // namespace netloupe::executorch
