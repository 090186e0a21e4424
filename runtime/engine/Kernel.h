#pragma once

#include "model/core/Error.h"
#include "runtime/engine/Device.h"
#include "runtime/engine/Operand.h"

// What a kernel is written against. Every check throws an Error, to which the engine adds the node.
namespace netloupe::interpreter {

class Session;

class TypeSet {
public:
    constexpr TypeSet() = default;
    constexpr TypeSet(ElementType type) : m_bits(std::uint64_t(1) << unsigned(type)) {}

    constexpr TypeSet operator|(TypeSet other) const
    {
        other.m_bits |= m_bits;
        return other;
    }
    constexpr bool has(ElementType type) const { return (m_bits & TypeSet(type).m_bits) != 0; }
    bool operator==(const TypeSet&) const = default;
    /// `int8, float32`
    QString text() const;

private:
    static_assert(int(ElementType::Variant) < 64);
    std::uint64_t m_bits = 0;
};

namespace types {
constexpr TypeSet f16 = ElementType::Float16, f32 = ElementType::Float32, f64 = ElementType::Float64;
constexpr TypeSet i8 = ElementType::Int8, i16 = ElementType::Int16, i32 = ElementType::Int32;
constexpr TypeSet u8 = ElementType::UInt8, u16 = ElementType::UInt16, u32 = ElementType::UInt32;
constexpr TypeSet i64 = ElementType::Int64, u64 = ElementType::UInt64, boolean = ElementType::Bool;
constexpr TypeSet c64 = ElementType::Complex64, c128 = ElementType::Complex128;
constexpr TypeSet quantised = i8 | u8 | i16;
constexpr TypeSet real = f32 | quantised;
constexpr TypeSet index = i32 | i64;
constexpr TypeSet integer = quantised | index | u16 | u32 | u64;
constexpr TypeSet number = integer | f16 | f32 | f64 | ElementType::BFloat16;
constexpr TypeSet any = number | boolean | c64 | c128 | ElementType::String;
} // namespace types

/// Thrown by prepare, during shape inference only, when a shape depends on values that are not known.
class ValuesNeeded : public std::exception {};

/// One node, as its kernel's prepare function sees it. The operands and the session outlive the Eval; this
/// object does not.
class Call {
public:
    Call(Session& session, const Graph& graph, const Node& node, std::span<Operand> operands,
         const Device* device = nullptr)
        : m_session(session), m_graph(graph), m_node(node), m_operands(operands), m_device(device)
    {
    }

    Session& session() const { return m_session; }
    Machine& machine() const;
    const Node& node() const { return m_node; }
    /// Null for the reference kernels.
    const Device* device() const { return m_device; }
    Call onReference() const { return {m_session, m_graph, m_node, m_operands}; }

    int inputCount() const { return int(m_node.inputs.size()); }
    const Operand& input(int position) const;
    const Operand& input(int position, TypeSet allowed) const;
    /// Null when it is left out.
    const Operand* optionalInput(int position) const;
    /// An input that the node updates in place. It follows a change of batch size, starting again from zero.
    Operand& state(int position, ElementType type, std::int64_t batches, std::int64_t units) const;
    /// An input whose values prepare reads. The node is prepared again when they change.
    const Operand& known(int position, TypeSet allowed);
    /// The values of a known input of any integer type.
    Shape integers(int position);
    std::int64_t integer(int position);

    int outputCount() const { return int(m_node.outputs.size()); }
    ElementType declaredType(int position = 0) const;
    /// Gives an output its type and shape.
    Operand& output(ElementType type, const Shape& shape, int position = 0) const;
    Operand& outputLike(const Operand& input) const { return output(input.type(), input.shape()); }
    /// For an output that the Eval describes itself.
    Operand& openOutput(int position) const;
    const Value& intermediate(int position) const;

    /// A whole number, a flag, an enumerator's number or a graph's index.
    std::int64_t option(const char* name, std::int64_t fallback = 0) const;
    std::int64_t positiveOption(const char* name, std::int64_t fallback = 0) const;
    bool flag(const char* name, bool fallback = false) const { return option(name, fallback) != 0; }
    float realOption(const char* name, float fallback = 0) const;
    /// Null if there is none of this name and type.
    template <class T>
    const T* attribute(const char* name) const
    {
        const Attribute* found = findAttribute(m_node.attributes, QLatin1String(name));
        return found ? std::get_if<T>(&found->value) : nullptr;
    }

    /// The inputs passed to known() that can change.
    const std::vector<const Operand*>& watched() const { return m_watched; }

private:
    Session& m_session;
    const Graph& m_graph;
    const Node& m_node;
    std::span<Operand> m_operands;
    const Device* m_device;
    std::vector<const Operand*> m_watched;
};

struct Arity {
    static constexpr int many = 1 << 30;

    constexpr Arity(int exactly) : fewest(exactly), most(exactly) {}
    constexpr Arity(int from, int to) : fewest(from), most(to) {}

    int fewest;
    int most;
};

enum class Behaviour : std::uint8_t {
    /// The outputs follow from the inputs' values, so constant inputs are computed once.
    Pure,
    /// The outputs follow from the inputs' shapes.
    ShapeOnly,
    /// It updates variables that are its own inputs.
    Recurrent,
    /// It uses resource variables, which other nodes share, or calls a graph, which may.
    Stateful,
};

struct Kernel {
    const char* name;
    /// Checks the node and describes its outputs. It reads no weight: shape inference runs it too.
    Eval (*prepare)(Call&);
    Arity inputs;
    /// What the input at `mainInput` may be; empty when there is no such input.
    TypeSet types;
    Arity outputs = 1;
    Behaviour behaviour = Behaviour::Pure;
    int mainInput = 0;
};

void expectType(const Operand& operand, TypeSet allowed);
void expectRank(const Operand& operand, Arity rank);
void expectShape(const Operand& operand, const Shape& shape);
void expectCount(const Operand& operand, std::int64_t count);
/// An axis of `rank` axes, which may count from the end, as a position.
int axisIn(std::int64_t axis, int rank);
/// Throws unless 0 <= index < size.
void checkIndex(std::int64_t index, std::int64_t size);
/// The values of an operand of any integer type.
Shape integersOf(const Operand& operand);
/// Stores the low bytes of each, as a C cast does.
void storeIntegers(const Shape& integers, Operand& output);
/// The row-major position of an index among the first axes of a shape. Throws if it lies outside.
std::int64_t flatPosition(std::span<const std::int64_t> index, const Shape& shape);

} // namespace netloupe::interpreter
