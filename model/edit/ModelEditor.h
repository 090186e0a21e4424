#pragma once

#include "model/edit/Draft.h"
#include "model/fit/Fit.h"

namespace netloupe {

class QuantizingEditor;

/// What edits of a network do in the way of one dialect. Failures throw Error.
class ModelEditor {
public:
    virtual ~ModelEditor() = default;

    /// Those that can be inserted.
    virtual QStringList operatorNames(const Model& model) const = 0;
    /// A node of this operator (in any letter case) with all its options at usable defaults, and no operands.
    virtual Node blankNode(const Model& model, const QString& op) const = 0;
    /// The option with `text` as its value, checked against the field's type, range and choices.
    virtual Attribute parseOption(const Model& model, const Node& node, const QString& field,
                                  const QString& text) const = 0;

    /// A node that turns float16 into float32, without operands.
    virtual Node wideningNode(const Model& model) const = 0;

    virtual const QuantizingEditor& quantizing() const = 0;

    /// Whether a quantised value's neighbours are quantised too, and not wrapped in nodes that scale them.
    virtual bool keepsScalesOnTensors() const { return true; }
    virtual void setQuantization(Draft& draft, const Place& value, const Quantization& quantization) const
    {
        draft.change(value.model).graphs[value.graph].values[value.value].tensor.quantization = quantization;
    }
    /// What only a run shows of a changed model, where nothing else is wrong with it.
    virtual std::vector<Problem> tryOut(const Model&, const ModelOrigin&, const EditSupport&) const
    {
        return {};
    }
    /// Set for a dialect that has targets. It lays the file out, but reads no weight.
    virtual StoredModel storedModel(const Revision&) const { return {}; }
    /// Brings what describes a changed model into line, once its shapes and versions are final.
    virtual void followDescriptions(Model&, ModelOrigin&) const {}
    /// Brings the rest of the model into line after any edit, and gives what no longer fits. `before` is set
    /// where the edit can make new inputs.
    virtual std::vector<Problem> finishEdit(Draft&, const Revision* /*before*/) const { return {}; }
};

} // namespace netloupe
