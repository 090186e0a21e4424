#include "io/formats/ort/OrtContents.h"

#include "io/core/LittleEndian.h"
#include "io/core/StoredTensor.h"
#include "io/formats/onnx/OnnxTypes.h"
#include "io/formats/onnx/Operators.h"
#include "io/formats/onnx/Tensors.h"
#include "model/core/Error.h"

namespace netloupe::ortfile {
namespace {

/// Real files share each name between a few tables.
constexpr std::int64_t maxCopiesOfFile = 64;
constexpr std::int64_t fixedAxis = 1;

} // namespace

Contents::Contents(BytesPtr file, std::span<const std::byte> mapped)
    : m_file(std::move(file)), m_mapped(mapped), m_allowance(maxCopiesOfFile * std::ssize(mapped))
{
}

void Contents::spend(std::int64_t bytes)
{
    m_allowance -= bytes;
    if (m_allowance < 0)
        fail(Tr::tr("The file repeats its own parts more than %1 times, which is the limit. It is likely "
                    "damaged."),
             maxCopiesOfFile);
}

QString Contents::text(const FlatTable& table, const char* field)
{
    spend(table.extent(field).count);
    return table.text(field);
}

QByteArrayList Contents::storedTexts(const FlatTable& table, const char* field)
{
    const auto numberAt = [&](std::int64_t at) {
        return std::int64_t(loadLittle<std::uint32_t>(m_mapped.data() + at));
    };
    const auto [first, count] = table.extent(field);
    QByteArrayList all;
    for (std::int64_t slot = first; slot < first + 4 * count; slot += 4) {
        const std::int64_t text = slot + numberAt(slot);
        spend(4 + numberAt(text));
        all << QByteArray(reinterpret_cast<const char*>(m_mapped.data() + text + 4), numberAt(text));
    }
    return all;
}

std::vector<QString> Contents::texts(const FlatTable& table, const char* field)
{
    std::vector<QString> all;
    for (const QByteArray& stored : storedTexts(table, field))
        all.push_back(QString::fromUtf8(stored));
    return all;
}

std::vector<std::int64_t> Contents::integers(const FlatTable& table, const char* field)
{
    spend(table.extent(field).count * 8);
    return table.integers(field);
}

std::vector<double> Contents::reals(const FlatTable& table, const char* field)
{
    spend(table.extent(field).count * 4);
    return table.reals(field);
}

BytesPtr Contents::bytes(const FlatTable& table, const char* field) const
{
    const auto [offset, count] = table.extent(field);
    return byteRange(m_file, offset, count);
}

Tensor Contents::dense(const FlatTable& tensor)
{
    const ElementType type = onnxTypeOf(tensor.integer("element"));
    const Shape shape = integers(tensor, "sizes");
    if (type == ElementType::Unknown)
        fail(Tr::tr("The type \"%1\" is not supported."), tensor.integer("element"));
    if (type != ElementType::String)
        return storedTensor(type, shape, bytes(tensor, "bytes"));
    Array array{type, shape};
    std::ranges::copy(storedTexts(tensor, "texts"), std::back_inserter(array.strings));
    if (std::ssize(array.strings) != elementCount(shape))
        fail(Tr::tr("%1 texts do not fit the shape %2."), array.strings.size(), shape);
    return Tensor::fromArray(std::move(array));
}

Tensor Contents::sparse(const FlatTable& tensor)
{
    const Tensor values = dense(tensor.table("values"));
    const Tensor indices = dense(tensor.table("indices"));
    return onnx::scattered(values, indices, integers(tensor, "sizes"));
}

QString Contents::typeText(const FlatTable& type)
{
    const FlatTable of = type.table("of");
    if (of.is("SequenceType"))
        return "sequence<" + typeText(of.table("item")) + '>';
    if (of.is("MapType"))
        return "map<" + toText(onnxTypeOf(of.integer("key"))) + ", " + typeText(of.table("item")) + '>';
    Value value{.hasShape = false};
    declare(type, value);
    return value.hasShape ? declaredText(value) : toText(value.tensor.type);
}

void Contents::declare(const FlatTable& type, Value& value)
{
    const FlatTable of = type.table("of");
    if (of.is("SequenceType") || of.is("MapType")) {
        value.tensor.type = ElementType::Variant;
        value.attributes.push_back({"type", typeText(type)});
        return;
    }
    value.tensor.type = onnxTypeOf(of.integer("element"));
    if (!of.has("shape"))
        return;
    Shape shape;
    QStringList symbols;
    for (const FlatTable& axis : of.table("shape").tables("axes")) {
        const FlatTable extent = axis.table("extent");
        const bool isFixed = extent.integer("kind") == fixedAxis && extent.integer("size") >= 0;
        const QString symbol = text(extent, "symbol");
        shape.push_back(isFixed ? extent.integer("size") : 1);
        symbols << (isFixed ? QString() : symbol.isEmpty() ? "?" : symbol);
    }
    elementCount(shape);
    value.hasShape = true;
    value.tensor.shape = shape;
    value.openDimensions = symbols.join(QString()).isEmpty() ? QStringList() : symbols;
}

QString plainDomain(const QString& domain)
{
    return domain == onnx::standardDomain ? QString() : domain;
}

} // namespace netloupe::ortfile
