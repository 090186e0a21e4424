#include "io/formats/tensorflow/GraphDef.h"

#include "io/codec/protobuf/Numbers.h"
#include "io/formats/tensorflow/Operators.h"
#include "io/formats/tensorflow/Values.h"
#include "model/core/Error.h"

namespace netloupe::tensorflow {
namespace {

using protobuf::Message;

enum NodeDefField : std::uint8_t { DefName = 1, DefOperator, DefInputs, DefOptions = 5 };
enum OptionField : std::uint8_t {
    AsList = 1,
    AsText,
    AsInteger,
    AsReal,
    AsTruth,
    AsType,
    AsShape,
    AsTensor,
    AsFunctions,
    AsFunction
};

/// By name: the graph that a function will be.
using FunctionLinks = QHash<QString, int>;

AttributeValue shapeOption(Message shape)
{
    const std::optional<Shape> sizes = shapeIn(shape);
    return sizes ? AttributeValue(*sizes) : QString("?");
}

AttributeValue functionOption(Message function, const FunctionLinks& links)
{
    const QString name = textIn(function, 1);
    return links.contains(name) ? AttributeValue(GraphLink{links[name]}) : name;
}

AttributeValue listOption(Message list, const FunctionLinks& links)
{
    if (hasField(list, AsReal))
        return listedTensor(list, AsReal, ElementType::Float32).read().toDoubles();
    Attributes items;
    const auto add = [&](const AttributeValue& item) { items.push_back({toText(items.size()), item}); };
    std::ranges::for_each(textsIn(list, AsText), add);
    for (const std::int64_t type : integersIn(list, AsType))
        add(toText(dataTypeNumbered(type)));
    for (const Message shape : messagesIn(list, AsShape))
        add(shapeOption(shape));
    for (const Message function : messagesIn(list, AsFunctions))
        add(functionOption(function, links));
    return items.empty() ? AttributeValue(integersIn(list, hasField(list, AsTruth) ? AsTruth : AsInteger))
                         : items;
}

AttributeValue optionIn(Message option, const FunctionLinks& links)
{
    AttributeValue value = QString();
    forEachField(option, [&](const protobuf::Field& field) {
        switch (field.number) {
        case AsList:
            value = listOption(field.bytes(), links);
            break;
        case AsText:
            value = field.text();
            break;
        case AsInteger:
            value = field.integer();
            break;
        case AsReal:
            value = toText(field.real()).toDouble();
            break;
        case AsTruth:
            value = field.integer() != 0;
            break;
        case AsType:
            value = toText(dataTypeNumbered(field.integer()));
            break;
        case AsShape:
            value = shapeOption(field.bytes());
            break;
        case AsTensor:
            value = field.bytes().range();
            break;
        case AsFunction:
            value = functionOption(field.bytes(), links);
            break;
        default:
            break;
        }
    });
    return value;
}

/// A reference is `node` or `node:PORT`, and in a function `node:RESULT:INDEX`.
class NodesReader {
public:
    NodesReader(ViewedModel& model, const QString& name, std::vector<Message> nodes,
                const FunctionLinks& links)
        : graph(model, name), m_model(model), m_nodes(std::move(nodes)), m_links(links)
    {
    }

    /// `exported` are the references that something outside the nodes makes.
    void read(const QStringList& exported)
    {
        std::ranges::for_each(exported, [this](const QString& reference) { noteUse(reference); });
        for (const Message node : m_nodes) {
            for (const QString& reference : textsIn(node, DefInputs))
                noteUse(reference);
        }
        for (const Message node : m_nodes)
            noteAlias(node);
        for (const Message node : m_nodes)
            within(textIn(node, DefName), [&] { readNode(node); });
    }

    int valueOf(const QString& reference)
    {
        const QString node = reference.section(':', 0, 0);
        const Port port = portOf(reference);
        const bool isFirst = port == Port{} || (port.second == 0 && !m_references[node].empty() &&
                                                port == m_references[node].begin()->first);
        return graph.define(isFirst ? m_aliases.value(node, node) : reference);
    }

    ViewedGraph graph;

private:
    using Port = std::pair<QString, int>;

    static Port portOf(const QString& reference)
    {
        const QStringList parts = reference.split(':');
        // The main result sorts first.
        const bool isMain =
            parts.size() < 3 || parts[1] == "y" || parts[1] == "output" || parts[1] == "values";
        return {isMain ? QString() : parts[1], parts.size() > 1 ? parts.last().toInt() : 0};
    }

    void noteUse(const QString& reference)
    {
        if (!reference.startsWith('^'))
            m_references[reference.section(':', 0, 0)].emplace(portOf(reference), reference);
    }

    /// Freezing leaves an Identity behind each constant that was a variable.
    void noteAlias(Message node)
    {
        const QString type = textIn(node, DefOperator);
        const QString name = textIn(node, DefName);
        if (type == "Const")
            m_constants.insert(name);
        else if (const QStringList inputs = textsIn(node, DefInputs);
                 type == "Identity" && inputs.size() == 1 && m_constants.contains(inputs[0]))
            m_aliases[name] = inputs[0];
    }

    void addResults(NodeDraft& draft, std::map<QString, Message>& options)
    {
        const std::map<Port, QString>& used = m_references[draft.name];
        const bool hasFirst = used.empty() ? operatorTable().traitOf(draft.type, "gives").isEmpty()
                                           : used.begin()->first.second > 0;
        if (hasFirst)
            draft.node.outputs.push_back(graph.define(draft.name));
        const std::vector<Message> shapes = messagesIn(messageIn(options["_output_shapes"], AsList), AsShape);
        std::vector<int> positions(hasFirst ? 1 : 0);
        for (const auto& [port, reference] : used) {
            draft.node.outputs.push_back(valueOf(reference));
            positions.push_back(port.first.isEmpty() || shapes.size() == 1 ? port.second : -1);
        }
        // T is the type of the inputs, which most operators hand on.
        ElementType type = ElementType::Unknown;
        for (const char* option : {"T", "dtype", "DstT", "out_type", "output_type"}) {
            if (hasField(options[option], AsType))
                type = dataTypeNumbered(integerIn(options[option], AsType));
        }
        for (std::size_t i = 0; i < positions.size(); ++i) {
            Value& value = graph[draft.node.outputs[i]];
            value.isVariable = draft.type == "NextIteration";
            const bool isDeclared =
                hasField(options["shape"], AsShape) &&
                (draft.type.startsWith("Placeholder") || draft.type.startsWith("Variable"));
            const auto shape = std::size_t(positions[i]) < shapes.size() ? shapeIn(shapes[positions[i]])
                               : isDeclared ? shapeIn(messageIn(options["shape"], AsShape))
                                            : std::nullopt;
            if (shape)
                declare(value, type, *shape);
            else if (draft.type == "Placeholder")
                value.tensor.type = type;
        }
    }

    void readNode(Message node)
    {
        NodeDraft draft{.type = textIn(node, DefOperator), .name = textIn(node, DefName)};
        std::map<QString, Message> options = mapIn(node, DefOptions);
        if (draft.type == "Const") {
            Value& value = graph[graph.define(draft.name)];
            value.tensor =
                m_model.weights(draft.name, [&] { return tensorIn(messageIn(options["value"], AsTensor)); });
            value.hasShape = true;
        }
        if (draft.type == "Const" || m_aliases.contains(draft.name))
            return;
        for (const auto& [name, option] : options) {
            const bool isTypeOrInner = name.startsWith('_') || name.startsWith('T') ||
                                       name == "use_cudnn_on_gpu" || name.startsWith("config");
            if (name != "_output_shapes")
                draft.node.attributes.push_back({name, optionIn(option, m_links), isTypeOrInner});
        }
        QStringList earlier;
        for (const QString& reference : textsIn(node, DefInputs))
            reference.startsWith('^') ? earlier.append(reference.mid(1)) : draft.addInput(valueOf(reference));
        if (!earlier.isEmpty())
            draft.node.attributes.push_back({"runs_after", earlier.join(", "), true});
        if (draft.type == "DepthwiseConv2dNative" &&
            fieldOf<QString>(draft.node.attributes, "data_format") == "NCHW")
            draft.row = draft.type + "First";
        addResults(draft, options);
        if (draft.type == "Placeholder")
            graph.graph().inputs.push_back(draft.node.outputs[0]);
        else
            graph.add(std::move(draft));
    }

    ViewedModel& m_model;
    std::vector<Message> m_nodes;
    const FunctionLinks& m_links;
    /// By node: its results that are used, and how they are called.
    std::map<QString, std::map<Port, QString>> m_references;
    QSet<QString> m_constants;
    QHash<QString, QString> m_aliases;
};

void readFunction(ViewedModel& model, Message function, const FunctionLinks& links)
{
    const Message signature = messageIn(function, 1);
    NodesReader reader(model, textIn(signature, 1), messagesIn(function, 3), links);
    const std::vector<Message> shapes =
        messagesIn(messageIn(mapIn(function, 5)["_input_shapes"], AsList), AsShape);
    std::vector<int>& inputs = reader.graph.graph().inputs;
    for (const Message argument : messagesIn(signature, 2)) {
        const ElementType type = dataTypeNumbered(integerIn(argument, 3));
        const auto shape = inputs.size() < shapes.size() ? shapeIn(shapes[inputs.size()]) : std::nullopt;
        inputs.push_back(reader.graph.define(textIn(argument, 1)));
        reader.graph[inputs.back()].tensor.type = type;
        if (shape)
            declare(reader.graph[inputs.back()], type, *shape);
    }
    std::map<QString, Message> returned = mapIn(function, 4);
    QStringList results;
    for (const Message result : messagesIn(signature, 3))
        results << returned[textIn(result, 1)].text();
    reader.read(results);
    for (const QString& result : results)
        reader.graph.graph().outputs.push_back(reader.valueOf(result));
    reader.graph.finish();
}

} // namespace

void readGraphDef(ViewedModel& model, Message graph, const std::map<QString, Message>& signatures)
{
    const std::vector<Message> functions = messagesIn(messageIn(graph, 2), 1);
    const int index = int(model.model().graphs.size());
    FunctionLinks links;
    for (int i = 0; i < std::ssize(functions); ++i)
        links[textIn(messageIn(functions[i], 1), 1)] = index + 1 + i;
    QStringList exported;
    for (const auto& [key, stored] : signatures) {
        for (const auto& [name, port] : mapIn(stored, 2))
            exported << textIn(port, 1);
    }
    NodesReader reader(model, {}, messagesIn(graph, 1), links);
    reader.read(exported);
    std::vector<int>& outputs = reader.graph.graph().outputs;
    for (const auto& [key, stored] : signatures) {
        if (key.startsWith("__"))
            continue;
        Signature signature{key, index};
        for (const auto& [name, port] : mapIn(stored, 1))
            signature.inputs.push_back({name, reader.valueOf(textIn(port, 1))});
        for (const auto& [name, port] : mapIn(stored, 2)) {
            signature.outputs.push_back({name, reader.valueOf(textIn(port, 1))});
            outputs.push_back(signature.outputs.back().value);
            if (const auto shape = shapeIn(messageIn(port, 3)))
                declare(reader.graph[outputs.back()], dataTypeNumbered(integerIn(port, 2)), *shape);
        }
        model.model().signatures.push_back(std::move(signature));
    }
    if (outputs.empty())
        reader.graph.exposeLooseEnds();
    reader.graph.finish();
    for (const Message function : functions)
        readFunction(model, function, links);
}

} // namespace netloupe::tensorflow
