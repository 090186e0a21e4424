#include "io/formats/pytorch/PickledTensors.h"

#include "model/core/Error.h"
#include "model/tensor/Views.h"

#include <QByteArrayList>
#include <map>
#include <numeric>

namespace netloupe::pytorch {
namespace {

/// What has to be worked out in memory may have this many elements.
constexpr std::int64_t maxRebuiltElements = 1 << 28;

[[noreturn]] void failAsUnsupported(const QByteArray& type)
{
    fail(Tr::tr("The type \"%1\" is not supported."), QString::fromUtf8(type));
}

Tensor rebuiltInMemory(ElementType type, const Shape& shape, std::function<Array()> rebuild)
{
    if (elementCount(shape) > maxRebuiltElements)
        fail(Tr::tr("It would unpack to more than %1 values."), maxRebuiltElements);
    return {type, shape, {}, decodedSource(std::move(rebuild))};
}

/// PyTorch only notes that a view is conjugated or negated.
Tensor withSignsFlipped(const Tensor& tensor, bool isConjugated, bool isNegated)
{
    const bool isComplex = kindOf(tensor.type) == TypeKind::Complex;
    if (!isNegated && (!isConjugated || !isComplex))
        return tensor;
    if (!isComplex && kindOf(tensor.type) != TypeKind::Float)
        failAsUnsupported("negated " + toText(tensor.type).toUtf8());
    return rebuiltInMemory(tensor.type, tensor.shape, [=] {
        Array array = tensor.read();
        const std::size_t width = elementSize(tensor.type) / (isComplex ? 2 : 1);
        for (std::size_t part = 0; part < array.bytes.size() / width; ++part) {
            if (isNegated != (isConjugated && isComplex && part % 2 == 1))
                array.bytes[(part + 1) * width - 1] ^= std::byte(0x80);
        }
        return array;
    });
}

/// `positions` has a row for each leading axis and a column for each of `values`. Equal positions add up.
Array denseOf(const Shape& shape, const std::vector<double>& positions, const Tensor& values)
{
    const std::int64_t count = values.shape[0];
    const std::int64_t axes = std::ssize(shape) - std::ssize(values.shape) + 1;
    const std::int64_t width = count == 0 ? 0 : values.count() / count;
    if (axes < 1 || std::ssize(positions) != axes * count ||
        !std::equal(shape.begin() + axes, shape.end(), values.shape.begin() + 1))
        fail(Tr::tr("The indices of a sparse tensor do not fit its shape."));
    const std::vector<double> given = values.read().toDoubles();
    const Shape strides = stridesOf(shape);
    std::vector<double> dense(elementCount(shape));
    for (std::int64_t i = 0; i < count; ++i) {
        std::int64_t start = 0;
        for (std::int64_t axis = 0; axis < axes; ++axis) {
            const double position = positions[axis * count + i];
            if (position < 0 || position >= double(shape[axis]))
                fail(Tr::tr("The indices of a sparse tensor do not fit its shape."));
            start += std::int64_t(position) * strides[axis];
        }
        for (std::int64_t j = 0; j < width; ++j)
            dense[start + j] += given[i * width + j];
    }
    return Array::fromDoubles(values.type, shape, dense);
}

/// From compressed rows or columns to a position for each value.
std::vector<double> positionsOfCompressed(const Tensor& starts, const Tensor& others, bool areColumns)
{
    const std::vector<double> firsts = starts.read().toDoubles();
    const std::vector<double> plain = others.read().toDoubles();
    std::vector<double> lines(plain.size());
    for (std::size_t i = 0, line = 0; i < lines.size(); ++i) {
        while (line + 1 < firsts.size() && firsts[line + 1] <= double(i))
            ++line;
        lines[i] = double(line);
    }
    lines.insert(areColumns ? lines.begin() : lines.end(), plain.begin(), plain.end());
    return lines;
}

class TensorRebuilder {
public:
    TensorRebuilder(const Pickle& pickle, const Storages& storages) : m_pickle(pickle), m_storages(storages)
    {
    }

    Tensor rebuild(int call, int depth = 0) const
    {
        constexpr int maxWrappers = 4;
        const QByteArray& name = m_pickle.calleeOf(call);
        const QByteArray maker = name.mid(name.lastIndexOf('.') + 1);
        if (depth > maxWrappers || !isPickledTensor(m_pickle, call))
            fail(Tr::tr("It is not a tensor."));
        if (maker.startsWith("_rebuild_parameter"))
            return rebuild(m_pickle.argument(call, 0), depth + 1);
        if (maker == "_rebuild_from_type_v2")
            return plain(m_pickle.argument(call, 2), m_pickle[m_pickle.argument(call, 0)].text);
        if (maker == "_rebuild_qtensor")
            return withScales(plain(m_pickle[call].arguments, name), m_pickle.argument(call, 4), depth);
        if (maker == "_rebuild_sparse_tensor")
            return sparse(call, depth);
        if (maker.startsWith("_rebuild_meta"))
            fail(Tr::tr("It was saved from the device \"meta\", which has no values."));
        return name.startsWith("numpy") ? numpyArray(call, maker) : plain(m_pickle[call].arguments, name);
    }

private:
    const Pickle::Object& at(int list, std::size_t position) const
    {
        return m_pickle[m_pickle.item(list, position)];
    }

    /// The arguments are storage, offset, sizes and strides; later ones may give the type and flags.
    Tensor plain(int arguments, const QByteArray& maker) const
    {
        const bool hasOwnType = maker.endsWith("_v3");
        const int storage = at(arguments, 0).arguments;
        const QByteArray& typeName = (hasOwnType ? at(arguments, 6) : at(storage, 1)).text;
        if (torchTypeNamed(typeName) == ElementType::Unknown)
            failAsUnsupported(typeName);
        // Early files have storages that are parts of others.
        const auto offset = std::int64_t(std::uint64_t(at(arguments, 1).whole) +
                                         std::uint64_t(at(m_pickle.item(storage, 5), 1).whole));
        const Tensor view = viewOfStorage(torchTypeNamed(typeName), m_storages.bytesOf(at(storage, 2).text),
                                          offset, m_pickle.wholes(m_pickle.item(arguments, 2)),
                                          m_pickle.wholes(m_pickle.item(arguments, 3)), m_storages.order);
        const int flags = m_pickle.item(arguments, hasOwnType ? 7 : 6);
        const auto isSet = [&](const char* flag) {
            return (at(flags, 0).text == flag && at(flags, 1).whole != 0) ||
                   (at(flags, 2).text == flag && at(flags, 3).whole != 0);
        };
        return withSignsFlipped(view, isSet("conj"), isSet("neg"));
    }

    /// A list, or a tensor of at most `count`.
    std::vector<double> channelNumbers(int object, std::int64_t count, int depth) const
    {
        std::vector<double> numbers;
        if (m_pickle[object].kind != Pickle::Object::Kind::List) {
            const Tensor tensor = rebuild(object, depth + 1);
            numbers = tensor.count() == count ? tensor.read().toDoubles() : numbers;
        }
        for (const int item : m_pickle[object].items)
            numbers.push_back(m_pickle[item].real);
        if (std::ssize(numbers) != count)
            fail(Tr::tr("Its scales do not fit its shape."));
        return numbers;
    }

    Tensor withScales(Tensor tensor, int scheme, int depth) const
    {
        constexpr std::int64_t maxChannels = 1 << 22;
        Quantization& quantization = tensor.quantization;
        if (at(scheme, 0).text.contains("per_tensor")) {
            quantization = {{float(at(scheme, 1).real)}, {at(scheme, 2).whole}};
            return tensor;
        }
        const std::int64_t axis = at(scheme, 3).whole;
        if (at(scheme, 0).text.contains("float_qparams"))
            failAsUnsupported(at(scheme, 0).text);
        if (axis < 0 || axis >= std::ssize(tensor.shape) || tensor.shape[axis] > maxChannels)
            fail(Tr::tr("Its scales do not fit its shape."));
        quantization.axis = int(axis);
        for (const double scale : channelNumbers(m_pickle.item(scheme, 1), tensor.shape[axis], depth))
            quantization.scales.push_back(float(scale));
        for (const double zero : channelNumbers(m_pickle.item(scheme, 2), tensor.shape[axis], depth))
            quantization.zeroPoints.push_back(std::abs(zero) < 1e18 ? std::int64_t(zero) : 0);
        return tensor;
    }

    Tensor sparse(int call, int depth) const
    {
        const QByteArray& layout = m_pickle[m_pickle.argument(m_pickle.argument(call, 0), 0)].text;
        const bool isCompressed = layout.endsWith("_csr") || layout.endsWith("_csc");
        if (!isCompressed && !layout.endsWith("_coo"))
            failAsUnsupported(layout);
        const int parts = m_pickle.argument(call, 1);
        const auto part = [&](std::size_t position) {
            return rebuild(m_pickle.item(parts, position), depth + 1);
        };
        const Tensor first = part(0);
        const Tensor second = part(1);
        const Tensor values = isCompressed ? part(2) : second;
        const Shape shape = m_pickle.wholes(m_pickle.item(parts, isCompressed ? 3 : 2));
        if (values.shape.empty() || !isInteger(first.type) || (isCompressed && !isInteger(second.type)) ||
            std::max({first.count(), second.count(), values.count()}) > maxRebuiltElements)
            fail(Tr::tr("The indices of a sparse tensor do not fit its shape."));
        if (kindOf(values.type) == TypeKind::Complex)
            failAsUnsupported("sparse " + toText(values.type).toUtf8());
        return rebuiltInMemory(values.type, shape, [=, areColumns = layout.endsWith("_csc")] {
            return denseOf(shape,
                           isCompressed ? positionsOfCompressed(first, second, areColumns)
                                        : first.read().toDoubles(),
                           values);
        });
    }

    ElementType numpyType(int dtype) const
    {
        static const std::map<char, const char*> kinds{
            {'f', "float"}, {'i', "int"}, {'u', "uint"}, {'c', "complex"}};
        const QByteArray& code = m_pickle[m_pickle.argument(dtype, 0)].text;
        const auto kind = kinds.find(code.isEmpty() ? '?' : code[0]);
        const auto type =
            elementTypeNamed(code == "b1"          ? "bool"
                             : kind == kinds.end() ? QString()
                                                   : kind->second + toText(8 * code.mid(1, 2).toInt()));
        if (!type)
            failAsUnsupported(code);
        return *type;
    }

    Tensor numpyArray(int call, const QByteArray& maker) const
    {
        const bool isScalar = maker == "scalar";
        const bool isBuffer = maker == "_frombuffer";
        const int parts = isScalar || isBuffer ? m_pickle[call].arguments : m_pickle[call].state;
        const int dtype = m_pickle.item(parts, isScalar ? 0 : isBuffer ? 1 : 2);
        const int data = m_pickle.item(parts, isScalar ? 1 : isBuffer ? 0 : 4);
        const bool isFortran = isBuffer ? at(parts, 3).text == "F" : at(parts, 3).whole != 0;
        const ElementType type = numpyType(dtype);
        const ByteOrder order = at(m_pickle[dtype].state, 1).text == ">" ? ByteOrder::Big : ByteOrder::Little;
        Shape shape = isScalar ? Shape() : m_pickle.wholes(m_pickle.item(parts, isBuffer ? 2 : 1));
        std::vector<int> axes(shape.size());
        std::iota(axes.begin(), axes.end(), 0);
        if (isFortran) {
            std::ranges::reverse(shape);
            std::ranges::reverse(axes);
        }
        if (m_pickle.calleeOf(data) != "_codecs.encode")
            return permuted(storedTensor(type, shape, m_pickle.contentOf(data), order), axes);
        // Protocol 2 has no bytes, so they come as the text that they are in Latin-1.
        const auto decode = [=, text = m_pickle.contentOf(m_pickle.argument(data, 0))] {
            return storedTensor(type, shape,
                                memoryBytes(QString::fromUtf8(text->read(0, text->size())).toLatin1()), order)
                .read();
        };
        return permuted(rebuiltInMemory(type, shape, decode), axes);
    }

    const Pickle& m_pickle;
    const Storages& m_storages;
};

} // namespace

bool isPickledTensor(const Pickle& pickle, int object)
{
    static const QByteArrayList torchMakers{"tensor",
                                            "tensor_v2",
                                            "tensor_v3",
                                            "parameter",
                                            "parameter_with_state",
                                            "qtensor",
                                            "sparse_tensor",
                                            "meta_tensor_no_storage",
                                            "from_type_v2"};
    const QByteArray& name = pickle.calleeOf(object);
    if (name.startsWith("numpy."))
        return name.endsWith("._reconstruct") || name.endsWith(".scalar") || name.endsWith("._frombuffer");
    return name.startsWith("torch.") && torchMakers.contains(name.mid(name.indexOf("._rebuild_") + 10));
}

Tensor pickledTensor(const Pickle& pickle, int object, const Storages& storages)
{
    return TensorRebuilder(pickle, storages).rebuild(object);
}

ElementType torchTypeNamed(const QByteArray& name)
{
    using enum ElementType;
    static const std::map<QByteArray, ElementType> types{{"Float", Float32},
                                                         {"Double", Float64},
                                                         {"Half", Float16},
                                                         {"BFloat16", BFloat16},
                                                         {"Long", Int64},
                                                         {"Int", Int32},
                                                         {"Short", Int16},
                                                         {"Char", Int8},
                                                         {"Byte", UInt8},
                                                         {"Untyped", UInt8},
                                                         {"Bool", Bool},
                                                         {"ComplexFloat", Complex64},
                                                         {"ComplexDouble", Complex128},
                                                         {"QInt8", Int8},
                                                         {"QUInt8", UInt8},
                                                         {"QInt32", Int32},
                                                         {"float8_e8m0fnu", Float8E8M0}};
    QByteArray last = name.mid(name.lastIndexOf('.') + 1);
    const auto found = types.find(last.replace("Storage", ""));
    const ElementType type =
        found != types.end() ? found->second : elementTypeNamed(QString::fromUtf8(last)).value_or(Unknown);
    return isNumeric(type) && unpackedType(type) == type ? type : Unknown;
}

Tensor viewOfStorage(ElementType type, const BytesPtr& storage, std::int64_t offset, const Shape& shape,
                     const Shape& strides, ByteOrder order)
{
    const std::int64_t size = elementSize(type);
    const std::int64_t stored = storage->size() / size;
    const std::int64_t left = offset < 0 || offset > stored ? 0 : stored - offset;
    return strided(storedTensor(type, {left}, byteRange(storage, (stored - left) * size, left * size), order),
                   shape, strides);
}

} // namespace netloupe::pytorch
