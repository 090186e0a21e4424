#include "runtime/engine/Operand.h"

#include <cstring>

namespace netloupe::interpreter {
namespace {

class BufferSource final : public TensorSource {
public:
    BufferSource(Buffer buffer, std::int64_t width) : m_buffer(std::move(buffer)), m_width(width) {}

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        std::copy_n(m_buffer.get() + first * m_width, count * m_width, out);
    }

private:
    Buffer m_buffer;
    std::int64_t m_width;
};

} // namespace

std::int64_t widthOf(ElementType type)
{
    return type == ElementType::String || type == ElementType::Resource ? 4 : elementSize(type);
}

Operand::Operand(const Value& declared, Machine& machine) : m_declared(&declared), m_machine(&machine) {}

Buffer Operand::values() const
{
    if (m_buffer)
        return m_buffer;
    // A damaged constant may claim gigabytes that its file does not hold, which one element shows.
    if (m_source && m_count > 0 && m_type != ElementType::String && elementSize(m_type) > 0)
        m_source->read(0, 1, std::array<std::byte, sizeof(double[2])>().data());
    Buffer buffer = m_machine->memory.allocate(bytes());
    if (!m_source || m_count == 0)
        return buffer;
    if (m_type == ElementType::String) {
        std::vector<QByteArray> strings(m_count);
        m_source->readStrings(0, strings);
        auto* handles = elementsOf<std::int32_t>(buffer);
        for (const QByteArray& text : strings) {
            const auto [entry, isNew] = m_machine->stringPositions.emplace(text, m_machine->strings.size());
            if (isNew)
                m_machine->strings.push_back(text);
            *handles++ = entry->second;
        }
    } else if (elementSize(m_type) == 0) {
        std::memset(buffer.get(), 0, bytes());
    } else {
        m_source->read(0, m_count, buffer.get());
        // Files may hold any byte for true, and a C++ bool may not.
        if (m_type == ElementType::Bool)
            std::replace_if(
                buffer.get(), buffer.get() + m_count, [](std::byte each) { return each != std::byte(0); },
                std::byte(1));
    }
    return buffer;
}

void Operand::describe(ElementType type, const Shape& shape)
{
    type = unpackedType(type);
    if (type != m_type || shape != m_shape) {
        m_count = elementCount(shape);
        m_type = type;
        m_shape = shape;
        m_width = widthOf(type);
        ++m_revision;
        dropValues();
    }
    m_hasShape = true;
}

void Operand::dropValues()
{
    m_buffer = nullptr;
    m_source = nullptr;
}

void Operand::share(const Operand& other)
{
    const std::byte* from = other.read();
    m_source = nullptr;
    if (other.declared().isVariable || declared().isVariable) {
        Buffer copy = m_machine->memory.allocate(bytes());
        std::memcpy(copy.get(), from, bytes());
        m_buffer = std::move(copy);
    } else {
        m_buffer = other.m_buffer;
    }
}

void Operand::assign(const Operand& other)
{
    describe(other.type(), other.shape());
    share(other);
}

void Operand::assign(const Tensor& tensor)
{
    describe(tensor.type, tensor.shape);
    m_buffer = nullptr;
    m_source = tensor.source;
}

void Operand::resetVariable()
{
    dropValues();
    if (m_declared->isConstant() && m_shape == m_declared->tensor.shape) {
        m_source = m_declared->tensor.source;
        return;
    }
    const auto& zeroPoints = quantization().zeroPoints;
    std::memset(write(), m_type == ElementType::Int8 && !zeroPoints.empty() ? int(zeroPoints[0]) : 0,
                bytes());
}

Tensor Operand::toTensor() const
{
    const ElementType stored = m_declared->tensor.type;
    const bool isPackedInteger = isInteger(stored) && unpackedType(stored) == m_type;
    Tensor tensor{isPackedInteger ? stored : m_type, m_shape, quantization(), m_source};
    if (!m_buffer)
        return tensor;
    if (m_type == ElementType::String) {
        Array array = Array::zeros(m_type, m_shape);
        for (std::int64_t i = 0; i < m_count; ++i)
            array.strings[i] = m_machine->strings[read<std::int32_t>()[i]];
        return Tensor::fromArray(std::move(array));
    }
    tensor.source = elementSize(m_type) > 0 ? std::make_shared<BufferSource>(m_buffer, m_width) : nullptr;
    return tensor;
}

} // namespace netloupe::interpreter
