#include "io/core/LayerShapes.h"

#include "io/core/ViewedGraph.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

using MaybeShape = std::optional<Shape>;

/// Small enough that no product of two overflows.
bool areModest(const Shape& numbers, std::int64_t least)
{
    return std::ranges::all_of(numbers,
                               [least](std::int64_t each) { return each >= least && each < (1 << 30); });
}

MaybeShape windowedShape(Shape shape, const LayerFacts& facts, bool spreads)
{
    const std::int64_t rank = std::ssize(shape);
    const std::int64_t axes = facts.kernel.empty() ? rank - 2 : std::ssize(facts.kernel);
    if (axes < 1 || rank <= axes || !areModest(shape, 0) || !areModest(facts.kernel, 1) ||
        !areModest(facts.strides, 1) || !areModest(facts.dilations, 1) ||
        !areModest(facts.padding, -(1 << 30)))
        return std::nullopt;
    const std::int64_t first = rank - axes - (facts.putsChannelsFirst ? 0 : 1);
    for (std::int64_t axis = 0; axis < axes; ++axis) {
        const auto at = [axis](const Shape& list, std::int64_t otherwise) {
            return axis < std::ssize(list) ? list[axis] : otherwise;
        };
        const std::int64_t stride = at(facts.strides, 1);
        const std::int64_t reach = (at(facts.kernel, 1) - 1) * at(facts.dilations, 1) + 1;
        std::int64_t& size = shape[first + axis];
        if (facts.isGlobal)
            size = 1;
        else if (facts.padsToSameSize)
            size = spreads ? size * stride : (size + stride - 1) / stride;
        else
            size = spreads ? (size - 1) * stride + reach - at(facts.padding, 0)
                           : (size + at(facts.padding, 0) - reach) / stride + 1;
    }
    if (facts.channels > 0)
        shape[facts.putsChannelsFirst ? first - 1 : rank - 1] = facts.channels;
    if (facts.isGlobal && !facts.keepsAxes)
        shape.erase(shape.begin() + first, shape.begin() + first + axes);
    return shape;
}

MaybeShape joinedShape(const Graph& graph, const Node& node, std::optional<std::int64_t> concatAxis)
{
    Shape shape;
    for (const int input : node.operands()) {
        if (input == noValue || !graph.values[input].hasShape)
            return std::nullopt;
        const Shape& given = graph.values[input].tensor.shape;
        if (concatAxis && !shape.empty() && given.size() == shape.size()) {
            const std::int64_t axis = *concatAxis + (*concatAxis < 0 ? std::ssize(shape) : 0);
            if (axis < 0 || axis >= std::ssize(shape) || !areModest(given, 0))
                return std::nullopt;
            shape[axis] += given[axis];
            continue;
        }
        shape.insert(shape.begin(), given.size() - std::min(given.size(), shape.size()), 1);
        for (std::size_t back = 1; back <= given.size(); ++back)
            shape[shape.size() - back] = std::max(shape[shape.size() - back], given[given.size() - back]);
    }
    return shape;
}

MaybeShape targetShape(const Shape& given, MaybeShape target)
{
    if (!target)
        return std::nullopt;
    if (const auto open = std::ranges::find(*target, -1); open != target->end()) {
        *open = 1;
        *open = elementCount(given) / std::max<std::int64_t>(elementCount(*target), 1);
    }
    return target;
}

MaybeShape shapeByRule(const QString& rule, const Graph& graph, const Node& node, const LayerFacts& facts)
{
    Shape shape = graph.values[node.inputs[0]].tensor.shape;
    if (rule == "same")
        return shape;
    if (rule == "broadcast" || rule == "concat")
        return joinedShape(graph, node, rule == "concat" ? std::optional(facts.axis) : std::nullopt);
    if (rule == "window" || rule == "spread")
        return windowedShape(shape, facts, rule == "spread");
    if (rule == "target")
        return targetShape(shape, facts.target);
    if (facts.channels <= 0 || shape.empty())
        return std::nullopt;
    shape.resize(shape.size() - (rule == "dense" ? 1 : 0));
    shape.push_back(facts.channels);
    return shape;
}

} // namespace

void followShapes(Graph& graph, const OperatorTable& operators, LayerFactsOf factsOf)
{
    for (const Node& node : graph.nodes) {
        if (node.inputs.empty() || node.inputs[0] == noValue || node.outputs.empty())
            continue;
        const Value& input = graph.values[node.inputs[0]];
        const Value& output = graph.values[node.outputs[0]];
        QString rule = operators.traitOf(node.op->name, "shape");
        if (node.op->family == OperatorFamily::Activation || node.op->family == OperatorFamily::Normalization)
            rule = "same";
        const bool isOpenInside = !input.openDimensions.mid(1).join("").isEmpty();
        const bool isKnown = input.hasShape && (!isOpenInside || rule == "same");
        if (rule.isEmpty() || output.hasShape || (!isKnown && node.op->does != "reshape"))
            continue;
        try {
            const LayerFacts facts = factsOf(graph, node);
            const MaybeShape shape = isKnown ? shapeByRule(rule, graph, node, facts) : facts.target;
            // Without its input, a reshape can leave only the batch open.
            if (!shape || (isKnown ? !areModest(*shape, 0)
                                   : shape->empty() || !areModest({shape->begin() + 1, shape->end()}, 0)))
                continue;
            Value result;
            declare(result, facts.type == ElementType::Unknown ? input.tensor.type : facts.type, *shape);
            if (rule == "same") {
                result.openDimensions = input.openDimensions;
            } else if (isKnown && !input.openDimensions.isEmpty() && !shape->empty() && shape->front() == 1) {
                result.openDimensions = input.openDimensions.first(1);
                result.openDimensions.resize(std::ssize(*shape));
            }
            for (const int each :
                 std::span(node.outputs).first(node.op->does == "split" ? node.outputs.size() : 1)) {
                graph.values[each].tensor = result.tensor;
                graph.values[each].openDimensions = result.openDimensions;
                graph.values[each].hasShape = true;
            }
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): options that give no shape leave it unknown.
        }
    }
}

} // namespace netloupe
