#include "io/core/ListEditor.h"
#include "io/core/LittleEndian.h"
#include "io/core/OutputFile.h"
#include "io/core/StoredTensor.h"
#include "io/formats/numpy/NpyHeader.h"
#include "io/formats/numpy/Numpy.h"
#include "model/core/Error.h"
#include "model/tensor/Views.h"

#include "model/document/Records.h"
#include <numeric>

namespace netloupe {
namespace {

constexpr QByteArrayView npyMagic("\x93NUMPY");

/// numpy's kind and size, such as `f4`; empty for a type that numpy lacks.
QByteArray numpyCode(ElementType type)
{
    const TypeKind kind = kindOf(type);
    const bool isIeee =
        type == ElementType::Float16 || type == ElementType::Float32 || type == ElementType::Float64;
    if (!isNumeric(type) || unpackedType(type) != type || (kind == TypeKind::Float && !isIeee))
        return {};
    return "?biufc"[int(kind)] + QByteArray::number(qint64(elementSize(type)));
}

ElementType typeOfNumpyCode(const QString& code)
{
    for (int type = 0; type <= int(ElementType::Complex128); ++type) {
        if (code == QLatin1String(numpyCode(ElementType(type))))
            return ElementType(type);
    }
    return ElementType::Unknown;
}

/// Strings of a fixed width, padded with zeros: bytes, or UTF-32 of either byte order.
class FixedStrings final : public StringSource {
public:
    FixedStrings(Tensor units, std::int64_t width) : m_units(std::move(units)), m_width(width) {}

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        const Array units = m_units.readRange(first * m_width, std::ssize(out) * m_width);
        for (std::int64_t i = 0; i < std::ssize(out); ++i) {
            out[i] = units.type == ElementType::UInt8
                         ? QByteArray(units.as<char>().data() + i * m_width, m_width)
                         : QString::fromUcs4(units.as<char32_t>().data() + i * m_width, m_width).toUtf8();
            while (out[i].endsWith('\0'))
                out[i].chop(1);
        }
    }

private:
    Tensor m_units;
    std::int64_t m_width;
};

/// The bytes of one field of every record, packed together.
class FieldBytes final : public ByteSource {
public:
    FieldBytes(BytesPtr records, std::int64_t recordSize, std::int64_t offset, std::int64_t fieldSize)
        : m_records(std::move(records)), m_recordSize(recordSize), m_offset(offset), m_fieldSize(fieldSize)
    {
    }

    std::int64_t size() const override
    {
        return m_fieldSize == 0 ? 0 : m_records->size() / m_recordSize * m_fieldSize;
    }

private:
    void readChecked(std::int64_t offset, std::span<std::byte> out) const override
    {
        const std::int64_t last = (offset + std::ssize(out) - 1) / m_fieldSize;
        while (!out.empty()) {
            const std::int64_t first = offset / m_fieldSize;
            const std::int64_t count = std::min(last - first, (1 << 20) / m_recordSize) + 1;
            const QByteArray records = m_records->read(first * m_recordSize, count * m_recordSize);
            for (std::int64_t i = 0; i < count; ++i) {
                const std::int64_t skipped = offset % m_fieldSize;
                const std::int64_t size = std::min(m_fieldSize - skipped, std::ssize(out));
                std::memcpy(out.data(), records.data() + i * m_recordSize + m_offset + skipped, size);
                offset += size;
                out = out.subspan(size);
            }
        }
    }

    BytesPtr m_records;
    std::int64_t m_recordSize;
    std::int64_t m_offset;
    std::int64_t m_fieldSize;
};

/// Builds the entries of one file, whose own axes come first in every field's shape.
struct NpyArray {
    std::size_t rank;
    bool isFortranOrder;

    Entry entry(const NumpyType& dtype, const BytesPtr& bytes, const Shape& shape, const QString& key) const
    {
        Entry result{.name = dtype.name.isEmpty() ? key : dtype.name, .key = key};
        if (dtype.text.isEmpty()) {
            result.kind = compoundKind;
            result.children = [all = fields(dtype, bytes, shape, key)] { return all; };
            return result;
        }
        result.attributes = {
            {storageAttribute, Attributes{{"dtype", dtype.text}, {"fortran_order", isFortranOrder}}}};
        result.tensor = tensor(dtype, bytes, shape);
        if (!result.tensor.hasValues()) {
            result.unreadable = formatted(Tr::tr("The numpy type \"%1\" is not supported."), dtype.text);
        } else if (isFortranOrder) {
            std::vector<int> order(result.tensor.shape.size());
            std::iota(order.begin(), order.end(), 0);
            std::ranges::reverse(std::span(order).first(rank));
            result.tensor = permuted(result.tensor, order);
        }
        return result;
    }

    Entries fields(const NumpyType& record, const BytesPtr& bytes, const Shape& shape,
                   const QString& key) const
    {
        Entries entries;
        std::int64_t offset = 0;
        for (const NumpyType& field : record.fields) {
            Shape fieldShape = shape;
            fieldShape.insert(fieldShape.end(), field.shape.begin(), field.shape.end());
            if (!field.name.isEmpty()) { // The others are padding.
                const auto packed =
                    std::make_shared<FieldBytes>(bytes, record.elementBytes, offset, field.bytes);
                entries.push_back(sharedEntry(entry(field, packed, fieldShape, key + '/' + field.name)));
            }
            offset += field.bytes;
        }
        return entries;
    }

    static Tensor tensor(const NumpyType& dtype, const BytesPtr& bytes, Shape shape)
    {
        const QString code = dtype.code();
        const ByteOrder order = dtype.text.startsWith('>') ? ByteOrder::Big : ByteOrder::Little;
        if (code.startsWith('S') || code.startsWith('U')) {
            const ElementType unit = code.startsWith('S') ? ElementType::UInt8 : ElementType::UInt32;
            const Tensor units = storedTensor(unit, {bytes->size() / elementSize(unit)}, bytes, order);
            return {ElementType::String,
                    std::move(shape),
                    {},
                    std::make_shared<FixedStrings>(units, dtype.elementBytes / elementSize(unit))};
        }
        // numpy marks its own opaque bytes with a bar. Only the bfloat16 of ml_dtypes has two with a byte
        // order.
        if (dtype.text == "<V2")
            return storedTensor(ElementType::BFloat16, std::move(shape), bytes);
        if (code.startsWith('V')) {
            shape.push_back(dtype.elementBytes);
            return storedTensor(ElementType::UInt8, std::move(shape), bytes);
        }
        const bool isTime = code.startsWith("M8") || code.startsWith("m8");
        const ElementType type = isTime ? ElementType::Int64 : typeOfNumpyCode(code);
        return type == ElementType::Unknown ? Tensor() : storedTensor(type, std::move(shape), bytes, order);
    }
};

QByteArray npyHeader(const QByteArray& dtype, const Shape& shape)
{
    QByteArray text = "{'descr': '" + dtype + "', 'fortran_order': False, 'shape': (";
    for (const std::int64_t size : shape)
        text += QByteArray::number(qint64(size)) + ", ";
    text += "), }";
    constexpr qsizetype alignment = 64;
    constexpr qsizetype prefixSize = 10;
    text += QByteArray(alignment - 1 - (prefixSize + text.size()) % alignment, ' ') + '\n';
    return npyMagic.toByteArray() + littleBytes(char(1), char(0), std::uint16_t(text.size())) + text;
}

/// Text becomes numpy's `U`; strings that are not all UTF-8 stay bytes, `S`.
void writeNpyStrings(const Tensor& tensor, const Progress& progress,
                     const std::function<void(QByteArrayView)>& sink)
{
    bool isText = true;
    qsizetype mostBytes = 1;
    qsizetype mostCharacters = 1;
    forEachString(tensor, progress.part(0, 1, 2), [&](const QByteArray& text) {
        isText = isText && text.isValidUtf8();
        mostBytes = std::max(mostBytes, text.size());
        mostCharacters = std::max(mostCharacters, QString::fromUtf8(QByteArrayView(text)).toUcs4().size());
    });
    sink(npyHeader(isText ? "<U" + QByteArray::number(mostCharacters) : "|S" + QByteArray::number(mostBytes),
                   tensor.shape));
    forEachString(tensor, progress.part(1, 1, 2), [&](const QByteArray& text) {
        if (!isText)
            return sink(text.leftJustified(mostBytes, '\0'));
        QList<uint> characters = QString::fromUtf8(QByteArrayView(text)).toUcs4();
        characters.resize(mostCharacters);
        sink({reinterpret_cast<const char*>(characters.constData()), 4 * mostCharacters});
    });
}

} // namespace

bool isNpy(const ByteSource& bytes)
{
    return bytes.size() >= npyMagic.size() && bytes.read(0, npyMagic.size()) == npyMagic;
}

EntryPtr readNpy(const BytesPtr& bytes, const QString& key)
{
    const auto [header, start] = npyHeaderOf(bytes);
    const NumpyType dtype(header.at(QLatin1String("descr")));
    if (dtype.hasObjects)
        return sharedEntry({.name = key,
                            .key = key,
                            .unreadable = Tr::tr("It holds pickled Python objects, which are never loaded "
                                                 "because that can run code.")});
    Shape shape = shapeOfLiteral(header.at(QLatin1String("shape")));
    const NpyArray array{shape.size(), header.at(QLatin1String("fortran_order")).text == "True"};
    if (dtype.bytes > 0 && elementCount(shape) > (bytes->size() - start) / dtype.bytes)
        fail(Tr::tr("The file is cut short: the shape %1 needs %2 elements, but there are only %3."), shape,
             elementCount(shape), (bytes->size() - start) / dtype.bytes);
    if (array.isFortranOrder)
        std::ranges::reverse(shape);
    return sharedEntry(
        array.entry(dtype, byteRange(bytes, start, elementCount(shape) * dtype.bytes), shape, key));
}

BytesPtr bytesAfterNpy(const BytesPtr& bytes)
{
    const auto [header, start] = npyHeaderOf(bytes);
    const std::int64_t end = start + elementCount(shapeOfLiteral(header.at(QLatin1String("shape")))) *
                                         NumpyType(header.at(QLatin1String("descr"))).bytes;
    return byteRange(bytes, end, bytes->size() - end);
}

bool numpyHolds(ElementType type)
{
    return type == ElementType::String || !numpyCode(type).isEmpty();
}

void writeNpy(const Tensor& tensor, const Progress& progress, const std::function<void(QByteArrayView)>& sink)
{
    if (tensor.type == ElementType::String)
        return writeNpyStrings(tensor, progress, sink);
    sink(npyHeader((elementSize(tensor.type) == 1 ? '|' : '<') + numpyCode(tensor.type), tensor.shape));
    forEachChunk(tensor, progress, sink);
}

namespace {

void readNpyFile(const ReadRequest& request, Document& document)
{
    document.entries = {readNpy(request.bytes, request.stem())};
    if (!document.entries[0]->unreadable.isEmpty())
        throw Error(document.entries[0]->unreadable);
    if (const BytesPtr rest = bytesAfterNpy(request.bytes); isNpy(*rest))
        document.problems.push_back(
            {Problem::Severity::Warning, Tr::tr("More arrays follow the first. They are not read, as with "
                                                "numpy.load(), but a save keeps them.")});
    else if (rest->size() > 0)
        document.problems.push_back({Problem::Severity::Warning, unreadEndText(rest->size())});
}

void writeNpyFile(WriteRequest& request)
{
    writeNpy(request.entries[0]->tensor, request.progress,
             [&](QByteArrayView piece) { request.file.write(piece); });
}

} // namespace

const FileFormat& npyFormat()
{
    static const FileFormat registered{
        .format = {.name = "npy",
                   .description = QT_TRANSLATE_NOOP("Tr", "NumPy array"),
                   .extensions = {"npy"},
                   .traits = Format::Editable,
                   .holds = numpyHolds,
                   .editor = makeEditor<ListEditor>},
        .probe = [](const ReadRequest& request) { return isNpy(*request.bytes) ? Match::Sure : Match::None; },
        .read = readNpyFile,
        .write = writeNpyFile,
        .losses = losingEntries<npyLosses>,
        .save = savingEntries<saveNpy>,
    };
    return registered;
}

} // namespace netloupe
