#include "io/run/Records.h"

#include "io/core/FileBytes.h"
#include "io/worker/WireTypes.h"
#include "model/core/Error.h"

#include <mutex>

namespace netloupe {
namespace {

constexpr char seriesRecord = 's';
constexpr char tensorRecord = 'v';
constexpr char timeRecord = 't';
constexpr char itemsRecord = 'i';
constexpr char errorRecord = 'e';
constexpr char overflowRecord = 'o';

/// Followed by the fields, in their wire form, and then by the payload.
struct RecordHeader {
    std::int32_t kind = 0;
    std::int32_t fieldsSize = 0;
    std::int64_t payloadSize = 0;
};

void expectIntact(bool isIntact)
{
    if (!isIntact)
        fail(Tr::tr("The temporary file of this run is damaged. Run the model again."));
}

class RecordedSource final : public TensorSource {
public:
    RecordedSource(BytesPtr payload, ElementType type)
        : m_payload(std::move(payload)), m_size(elementSize(type))
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        m_payload->read(first * m_size, std::span(out, count * m_size));
    }

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        std::call_once(m_loaded, [this] {
            m_strings = MemoryReader(m_payload->read(0, m_payload->size())).next<std::vector<QByteArray>>();
        });
        expectIntact(first + std::ssize(out) <= std::ssize(m_strings));
        std::copy_n(m_strings.begin() + first, out.size(), out.begin());
    }

private:
    BytesPtr m_payload;
    std::int64_t m_size;
    mutable std::once_flag m_loaded;
    mutable std::vector<QByteArray> m_strings;
};

/// Like tensors at even distances are one stretch, so the index does not grow with the number of items.
class RecordedFeed final : public Feed {
public:
    explicit RecordedFeed(BytesPtr file) : m_file(std::move(file)) {}

    std::int64_t count() const override { return m_count; }

    Tensor item(std::int64_t index) const override
    {
        if (index < 0 || index >= m_count)
            fail(Tr::tr("There is no item %1 in a feed of %2."), index, m_count);
        const Stretch& stretch =
            *std::prev(std::ranges::upper_bound(m_stretches, index, {}, &Stretch::firstIndex));
        Tensor tensor = stretch.description;
        const std::int64_t offset = stretch.offset + (index - stretch.firstIndex) * stretch.distance;
        tensor.source =
            std::make_shared<RecordedSource>(byteRange(m_file, offset, stretch.size), tensor.type);
        return tensor;
    }

    void append(Tensor description, std::int64_t offset, std::int64_t size)
    {
        const std::int64_t index = m_count++;
        if (!m_stretches.empty()) {
            Stretch& last = m_stretches.back();
            if (index == last.firstIndex + 1)
                last.distance = offset - last.offset;
            if (size == last.size && description.shape == last.description.shape &&
                offset == last.offset + (index - last.firstIndex) * last.distance)
                return;
        }
        m_stretches.push_back({std::move(description), index, offset, size});
    }

private:
    struct Stretch {
        Tensor description;
        std::int64_t firstIndex = 0;
        std::int64_t offset = 0;
        std::int64_t size = 0;
        std::int64_t distance = 0;
    };

    BytesPtr m_file;
    std::vector<Stretch> m_stretches;
    std::int64_t m_count = 0;
};

struct RecordedSeries {
    RecordWriter::Role role;
    QString key;
    Place place;
    bool isFeed;
    std::shared_ptr<RecordedFeed> feed;
};

void addToResult(const RecordedSeries& series, RunResult& result)
{
    if (series.feed->count() == 0)
        return;
    const EntryPtr entry = series.isFeed || series.feed->count() > 1
                               ? feedEntry(series.key, series.feed)
                               : tensorEntry(series.key, series.feed->item(0));
    using enum RecordWriter::Role;
    (series.role == Input    ? result.inputs
     : series.role == Output ? result.outputs
                             : result.intermediates)
        .push_back(entry);
    result.values.emplace(series.place, entry);
}

} // namespace

RecordWriter::RecordWriter(const QString& path) : m_file(path)
{
    if (!m_file.open(QIODevice::WriteOnly))
        fail(Tr::tr("The temporary file %1 cannot be written: %2."), path, m_file.errorString());
}

int RecordWriter::addSeries(Role role, const QString& key, const Place& place, bool isFeed)
{
    writeRecord(seriesRecord, 0, role, key, place, isFeed);
    return m_seriesCount++;
}

void RecordWriter::writeTensor(int series, const Tensor& tensor)
{
    const QByteArray strings =
        tensor.type == ElementType::String ? wireBytes(tensor.read().strings) : QByteArray();
    const std::int64_t size = elementSize(tensor.type);
    const std::int64_t count = size > 0 ? tensor.count() : 0;
    const Quantization& quantization = tensor.quantization;
    writeRecord(
        tensorRecord, strings.size() + count * size, series,
        Tensor{tensor.type, tensor.shape, {quantization.scales, quantization.zeroPoints, quantization.axis}});
    writeRaw(strings.data(), strings.size());
    constexpr std::int64_t pieceCount = 1 << 18;
    for (std::int64_t first = 0; first < count; first += pieceCount) {
        const std::int64_t part = std::min(pieceCount, count - first);
        m_piece.resize(std::max<std::size_t>(m_piece.size(), part * size));
        tensor.readRange(first, part, m_piece.data());
        writeRaw(m_piece.data(), part * size);
    }
}

void RecordWriter::writeTime(const Place& node, std::chrono::nanoseconds time)
{
    writeRecord(timeRecord, 0, node, time);
}

void RecordWriter::writeItemsDone(std::int64_t firstItem, std::int64_t count)
{
    writeRecord(itemsRecord, 0, firstItem, count);
    flush();
}

void RecordWriter::writeOverflow(const QString& message, const Place& node)
{
    writeRecord(overflowRecord, 0, message, node);
}

void RecordWriter::writeError(const QString& message, const Place& place)
{
    writeRecord(errorRecord, 0, message, place);
    flush();
}

template <class... Fields>
void RecordWriter::writeRecord(char kind, std::int64_t payloadSize, const Fields&... fields)
{
    const QByteArray bytes = wireBytes(fields...);
    const RecordHeader header{kind, std::int32_t(bytes.size()), payloadSize};
    writeRaw(&header, sizeof header);
    writeRaw(bytes.data(), bytes.size());
}

void RecordWriter::writeRaw(const void* bytes, std::int64_t size)
{
    if (m_file.write(static_cast<const char*>(bytes), size) != size)
        fail(Tr::tr("The temporary file %1 cannot be written: %2."), m_file.fileName(), m_file.errorString());
}

void RecordWriter::flush()
{
    if (!m_file.flush())
        fail(Tr::tr("The temporary file %1 cannot be written: %2."), m_file.fileName(), m_file.errorString());
}

RunResult readRecords(const QString& path, const Progress& progress)
{
    const BytesPtr file = openFile(path);
    RunResult result;
    std::vector<RecordedSeries> allSeries;
    RecordHeader header;
    for (std::int64_t at = 0; at + std::int64_t(sizeof header) <= file->size();) {
        progress.report(at, file->size());
        file->read(at, std::as_writable_bytes(std::span(&header, 1)));
        const std::int64_t payload = at + std::int64_t(sizeof header) + header.fieldsSize;
        if (header.fieldsSize < 0 || header.payloadSize < 0 || header.payloadSize > file->size() - payload)
            break;
        MemoryReader fields(file->read(payload - header.fieldsSize, header.fieldsSize));
        at = payload + header.payloadSize;

        // Braces fix the order in which the fields are read.
        if (header.kind == seriesRecord) {
            allSeries.push_back({fields.next<RecordWriter::Role>(), fields.next<QString>(),
                                 fields.next<Place>(), fields.next<bool>(),
                                 std::make_shared<RecordedFeed>(file)});
        } else if (header.kind == tensorRecord) {
            const auto series = fields.next<quint32>();
            expectIntact(series < allSeries.size());
            allSeries[series].feed->append(fields.next<Tensor>(), payload, header.payloadSize);
        } else if (header.kind == timeRecord) {
            const Place node = fields.next<Place>();
            const auto time = fields.next<std::chrono::nanoseconds>();
            expectIntact(time.count() >= 0 && time <= time.max() - result.times[node]);
            result.times[node] += time;
        } else if (header.kind == itemsRecord) {
            result.firstItem = fields.next<qint64>();
            result.finishedItems = fields.next<qint64>();
        } else if (header.kind == overflowRecord) {
            result.overflow = fields.next<QString>();
            result.overflowPlace = fields.next<Place>();
        } else if (header.kind == errorRecord) {
            result.error = fields.next<QString>();
            result.errorPlace = fields.next<Place>();
        }
    }
    for (const RecordedSeries& series : allSeries)
        addToResult(series, result);
    return result;
}

} // namespace netloupe
