#include "app/edit/LocalEditSupport.h"

#include "app/edit/DeclaringProcess.h"
#include "io/formats/onnx/Operators.h"
#include "io/formats/tflite/saving/Options.h"
#include "runtime/ShapeInference.h"
#include "runtime/onnx/OrtSession.h"

namespace netloupe {
namespace {

class LocalEditSupport final : public EditSupport {
public:
    std::vector<std::vector<std::optional<Tensor>>> inferShapes(const Model& model, int modelIndex,
                                                                std::vector<Problem>& problems) const override
    {
        InferredShapes inferred = netloupe::inferShapes(model, modelIndex);
        problems = std::move(inferred.problems);
        std::vector<std::vector<std::optional<Tensor>>> tensors;
        for (const auto& values : inferred.values) {
            auto& graph = tensors.emplace_back();
            for (const std::optional<InferredValue>& value : values)
                graph.push_back(value ? std::optional(Tensor{value->type, value->shape}) : std::nullopt);
        }
        return tensors;
    }

    bool canDeclareOutputs() const override { return ort::missingReason().isEmpty(); }

    std::vector<Value> declareOutputs(const EncodedModel& model, const Progress& progress) const override
    {
        return declareOutputsInChild(model, progress);
    }

    QStringList operatorNames(const Model& model) const override
    {
        return model.operatorSet == OperatorSet::Onnx ? onnx::operatorNames(model)
                                                      : builtinOperatorNames(model.operatorSet);
    }

    Node blankNode(const Model& model, const QString& op) const override
    {
        return model.operatorSet == OperatorSet::Onnx ? onnx::blankNode(model, op)
                                                      : blankBuiltinNode(model.operatorSet, op);
    }

    Attribute parseOption(const Model& model, const Node& node, const QString& field,
                          const QString& text) const override
    {
        return model.operatorSet == OperatorSet::Onnx ? onnx::parseAttribute(model, node, field, text)
                                                      : parseNodeOption(model, node, field, text);
    }
};

} // namespace

std::shared_ptr<const EditSupport> localEditSupport()
{
    return std::make_shared<LocalEditSupport>();
}

} // namespace netloupe
