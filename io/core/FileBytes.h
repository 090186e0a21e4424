#pragma once

#include "io/core/DiskFile.h"

#include <map>

namespace netloupe {

/// The bytes of a regular file, which read as DiskFile says.
BytesPtr openFile(const QString& path);

/// As byteRange, but the view of a part of a file maps it instead of copying it.
BytesPtr mappableRange(const BytesPtr& whole, std::int64_t offset, std::int64_t size);

/// The file behind what openFile() gave; null for other bytes.
DiskFile* diskFileOf(const BytesPtr& bytes);

bool holdsSameBytes(const QString& path, const ByteSource& bytes, const Progress& progress);

/// Opens the files of one document. While a file is in use, opening it again gives the same version.
class OpenedFiles final : public SourceFiles {
public:
    BytesPtr open(const QString& path);
    /// Null unless the file is in use.
    BytesPtr find(const QString& path) const;

    QStringList paths() const override;
    std::int64_t size() const override;
    bool areUntouched() const override;
    DiskState state(const Progress& progress) override;
    void checkReadable() const override;
    bool takeCopies(const Progress& progress) override;

private:
    std::vector<std::shared_ptr<DiskFile>> filesInUse() const;

    mutable std::mutex m_mutex;
    std::map<QString, std::weak_ptr<DiskFile>> m_files;
};

} // namespace netloupe
