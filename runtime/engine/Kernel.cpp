#include "runtime/engine/Kernel.h"

#include "runtime/engine/Session.h"

#include <cstring>

namespace netloupe::interpreter {
namespace {

template <class T>
Shape widenedIntegers(const Operand& operand)
{
    const T* values = operand.read<T>();
    return Shape(values, values + operand.count());
}

} // namespace

QString TypeSet::text() const
{
    QStringList names;
    for (int type = 0; type <= int(ElementType::Variant); ++type) {
        if (has(ElementType(type)))
            names << toText(ElementType(type));
    }
    return names.join(", ");
}

Machine& Call::machine() const
{
    return m_session.machine();
}

const Operand* Call::optionalInput(int position) const
{
    const bool isGiven = position < inputCount() && m_node.inputs[position] != noValue;
    return isGiven ? &m_operands[m_node.inputs[position]] : nullptr;
}

const Operand& Call::input(int position) const
{
    const Operand* operand = optionalInput(position);
    if (!operand)
        fail(Tr::tr("Input %1 is missing."), position);
    return *operand;
}

const Operand& Call::input(int position, TypeSet allowed) const
{
    expectType(input(position), allowed);
    return input(position);
}

Operand& Call::state(int position, ElementType type, std::int64_t batches, std::int64_t units) const
{
    if (!input(position, type).declared().isVariable)
        fail(Tr::tr("\"%1\" holds the operator's state, so it must be a variable."), input(position).name());
    Operand& operand = m_operands[m_node.inputs[position]];
    const std::int64_t count = elementCount({batches, units});
    if (operand.count() != count && operand.rank() == 2 && operand.size(1) == units &&
        std::ranges::count(m_node.inputs, m_node.inputs[position]) == 1) {
        operand.describe(type, {batches, units});
        if (!m_session.isPlanning())
            operand.resetVariable();
    }
    expectCount(operand, count);
    return operand;
}

const Operand& Call::known(int position, TypeSet allowed)
{
    const Operand& operand = input(position, allowed);
    if (!operand.hasValues())
        throw ValuesNeeded();
    if (!operand.isFixed())
        m_watched.push_back(&operand);
    return operand;
}

Shape Call::integers(int position)
{
    return integersOf(known(position, types::integer));
}

std::int64_t Call::integer(int position)
{
    expectCount(input(position), 1);
    return integers(position)[0];
}

Operand& Call::openOutput(int position) const
{
    if (position >= outputCount() || m_node.outputs[position] == noValue)
        fail(Tr::tr("Output %1 is missing."), position);
    return m_operands[m_node.outputs[position]];
}

ElementType Call::declaredType(int position) const
{
    return unpackedType(openOutput(position).declared().tensor.type);
}

Operand& Call::output(ElementType type, const Shape& shape, int position) const
{
    Operand& operand = openOutput(position);
    if (type != declaredType(position) && !m_session.isPlanning())
        fail(Tr::tr("\"%1\" is declared as %2, but the operator gives %3."), operand.name(),
             declaredType(position), type);
    operand.describe(type, shape);
    return operand;
}

const Value& Call::intermediate(int position) const
{
    if (position >= std::ssize(m_node.intermediates) || m_node.intermediates[position] == noValue)
        fail(Tr::tr("Intermediate tensor %1 is missing."), position);
    return m_graph.values[m_node.intermediates[position]];
}

std::int64_t Call::option(const char* name, std::int64_t fallback) const
{
    if (const auto* isSet = attribute<bool>(name))
        return *isSet;
    if (const auto* choice = attribute<Choice>(name))
        return choice->number;
    if (const auto* link = attribute<GraphLink>(name))
        return link->graph;
    const auto* number = attribute<std::int64_t>(name);
    if (number && *number != std::int32_t(*number))
        fail(Tr::tr("The option %1 is %2, which is out of range."), QString(name), *number);
    return number ? *number : fallback;
}

std::int64_t Call::positiveOption(const char* name, std::int64_t fallback) const
{
    const std::int64_t number = option(name, fallback);
    if (number <= 0)
        fail(Tr::tr("The option %1 is %2, but must be at least 1."), QString(name), number);
    return number;
}

float Call::realOption(const char* name, float fallback) const
{
    if (const auto* whole = attribute<std::int64_t>(name))
        return float(*whole);
    const auto* number = attribute<double>(name);
    return number ? float(*number) : fallback;
}

void expectType(const Operand& operand, TypeSet allowed)
{
    if (!allowed.has(operand.type()))
        fail(Tr::tr("\"%1\" has the type %2, where the operator takes %3."), operand.name(), operand.type(),
             allowed.text());
}

void expectRank(const Operand& operand, Arity rank)
{
    if (operand.rank() < rank.fewest)
        fail(Tr::tr("\"%1\" has the shape %2, but needs a rank of at least %3."), operand.name(),
             operand.shape(), rank.fewest);
    if (operand.rank() > rank.most)
        fail(Tr::tr("\"%1\" has the shape %2, but needs a rank of at most %3."), operand.name(),
             operand.shape(), rank.most);
}

void expectShape(const Operand& operand, const Shape& shape)
{
    if (operand.shape() != shape)
        fail(Tr::tr("\"%1\" has the shape %2, but must have %3."), operand.name(), operand.shape(), shape);
}

void expectCount(const Operand& operand, std::int64_t count)
{
    if (operand.count() != count)
        fail(Tr::tr("\"%1\" has the shape %2, but its number of values must be %3."), operand.name(),
             operand.shape(), count);
}

int axisIn(std::int64_t axis, int rank)
{
    if (axis < -rank || axis >= rank)
        fail(Tr::tr("There is no axis %1 in a tensor of rank %2."), axis, rank);
    return int(axis < 0 ? axis + rank : axis);
}

void checkIndex(std::int64_t index, std::int64_t size)
{
    if (index < 0 || index >= size)
        fail(Tr::tr("The index %1 is outside an axis of size %2."), index, size);
}

std::int64_t flatPosition(std::span<const std::int64_t> index, const Shape& shape)
{
    std::int64_t position = 0;
    for (std::size_t axis = 0; axis < index.size(); ++axis) {
        checkIndex(index[axis], shape[axis]);
        position = position * shape[axis] + index[axis];
    }
    return position;
}

void storeIntegers(const Shape& integers, Operand& output)
{
    std::byte* to = output.write();
    for (std::int64_t i = 0; i < output.count(); ++i)
        std::memcpy(to + i * output.width(), &integers[i], output.width());
}

Shape integersOf(const Operand& operand)
{
    expectType(operand, types::integer | types::boolean);
    const bool isSigned = kindOf(operand.type()) == TypeKind::Signed;
    switch (operand.width()) {
    case 1:
        return isSigned ? widenedIntegers<std::int8_t>(operand) : widenedIntegers<std::uint8_t>(operand);
    case 2:
        return isSigned ? widenedIntegers<std::int16_t>(operand) : widenedIntegers<std::uint16_t>(operand);
    case 4:
        return isSigned ? widenedIntegers<std::int32_t>(operand) : widenedIntegers<std::uint32_t>(operand);
    default:
        return widenedIntegers<std::int64_t>(operand);
    }
}

} // namespace netloupe::interpreter
