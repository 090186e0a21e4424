#pragma once

#include "io/codec/flatbuffer/FlatTable.h"
#include "io/core/FileFormat.h"
#include "model/core/Bytes.h"
#include "model/core/Error.h"
#include "model/tensor/Tensor.h"
#include <QHash>
#include <map>

namespace netloupe::executorch {

/// The bytes of a program's constants and delegates, which lie inside its FlatBuffer in segments after it,
/// or in a .ptd file. Failures throw Error.
class ProgramData {
public:
    ProgramData(const FlatTable& program, const ReadRequest& request);

    /// With values, if the program has any for it.
    Tensor tensorOf(const FlatTable& described) const;
    BytesPtr payloadOf(const FlatTable& backend) const;
    /// What a delegate keeps under a key, in the program or beside it.
    BytesPtr keyedBytes(const QString& key) const;

private:
    struct SegmentParts {
        std::int64_t segment = 0;
        std::vector<std::int64_t> offsets;
    };

    BytesPtr segment(std::int64_t index) const;
    BytesPtr inlineBytes(const std::vector<FlatTable>& list, std::int64_t index) const;
    BytesPtr constantBytes(const FlatTable& described) const;
    EntryPtr externalEntry(const QString& name) const;

    const ReadRequest& m_request;
    BytesPtr m_file;
    QHash<QString, std::int64_t> m_keyedSegments;
    /// By file, once it has been read.
    mutable std::map<QString, QHash<QString, EntryPtr>> m_external;
    std::int64_t m_segmentBase = 0;
    std::vector<FlatTable> m_constants;
    std::vector<FlatTable> m_payloads;
    std::vector<FlatTable> m_segments;
    SegmentParts m_constantParts;
    std::vector<SegmentParts> m_mutableParts;
};

/// From a table with the fields `element`, `sizes` and `order`.
Tensor tensorIn(const FlatTable& layout, const BytesPtr& bytes);
BytesPtr segmentIn(const BytesPtr& file, std::int64_t base, const FlatTable& segment);
BytesPtr bytesFrom(const BytesPtr& whole, std::int64_t offset);

/// Throws Error if there is no such item.
template <class List>
const auto& itemAt(const List& list, std::int64_t index)
{
    if (index < 0 || index >= std::ssize(list))
        fail(Tr::tr("The index %1 lies outside a list of %2."), index, list.size());
    return list[index];
}

} // namespace netloupe::executorch
