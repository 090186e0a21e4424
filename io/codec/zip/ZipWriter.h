#pragma once

#include "io/codec/zip/ZipArchive.h"
#include "io/core/OutputFile.h"

namespace netloupe {

/// Streams members into a zip64 archive. The directory waits on disk, so memory does not grow with
/// the number of members. Failures throw Error.
class ZipWriter {
public:
    using Sink = std::function<void(QByteArrayView)>;

    explicit ZipWriter(OutputFile& file);

    /// `produce` hands the member's content to the sink, in as many pieces as it likes.
    void add(const QString& name, const std::function<void(const Sink&)>& produce, bool deflates = false,
             std::uint32_t date = ZipArchive::fixedDate);
    /// Takes a member of another archive without unpacking it.
    void copy(const QString& name, const ZipArchive& archive, qsizetype index, const Progress& progress);
    void finish();

private:
    void list(const QByteArray& name, const ZipArchive::Member& member);

    OutputFile& m_file;
    QTemporaryFile m_directory;
    std::int64_t m_count = 0;
};

} // namespace netloupe
