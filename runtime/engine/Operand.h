#pragma once

#include "model/graph/Model.h"
#include "runtime/engine/Machine.h"

namespace netloupe::interpreter {

/// As elementSize(), with 4 bytes for strings and resources, which operands hold as int32 handles.
std::int64_t widthOf(ElementType type);

/// A graph's value while it runs. Once written its buffer never changes, unless it is a variable, so operands
/// can share one. read() and write() may allocate: call them before handing work to threads.
class Operand {
public:
    Operand(const Value& declared, Machine& machine);

    const Value& declared() const { return *m_declared; }
    const QString& name() const { return m_declared->key; }
    const Quantization& quantization() const { return m_declared->tensor.quantization; }

    /// The type in memory; see unpackedType().
    ElementType type() const { return m_type; }
    const Shape& shape() const { return m_shape; }
    int rank() const { return int(m_shape.size()); }
    /// A negative axis counts from the end. The caller has checked the rank.
    std::int64_t size(int axis) const { return m_shape[axis < 0 ? axis + rank() : axis]; }
    std::int64_t count() const { return m_count; }
    std::int64_t width() const { return m_width; }
    std::int64_t bytes() const { return m_count * m_width; }

    bool hasShape() const { return m_hasShape; }
    bool hasValues() const { return m_buffer || m_source; }
    /// The values are the same in every run, so what is derived from them can be kept.
    bool isFixed() const { return m_isFixed; }
    /// Grows whenever the type or shape changes.
    std::int64_t revision() const { return m_revision; }

    /// A constant is read from its file on first use.
    template <class T = std::byte>
    const T* read() const
    {
        if (!m_buffer)
            m_buffer = values();
        return elementsOf<T>(m_buffer);
    }
    /// The same without keeping a constant in memory, for weights that are packed.
    Buffer values() const;
    template <class T = std::byte>
    T* write()
    {
        if (!m_buffer)
            m_buffer = values();
        return elementsOf<T>(m_buffer);
    }

    /// Throws Error for a shape past the limits.
    void describe(ElementType type, const Shape& shape);
    void forgetShape() { m_hasShape = false; }
    void setFixed(bool isFixed) { m_isFixed = isFixed; }
    void dropValues();
    /// Floats that float16 holds exactly, until the values are dropped or replaced.
    bool holdsHalves() const { return m_buffer && m_halves.lock() == m_buffer; }
    void markAsHalves() { m_halves = m_buffer; }

    /// Shows a kernel other values for a while, and gives those to put back.
    Buffer exchange(Buffer values) const { return std::exchange(m_buffer, std::move(values)); }
    /// Takes the values of an operand of as many bytes.
    void share(const Operand& other);
    /// Takes the type, the shape and the values.
    void assign(const Operand& other);
    /// The same; the values are read when they are first needed.
    void assign(const Tensor& tensor);
    /// Returns a variable to its first values: the stored ones, or else zero.
    void resetVariable();

    /// With values if it has any that can be shown.
    Tensor toTensor() const;

private:
    const Value* m_declared;
    Machine* m_machine;
    ElementType m_type = ElementType::Unknown;
    Shape m_shape;
    std::int64_t m_count = 1;
    std::int64_t m_width = 0;
    std::int64_t m_revision = 0;
    bool m_hasShape = false;
    bool m_isFixed = false;
    SourcePtr m_source;
    mutable Buffer m_buffer;
    Buffer::weak_type m_halves;
};

} // namespace netloupe::interpreter
