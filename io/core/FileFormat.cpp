#include "io/core/FileFormat.h"

#include "model/core/Error.h"

namespace netloupe {

QByteArray ReadRequest::head(std::int64_t count) const
{
    constexpr std::int64_t leastRead = 1024;
    count = std::min(count, bytes->size());
    if (knownHead.size() < count)
        knownHead = bytes->read(0, std::min(std::max(count, leastRead), bytes->size()));
    return knownHead.first(count);
}

QString ReadRequest::stem() const
{
    const qsizetype dot = fileName.lastIndexOf('.');
    return dot > 0 ? fileName.left(dot) : fileName;
}

void WriteRequest::forEachEntry(const std::function<void(const Entry&, const Progress&)>& visit) const
{
    for (std::int64_t i = 0; i < std::ssize(entries); ++i)
        within(entries[i]->key, [&] { visit(*entries[i], progress.part(i, 1, std::ssize(entries))); });
}

QString unreadEndText(std::int64_t bytes)
{
    return formatted(Tr::tr("More data follows the values, and is not read: %1."), bytesText(bytes));
}

EntryPtr blobEntry(const QString& key, const QString& kind, BytesPtr bytes)
{
    return sharedEntry({.name = key, .key = key, .kind = kind, .bytes = std::move(bytes)});
}

void addTensorEntry(Document& document, Entry entry, const std::function<Tensor()>& read)
{
    entry.name = entry.name.isEmpty() ? entry.key : entry.name;
    try {
        entry.tensor = read();
    } catch (const Error& error) {
        entry.unreadable = error.message();
        document.problems.push_back(
            {Problem::Severity::Error, entry.key + ": " + entry.unreadable, {}, entry.key});
    }
    document.entries.push_back(sharedEntry(std::move(entry)));
}

void forEachChunk(const Tensor& tensor, const Progress& progress,
                  const std::function<void(QByteArrayView)>& visit)
{
    const std::int64_t size = elementSize(tensor.type);
    const std::int64_t total = tensor.count();
    const std::int64_t piece = (1 << 20) / size;
    std::vector<std::byte> chunk(std::min(piece, total) * size);
    for (std::int64_t done = 0; done < total; done += piece) {
        progress.report(done, total);
        const std::int64_t count = std::min(piece, total - done);
        tensor.readRange(done, count, chunk.data());
        visit({chunk.data(), count * size});
    }
}

void forEachString(const Tensor& tensor, const Progress& progress,
                   const std::function<void(const QByteArray&)>& visit)
{
    constexpr std::int64_t piece = 1024;
    const std::int64_t total = tensor.count();
    for (std::int64_t done = 0; done < total; done += piece) {
        progress.report(done, total);
        for (const QByteArray& text : tensor.readRange(done, std::min(piece, total - done)).strings)
            visit(text);
    }
}

} // namespace netloupe
