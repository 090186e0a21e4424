#include "model/fit/MicroMemory.h"

#include "model/rules/NodeFacts.h"
#include "model/rules/RuntimeRules.h"

#include <cmath>
#include <numeric>

namespace netloupe {
namespace {

using ScratchSizes = std::vector<std::int64_t>;

/// In doubles, since a file may claim any size.
ScratchSizes scratchSizes(std::initializer_list<double> sizes)
{
    ScratchSizes all;
    for (const double size : sizes) {
        if (size > 0)
            all.push_back(std::int64_t(std::min(size, 0x1p40)));
    }
    return all;
}

/// A negative axis counts from the end; one that the tensor lacks has the size 1.
double sizeAt(const Tensor& tensor, std::ptrdiff_t axis)
{
    axis += axis < 0 ? std::ssize(tensor.shape) : 0;
    return axis >= 0 && axis < std::ssize(tensor.shape) ? double(tensor.shape[axis]) : 1;
}

double elementsIn(const Tensor& tensor)
{
    return std::accumulate(tensor.shape.begin(), tensor.shape.end(), 1.0, std::multiplies<>());
}

double unpackedFilter(const NodeFacts& facts)
{
    return facts.input(1).type == ElementType::Int4 ? elementsIn(facts.input(1)) : 0;
}

double tapsOf(const NodeFacts& facts)
{
    return sizeAt(facts.input(1), 1) * sizeAt(facts.input(1), 2);
}

/// Two columns of 16-bit values.
double columnsOf(double depth)
{
    return 4 * 4 * std::ceil(depth / 4);
}

ScratchSizes detectionScratch(const NodeFacts& facts)
{
    const double boxes = sizeAt(facts.input(0), 1);
    const double best = facts.number("max_detections");
    const double kept = 4 * boxes * std::max(facts.number("num_classes"), best);
    return scratchSizes({boxes, 16 * boxes, 4 * elementsIn(facts.input(1)), 4 * boxes, 4 * boxes,
                         4 * best * boxes, 4 * best * boxes, 4 * boxes, 4 * best * boxes, kept,
                         4 * boxes * std::min(boxes, best)});
}

ScratchSizes referenceScratch(const NodeFacts& facts)
{
    const QString& op = facts.node.op->name;
    const bool isFloat = facts.output().type == ElementType::Float32;
    const auto rank = double(facts.input(0).shape.size());
    if (op == "CONV_2D" || op == "DEPTHWISE_CONV_2D" || op == "FULLY_CONNECTED")
        return scratchSizes({unpackedFilter(facts)});
    if (op == "TRANSPOSE_CONV")
        return scratchSizes({isFloat ? 0 : elementsIn(facts.output()) * (facts.holds("out=i8") ? 4 : 8)});
    if (op == "MEAN" || op == "SUM")
        return scratchSizes(
            {isFloat ? 0 : 4 * elementsIn(facts.output()), 4 * rank, 4 * elementsIn(facts.input(1))});
    if (op.startsWith("REDUCE_"))
        return scratchSizes({4 * rank, 4 * elementsIn(facts.input(1))});
    if (op == "MIRROR_PAD")
        return scratchSizes({4 * rank, 4 * rank});
    if (op == "ADD_N")
        return scratchSizes({4 * facts.number("inputs")});
    if (op == "SVDF") {
        const double batches = sizeAt(facts.input(0), 0);
        return scratchSizes(
            {4 * batches * sizeAt(facts.input(1), 0), isFloat ? 0 : 4 * elementsIn(facts.output())});
    }
    if (op == "UNIDIRECTIONAL_SEQUENCE_LSTM") {
        const auto cells = double(arenaBytesOf(facts.operand(inputAt(facts.node, 19))));
        return scratchSizes({cells, cells, cells, cells});
    }
    if (op == "ethos-u") {
        const auto addresses = double(facts.node.inputs.size() + facts.node.outputs.size());
        return scratchSizes({8 * addresses, 4 * addresses});
    }
    return op == "TFLite_Detection_PostProcess" ? detectionScratch(facts) : ScratchSizes();
}

ScratchSizes cmsisTransposedScratch(const NodeFacts& facts)
{
    const Tensor& filter = facts.input(1);
    const Tensor& input = facts.input(2);
    const double down = facts.number("stride_h");
    const double across = facts.number("stride_w");
    if (std::max(down, across) <= 2 && sizeAt(input, 3) > 16)
        return scratchSizes({columnsOf(tapsOf(facts) * sizeAt(input, 3)), elementsIn(filter)});
    return scratchSizes({4 * ((sizeAt(input, 2) - 1) * across + std::max(sizeAt(filter, 2), down)) *
                         sizeAt(facts.output(), 3) * std::max(sizeAt(filter, 1), down)});
}

std::optional<ScratchSizes> cmsisScratch(const NodeFacts& facts)
{
    const QString& op = facts.node.op->name;
    const bool isNarrow = facts.holds("out=i8");
    const double channels = sizeAt(facts.input(0), -1);
    const double taps = tapsOf(facts);
    const bool isDilated = facts.holds("dilation_h_factor>1") || facts.holds("dilation_w_factor>1");
    if (op == "CONV_2D") {
        const bool isPointwise = taps == 1 && !isDilated && !facts.holds("grouped");
        return scratchSizes({!isNarrow ? 4 * taps * channels : isPointwise ? 0 : columnsOf(taps * channels)});
    }
    if (op == "DEPTHWISE_CONV_2D") {
        const bool isPlain =
            sizeAt(facts.output(), 3) == channels && sizeAt(facts.input(0), 0) == 1 && !isDilated;
        const bool hasOwnKernel = isNarrow && taps == 9 && sizeAt(facts.input(1), 1) == 3;
        return scratchSizes({isPlain && !hasOwnKernel ? 2 * taps * channels : 0});
    }
    if (op == "FULLY_CONNECTED") {
        const bool isAsConvolution =
            isNarrow && facts.output().shape.size() > 2 && std::fmod(sizeAt(facts.input(1), -1), 4) == 0;
        return scratchSizes(
            {isAsConvolution && !facts.holds("channels") ? 8 * sizeAt(facts.output(), -1) : 0});
    }
    if (op == "AVERAGE_POOL_2D")
        return scratchSizes({4 * channels});
    if (op == "TRANSPOSE_CONV" && isNarrow)
        return cmsisTransposedScratch(facts);
    if (op == "UNIDIRECTIONAL_SEQUENCE_LSTM") {
        const auto cells = double(arenaBytesOf(facts.operand(inputAt(facts.node, 19))));
        return scratchSizes({cells, cells, cells});
    }
    return std::nullopt;
}

/// What a kernel keeps beyond the state that its table gives.
double growingState(const NodeFacts& facts, bool isCmsis)
{
    const QString& op = facts.node.op->name;
    const bool isFloat = facts.holds("out=f32");
    const auto channelArray =
        double(alignedUp(std::int64_t(std::min(4 * sizeAt(facts.output(), -1), 0x1p40))));
    if (op.endsWith("CONV_2D") || op == "TRANSPOSE_CONV")
        return isCmsis && isFloat ? 0 : 2 * channelArray;
    if (op == "FULLY_CONNECTED")
        return facts.holds("channels") ? 2 * channelArray : 0;
    if (op == "UNIDIRECTIONAL_SEQUENCE_LSTM" && isCmsis)
        return 240 + (isFloat ? 0 : 8 * channelArray);
    if (op == "SOFTMAX" && facts.holds("0=i16"))
        return 2 * 1040;
    if (op == "BATCH_MATMUL")
        return double(arenaBytesOf(facts.operand(inputAt(facts.node, 0))) * (facts.holds("adj_x") ? 1 : 0) +
                      arenaBytesOf(facts.operand(inputAt(facts.node, 1))) * (facts.holds("adj_y") ? 0 : 1));
    return op == "READ_VARIABLE" ? double(arenaBytesOf(facts.operand(
                                       facts.node.outputs.empty() ? noValue : facts.node.outputs[0])))
                                 : 0;
}

} // namespace

std::vector<std::int64_t> microScratchOf(const Graph& graph, const Node& node, Target target)
{
    const NodeFacts facts{graph, node};
    const auto own =
        target != Target::Micro && facts.holds("out=i8,i16") ? cmsisScratch(facts) : std::nullopt;
    return own ? *own : referenceScratch(facts);
}

std::int64_t microPersistentBytes(const Model& model, const Arena& arena, Target target)
{
    constexpr double allocators = 256;
    constexpr double perTensor = 12;
    constexpr double perNode = 32;
    constexpr double perPort = 56;
    const Graph& main = model.graphs[0];
    double bytes = allocators + perPort * double(main.inputs.size() + main.outputs.size());
    for (const Graph& graph : model.graphs) {
        for (const Value& value : graph.values)
            bytes += perTensor + (value.isVariable ? double(alignedUp(arenaBytesOf(value))) : 0);
        for (const Node& node : graph.nodes) {
            const OperatorRules* rules = model.dialect->targetRules(processorOf(target)).of(*node.op);
            rules = rules ? rules : model.dialect->targetRules(target).of(*node.op);
            bytes += perNode + (rules ? rules->stateBytes : 0) +
                     growingState({graph, node}, target != Target::Micro);
        }
    }
    for (const ArenaBlock& block : arena.blocks) {
        if (block.isScratch())
            bytes += 4;
        else if (model.graphs[block.place.graph].values[block.place.value].isVariable)
            bytes -= double(block.bytes);
    }
    return alignedUp(std::int64_t(std::min(bytes, 0x1p60)));
}

std::int64_t microPlanningBytes(const Model& model, const Arena& arena)
{
    constexpr std::int64_t requests = 112;
    constexpr std::int64_t perEntry = 24;
    constexpr std::int64_t perBlock = 40;
    std::int64_t entries = std::ranges::count_if(arena.blocks, &ArenaBlock::isScratch);
    for (const Graph& graph : model.graphs)
        entries += std::ssize(graph.values);
    return alignedUp(requests + perEntry * entries + perBlock * std::ssize(arena.blocks));
}

} // namespace netloupe
