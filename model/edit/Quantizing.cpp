#include "model/edit/Quantizing.h"

#include "model/core/Error.h"
#include "model/document/ChannelFactors.h"
#include "model/document/Ports.h"
#include "model/edit/ModelEditor.h"
#include "model/graph/Dependencies.h"
#include "model/graph/Folding.h"

#include <QCryptographicHash>

#include <algorithm>

namespace netloupe {
namespace {

template <class VisitNode, class VisitForm>
void forEachForm(ModelForms& forms, const VisitNode& visitNode, const VisitForm& visitForm)
{
    for (GraphForms& graph : forms) {
        std::ranges::for_each(graph.inputs, visitForm);
        std::ranges::for_each(graph.outputs, visitForm);
        for (NodeForms& node : graph.nodes) {
            visitNode(node);
            std::ranges::for_each(node.inputs, visitForm);
            std::ranges::for_each(node.outputs, visitForm);
        }
    }
}

[[noreturn]] void failAsOtherModel()
{
    fail(Tr::tr("This quantisation was found for other weights or nodes. Quantise the model again."));
}

/// An edit may come from a damaged journal.
bool isWellFormed(const Tensor& form)
{
    const Quantization& own = form.quantization;
    if (!isInteger(form.type))
        return !own.isSet() &&
               (hasForm(form) ? form.hasValues() && kindOf(form.type) == TypeKind::Float : !form.hasValues());
    return !own.blocks && !own.scales.empty() && own.scales.size() == own.zeroPoints.size() &&
           (!own.isPerAxis() || (form.hasValues() && own.axis >= 0 && own.axis < std::ssize(form.shape) &&
                                 form.shape[own.axis] == std::ssize(own.scales)));
}

ModelForms unflattenedForms(const Model& model, const edit::Quantize& edit)
{
    ModelForms forms = blankFormsOf(model);
    std::int64_t nodeCount = 0;
    std::size_t formCount = 0;
    forEachForm(
        forms,
        [&](NodeForms& node) { node.isInteger = std::ranges::binary_search(edit.integerNodes, nodeCount++); },
        [&](Tensor& form) {
            if (formCount++ < edit.forms.size())
                form = edit.forms[formCount - 1];
            if (!isWellFormed(form))
                failAsOtherModel();
        });
    if (formCount != edit.forms.size())
        failAsOtherModel();
    return forms;
}

} // namespace

const QuantizingEditor& quantizingEditorOf(const Document& document)
{
    if (document.package)
        fail(Tr::tr("A package cannot be quantised as a whole. Quantise each of its models."));
    if (!holdsNetwork(document) || !document.models[0].dialect->editor ||
        !document.format->is(Format::Editable))
        fail(Tr::tr("Only TFLite, circle and ONNX models can be quantised."));
    return document.models[0].dialect->editor->quantizing();
}

bool hasQuantizedActivations(const Model& model)
{
    const Graph& graph = model.graphs[0];
    const std::vector<bool> isActivation = valuesAfter(graph, graph.inputs);
    for (std::size_t value = 0; value < graph.values.size(); ++value) {
        const Tensor& tensor = graph.values[value].tensor;
        if (isActivation[value] && tensor.quantization.isSet() && kindOf(tensor.type) != TypeKind::Float)
            return true;
    }
    return false;
}

QString fingerprintOf(const Model& model)
{
    constexpr std::int64_t pieceCount = 1 << 20;
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const Graph& graph : model.graphs) {
        for (const Node& node : graph.nodes) {
            hash.addData(node.op->name.toUtf8());
            for (const int input : node.operands()) {
                const Tensor tensor = input == noValue ? Tensor() : graph.values[input].tensor;
                const std::int64_t count = tensor.hasValues() && isNumeric(tensor.type) ? tensor.count() : 0;
                for (std::int64_t first = 0; first < count; first += pieceCount)
                    hash.addData(
                        QByteArrayView(tensor.readRange(first, std::min(pieceCount, count - first)).bytes));
            }
        }
    }
    return QString::fromLatin1(hash.result().toHex());
}

ModelForms blankFormsOf(const Model& model)
{
    using Forms = std::vector<Tensor>;
    ModelForms forms;
    for (const Graph& graph : model.graphs) {
        forms.push_back({{}, Forms(graph.inputs.size()), Forms(graph.outputs.size())});
        for (const Node& node : graph.nodes)
            forms.back().nodes.push_back({false, Forms(node.operands().size()), Forms(node.outputs.size())});
    }
    return forms;
}

void flattenForms(ModelForms forms, edit::Quantize& edit)
{
    std::int64_t index = 0;
    forEachForm(
        forms,
        [&](const NodeForms& node) {
            if (node.isInteger)
                edit.integerNodes.push_back(index);
            ++index;
        },
        [&](Tensor& form) { edit.forms.push_back(std::move(form)); });
}

void storeForms(Draft& draft, const ModelForms& forms)
{
    for (int graph = 0; graph < std::ssize(forms); ++graph)
        quantizingEditorOf(draft.document).storeForms(draft, {0, graph}, forms[graph]);
}

void editModel(Draft& draft, const edit::Quantize& edit)
{
    const QuantizingEditor& editor = quantizingEditorOf(draft.document);
    if (fingerprintOf(draft.document.models[0]) != edit.fingerprint)
        failAsOtherModel();
    editor.simplify(draft, edit);
    storeForms(draft, unflattenedForms(draft.document.models[0], edit));
    if (edit.channelFactors)
        draft.models[0].metadata[channelFactorsName] = edit.channelFactors;
}

bool hasForm(const Tensor& form)
{
    return form.type != ElementType::Unknown;
}

bool isSameForm(const Tensor& first, const Tensor& second)
{
    return first.type == second.type && first.quantization == second.quantization;
}

Shape constantIntegers(const Graph& graph, int value)
{
    Shape numbers;
    const Tensor tensor = value == noValue ? Tensor() : graph.values[value].tensor;
    if (tensor.hasValues() && isInteger(tensor.type) && tensor.count() <= std::int64_t(2) * maxRank) {
        for (const double number : tensor.read().toDoubles())
            numbers.push_back(std::int64_t(std::clamp(number, -0x1p62, 0x1p62)));
    }
    return numbers;
}

FormWriter::FormWriter(Draft& draft, const Place& place)
    : m_model(draft.document.models[place.model]), m_rewriter(draft, place), m_graph(m_rewriter.graph())
{
    for (const std::vector<int>& users : usersOf(m_graph))
        m_uses.push_back(int(users.size()));
    for (const int output : m_graph.outputs)
        ++m_uses[output];
}

void FormWriter::write(const GraphForms& forms)
{
    for (std::size_t port = 0; port < forms.inputs.size(); ++port) {
        if (hasForm(forms.inputs[port]))
            takeInput(m_graph.inputs[port], forms.inputs[port]);
    }
    for (int index = 0; index < std::ssize(forms.nodes); ++index) {
        Node& node = m_graph.nodes[index];
        const NodeForms& own = forms.nodes[index];
        m_position = index;
        for (std::size_t position = 0; position < own.inputs.size(); ++position) {
            int& input = node.inputs[position];
            const Tensor& form = own.inputs[position];
            if (input != noValue)
                input =
                    form.hasValues() ? storedConstant(input, form, own.isInteger) : operandAs(input, form);
        }
        m_position = index + 1;
        for (std::size_t position = 0; position < own.outputs.size(); ++position) {
            int& output = node.outputs[position];
            const auto port = std::ranges::find(m_graph.outputs, output) - m_graph.outputs.begin();
            if (output != noValue)
                output = resultAs(output, own.outputs[position],
                                  port < std::ssize(forms.outputs) ? std::optional(forms.outputs[port])
                                                                   : std::nullopt);
        }
        adapt(node, own);
    }
    m_rewriter.insertNodes(std::move(m_added));
    m_rewriter.prune(true);
    m_rewriter.finish();
}

int FormWriter::addLike(int value, const QString& suffix, const Tensor& form)
{
    const Value& like = m_graph.values[value];
    return m_rewriter.addValue(
        {.name = like.name + suffix,
         .tensor = {hasForm(form) ? form.type : ElementType::Float32, like.tensor.shape, form.quantization},
         .openDimensions = like.openDimensions,
         .hasShape = like.hasShape});
}

void FormWriter::addNode(Node node, std::vector<int> inputs, int output)
{
    node.inputs = std::move(inputs);
    node.outputs = {output};
    m_added.emplace_back(m_position, std::move(node));
}

int FormWriter::storedConstant(int value, const Tensor& form, bool isForIntegerNode)
{
    if (form.shape != m_graph.values[value].tensor.shape)
        failAsOtherModel();
    if (m_constants.contains(form.source))
        return m_constants[form.source];
    // The last to take the constant gets its name, which pairs the two in a comparison.
    const QString name = m_graph.values[value].name;
    if (--m_uses[value] == 0)
        m_rewriter.freeName(value);
    const int stored = m_rewriter.addValue({.name = name, .tensor = form});
    return m_constants[form.source] =
               form.type == ElementType::Float32 ? stored : constantOperand(stored, isForIntegerNode);
}

} // namespace netloupe
