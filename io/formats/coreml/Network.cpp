#include "io/formats/coreml/Parts.h"
#include "model/core/Error.h"

namespace netloupe::coreml {
namespace {

using protobuf::Message;

enum LayerField : std::uint8_t {
    LayerName = 1,
    LayerInputs,
    LayerOutputs,
    LayerOutputShapes = 5,
    FirstLayerKind = 100
};

/// The messages that hold the last field of a path such as `50.1.10.1`.
std::vector<Message> holdersAlong(Message layer, const QStringList& path)
{
    std::vector<Message> holders{layer};
    for (const QString& step : path.first(path.size() - 1)) {
        std::vector<Message> inner;
        for (const Message holder : holders)
            std::ranges::copy(messagesIn(holder, step.toUInt()), std::back_inserter(inner));
        holders = inner;
    }
    return holders;
}

/// A field that the file leaves out has no attribute, unless it is a choice, whose first word it then means.
std::optional<AttributeValue> layerOption(const std::vector<Message>& holders, std::uint32_t number,
                                          const QString& form)
{
    if (holders.empty())
        return std::nullopt;
    const Message holder = holders[0];
    if (form.contains('|'))
        return form.split('|').value(integerIn(holder, number), toText(integerIn(holder, number)));
    if (form == "E") {
        Shape numbers(holders.size());
        std::ranges::transform(holders, numbers.begin(),
                               [&](Message each) { return integerIn(each, number); });
        return numbers;
    }
    if (!hasField(holder, number))
        return std::nullopt;
    if (form == "i")
        return integerIn(holder, number);
    if (form == "I")
        return integersIn(holder, number);
    if (form == "s")
        return textIn(holder, number);
    if (form != "f")
        return form == "m" || integerIn(holder, number) != 0;
    double real = 0;
    forEachField(holder, [&](const protobuf::Field& field) {
        real = field.number == number ? toText(field.real()).toDouble() : real;
    });
    return real;
}

Shape shapeOfWeights(const QString& sizes, const NodeDraft& draft)
{
    Shape shape;
    for (const QString& name : sizes.split(',', Qt::SkipEmptyParts))
        std::ranges::copy(name == "*" ? Shape{-1} : numbersOf(draft.node.attributes, qPrintable(name)),
                          std::back_inserter(shape));
    if (draft.type == "deconvolution" && shape.size() > 2) {
        shape[0] = shape[1];
        shape[1] = -1;
    }
    return shape;
}

class LayerReader {
public:
    LayerReader(ViewedModel& model, ViewedGraph& graph) : m_model(model), m_graph(graph) {}

    void read(Message layer)
    {
        NodeDraft draft{.name = textIn(layer, LayerName)};
        Message options;
        forEachField(layer, [&](const protobuf::Field& field) {
            if (field.number < FirstLayerKind)
                return;
            draft.type = kindNamed("@layer", field.number);
            draft.type = draft.type.isEmpty() ? formatted("layer%1", field.number) : draft.type;
            options = field.bytes();
        });
        for (const QString& input : textsIn(layer, LayerInputs))
            draft.addInput(m_graph.resolve(input), "input");
        for (const QString& field : fieldRow(draft.type))
            readField(options, field.split(':'), draft);
        if (const QString function = draft.type == "activation" && !options.empty()
                                         ? kindNamed("@activation", firstField(options).number)
                                         : QString();
            !function.isEmpty() && function != "linear")
            draft.type = function;
        const std::vector<Message> shapes = messagesIn(layer, LayerOutputShapes);
        // A later layer may write the same name again.
        for (const QString& output : textsIn(layer, LayerOutputs)) {
            const std::size_t position = draft.node.outputs.size();
            draft.node.outputs.push_back(m_graph.redefine(output));
            if (const Shape shape = position < shapes.size() ? integersIn(shapes[position], 2) : Shape();
                !shape.empty())
                declare(m_graph[draft.node.outputs.back()], ElementType::Float32, shape);
        }
        m_graph.add(std::move(draft));
    }

private:
    void readField(Message options, const QStringList& parts, NodeDraft& draft)
    {
        const QStringList path = parts[0].split('.');
        const QString& name = parts[1];
        const QString& form = parts[2];
        const std::uint32_t number = path.last().toUInt();
        const std::vector<Message> holders = holdersAlong(options, path);
        if (form == "g") {
            if (hasField(options, number))
                draft.node.attributes.push_back({name, readBody(name, messageIn(options, number))});
        } else if (form.startsWith('w')) {
            for (const Message holder : holders) {
                for (const Message weights : messagesIn(holder, number))
                    addWeights(weights, name, form.mid(2), draft);
            }
        } else if (const auto value = layerOption(holders, number, form)) {
            draft.node.attributes.push_back({name, *value});
            draft.type =
                name == "isDeconvolution" && draft.type == "convolution" ? "deconvolution" : draft.type;
        }
    }

    void addWeights(Message weights, const QString& role, const QString& sizes, NodeDraft& draft)
    {
        if (weights.empty())
            return;
        const QString name = draft.name + '/' + role;
        const Tensor tensor = m_model.weights(name, [&] {
            return layerWeights(weights, shapeOfWeights(sizes, draft), draft.type == "deconvolution" ? 1 : 0);
        });
        draft.addInput(m_graph.addConstant(name, tensor), role);
    }

    GraphLink readBody(const QString& name, Message network)
    {
        ViewedGraph body(m_model, name, &m_graph);
        readNetwork(m_model, body, network);
        body.exposeLooseEnds();
        for (const int output : body.graph().outputs) {
            // What a body writes stays for the layers after it.
            if (const QString& written = body[output].name; !m_graph.find(written))
                m_graph[m_graph.define(written)].isVariable = true;
        }
        return body.finish();
    }

    ViewedModel& m_model;
    ViewedGraph& m_graph;
};

} // namespace

void readNetwork(ViewedModel& model, ViewedGraph& graph, Message network)
{
    for (const Message layer : messagesIn(network, 1))
        within(textIn(layer, LayerName), [&] { LayerReader(model, graph).read(layer); });
}

LayerFacts networkFacts(const Graph& graph, const Node& node)
{
    const Attributes& options = node.attributes;
    const QString& type = node.op->name;
    const Shape& given = graph.values[node.inputs[0]].tensor.shape;
    LayerFacts facts{.putsChannelsFirst = true,
                     .kernel = numbersOf(options, "kernelSize"),
                     .strides = numbersOf(options, type == "upsample" ? "scalingFactor" : "stride"),
                     .dilations = numbersOf(options, "dilation"),
                     .padding = numbersOf(options, "padBefore"),
                     .padsToSameSize = fieldOf<bool>(options, "same") || type == "upsample",
                     .isGlobal = fieldOf<bool>(options, "global"),
                     .keepsAxes = true,
                     .channels = fieldOf<std::int64_t>(options, "outputChannels"),
                     .axis = type == "concat" ? -3 : fieldOf<std::int64_t>(options, "axis"),
                     .type = ElementType::Float32};
    const Shape after = numbersOf(options, "padAfter");
    for (std::size_t axis = 0; axis < std::min(after.size(), facts.padding.size()); ++axis)
        facts.padding[axis] = std::int64_t(int(facts.padding[axis])) + int(after[axis]);
    // That padding rounds the size up.
    const Shape lastPixel = numbersOf(options, "includeLastPixel");
    for (std::size_t axis = 0; axis < std::min(lastPixel.size(), facts.strides.size()); ++axis)
        facts.padding.push_back(2 * std::int64_t(int(lastPixel[axis])) + int(facts.strides[axis]) - 1);
    facts.kernel.resize(2, 1);
    if (type == "reshapeStatic") {
        facts.target = numbersOf(options, "targetShape");
    } else if (given.size() >= 3) { // These see the last three axes as channels, height and width.
        facts.target = Shape(given.begin(), given.end() - 3);
        facts.target->insert(facts.target->end(), {type == "flatten" ? -1 : facts.channels, 1, 1});
    } else if (type == "innerProduct" && !given.empty()) {
        facts.target = given;
        facts.target->back() = facts.channels;
    }
    return facts;
}

} // namespace netloupe::coreml
