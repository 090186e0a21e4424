#include "model/edit/BatchSize.h"

#include "model/core/Error.h"
#include "model/edit/Declarations.h"
#include "model/edit/GraphRewriter.h"
#include "model/graph/Dependencies.h"
#include "model/rules/RuntimeRules.h"

namespace netloupe {
namespace {

/// Where a node is told its output's whole shape.
struct FixedShape {
    /// The input whose shape it changes.
    int data = noValue;
    /// The position of the constant; -1 if there is only the option.
    int position = -1;
    Shape sizes;
};

std::optional<FixedShape> fixedShapeOf(const Graph& graph, const Node& node)
{
    const QStringList& names = node.op->inputNames;
    const int position =
        int(node.op->kind == "RESHAPE" ? names.indexOf("shape")
                                       : std::max(names.indexOf("output_shape"), names.indexOf("sizes")));
    const int data = inputAt(node, int(std::max<qsizetype>(names.indexOf("input"), 0)));
    if (position < 0 || data == noValue || node.op->kind == "SPLIT" || node.outputs.empty() ||
        node.outputs[0] == noValue)
        return std::nullopt;
    const int operand = inputAt(node, position);
    if (operand == noValue)
        return FixedShape{data, -1, fieldOf<Shape>(node.attributes, "new_shape")};
    const Tensor& constant = graph.values[operand].tensor;
    if (!constant.hasValues() || !isInteger(constant.type) || constant.count() > maxRank)
        return std::nullopt;
    FixedShape fixed{data, position};
    for (const double size : constant.read().toDoubles())
        fixed.sizes.push_back(std::int64_t(std::clamp(size, -0x1p62, 0x1p62)));
    return fixed;
}

bool isProductOfLeading(std::int64_t size, const Shape& shape)
{
    double product = 1;
    return std::ranges::any_of(shape,
                               [&](std::int64_t each) { return (product *= double(each)) == double(size); });
}

/// What the first size becomes, where it is the input's first, or joins that with the next ones, or splits
/// it.
std::optional<std::int64_t> carriedSize(const Node& node, const Shape& input, const Shape& sizes,
                                        std::int64_t oldBatch, std::optional<std::int64_t> batch)
{
    if (input.empty() || sizes.empty() || sizes[0] <= 0 || sizes[0] % oldBatch != 0 ||
        input[0] % oldBatch != 0)
        return std::nullopt;
    const bool isReshape = node.op->kind == "RESHAPE";
    if (isReshape ? !isProductOfLeading(sizes[0], input) && !isProductOfLeading(input[0], sizes)
                  : sizes[0] != input[0] || sizes.size() != input.size())
        return std::nullopt;
    if (batch)
        return elementCount({sizes[0] / oldBatch, *batch});
    // 0 takes the input's size with its name, and -1 what is left.
    if (isReshape && sizes[0] == input[0] && fieldOf<std::int64_t>(node.attributes, "allowzero") == 0)
        return 0;
    return isReshape && std::ranges::count(sizes, -1) == 0 ? std::optional<std::int64_t>(-1) : std::nullopt;
}

void storeSizes(GraphRewriter& editor, Node& node, const FixedShape& fixed)
{
    if (!fieldOf<Shape>(node.attributes, "new_shape").empty())
        putAttribute(node.attributes, {"new_shape", fixed.sizes});
    if (fixed.position < 0)
        return;
    // Other nodes may share the old constant.
    const Value old = editor.graph().values[node.inputs[fixed.position]];
    const std::vector<double> sizes(fixed.sizes.begin(), fixed.sizes.end());
    editor.release(std::exchange(node.inputs[fixed.position],
                                 editor.addValue({.name = old.name,
                                                  .tensor = Tensor::fromArray(Array::fromDoubles(
                                                      old.tensor.type, old.tensor.shape, sizes))})));
}

/// With the shapes that the file leaves out, as far as they can be had.
std::vector<Value> declaredValues(const Draft& draft, const Place& place)
{
    const Model& model = draft.document.models[place.model];
    if (place.graph != 0 || !lacksShapes(draft.document) || !draft.support.canDeclareOutputs())
        return model.graphs[place.graph].values;
    try {
        return inferredValues(model, draft.models[place.model], draft.support);
    } catch (const Error&) {
        return model.graphs[place.graph].values;
    }
}

} // namespace

void carryBatchSize(Draft& draft, const Place& input, const Shape& shape, bool isOpen)
{
    const Value& port = draft.document.valueAt(input);
    const Shape old = port.tensor.shape;
    if (old.size() != shape.size() || old.size() < 2 || old[0] < 1 || shape[0] < 1 ||
        (isOpen ? !port.openDimensions.value(0).isEmpty() : old[0] == shape[0]))
        return;
    const std::vector<Value> declared = declaredValues(draft, input);
    GraphRewriter editor(draft, input);
    Graph& graph = editor.graph();
    const std::vector<bool> isAfter = valuesAfter(graph, {input.value});
    for (Node& node : graph.nodes) {
        std::optional<FixedShape> fixed = fixedShapeOf(graph, node);
        if (!fixed || !isAfter[fixed->data] || draft.unresizable.contains(graph.values[node.outputs[0]].key))
            continue;
        const Shape& arriving = declared[fixed->data].tensor.shape;
        if (const auto size = carriedSize(node, arriving, fixed->sizes, old[0],
                                          isOpen ? std::nullopt : std::optional(shape[0]))) {
            fixed->sizes[0] = *size;
            storeSizes(editor, node, *fixed);
            if (!isOpen)
                draft.resized.push_back(
                    {graph.values[node.outputs[0]].key, graph.values[fixed->data].key, arriving});
        }
    }
    editor.finish();
}

QString wronglyResized(const Document& document, const std::vector<ResizedNode>& resized)
{
    for (const ResizedNode& node : resized) {
        const std::optional<Place> input = findValue(document, node.input);
        if (!input)
            continue;
        // After a node that fails, shapes are still the old ones.
        const int producer = producersOf(document.graphAt(*input))[input->value];
        if (std::ranges::any_of(document.problems, [&](const Problem& problem) {
                return problem.rule == "shapes" && problem.place.model == input->model &&
                       problem.place.node <= producer;
            }))
            return {};
        const Shape& shape = document.valueAt(*input).tensor.shape;
        if (!shape.empty() && shape[0] == node.oldInputShape[0])
            return node.output;
    }
    return {};
}

std::vector<int> newSizeInputs(const Graph& graph, const ModelOrigin::GraphOrigin& origin)
{
    std::vector<int> inputs;
    for (std::size_t position = 0; position < graph.inputs.size(); ++position) {
        const Tensor& tensor = graph.values[graph.inputs[position]].tensor;
        if (origin.inputs[position] < 0 && isInteger(tensor.type) && elementSize(tensor.type) >= 4 &&
            !tensor.quantization.isSet() && tensor.shape.size() <= 1 && tensor.count() <= maxRank)
            inputs.push_back(graph.inputs[position]);
    }
    return inputs;
}

std::vector<Problem> misfittingReshapes(const Graph& graph, const Place& place)
{
    std::vector<Problem> problems;
    for (int index = 0; index < std::ssize(graph.nodes); ++index) {
        const Node& node = graph.nodes[index];
        const std::optional<FixedShape> fixed =
            node.op->kind == "RESHAPE" ? fixedShapeOf(graph, node) : std::nullopt;
        const Value* input = fixed && fixed->position >= 0 ? &graph.values[fixed->data] : nullptr;
        if (!input || !isDeclared(*input) || !input->openDimensions.join(QString()).isEmpty())
            continue;
        const Shape& arriving = input->tensor.shape;
        double count = 1;
        for (std::size_t axis = 0; axis < fixed->sizes.size(); ++axis)
            count *= double(fixed->sizes[axis] == 0 && axis < arriving.size() ? arriving[axis]
                                                                              : fixed->sizes[axis]);
        if (count > 0 && input->tensor.count() > 0 && count != double(input->tensor.count()))
            problems.push_back(
                {.message = formatted(Tr::tr("Node %1 (%2): Its input %3 does not fit its fixed shape %4."),
                                      index, node.op->name, arriving, fixed->sizes),
                 .place = {place.model, place.graph, index},
                 .rule = "shapes"});
    }
    return problems;
}

} // namespace netloupe
