#include "io/run/Records.h"

#include "io/core/FileBytes.h"
#include "model/core/Error.h"

#include <QDataStream>

#include <mutex>

namespace netloupe {
namespace {

constexpr char seriesRecord = 's';
constexpr char tensorRecord = 'v';
constexpr char timeRecord = 't';
constexpr char itemsRecord = 'i';
constexpr char errorRecord = 'e';

/// Followed by the fields, as QDataStream writes them, and then by the payload.
struct RecordHeader {
    std::int32_t kind = 0;
    std::int32_t fieldsSize = 0;
    std::int64_t payloadSize = 0;
};

QList<qint32> placeFields(const Place& place)
{
    return {place.model, place.graph, place.node, place.value};
}

template <class T>
T nextField(QDataStream& fields)
{
    T field{};
    fields >> field;
    return field;
}

void expectIntact(bool isIntact)
{
    if (!isIntact)
        fail(Tr::tr("The temporary file of this run is damaged. Run the model again."));
}

/// Reads a QList without trusting its count, which QList would reserve.
template <class T, class Field>
std::vector<T> nextVector(QDataStream& fields)
{
    std::vector<T> values;
    for (auto count = nextField<quint32>(fields); count > 0; --count) {
        expectIntact(!fields.atEnd());
        values.push_back(nextField<Field>(fields));
    }
    return values;
}

Place nextPlace(QDataStream& fields)
{
    const std::vector<int> numbers = nextVector<int, qint32>(fields);
    expectIntact(numbers.size() == 4);
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

template <class Field, class T>
QList<Field> listField(const std::vector<T>& values)
{
    return QList<Field>(values.begin(), values.end());
}

Tensor nextDescription(QDataStream& fields)
{
    // Braces fix the order in which the fields are read.
    Tensor tensor{ElementType(nextField<quint8>(fields)),
                  nextVector<std::int64_t, qint64>(fields),
                  {nextVector<float, float>(fields), nextVector<std::int64_t, qint64>(fields),
                   nextField<qint32>(fields)}};
    expectIntact(tensor.type <= ElementType::Variant);
    return tensor;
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
            QDataStream stream(m_payload->read(0, m_payload->size()));
            m_strings = nextVector<QByteArray, QByteArray>(stream);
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
    writeRecord(seriesRecord, 0, quint8(role), key, placeFields(place), isFeed);
    return m_seriesCount++;
}

void RecordWriter::writeTensor(int series, const Tensor& tensor)
{
    QByteArray strings;
    if (tensor.type == ElementType::String) {
        QDataStream stream(&strings, QIODevice::WriteOnly);
        stream << listField<QByteArray>(tensor.read().strings);
    }
    const std::int64_t size = elementSize(tensor.type);
    const std::int64_t count = size > 0 ? tensor.count() : 0;
    const Quantization& quantization = tensor.quantization;
    writeRecord(tensorRecord, strings.size() + count * size, qint32(series), quint8(tensor.type),
                listField<qint64>(tensor.shape), listField<float>(quantization.scales),
                listField<qint64>(quantization.zeroPoints), qint32(quantization.axis));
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
    writeRecord(timeRecord, 0, placeFields(node), qint64(time.count()));
}

void RecordWriter::writeItemsDone(std::int64_t firstItem, std::int64_t count)
{
    writeRecord(itemsRecord, 0, qint64(firstItem), qint64(count));
    flush();
}

void RecordWriter::writeError(const QString& message, const Place& place)
{
    writeRecord(errorRecord, 0, message, placeFields(place));
    flush();
}

template <class... Fields>
void RecordWriter::writeRecord(char kind, std::int64_t payloadSize, const Fields&... fields)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    (stream << ... << fields);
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
        QDataStream fields(file->read(payload - header.fieldsSize, header.fieldsSize));
        at = payload + header.payloadSize;

        // Braces fix the order in which the fields are read.
        if (header.kind == seriesRecord) {
            allSeries.push_back({RecordWriter::Role(nextField<quint8>(fields)), nextField<QString>(fields),
                                 nextPlace(fields), nextField<bool>(fields),
                                 std::make_shared<RecordedFeed>(file)});
        } else if (header.kind == tensorRecord) {
            const auto series = nextField<quint32>(fields);
            expectIntact(series < allSeries.size());
            allSeries[series].feed->append(nextDescription(fields), payload, header.payloadSize);
        } else if (header.kind == timeRecord) {
            const Place node = nextPlace(fields);
            const std::chrono::nanoseconds time(nextField<qint64>(fields));
            expectIntact(time.count() >= 0 && time <= time.max() - result.times[node]);
            result.times[node] += time;
        } else if (header.kind == itemsRecord) {
            result.firstItem = nextField<qint64>(fields);
            result.finishedItems = nextField<qint64>(fields);
        } else if (header.kind == errorRecord) {
            result.error = nextField<QString>(fields);
            result.errorPlace = nextPlace(fields);
        }
    }
    for (const RecordedSeries& series : allSeries)
        addToResult(series, result);
    return result;
}

} // namespace netloupe
