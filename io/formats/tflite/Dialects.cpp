#include "io/formats/tflite/Dialects.h"

#include "io/formats/tflite/saving/Options.h"
#include "model/edit/ModelEditor.h"
#include "model/tensor/Conversions.h"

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

    Tensor outputAfter(const Tensor& input, const Operator& op) const override
    {
        Tensor output{input.type, input.shape, input.quantization};
        if (op.kind == "DEQUANTIZE")
            return {ElementType::Float32, input.shape};
        if (op.kind == "QUANTIZE" && !isQuantized(input))
            return {ElementType::Int8, input.shape, {{1.F / 128}, {0}}};
        if (isQuantized(input) && isInteger(input.type) &&
            (op.kind == "SIGMOID" || op.kind == "SOFTMAX" || op.kind == "TANH")) {
            // TFLite fixes the output scales of these.
            const IntegerRange range = integerRange(input.type);
            const bool isCentred = op.kind == "TANH" || input.type == ElementType::Int16;
            const auto steps = float(range.highest - range.lowest + 1);
            output.quantization = {{(isCentred ? 2.F : 1.F) / steps},
                                   {range.lowest + (isCentred ? std::int64_t(steps / 2) : 0)}};
        }
        return output;
    }

    /// It describes inputs and outputs by position, and would now describe the wrong ones.
    void forgetPorts(ModelOrigin& origin) const override { origin.metadata["TFLITE_METADATA"] = nullptr; }
};

} // namespace

const Dialect& dialectOf(Flavour flavour)
{
    static const TfLiteEditor editor;
    static const Dialect tflite{
        .engine = Dialect::Engine::Interpreter, .packagedExtension = "tflite", .editor = &editor};
    static const Dialect circle{
        .engine = Dialect::Engine::Interpreter, .packagedExtension = "circle", .editor = &editor};
    return flavour == Flavour::Circle ? circle : tflite;
}

Flavour flavourOf(const Model& model)
{
    return model.dialect == &dialectOf(Flavour::Circle) ? Flavour::Circle : Flavour::TfLite;
}

} // namespace netloupe
