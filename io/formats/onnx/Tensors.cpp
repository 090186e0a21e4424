#include "io/formats/onnx/Tensors.h"

#include "io/core/StoredTensor.h"
#include "io/formats/onnx/Fields.h"
#include "io/formats/onnx/OnnxTypes.h"
#include "model/core/Error.h"

#include <mutex>

namespace netloupe::onnx {
namespace {

void appendDimensions(const Field& field, Shape& shape)
{
    field.forEachInteger([&](std::int64_t size) {
        if (shape.size() > maxRank)
            fail(Tr::tr("A tensor has more than the limit of %1 axes. Export it with fewer."), maxRank);
        shape.push_back(size);
    });
}

void readExternalSetting(Message pair, ExternalPlace& place)
{
    const QString key = textIn(pair, PairField::Key);
    if (key == "location") {
        place.location = textIn(pair, PairField::Value);
    } else if (key == "offset") {
        bool isNumber = false;
        place.offset = textIn(pair, PairField::Value).toLongLong(&isNumber);
        place.offset = isNumber ? place.offset : -1;
    } else if (key == "length") {
        place.length = textIn(pair, PairField::Value).toLongLong();
    }
}

/// The values of the typed fields, as raw_data would hold them.
Array decodeTypedFields(Message proto, ElementType type, const Shape& shape)
{
    QByteArray raw;
    Array texts{ElementType::String, shape};
    const std::int64_t width = std::min<std::int64_t>(storedSize(type, 1), 8);
    forEachField(proto, [&](const Field& field) {
        switch (field.number) {
        case TensorField::Int32s:
        case TensorField::Int64s:
        case TensorField::UInt64s:
            // Narrow floats are there as their bits, and types under a byte are packed already.
            return field.forEachInteger(
                [&](std::int64_t number) { raw.append(reinterpret_cast<const char*>(&number), width); });
        case TensorField::Floats:
        case TensorField::Doubles:
            raw += field.payload.view();
            return;
        case TensorField::Strings:
            return texts.strings.push_back(field.bytes().view().toByteArray());
        default:
            return;
        }
    });
    if (type == ElementType::String ? std::ssize(texts.strings) != texts.count()
                                    : raw.size() != storedSize(type, texts.count()))
        fail(Tr::tr("The number of stored values does not fit %1."), typeAndShapeText({type, shape}));
    return type == ElementType::String ? texts : storedTensor(type, shape, memoryBytes(raw)).read();
}

/// Some values at given places, and zeros around them.
class ScatteredSource final : public TensorSource {
public:
    ScatteredSource(Tensor values, Tensor indices, Shape shape)
        : m_values(std::move(values)), m_indices(std::move(indices)), m_shape(std::move(shape))
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const std::int64_t size = elementSize(m_values.type);
        std::memset(out, 0, count * size);
        scatter(first, count, [&](const Array& values, std::int64_t from, std::int64_t to) {
            std::memcpy(out + to * size, values.bytes.data() + from * size, size);
        });
    }

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        std::ranges::fill(out, QByteArray());
        scatter(first, std::ssize(out), [&](const Array& values, std::int64_t from, std::int64_t to) {
            out[to] = values.strings[from];
        });
    }

private:
    template <class Copy>
    void scatter(std::int64_t first, std::int64_t count, const Copy& copy) const
    {
        const std::vector<std::int64_t>& all = places();
        const std::int64_t start = std::ranges::lower_bound(all, first) - all.begin();
        const std::int64_t end = std::ranges::lower_bound(all, first + count) - all.begin();
        const Array values = m_values.readRange(start, end - start);
        for (std::int64_t i = start; i < end; ++i)
            copy(values, i - start, all[i] - first);
    }

    /// Each index is a row-major position, or a row of coordinates.
    const std::vector<std::int64_t>& places() const
    {
        const std::scoped_lock lock(m_mutex);
        if (std::ssize(m_places) == m_values.count())
            return m_places;
        const Array indices = m_indices.read();
        const Shape sizes = m_indices.shape.size() == 1 ? Shape{elementCount(m_shape)} : m_shape;
        std::vector<std::int64_t> found(m_values.count());
        for (std::size_t i = 0; i < found.size(); ++i) {
            bool isInside = true;
            for (std::size_t axis = 0; axis < sizes.size() && isInside; ++axis) {
                const std::int64_t index = indices.as<std::int64_t>()[i * sizes.size() + axis];
                isInside = index >= 0 && index < sizes[axis];
                found[i] = found[i] * sizes[axis] + (isInside ? index : 0);
            }
            if (!isInside || (i > 0 && found[i] <= found[i - 1]))
                fail(Tr::tr("Index %1 of the sparse tensor is out of order or outside %2."), i, m_shape);
        }
        return m_places = std::move(found);
    }

    Tensor m_values;
    Tensor m_indices;
    Shape m_shape;
    mutable std::mutex m_mutex;
    mutable std::vector<std::int64_t> m_places;
};

} // namespace

TensorHeader readTensorHeader(Message proto)
{
    TensorHeader header;
    ExternalPlace place;
    bool isExternal = false;
    std::optional<Field> floats;
    int floatFields = 0;
    forEachField(proto, [&](const Field& field) {
        switch (field.number) {
        case TensorField::Dims:
            return appendDimensions(field, header.tensor.shape);
        case TensorField::Type:
            header.tensor.type = onnxTypeOf(field.integer());
            break;
        case TensorField::Segment:
            fail(Tr::tr("Tensors in segments are not read."));
        case TensorField::Name:
            header.name = field.text();
            break;
        case TensorField::Doc:
            header.description = field.text();
            break;
        case TensorField::Raw:
            header.raw = field.bytes().empty() ? std::nullopt : std::optional(field.bytes());
            break;
        case TensorField::Floats:
        case TensorField::Doubles:
            floats = field;
            ++floatFields;
            break;
        case TensorField::External:
            return readExternalSetting(field.bytes(), place);
        case TensorField::Location:
            isExternal = field.integer() == 1;
            break;
        default:
            break;
        }
    });

    if (floatFields == 1 && floats->wire == Field::Wire::Bytes)
        header.packedFloats = floats->payload;
    if (isExternal)
        header.external = place;
    return header;
}

BytesPtr TensorReader::externalFile(const QString& location)
{
    if (!m_folder)
        fail(Tr::tr("Its values are in \"%1\", which a tensor inside another file cannot reach."), location);
    BytesPtr& file = m_opened[location];
    if (!file)
        file = m_folder->open(location);
    return file;
}

BytesPtr TensorReader::externalBytes(const TensorHeader& header)
{
    const BytesPtr file = externalFile(header.external->location);
    return within(header.external->location, [&] {
        return byteRange(file, header.external->offset,
                         header.tensor.type == ElementType::Unknown
                             ? header.external->length
                             : storedSize(header.tensor.type, header.tensor.count()));
    });
}

Tensor TensorReader::dense(Message proto, const TensorHeader& header)
{
    Tensor tensor = header.tensor;
    if (tensor.type == ElementType::Unknown)
        fail(Tr::tr("The ONNX data type %1 is unknown."), integerIn(proto, TensorField::Type));
    const std::int64_t size = storedSize(tensor.type, tensor.count());
    if (const BytesPtr raw = header.external ? externalBytes(header)
                             : header.raw    ? header.raw->range()
                                             : nullptr) {
        if (raw->size() != size || tensor.type == ElementType::String)
            fail(Tr::tr("%1 bytes of raw data do not fit %2."), raw->size(), typeAndShapeText(tensor));
        return storedTensor(tensor.type, tensor.shape, raw);
    }
    // They lie in the file as raw data does, so they too are read by range.
    if (size > 0 && header.packedFloats.size() == size)
        return storedTensor(tensor.type, tensor.shape, header.packedFloats.range());
    if (tensor.count() / 4 > proto.size())
        fail(Tr::tr("The number of stored values does not fit %1."), typeAndShapeText(tensor));
    tensor.source = decodedSource([bytes = proto.range(), type = tensor.type, shape = tensor.shape] {
        return decodeTypedFields(MessageFile(bytes).all(), type, shape);
    });
    return tensor;
}

Tensor TensorReader::sparse(Message proto)
{
    const auto part = [&](std::uint32_t number) {
        const Message message = messageIn(proto, number);
        return dense(message, readTensorHeader(message));
    };
    const Tensor values = part(SparseField::Values);
    const Tensor indices = part(SparseField::Indices);
    Shape shape;
    forEachField(proto, [&](const Field& field) {
        if (field.number == SparseField::Dims)
            appendDimensions(field, shape);
    });
    return scattered(values, indices, std::move(shape));
}

Tensor scattered(const Tensor& values, const Tensor& indices, Shape shape)
{
    Tensor tensor{values.type, std::move(shape)};
    if (indices.type != ElementType::Int64 || values.count() > tensor.count() ||
        (indices.shape != Shape{values.count()} &&
         indices.shape != Shape{values.count(), std::ssize(tensor.shape)}))
        fail(Tr::tr("The indices, %1, do not fit %2 values in %3."), typeAndShapeText(indices),
             values.count(), tensor.shape);
    tensor.source = std::make_shared<ScatteredSource>(values, indices, tensor.shape);
    return tensor;
}

void addTensorShape(MessageWriter& proto, const Shape& shape)
{
    for (const std::int64_t size : shape)
        proto.addInteger(TensorField::Dims, size);
}

void addTensorType(MessageWriter& proto, ElementType type)
{
    if (onnxNumberOf(type) == 0)
        fail(Tr::tr("The format has no type for %1."), type);
    proto.addInteger(TensorField::Type, onnxNumberOf(type));
}

void addTensorValues(MessageWriter& proto, const Tensor& tensor)
{
    if (tensor.type != ElementType::String)
        return proto.addBytes(TensorField::Raw, storedBytes(tensor));
    const Array texts = tensor.read();
    for (const QByteArray& text : texts.strings)
        proto.addBytes(TensorField::Strings, text);
}

} // namespace netloupe::onnx
