#include "io/formats/onnx/RunnableOpset.h"

#include "io/formats/onnx/Fields.h"
#include "io/formats/onnx/Messages.h"
#include "io/formats/onnx/OnnxSaving.h"
#include "io/formats/onnx/Operators.h"

namespace netloupe::onnx {
namespace {

constexpr std::int64_t additiveOpset = 26;

bool usesOperatorsOfAdditiveOpset(const Model& model)
{
    return std::ranges::any_of(model.graphs, [](const Graph& graph) {
        return std::ranges::any_of(graph.nodes, [](const Node& node) {
            return node.op->name == QLatin1String("BitCast") || node.op->name == QLatin1String("CumProd");
        });
    });
}

void addLoweredOpsets(MessageWriter& proto, Message old, std::uint32_t number)
{
    for (const Message opset : messagesIn(old, number)) {
        const QString domain = textIn(opset, PairField::Key);
        const std::int64_t version = integerIn(opset, PairField::Value);
        const bool isLowered = (domain.isEmpty() || domain == standardDomain) && version == additiveOpset;
        MessageWriter lowered(opset, {PairField::Value});
        lowered.addInteger(PairField::Value, isLowered ? version - 1 : version);
        proto.addMessage(number, lowered);
    }
}

} // namespace

EncodedModel encodeForRuntime(const Model& model, const ModelOrigin& origin)
{
    EncodedModel encoded = encodeOnnx(model, origin);
    if (fieldOf<std::int64_t>(fieldOf<Attributes>(model.attributes, opsetsAttribute), standardDomain) !=
            additiveOpset ||
        usesOperatorsOfAdditiveOpset(model))
        return encoded;
    const MessageFile file(encoded.bytes);
    MessageWriter proto(file.all(), {ModelField::Opset, ModelField::Function});
    addLoweredOpsets(proto, file.all(), ModelField::Opset);
    for (const Message old : messagesIn(file.all(), ModelField::Function)) {
        MessageWriter function(old, {FunctionField::Opset});
        addLoweredOpsets(function, old, FunctionField::Opset);
        proto.addMessage(ModelField::Function, function);
    }
    encoded.bytes = proto.bytes();
    return encoded;
}

} // namespace netloupe::onnx
