#pragma once

#include "model/edit/GraphRewriter.h"
#include "model/edit/QuantizingEditor.h"

#include <map>

// Applying what was found for a float model: the dialect simplifies it, and stores a form for each operand.
namespace netloupe {

/// Throws Error if the document is no single model that can be edited.
const QuantizingEditor& quantizingEditorOf(const Document& document);
/// Whether any value that the main graph takes or computes has a scale.
bool hasQuantizedActivations(const Model& model);
/// A hash of the operators and the constants.
QString fingerprintOf(const Model& model);

/// All stays as it is.
ModelForms blankFormsOf(const Model& model);
/// Into the edit's `forms` and `integerNodes`.
void flattenForms(ModelForms forms, edit::Quantize& edit);
void storeForms(Draft& draft, const ModelForms& forms);
void editModel(Draft& draft, const edit::Quantize& edit);

bool hasForm(const Tensor& form);
bool isSameForm(const Tensor& first, const Tensor& second);
/// The value's numbers; empty unless it is a small constant of integers.
Shape constantIntegers(const Graph& graph, int value);

/// What the dialects share in storing forms: the constants, and the nodes that go between the old ones.
class FormWriter {
public:
    FormWriter(Draft& draft, const Place& place);
    virtual ~FormWriter() = default;
    Q_DISABLE_COPY_MOVE(FormWriter)

    void write(const GraphForms& forms);

protected:
    /// An input of the graph is given in this form.
    virtual void takeInput(int value, const Tensor& form) = 0;
    /// The value in the form that a node takes it.
    virtual int operandAs(int value, const Tensor& form) = 0;
    /// What a node takes for a constant that now has another type.
    virtual int constantOperand(int constant, bool isForIntegerNode) = 0;
    /// What a node writes so that the value has `form`, and `portForm` if it is an output of the graph. The
    /// nodes that this adds go after it.
    virtual int resultAs(int value, const Tensor& form, const std::optional<Tensor>& portForm) = 0;
    virtual void adapt(Node&, const NodeForms&) {}

    /// A computed value of the same shape, and of the form or else float32.
    int addLike(int value, const QString& suffix, const Tensor& form);
    void addNode(Node node, std::vector<int> inputs, int output);

    const Model& m_model;
    GraphRewriter m_rewriter;
    Graph& m_graph;

private:
    int storedConstant(int value, const Tensor& form, bool isForIntegerNode);

    std::vector<std::pair<int, Node>> m_added;
    int m_position = 0;
    /// By value: how many operands and ports still take it as it was.
    std::vector<int> m_uses;
    std::map<SourcePtr, int> m_constants;
};

} // namespace netloupe
