#include "io/formats/tflite/Dialects.h"

#include "io/formats/tflite/TfLiteQuantizing.h"
#include "io/formats/tflite/accepted.tsv.h"
#include "io/formats/tflite/saving/GraphMetadata.h"
#include "io/formats/tflite/saving/ModelSaving.h"
#include "io/formats/tflite/saving/Options.h"
#include "io/formats/tflite/saving/PortMetadata.h"
#include "io/formats/tflite/target_cmsis_nn.tsv.h"
#include "io/formats/tflite/target_edge_tpu.tsv.h"
#include "io/formats/tflite/target_ethos_u.tsv.h"
#include "io/formats/tflite/target_gpu.tsv.h"
#include "io/formats/tflite/target_micro.tsv.h"
#include "io/formats/tflite/target_xnnpack.tsv.h"
#include "model/edit/ModelEditor.h"
#include "model/fit/OfflinePlan.h"
#include "model/rules/RuntimeRules.h"
#include "model/rules/Target.h"

namespace netloupe {
namespace {

class TfLiteEditor final : public ModelEditor {
public:
    QStringList operatorNames(const Model& model) const override
    {
        return builtinOperatorNames(flavourOf(model));
    }

    Node blankNode(const Model& model, const QString& op) const override
    {
        return blankBuiltinNode(flavourOf(model), op);
    }

    Attribute parseOption(const Model& model, const Node& node, const QString& field,
                          const QString& text) const override
    {
        return parseNodeOption(model, node, field, text);
    }

    Node wideningNode(const Model& model) const override { return blankNode(model, "DEQUANTIZE"); }

    const QuantizingEditor& quantizing() const override { return tfliteQuantizing(); }

    StoredModel storedModel(const Revision& revision) const override
    {
        const Model& model = revision.document->models[0];
        const ModelOrigin origin = originOf(revision, 0);
        const std::vector<bool> noneEmptied(model.graphs.size());
        StoredModel stored{tfliteBytes(revision, revision.original->path)->size(),
                           offlinePlanOf(*revision.document)};
        if (origin.plannedFor)
            stored.offlinePlan = newMemoryPlan(model, *origin.plannedFor, noneEmptied);
        else if (stored.offlinePlan && origin.isChanged && !origin.metadata.contains(offlinePlanName))
            stored.offlinePlan = followMemoryPlan(stored.offlinePlan, model, origin, noneEmptied);
        return stored;
    }

    void followDescriptions(Model& model, ModelOrigin& origin) const override
    {
        followPortHints(model, origin);
        raiseRuntimeVersion(model, origin);
    }
};

const RuntimeRules& rulesOfTarget(Target target)
{
    using namespace embedded;
    static const RuntimeRules micro("TFLite Micro", tflite_target_micro_tsv, true);
    static const std::array<RuntimeRules, allTargets.size()> rules{{
        micro,
        {micro, "CMSIS-NN", tflite_target_cmsis_nn_tsv},
        {"Ethos-U", tflite_target_ethos_u_tsv, true},
        {"Edge TPU", tflite_target_edge_tpu_tsv, true},
        {"XNNPACK", tflite_target_xnnpack_tsv, true},
        {"TFLite GPU", tflite_target_gpu_tsv, true},
    }};
    return rules[std::size_t(target)];
}

} // namespace

const RuntimeRules& tfliteRules()
{
    static const RuntimeRules rules("TFLite", embedded::tflite_accepted_tsv, true);
    return rules;
}

const Dialect& dialectOf(Flavour flavour)
{
    static const TfLiteEditor editor;
    static const Dialect tflite{.engine = Dialect::Engine::Interpreter,
                                .packagedExtension = "tflite",
                                .rules = tfliteRules,
                                .targetRules = rulesOfTarget,
                                .editor = &editor};
    static const Dialect circle{.engine = Dialect::Engine::Interpreter,
                                .packagedExtension = "circle",
                                .rules = tfliteRules,
                                .borrowsRules = true,
                                .targetRules = rulesOfTarget,
                                .editor = &editor};
    return flavour == Flavour::Circle ? circle : tflite;
}

Flavour flavourOf(const Model& model)
{
    return model.dialect == &dialectOf(Flavour::Circle) ? Flavour::Circle : Flavour::TfLite;
}

} // namespace netloupe
