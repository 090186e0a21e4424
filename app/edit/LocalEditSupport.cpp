#include "app/edit/LocalEditSupport.h"

#include "io/tflitesave/Options.h"
#include "runtime/ShapeInference.h"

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

    QStringList operatorNames(OperatorSet set) const override { return builtinOperatorNames(set); }
    Node blankNode(OperatorSet set, const QString& op) const override { return blankBuiltinNode(set, op); }

    Attribute parseOption(const Model& model, const Node& node, const QString& field,
                          const QString& text) const override
    {
        return parseNodeOption(model, node, field, text);
    }
};

} // namespace

std::shared_ptr<const EditSupport> localEditSupport()
{
    return std::make_shared<LocalEditSupport>();
}

} // namespace netloupe
