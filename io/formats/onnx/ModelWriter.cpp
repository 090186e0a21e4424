#include "io/formats/onnx/ModelWriter.h"

#include "io/formats/onnx/Fields.h"
#include "io/formats/onnx/NodeAttributes.h"
#include "io/formats/onnx/OnnxTypes.h"
#include "io/formats/onnx/ValueTypes.h"
#include "model/core/Error.h"
#include "model/edit/Declarations.h"
#include "model/graph/Calls.h"

#include "io/formats/onnx/Operators.h"
#include <QHash>

namespace netloupe::onnx {
namespace {

struct WriteContext {
    const Model& model;
    const Model& old;
    const ModelOrigin& origin;
    WeightStore& weights;
    /// Up to IR version 3, each initializer must be among its graph's inputs.
    bool listsInitializers;
    /// The file has left those versions, in which that did not make them inputs.
    bool unlistsInitializers;
};

class GraphWriter {
public:
    GraphWriter(const WriteContext& context, int index)
        : m_context(context), m_graph(context.model.graphs[index]), m_old(context.old.graphs[index]),
          m_origin(context.origin.graphs[index]), m_isComputed(m_graph.values.size())
    {
        for (const Value& value : m_old.values)
            m_valueOfOldName[value.name] = noValue;
        for (int value = 0; value < std::ssize(m_graph.values); ++value) {
            if (const Value* before = originalOf(value))
                m_valueOfOldName[before->name] = value;
        }
        for (const Node& node : m_graph.nodes) {
            for (const int output : node.outputs) {
                if (output != noValue)
                    m_isComputed[output] = true;
            }
        }
    }

    MessageWriter graph(Message old)
    {
        MessageWriter proto(old, {GraphField::Node, GraphField::Initializer, GraphField::SparseInitializer,
                                  GraphField::Input, GraphField::Output, GraphField::ValueInfo,
                                  GraphField::Annotation});
        addNodes(proto, GraphField::Node, old);
        const std::vector<int> added = addInitializers(proto, old);
        // Where a value is declared twice, each list keeps its own entry.
        const Infos inputs = infosIn(old, GraphField::Input);
        const Infos outputs = infosIn(old, GraphField::Output);
        const Infos others = infosIn(old, GraphField::ValueInfo);
        const auto addPort = [&](std::uint32_t number, int value, const Infos& own, const Infos& opposite) {
            proto.addMessage(number,
                             valueInfo(value, own.value(value, others.value(value, opposite.value(value)))));
        };
        for (const int input : listedInputs(old, added))
            addPort(GraphField::Input, input, inputs, outputs);
        for (const int output : m_graph.outputs)
            addPort(GraphField::Output, output, outputs, inputs);
        addValueInfos(proto, GraphField::ValueInfo, old, true);
        addAnnotations(proto, old);
        return proto;
    }

    MessageWriter function(Message old)
    {
        MessageWriter proto(old, {FunctionField::Input, FunctionField::Output, FunctionField::Node,
                                  FunctionField::DefaultAttribute, FunctionField::ValueInfo});
        for (const int input : m_graph.inputs)
            proto.addText(FunctionField::Input, nameOf(input));
        for (const int output : m_graph.outputs)
            proto.addText(FunctionField::Output, nameOf(output));
        // A function has no initializers.
        for (int value = 0; value < std::ssize(m_graph.values); ++value) {
            if (!isInitializer(value))
                continue;
            MessageWriter node;
            node.addText(NodeField::Output, nameOf(value));
            node.addText(NodeField::Operator, "Constant");
            node.addMessage(NodeField::Attribute, constantAttribute({}, value));
            proto.addMessage(FunctionField::Node, node);
        }
        addNodes(proto, FunctionField::Node, old);
        for (const Message attribute : messagesIn(old, FunctionField::DefaultAttribute))
            proto.addMessage(FunctionField::DefaultAttribute, keptAttribute(attribute, {}));
        addValueInfos(proto, FunctionField::ValueInfo, old, false);
        return proto;
    }

private:
    /// ValueInfoProtos by the value that they are about.
    using Infos = QHash<int, Message>;

    const Value* originalOf(int value) const
    {
        return m_origin.values[value] < 0 ? nullptr : &m_old.values[m_origin.values[value]];
    }

    QString nameOf(int value) const { return value == noValue ? QString() : m_graph.values[value].name; }
    int valueNamedIn(Message message, std::uint32_t number) const
    {
        return m_valueOfOldName.value(textIn(message, number), noValue);
    }

    bool isInitializer(int value) const
    {
        return value != noValue && m_graph.values[value].isConstant() && !m_graph.values[value].isOuter() &&
               !m_isComputed[value];
    }

    /// Null while the constant is as it was read.
    const Tensor* changedValuesOf(int value) const
    {
        const Value& now = m_graph.values[value];
        const Value* before = originalOf(value);
        return before && before->tensor.source == now.tensor.source && hasSameDeclaration(*before, now)
                   ? nullptr
                   : &now.tensor;
    }

    /// Gives the values that were no initializers before.
    std::vector<int> addInitializers(MessageWriter& proto, Message old) const
    {
        WeightStore& weights = m_context.weights;
        std::vector<bool> isWritten(m_graph.values.size());
        for (const Message tensor : messagesIn(old, GraphField::Initializer)) {
            if (const int value = valueNamedIn(tensor, TensorField::Name); isInitializer(value)) {
                proto.addMessage(GraphField::Initializer,
                                 weights.tensor(tensor, nameOf(value), changedValuesOf(value)));
                isWritten[value] = true;
            }
        }
        for (const Message tensor : messagesIn(old, GraphField::SparseInitializer)) {
            if (const int value = valueNamedIn(messageIn(tensor, SparseField::Values), TensorField::Name);
                isInitializer(value) && !changedValuesOf(value)) {
                proto.addMessage(GraphField::SparseInitializer, weights.sparseTensor(tensor, nameOf(value)));
                isWritten[value] = true;
            }
        }
        std::vector<int> added;
        for (int value = 0; value < std::ssize(m_graph.values); ++value) {
            if (isInitializer(value) && !isWritten[value]) {
                proto.addMessage(GraphField::Initializer,
                                 weights.tensor({}, nameOf(value), &m_graph.values[value].tensor));
                added.push_back(value);
            }
        }
        return added;
    }

    /// The inputs, with the initializers that the file lists among them at their old places.
    std::vector<int> listedInputs(Message old, const std::vector<int>& addedInitializers) const
    {
        std::vector<int> listed;
        auto next = m_graph.inputs.begin();
        for (const Message input : messagesIn(old, GraphField::Input)) {
            const int value = valueNamedIn(input, ValueInfoField::Name);
            if (isInitializer(value) && !m_context.unlistsInitializers)
                listed.push_back(value);
            else if (!isInitializer(value) && next != m_graph.inputs.end())
                listed.push_back(*next++);
        }
        listed.insert(listed.end(), next, m_graph.inputs.end());
        if (m_context.listsInitializers)
            listed.insert(listed.end(), addedInitializers.begin(), addedInitializers.end());
        return listed;
    }

    Infos infosIn(Message old, std::uint32_t number) const
    {
        Infos infos;
        for (const Message info : messagesIn(old, number))
            infos[valueNamedIn(info, ValueInfoField::Name)] = info;
        return infos;
    }

    bool isRedeclared(int value) const
    {
        return !originalOf(value) || !hasSameDeclaration(*originalOf(value), m_graph.values[value]);
    }

    /// For a value without a value_info: the reader worked its shape out, and no edit has changed that.
    bool wasOnlyInferred(int value) const
    {
        const int before = m_origin.values[value];
        return !isRedeclared(value) && !originalOf(value)->isConstant() &&
               std::ranges::count(m_old.outputs, before) + std::ranges::count(m_old.inputs, before) == 0;
    }

    MessageWriter valueInfo(int index, Message old) const
    {
        const Value& value = m_graph.values[index];
        const bool replacesType = old.empty() || isRedeclared(index);
        MessageWriter proto(
            old, {ValueInfoField::Name, replacesType ? ValueInfoField::Type : ValueInfoField::Name});
        proto.addText(ValueInfoField::Name, value.name);
        if (replacesType && onnxNumberOf(value.tensor.type) > 0)
            proto.addMessage(ValueInfoField::Type, tensorTypeOf(value));
        return proto;
    }

    void addValueInfos(MessageWriter& proto, std::uint32_t number, Message old, bool arePortsDeclared) const
    {
        std::vector<bool> isWritten(m_graph.values.size());
        for (const Message info : messagesIn(old, number)) {
            const auto found = m_valueOfOldName.constFind(textIn(info, ValueInfoField::Name));
            if (found == m_valueOfOldName.cend()) {
                proto.addBytes(number, info.view());
            } else if (*found != noValue && (!isRedeclared(*found) ||
                                             m_graph.values[*found].tensor.type != ElementType::Unknown)) {
                proto.addMessage(number, valueInfo(*found, info));
                isWritten[*found] = true;
            }
        }
        for (const int output : arePortsDeclared ? m_graph.outputs : std::vector<int>())
            isWritten[output] = true;
        for (int value = 0; value < std::ssize(m_graph.values); ++value) {
            const Value& computed = m_graph.values[value];
            if (m_isComputed[value] && !isWritten[value] && !computed.isConstant() &&
                !wasOnlyInferred(value) && onnxNumberOf(computed.tensor.type) > 0)
                proto.addMessage(number, valueInfo(value, {}));
        }
    }

    /// They name a tensor, and in pairs the tensors of its scale and zero point.
    void addAnnotations(MessageWriter& proto, Message old) const
    {
        const auto renamed = [&](Message message, std::uint32_t number,
                                 const std::vector<std::uint32_t>& leftOut) {
            MessageWriter copy(message, leftOut);
            const int value = valueNamedIn(message, number);
            copy.addText(number, value == noValue ? textIn(message, number) : nameOf(value));
            return copy;
        };
        for (const Message annotation : messagesIn(old, GraphField::Annotation)) {
            if (m_valueOfOldName.value(textIn(annotation, PairField::Key), 0) == noValue)
                continue;
            MessageWriter copy = renamed(annotation, PairField::Key, {PairField::Key, PairField::Value});
            for (const Message pair : messagesIn(annotation, PairField::Value))
                copy.addMessage(PairField::Value, renamed(pair, PairField::Value, {PairField::Value}));
            proto.addMessage(GraphField::Annotation, copy);
        }
    }

    void addNodes(MessageWriter& proto, std::uint32_t number, Message old) const
    {
        const std::vector<Message> stored = messagesIn(old, number);
        if (stored.size() != m_old.nodes.size())
            fail(Tr::tr("The file has changed since it was opened. Reload it."));
        for (std::size_t i = 0; i < m_graph.nodes.size(); ++i) {
            const int origin = m_origin.nodes[i];
            proto.addMessage(number, origin < 0
                                         ? node(m_graph.nodes[i], {}, {})
                                         : node(m_graph.nodes[i], m_old.nodes[origin], stored[origin]));
        }
    }

    MessageWriter node(const Node& node, const Node& before, Message old) const
    {
        const bool isRenamed = node.name != before.name;
        MessageWriter proto(old, {NodeField::Input, NodeField::Output, NodeField::Attribute,
                                  isRenamed ? NodeField::Name : NodeField::Input});
        for (const int input : node.operands())
            proto.addText(NodeField::Input, nameOf(input));
        for (const int output : node.outputs)
            proto.addText(NodeField::Output, nameOf(output));
        if (isRenamed)
            proto.addText(NodeField::Name, node.name);
        if (!before.op)
            proto.addText(NodeField::Operator, node.op->name);
        if (!before.op && !node.op->domain.isEmpty())
            proto.addText(NodeField::Domain, node.op->domain);
        if (isConstantNode(m_graph, node) && changedValuesOf(node.outputs[0]))
            proto.addMessage(
                NodeField::Attribute,
                constantAttribute(messageIn(messageIn(old, NodeField::Attribute), AttributeField::Tensor),
                                  node.outputs[0]));
        else
            addAttributes(proto, node, before, old);
        return proto;
    }

    MessageWriter constantAttribute(Message oldTensor, int value) const
    {
        MessageWriter proto;
        proto.addText(AttributeField::Name, "value");
        proto.addMessage(AttributeField::Tensor,
                         m_context.weights.tensor(oldTensor, {}, &m_graph.values[value].tensor));
        proto.addInteger(AttributeField::Kind, int(AttributeKind::Tensor));
        return proto;
    }

    void addAttributes(MessageWriter& proto, const Node& node, const Node& before, Message old) const
    {
        // Edits keep an attribute's position.
        std::map<QString, const Attribute*> changed;
        QHash<QString, const Attribute*> all;
        for (std::size_t i = 0; i < node.attributes.size(); ++i) {
            const Attribute& attribute = node.attributes[i];
            all[attribute.name] = &attribute;
            if (i < before.attributes.size() ? attribute != before.attributes[i] : !attribute.isDefault)
                changed[attribute.name] = &attribute;
        }
        const auto addChanged = [&](const Attribute& attribute) {
            if (!isAbsent(attribute))
                proto.addMessage(NodeField::Attribute, attributeProto(attribute));
        };
        for (const Message stored : messagesIn(old, NodeField::Attribute)) {
            const QString name = textIn(stored, AttributeField::Name);
            if (const auto entry = changed.extract(name))
                addChanged(*entry.mapped());
            else
                proto.addMessage(NodeField::Attribute,
                                 keptAttribute(stored, all.contains(name) ? linkedGraphs({*all[name]})
                                                                          : std::vector<int>()));
        }
        for (const auto& [name, attribute] : changed)
            addChanged(*attribute);
    }

    /// Its tensors and bodies are written anew, since they may have moved or changed.
    MessageWriter keptAttribute(Message old, const std::vector<int>& bodies) const
    {
        using Held = AttributeField;
        MessageWriter proto(
            old, {Held::Tensor, Held::Tensors, Held::Sparse, Held::Sparses, Held::Graph, Held::Graphs});
        auto body = bodies.begin();
        forEachField(old, [&](const Field& field) {
            if (field.number == Held::Tensor || field.number == Held::Tensors) {
                proto.addMessage(field.number, m_context.weights.tensor(field.bytes()));
            } else if (field.number == Held::Sparse || field.number == Held::Sparses) {
                proto.addMessage(field.number, m_context.weights.sparseTensor(field.bytes()));
            } else if (field.number == Held::Graph || field.number == Held::Graphs) {
                if (body == bodies.end())
                    fail(Tr::tr("The attribute \"%1\" holds a graph where none is expected."),
                         textIn(old, Held::Name));
                proto.addMessage(field.number, GraphWriter(m_context, *body++).graph(field.bytes()));
            }
        });
        return proto;
    }

    const WriteContext& m_context;
    const Graph& m_graph;
    const Graph& m_old;
    const ModelOrigin::GraphOrigin& m_origin;
    /// noValue for a value that has been removed.
    QHash<QString, int> m_valueOfOldName;
    std::vector<bool> m_isComputed;
};

QString descriptionOf(const Model& model)
{
    const Attribute* description = findAttribute(model.attributes, QLatin1String("description"));
    return description ? attributeText(description->value) : QString();
}

void addMetadata(MessageWriter& proto, Message old, std::map<QString, BytesPtr> changes)
{
    const auto addPair = [&](const QString& key, const BytesPtr& value) {
        if (!value)
            return;
        const QByteArray text = value->read(0, value->size());
        if (!text.isValidUtf8())
            fail(Tr::tr("ONNX metadata must be UTF-8 text, and \"%1\" is not."), key);
        MessageWriter pair;
        pair.addText(PairField::Key, key);
        pair.addBytes(PairField::Value, text);
        proto.addMessage(ModelField::Metadata, pair);
    };
    for (const Message pair : messagesIn(old, ModelField::Metadata)) {
        if (const auto change = changes.extract(textIn(pair, PairField::Key)))
            addPair(change.key(), change.mapped());
        else
            proto.addBytes(ModelField::Metadata, pair.range());
    }
    for (const auto& [key, value] : changes)
        addPair(key, value);
}

} // namespace

BytesPtr rewriteModel(Message old, const Model& model, const ModelOrigin& origin, WeightStore& weights)
{
    const auto irVersion = fieldOf<std::int64_t>(model.attributes, irVersionAttribute);
    const WriteContext context{model,         origin.document->models[origin.model],
                               origin,        weights,
                               irVersion < 4, irVersion >= 4 && integerIn(old, ModelField::IrVersion) < 4};
    const auto opsets = fieldOf<Attributes>(model.attributes, opsetsAttribute);
    const bool hasNewOpsets = opsets != fieldOf<Attributes>(context.old.attributes, opsetsAttribute);
    const bool isDescribedAnew = descriptionOf(model) != descriptionOf(context.old);
    std::vector<std::uint32_t> replaced{ModelField::Graph, ModelField::Function, ModelField::Metadata};
    if (isDescribedAnew)
        replaced.push_back(ModelField::Doc);
    if (hasNewOpsets)
        replaced.insert(replaced.end(), {ModelField::IrVersion, ModelField::Opset});
    MessageWriter proto(old, replaced);
    if (hasNewOpsets) {
        proto.addInteger(ModelField::IrVersion, irVersion);
        for (const Attribute& opset : opsets) {
            MessageWriter pair;
            pair.addText(PairField::Key, opset.name == standardDomain ? QString() : opset.name);
            pair.addInteger(PairField::Value, std::get<std::int64_t>(opset.value));
            proto.addMessage(ModelField::Opset, pair);
        }
    }
    if (isDescribedAnew)
        proto.addText(ModelField::Doc, descriptionOf(model));
    proto.addMessage(ModelField::Graph, GraphWriter(context, 0).graph(messageIn(old, ModelField::Graph)));
    int graph = 0;
    const std::vector<bool> isUncalled = graphsLeftUncalled(model, context.old, origin.isPruned);
    for (const Message function : messagesIn(old, ModelField::Function)) {
        if (!isUncalled[++graph])
            proto.addMessage(ModelField::Function, GraphWriter(context, graph).function(function));
    }
    addMetadata(proto, old, origin.metadata);
    if (!std::in_range<std::int32_t>(proto.size()))
        fail(Tr::tr("An ONNX file holds less than 2 GiB, but this one would have %1. Move the weights to "
                    "external data."),
             bytesText(proto.size()));
    return proto.bytes();
}

} // namespace netloupe::onnx
