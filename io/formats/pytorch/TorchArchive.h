#pragma once

#include "io/codec/zip/ZipArchive.h"
#include "io/core/StoredTensor.h"

namespace netloupe::pytorch {

/// A zip as PyTorch writes it, where everything lies in one folder of any name.
class TorchArchive {
public:
    explicit TorchArchive(std::shared_ptr<const ZipArchive> zip);

    /// Below that folder.
    QStringList names() const;
    bool has(const QString& name) const { return m_indices.contains(name); }
    /// Throws Error if there is no such member.
    BytesPtr open(const QString& name) const;
    ByteOrder order() const;

private:
    std::shared_ptr<const ZipArchive> m_zip;
    QHash<QString, qsizetype> m_indices;
};

} // namespace netloupe::pytorch
