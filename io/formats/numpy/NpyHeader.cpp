#include "io/formats/numpy/NpyHeader.h"

#include "io/core/LittleEndian.h"
#include "io/formats/numpy/Numpy.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

constexpr std::int64_t maxNpyHeaderBytes = 1 << 20;
constexpr std::int64_t maxNpyRecordBytes = std::int64_t(1) << 31;

} // namespace

NumpyType::NumpyType(const PythonLiteral& description, QString fieldName, Shape fieldShape)
    : name(std::move(fieldName)), text(description.text), shape(std::move(fieldShape))
{
    for (const PythonLiteral& field : description.items) {
        if (field.items.size() < 2)
            fail(Tr::tr("The npy header has a field without a type."));
        const PythonLiteral& title = field.items[0];
        fields.emplace_back(field.items[1], title.items.empty() ? title.text : title.items.back().text,
                            field.items.size() > 2 ? shapeOfLiteral(field.items[2]) : Shape());
        elementBytes += fields.back().bytes;
        hasObjects = hasObjects || fields.back().hasObjects;
    }
    if (!text.isEmpty()) {
        hasObjects = code().startsWith('O');
        elementBytes =
            std::int64_t(code().mid(1).section('[', 0, 0).toUInt()) * (code().startsWith('U') ? 4 : 1);
    }
    if (elementBytes > 0 && elementCount(shape) > maxNpyRecordBytes / elementBytes)
        fail(Tr::tr("The npy header describes elements of more than the limit of %1. Save the fields as "
                    "arrays of their own."),
             bytesText(maxNpyRecordBytes));
    bytes = elementBytes * elementCount(shape);
}

std::pair<PythonLiteral, std::int64_t> npyHeaderOf(const BytesPtr& bytes)
{
    if (!isNpy(*bytes))
        fail(Tr::tr("This is not an npy file: it does not start as one."));
    const QByteArray prefix = bytes->read(0, 12);
    const int version = std::uint8_t(prefix[6]);
    if (version < 1 || version > 3)
        fail(Tr::tr("Version %1 of the npy format is not supported."), version);
    const std::int64_t textStart = version == 1 ? 10 : 12;
    const std::int64_t textSize = version == 1 ? loadLittle<std::uint16_t>(prefix.data(), 8)
                                               : loadLittle<std::uint32_t>(prefix.data(), 8);
    if (textSize > maxNpyHeaderBytes)
        fail(Tr::tr("The npy header is larger than the limit of %1. Save fewer fields in one array."),
             bytesText(maxNpyHeaderBytes));
    const QByteArray text = bytes->read(textStart, textSize);
    return {PythonLiteral::parse(version == 3 ? QString::fromUtf8(text) : QString::fromLatin1(text)),
            textStart + textSize};
}

Shape shapeOfLiteral(const PythonLiteral& literal)
{
    Shape shape;
    for (const PythonLiteral& item : literal.items) {
        bool isNumber = false;
        shape.push_back((item.text.endsWith('L') ? item.text.chopped(1) : item.text).toLongLong(&isNumber));
        if (!isNumber)
            fail(Tr::tr("The npy header has \"%1\" for a dimension."), item.text);
    }
    return shape;
}

} // namespace netloupe
