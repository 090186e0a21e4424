#include "io/formats/tflite/Dialects.h"

#include "io/formats/tflite/accepted.tsv.h"
#include "io/formats/tflite/saving/GraphMetadata.h"
#include "io/formats/tflite/saving/Options.h"
#include "io/formats/tflite/saving/PortMetadata.h"
#include "model/edit/ModelEditor.h"
#include "model/rules/RuntimeRules.h"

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

    void followDescriptions(Model& model, ModelOrigin& origin) const override
    {
        followPortHints(model, origin);
        raiseRuntimeVersion(model, origin);
    }
};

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
                                .editor = &editor};
    static const Dialect circle{.engine = Dialect::Engine::Interpreter,
                                .packagedExtension = "circle",
                                .rules = tfliteRules,
                                .borrowsRules = true,
                                .editor = &editor};
    return flavour == Flavour::Circle ? circle : tflite;
}

Flavour flavourOf(const Model& model)
{
    return model.dialect == &dialectOf(Flavour::Circle) ? Flavour::Circle : Flavour::TfLite;
}

} // namespace netloupe
