#pragma once

#include "model/core/Progress.h"
#include "model/run/RunResult.h"

#include <QFile>

// The private file that holds the tensors of a run, which may be far more than memory. It is a run of
// self-describing records, readable up to wherever it ends. Nothing keeps it, so its layout may change
// freely.
namespace netloupe {

/// Appends records. Failures, such as a full disk, throw Error.
class RecordWriter {
public:
    enum class Role : std::uint8_t { Input, Intermediate, Output };

    explicit RecordWriter(const QString& path);

    /// Starts a sequence of tensors and gives its number. It reads back as a feed if `isFeed` or if it grows
    /// past one.
    int addSeries(Role role, const QString& key, const Place& place, bool isFeed);
    void writeTensor(int series, const Tensor& tensor);
    void writeTime(const Place& node, std::chrono::nanoseconds time);
    /// Says that the items up to here are complete, and flushes.
    void writeItemsDone(std::int64_t firstItem, std::int64_t count);
    void writeOverflow(const QString& message, const Place& node);
    void writeError(const QString& message, const Place& place);

private:
    template <class... Fields>
    void writeRecord(char kind, std::int64_t payloadSize, const Fields&... fields);
    void writeRaw(const void* bytes, std::int64_t size);
    void flush();

    QFile m_file;
    int m_seriesCount = 0;
    std::vector<std::byte> m_piece;
};

/// Reads the descriptors; values stay in the file, which may be deleted afterwards.
RunResult readRecords(const QString& path, const Progress& progress = {});

} // namespace netloupe
