#include "io/formats/onnx/GeneratedShapes.h"

#include "model/core/Error.h"

namespace netloupe::onnx {
namespace {

/// Nothing if they cannot be read or make no shape; a run says why.
std::optional<Shape> shapeInConstant(const Tensor& sizes)
{
    if (!sizes.hasValues() || sizes.type != ElementType::Int64 || sizes.count() > maxRank)
        return std::nullopt;
    try {
        const Array values = sizes.read();
        Shape shape(values.as<std::int64_t>().begin(), values.as<std::int64_t>().end());
        elementCount(shape);
        return shape;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

void declareGeneratedShapes(Model& model)
{
    for (Graph& graph : model.graphs) {
        for (const Node& node : graph.nodes) {
            if (node.op->name != QLatin1String("ConstantOfShape") || node.operands().size() != 1 ||
                node.outputs.size() != 1 || node.inputs[0] == noValue || node.outputs[0] == noValue)
                continue;
            Value& output = graph.values[node.outputs[0]];
            if (const auto shape = output.hasShape || output.isConstant()
                                       ? std::nullopt
                                       : shapeInConstant(graph.values[node.inputs[0]].tensor)) {
                const auto filler = fieldOf<std::shared_ptr<const Tensor>>(node.attributes, "value");
                output.tensor = {filler ? filler->type : ElementType::Float32, *shape};
                output.hasShape = true;
            }
        }
    }
}

} // namespace netloupe::onnx
