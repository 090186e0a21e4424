#include "io/formats/gguf/Header.h"

#include "io/core/ByteReader.h"
#include "model/core/Error.h"

namespace netloupe::gguf {
namespace {

constexpr std::int64_t maxListed = 1'000'000;
constexpr std::int64_t maxTextBytes = 64 << 20;
constexpr std::int64_t longestAttributeArray = 64;
constexpr std::uint32_t arrayCode = 9;

/// Reads numbers in the file's byte order, and its counts, which version 1 has in 32 bits.
struct Cursor {
    ByteReader bytes;
    bool isBigEndian = false;
    bool hasShortCounts = false;

    std::uint32_t code() { return bytes.number<std::uint32_t>(isBigEndian); }
    std::int64_t size() { return hasShortCounts ? code() : bytes.number<std::int64_t>(isBigEndian); }
    std::int64_t count(std::int64_t most)
    {
        const std::int64_t count = size();
        if (count < 0 || count > most)
            fail(Tr::tr("The count %1 at byte %2 is past the limit of %3. The file may be damaged."),
                 std::uint64_t(count), bytes.position(), most);
        return count;
    }
    QByteArrayView text() { return bytes.take(count(maxTextBytes)); }
};

class HeaderReader {
public:
    HeaderReader(const BytesPtr& file, const Progress& progress)
        : m_cursor{ByteReader(file, 4)}, m_progress(progress)
    {
    }

    Header read()
    {
        std::uint32_t version = m_cursor.code();
        // No flag says that a file is big-endian, but no version is this high.
        m_cursor.isBigEndian = version >= 1U << 24U;
        version >>= m_cursor.isBigEndian ? 24U : 0U;
        m_cursor.hasShortCounts = version == 1;
        m_header.order = m_cursor.isBigEndian ? ByteOrder::Big : ByteOrder::Little;
        m_header.metadata.push_back({"gguf_version", std::int64_t(version)});
        const std::int64_t tensorCount = m_cursor.count(maxListed);
        for (std::int64_t keys = m_cursor.count(maxListed); keys > 0; --keys) {
            const QString key = QString::fromUtf8(m_cursor.text());
            within(key.left(200), [&] { readPair(key); });
        }
        for (std::int64_t i = 0; i < tensorCount; ++i)
            m_header.tensors.push_back(readListed());
        const auto given = fieldOf<std::int64_t>(m_header.metadata, "general.alignment");
        const std::int64_t alignment = given > 0 ? given : 32;
        ByteReader& bytes = m_cursor.bytes;
        bytes.skip(std::min((alignment - bytes.position() % alignment) % alignment, bytes.left()));
        m_header.data = bytes.range(bytes.left());
        return std::move(m_header);
    }

private:
    static ElementType valueType(std::uint32_t code)
    {
        using enum ElementType;
        static constexpr ElementType types[] = {UInt8, Int8,   UInt16,  Int16,  UInt32, Int32,  Float32,
                                                Bool,  String, Unknown, UInt64, Int64,  Float64};
        if (code >= std::size(types) || code == arrayCode)
            fail(Tr::tr("The type \"%1\" is not supported."), code);
        return types[code];
    }

    /// Only where the strings start is kept, until somebody reads them.
    Tensor readValues(ElementType type, std::int64_t count)
    {
        if (type != ElementType::String)
            return storedTensor(type, {count}, m_cursor.bytes.range(count * elementSize(type)),
                                m_header.order);
        const Cursor start{ByteReader(m_cursor.bytes.source(), m_cursor.bytes.position()),
                           m_cursor.isBigEndian, m_cursor.hasShortCounts};
        for (std::int64_t i = 0; i < count; ++i)
            m_cursor.bytes.skip(m_cursor.count(maxTextBytes));
        return {type, {count}, {}, decodedSource([start, count] {
                    Cursor cursor = start;
                    Array array = Array::zeros(ElementType::String, {count});
                    for (QByteArray& text : array.strings)
                        text = cursor.text().toByteArray();
                    return array;
                })};
    }

    static AttributeValue attributeOf(const Array& array, bool isList)
    {
        if (array.type == ElementType::String) {
            Attributes texts;
            for (const QByteArray& text : array.strings)
                texts.push_back({toText(texts.size()), QString::fromUtf8(text)});
            return isList ? texts : texts[0].value;
        }
        // By their text, which keeps 64-bit integers whole and a float32 short.
        std::vector<double> reals(array.count());
        std::vector<std::int64_t> wholes(array.count());
        bool areWhole = isInteger(array.type);
        for (std::int64_t i = 0; i < array.count(); ++i) {
            reals[i] =
                array.type == ElementType::Bool ? double(array.as<bool>()[i]) : array.textAt(i).toDouble();
            wholes[i] = areWhole ? array.textAt(i).toLongLong(&areWhole) : 0;
        }
        if (isList)
            return areWhole ? AttributeValue(wholes) : reals;
        return array.type == ElementType::Bool ? AttributeValue(reals[0] != 0)
               : areWhole                      ? AttributeValue(wholes[0])
                                               : reals[0];
    }

    void readPair(const QString& key)
    {
        m_progress.report(0, 0);
        const std::uint32_t code = m_cursor.code();
        if (code == arrayCode)
            readArray(key, 0);
        else
            m_header.metadata.push_back({key, attributeOf(readValues(valueType(code), 1).read(), false)});
    }

    /// Each array of an array goes under its index.
    void readArray(const QString& key, int depth)
    {
        constexpr int maxNesting = 8;
        if (depth > maxNesting)
            fail(Tr::tr("It nests more than %1 levels deep."), maxNesting);
        const std::uint32_t code = m_cursor.code();
        const std::int64_t count = m_cursor.count(m_cursor.bytes.left());
        if (code == arrayCode) {
            for (std::int64_t i = 0; i < count; ++i)
                readArray(key.left(200) + '.' + toText(i), depth + 1);
        } else if (const Tensor values = readValues(valueType(code), count); count > longestAttributeArray) {
            m_header.longArrays.push_back(tensorEntry(key, values));
        } else {
            m_header.metadata.push_back({key, attributeOf(values.read(), true)});
        }
    }

    Header::Listed readListed()
    {
        Header::Listed listed{QString::fromUtf8(m_cursor.text())};
        const std::uint32_t rank = m_cursor.code();
        // Sizes are stored from the innermost axis outwards.
        for (std::uint32_t axis = 0; axis < std::min<std::uint32_t>(rank, maxRank + 1); ++axis)
            listed.shape.insert(listed.shape.begin(), m_cursor.size());
        within(listed.name.left(200), [&] { elementCount(listed.shape); });
        listed.type = m_cursor.code();
        listed.offset = m_cursor.bytes.number<std::int64_t>(m_cursor.isBigEndian);
        return listed;
    }

    Cursor m_cursor;
    const Progress& m_progress;
    Header m_header;
};

} // namespace

Header readHeader(const BytesPtr& file, const Progress& progress)
{
    if (file->size() < 4 || file->read(0, 4) != "GGUF")
        fail(Tr::tr("The file does not start with %1."), QString("GGUF"));
    return HeaderReader(file, progress).read();
}

} // namespace netloupe::gguf
