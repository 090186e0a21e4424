#include "runtime/compute/Quantized.h"
#include "runtime/compute/Walk.h"
#include "runtime/kernels/Kernels.h"

#include <cmath>
#include <cstring>

namespace netloupe::interpreter {
namespace {

Eval gather(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& indices = call.input(1, types::index | types::i16);
    const int axis = axisIn(call.option("axis"), input.rank());
    const std::int64_t given = call.option("batch_dims");
    const std::int64_t shared = given < 0 ? given + indices.rank() : given;
    if (shared < 0 || shared > std::min(axis, indices.rank()) ||
        partOf(input.shape(), 0, int(shared)) != partOf(indices.shape(), 0, int(shared)))
        fail(Tr::tr("The shapes %1 and %2 do not share %3 batch axes before axis %4."), input.shape(),
             indices.shape(), given, axis);
    const Shape picked = partOf(indices.shape(), int(shared), indices.rank());
    const Shape trailing = partOf(input.shape(), axis + 1, input.rank());
    Operand& output = call.output(input.type(), joined({partOf(input.shape(), 0, axis), picked, trailing}));
    return [&, axis, outer = countOf(input.shape(), 0, axis),
            perBatch = countOf(input.shape(), int(shared), axis), picks = elementCount(picked),
            bytes = elementCount(trailing) * input.width()] {
        const Shape chosen = integersOf(indices);
        const std::byte* from = input.read();
        std::byte* to = output.write();
        for (std::int64_t block = 0; block < outer; ++block) {
            for (const std::int64_t index : std::span(chosen).subspan(block / perBatch * picks, picks)) {
                checkIndex(index, input.size(axis));
                to = std::copy_n(from + (block * input.size(axis) + index) * bytes, bytes, to);
            }
        }
    };
}

Eval gatherNd(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& indices = call.input(1, types::index | types::i16);
    expectRank(indices, {1, maxRank});
    const int depth = int(std::min<std::int64_t>(indices.size(-1), maxRank + 1));
    expectRank(input, {depth, maxRank});
    const Shape leading = partOf(indices.shape(), 0, indices.rank() - 1);
    const Shape trailing = partOf(input.shape(), depth, input.rank());
    return [&, depth, &output = call.output(input.type(), joined({leading, trailing})),
            picks = elementCount(leading), bytes = elementCount(trailing) * input.width()] {
        const Shape chosen = integersOf(indices);
        for (std::int64_t pick = 0; pick < picks; ++pick) {
            const std::int64_t slice =
                flatPosition(std::span(chosen).subspan(pick * depth, depth), input.shape());
            std::memcpy(output.write() + pick * bytes, input.read() + slice * bytes, bytes);
        }
    };
}

/// Only the rows that are asked for are read, since a table can be most of a model.
Eval embeddingLookup(Call& call)
{
    const Operand& ids = call.input(0, types::index);
    const Operand& table = call.input(1);
    expectRank(ids, 1);
    expectRank(table, {2, maxRank});
    const bool isHybrid = call.declaredType() == ElementType::Float32;
    const Shape row = partOf(table.shape(), 1, table.rank());
    Operand& output = call.output(isHybrid ? ElementType::Float32 : table.type(), joined({ids.shape(), row}));
    return [&, isHybrid, length = elementCount(row)] {
        const Tensor rows = isHybrid ? realWeights(table) : table.toTensor();
        std::byte* to = output.write();
        for (const std::int64_t id : integersOf(ids)) {
            checkIndex(id, table.size(0));
            rows.readRange(id * length, length, to);
            to += length * output.width();
        }
    };
}

Eval sparseEmbeddingLookup(Call& call)
{
    enum Combiner : std::uint8_t { Sum, Mean, RootOfSquares };
    const Operand& ids = call.input(0, types::i32);
    const Operand& positions = call.input(1, types::i32);
    const Operand& weights = call.input(3, types::f32);
    const Operand& table = call.input(4);
    Shape groups = call.integers(2);
    expectRank(call.input(2), 1);
    expectRank(table, {2, maxRank});
    expectCount(weights, ids.count());
    expectShape(positions, {ids.count(), std::max<std::int64_t>(std::ssize(groups), 1)});
    groups.resize(positions.size(1) - 1);
    const Shape row = partOf(table.shape(), 1, table.rank());
    return [&, groups, length = elementCount(row), combiner = call.option("combiner"),
            &output = call.output(table.type(), joined({groups, row}))] {
        const Shape chosen = integersOf(ids);
        const Shape places = integersOf(positions);
        auto* to = output.write<float>();
        std::fill_n(to, output.count(), 0);
        std::vector<float> totals(elementCount(groups));
        for (std::int64_t i = 0; i < ids.count(); ++i) {
            checkIndex(chosen[i], table.size(0));
            const std::int64_t group =
                flatPosition(std::span(places).subspan(i * positions.size(1), groups.size()), groups);
            const float weight = weights.read<float>()[i];
            totals[group] += combiner == Mean ? weight : weight * weight;
            for (std::int64_t k = 0; k < length; ++k)
                to[group * length + k] += table.read<float>()[chosen[i] * length + k] * weight;
        }
        for (std::int64_t i = 0; i < output.count() && combiner != Sum; ++i) {
            if (const float total = totals[i / length]; total != 0)
                to[i] /= combiner == Mean ? total : std::sqrt(total);
        }
    };
}

Eval hashtableLookup(Call& call)
{
    const Operand& wanted = call.input(0, types::i32);
    const Operand& keys = call.input(1, types::i32);
    const Operand& table = call.input(2);
    expectRank(wanted, 1);
    expectRank(table, {1, maxRank});
    expectCount(keys, table.size(0));
    const Shape row = partOf(table.shape(), 1, table.rank());
    return [&, &output = call.output(table.type(), joined({wanted.shape(), row})),
            &hits = call.output(ElementType::UInt8, wanted.shape(), 1),
            bytes = elementCount(row) * table.width()] {
        const std::span sorted(keys.read<std::int32_t>(), keys.count());
        std::memset(output.write(), 0, output.bytes());
        for (std::int64_t i = 0; i < wanted.count(); ++i) {
            const std::int32_t key = wanted.read<std::int32_t>()[i];
            const auto found = std::ranges::lower_bound(sorted, key);
            const bool isHit = found != sorted.end() && *found == key;
            hits.write<bool>()[i] = isHit;
            if (isHit)
                std::memcpy(output.write() + i * bytes, table.read() + (found - sorted.begin()) * bytes,
                            bytes);
        }
    };
}

Eval reverseSequence(Call& call)
{
    const Operand& input = call.input(0);
    const Operand& lengths = call.input(1, types::index);
    const int along = axisIn(call.option("seq_dim"), input.rank());
    const int batch = axisIn(call.option("batch_dim"), input.rank());
    if (along == batch)
        fail(Tr::tr("Axis %1 cannot be both the sequence and the batch."), along);
    expectCount(lengths, input.size(batch));
    return [&, along, batch, &output = call.outputLike(input), &threads = call.machine().threads] {
        std::memcpy(output.write(), input.read(), input.bytes());
        Shape box = input.shape();
        box[batch] = 1;
        Layout to{stridesOf(input.shape())};
        for (const std::int64_t length : integersOf(lengths)) {
            checkIndex(length, input.size(along) + 1);
            box[along] = length;
            Layout from{to.strides, to.offset + (length - 1) * to.strides[along]};
            from.strides[along] *= -1;
            BoxCopy(box, from, to, input.width())(input.read(), output.write(), threads);
            to.offset += to.strides[batch];
        }
    };
}

} // namespace

KernelList gatherKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"GATHER", gather, 2, any},
        {"GATHER_ND", gatherNd, 2, any},
        {.name = "EMBEDDING_LOOKUP",
         .prepare = embeddingLookup,
         .inputs = 2,
         .types = number,
         .mainInput = 1},
        {.name = "EMBEDDING_LOOKUP_SPARSE",
         .prepare = sparseEmbeddingLookup,
         .inputs = 5,
         .types = f32,
         .mainInput = 4},
        {.name = "HASHTABLE_LOOKUP",
         .prepare = hashtableLookup,
         .inputs = 3,
         .types = any,
         .outputs = 2,
         .mainInput = 2},
        {"REVERSE_SEQUENCE", reverseSequence, 2, any},
    };
    return kernels;
}

} // namespace netloupe::interpreter
