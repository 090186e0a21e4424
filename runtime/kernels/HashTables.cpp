#include "runtime/engine/Session.h"
#include "runtime/kernels/Kernels.h"

namespace netloupe::interpreter {
namespace {

constexpr TypeSet hashedTypes = types::i64 | ElementType::String;

Shape hashedValuesOf(const Operand& operand)
{
    if (operand.type() == ElementType::Int64)
        return integersOf(operand);
    const auto* positions = operand.read<std::int32_t>();
    return {positions, positions + operand.count()};
}

Eval hashTableHandle(Call& call)
{
    const auto id = std::int32_t(call.option("table_id"));
    const ElementType type =
        call.declaredType() == ElementType::Int32 ? ElementType::Int32 : ElementType::Resource;
    return [id, &output = call.output(type, {1})] { *output.write<std::int32_t>() = id; };
}

Eval importHashTable(Call& call)
{
    expectCount(call.input(0), 1);
    const Operand& keys = call.input(1, hashedTypes);
    const Operand& values = call.input(2, hashedTypes);
    expectShape(values, keys.shape());
    return [&, &handle = call.input(0), &session = call.session()] {
        const auto [table, isNew] = session.hashTables.try_emplace(*handle.read<std::int32_t>(),
                                                                   HashTable{keys.type(), values.type()});
        if (!isNew)
            return;
        const Shape from = hashedValuesOf(keys);
        const Shape to = hashedValuesOf(values);
        for (std::size_t i = 0; i < from.size(); ++i)
            table->second.entries.emplace(from[i], to[i]);
    };
}

Eval findInHashTable(Call& call)
{
    expectCount(call.input(0), 1);
    const Operand& keys = call.input(1, hashedTypes);
    const Operand& fallback = call.input(2, hashedTypes);
    expectCount(fallback, 1);
    Operand& output = call.output(fallback.type(), keys.shape());
    return [&, &handle = call.input(0), &session = call.session()] {
        const auto table = session.hashTables.find(*handle.read<std::int32_t>());
        if (table == session.hashTables.end())
            fail(Tr::tr("The hash table \"%1\" is searched before anything was imported into it."),
                 handle.name());
        expectType(keys, table->second.keyType);
        expectType(fallback, table->second.valueType);
        const std::int64_t otherwise = hashedValuesOf(fallback)[0];
        Shape found = hashedValuesOf(keys);
        for (std::int64_t& each : found) {
            const auto entry = table->second.entries.find(each);
            each = entry == table->second.entries.end() ? otherwise : entry->second;
        }
        storeIntegers(found, output);
    };
}

Eval sizeOfHashTable(Call& call)
{
    expectCount(call.input(0), 1);
    return
        [&handle = call.input(0), &output = call.output(ElementType::Int64, {1}), &session = call.session()] {
            const auto table = session.hashTables.find(*handle.read<std::int32_t>());
            *output.write<std::int64_t>() =
                table == session.hashTables.end() ? 0 : std::ssize(table->second.entries);
        };
}

} // namespace

KernelList hashTableKernels()
{
    constexpr TypeSet handle = types::i32 | ElementType::Resource;
    static constexpr Kernel kernels[] = {
        {"HASHTABLE", hashTableHandle, 0, {}},
        {"HASHTABLE_IMPORT", importHashTable, 3, handle, 0, Behaviour::Stateful},
        {"HASHTABLE_FIND", findInHashTable, 3, handle, 1, Behaviour::Stateful},
        {"HASHTABLE_SIZE", sizeOfHashTable, 1, handle, 1, Behaviour::Stateful},
    };
    return kernels;
}

} // namespace netloupe::interpreter
