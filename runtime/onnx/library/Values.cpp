#include "runtime/onnx/library/Ort.h"

#include "model/core/Error.h"
#include "model/tensor/Packing.h"
#include "model/tensor/Sequence.h"

namespace netloupe::ort {
namespace {

constexpr std::pair<ElementType, ONNXTensorElementDataType> libraryTypes[] = {
    {ElementType::Float32, ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT},
    {ElementType::UInt8, ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT8},
    {ElementType::Int8, ONNX_TENSOR_ELEMENT_DATA_TYPE_INT8},
    {ElementType::UInt16, ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT16},
    {ElementType::Int16, ONNX_TENSOR_ELEMENT_DATA_TYPE_INT16},
    {ElementType::Int32, ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32},
    {ElementType::Int64, ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64},
    {ElementType::String, ONNX_TENSOR_ELEMENT_DATA_TYPE_STRING},
    {ElementType::Bool, ONNX_TENSOR_ELEMENT_DATA_TYPE_BOOL},
    {ElementType::Float16, ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16},
    {ElementType::Float64, ONNX_TENSOR_ELEMENT_DATA_TYPE_DOUBLE},
    {ElementType::UInt32, ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT32},
    {ElementType::UInt64, ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT64},
    {ElementType::Complex64, ONNX_TENSOR_ELEMENT_DATA_TYPE_COMPLEX64},
    {ElementType::Complex128, ONNX_TENSOR_ELEMENT_DATA_TYPE_COMPLEX128},
    {ElementType::BFloat16, ONNX_TENSOR_ELEMENT_DATA_TYPE_BFLOAT16},
    {ElementType::Float8E4M3FN, ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT8E4M3FN},
    {ElementType::Float8E4M3FNUZ, ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT8E4M3FNUZ},
    {ElementType::Float8E5M2, ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT8E5M2},
    {ElementType::Float8E5M2FNUZ, ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT8E5M2FNUZ},
    {ElementType::UInt4, ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT4},
    {ElementType::Int4, ONNX_TENSOR_ELEMENT_DATA_TYPE_INT4},
#if ORT_API_VERSION >= 24
    {ElementType::Float4E2M1, ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT4E2M1},
    {ElementType::UInt2, ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT2},
    {ElementType::Int2, ONNX_TENSOR_ELEMENT_DATA_TYPE_INT2},
#endif
};

ElementType ourTypeFor(ONNXTensorElementDataType theirs)
{
    for (const auto& [ours, each] : libraryTypes) {
        if (each == theirs)
            return ours;
    }
    return ElementType::Unknown;
}

ONNXTensorElementDataType libraryTypeFor(ElementType ours)
{
    for (const auto& [each, theirs] : libraryTypes) {
        if (each == ours)
            return theirs;
    }
    return ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED;
}

/// Reads straight from ONNX Runtime's memory.
class ValueSource final : public TensorSource {
public:
    ValueSource(Owned<OrtValue> value, ElementType type) : m_value(std::move(value)), m_type(type)
    {
        if (type != ElementType::String)
            check(api().GetTensorMutableData(m_value.get(), &m_data));
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const auto* bytes = static_cast<const char*>(m_data);
        if (unpackedType(m_type) == m_type)
            std::memcpy(out, bytes + first * elementSize(m_type), count * elementSize(m_type));
        else
            unpackElements(m_type, {bytes, storedSize(m_type, first + count)}, first, count, out);
    }

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        for (std::size_t i = 0; i < out.size(); ++i) {
            std::size_t length = 0;
            check(api().GetStringTensorElementLength(m_value.get(), first + i, &length));
            out[i].resize(qsizetype(length));
            check(api().GetStringTensorElement(m_value.get(), length, first + i, out[i].data()));
        }
    }

private:
    Owned<OrtValue> m_value;
    ElementType m_type;
    void* m_data = nullptr;
};

Owned<OrtValue> partOf(const Owned<OrtValue>& value, std::size_t index)
{
    return created<OrtValue>(api().ReleaseValue, api().GetValue, value.get(), int(index), allocator());
}

Tensor stackedSequence(const Owned<OrtValue>& sequence)
{
    std::size_t count = 0;
    check(api().GetValueCount(sequence.get(), &count));
    std::vector<Tensor> members;
    for (std::size_t i = 0; i < count; ++i) {
        const Tensor& member = members.emplace_back(toTensor(partOf(sequence, i)));
        if (!member.hasValues() || member.type == ElementType::Variant)
            return {ElementType::Variant};
    }
    Array stacked;
    for (const Tensor& member : members) {
        if (member.type != members[0].type || member.shape != members[0].shape)
            return unlikeSequence(members);
        const Array values = member.read();
        stacked.type = member.type;
        stacked.shape = member.shape;
        stacked.bytes.insert(stacked.bytes.end(), values.bytes.begin(), values.bytes.end());
        stacked.strings.insert(stacked.strings.end(), values.strings.begin(), values.strings.end());
    }
    stacked.shape.insert(stacked.shape.begin(), std::int64_t(count));
    return count == 0 ? Tensor{ElementType::Variant} : Tensor::fromArray(std::move(stacked));
}

} // namespace

Tensor declaredTensor(const OrtTensorTypeAndShapeInfo* info, QStringList& openDimensions)
{
    ONNXTensorElementDataType type{};
    std::size_t rank = 0;
    check(api().GetTensorElementType(info, &type));
    check(api().GetDimensionsCount(info, &rank));
    Tensor tensor{ourTypeFor(type), Shape(rank)};
    check(api().GetDimensions(info, tensor.shape.data(), rank));
    if (std::ranges::any_of(tensor.shape, [](std::int64_t size) { return size < 0; })) {
        std::vector<const char*> symbols(rank);
        check(api().GetSymbolicDimensions(info, symbols.data(), rank));
        for (std::size_t axis = 0; axis < rank; ++axis) {
            openDimensions << (tensor.shape[axis] >= 0 ? "" : *symbols[axis] ? symbols[axis] : "?");
            tensor.shape[axis] = tensor.shape[axis] < 0 ? 1 : tensor.shape[axis];
        }
    }
    tensor.count();
    return tensor;
}

Owned<OrtValue> toValue(const Tensor& tensor)
{
    Owned<OrtValue> value =
        created<OrtValue>(api().ReleaseValue, api().CreateTensorAsOrtValue, allocator(), tensor.shape.data(),
                          tensor.shape.size(), libraryTypeFor(tensor.type));
    if (tensor.count() == 0)
        return value;
    if (tensor.type == ElementType::String) {
        const Array texts = tensor.read();
        for (std::size_t i = 0; i < texts.strings.size(); ++i) {
            char* buffer = nullptr;
            check(
                api().GetResizedStringTensorElementBuffer(value.get(), i, texts.strings[i].size(), &buffer));
            std::ranges::copy(texts.strings[i], buffer);
        }
        return value;
    }
    void* data = nullptr;
    check(api().GetTensorMutableData(value.get(), &data));
    if (unpackedType(tensor.type) == tensor.type)
        tensor.readRange(0, tensor.count(), static_cast<std::byte*>(data));
    else
        std::ranges::copy(packedElements(tensor.type, tensor.read().bytes), static_cast<char*>(data));
    return value;
}

Tensor toTensor(const Owned<OrtValue>& value)
{
    int isPresent = 0;
    check(api().HasValue(value.get(), &isPresent));
    ONNXType kind = ONNX_TYPE_UNKNOWN;
    if (isPresent)
        check(api().GetValueType(value.get(), &kind));
    if (kind == ONNX_TYPE_SEQUENCE)
        return stackedSequence(value);
    // A map's parts are its keys in order, and its values.
    if (kind == ONNX_TYPE_MAP)
        return toTensor(partOf(value, 1));
    if (kind != ONNX_TYPE_TENSOR)
        return {ElementType::Variant};
    QStringList none;
    Tensor tensor =
        declaredTensor(created<OrtTensorTypeAndShapeInfo>(api().ReleaseTensorTypeAndShapeInfo,
                                                          api().GetTensorTypeAndShape, value.get())
                           .get(),
                       none);
    if (tensor.type != ElementType::Unknown)
        tensor.source = std::make_shared<ValueSource>(value, tensor.type);
    return tensor;
}

} // namespace netloupe::ort
