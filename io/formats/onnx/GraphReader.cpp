#include "io/formats/onnx/GraphReader.h"

#include "io/core/GraphByNames.h"
#include "io/core/StoredTensor.h"
#include "io/formats/onnx/NodeAttributes.h"
#include "io/formats/onnx/ValueTypes.h"
#include "model/core/Error.h"

#include <QSet>

namespace netloupe::onnx {
namespace {

/// What a Constant node's attribute gives; without values if it refers to a function's attribute.
Tensor heldConstant(const Attribute& attribute)
{
    const AttributeValue& value = attribute.value;
    const auto bytesOf = [](const AttributeValue& text) {
        const auto* bytes = std::get_if<BytesPtr>(&text);
        return bytes ? (*bytes)->read(0, (*bytes)->size()) : attributeText(text).toUtf8();
    };
    if (const auto* tensor = std::get_if<std::shared_ptr<const Tensor>>(&value))
        return **tensor;
    if (const auto* number = std::get_if<std::int64_t>(&value))
        return Tensor::fromArray(Array::of<std::int64_t>({}, {*number}));
    if (const auto* number = std::get_if<double>(&value))
        return Tensor::fromArray(Array::of<float>({}, {float(*number)}));
    if (const auto* numbers = std::get_if<std::vector<std::int64_t>>(&value))
        return Tensor::fromArray(Array::of({std::ssize(*numbers)}, *numbers));
    if (const auto* numbers = std::get_if<std::vector<double>>(&value))
        return Tensor::fromArray(Array::fromDoubles(ElementType::Float32, {std::ssize(*numbers)}, *numbers));
    if (const auto* texts = std::get_if<Attributes>(&value)) {
        Array array{ElementType::String, {std::ssize(*texts)}};
        for (const Attribute& text : *texts)
            array.strings.push_back(bytesOf(text.value));
        return Tensor::fromArray(std::move(array));
    }
    return attribute.name == "value_string"
               ? Tensor::fromArray({ElementType::String, {}, {}, {bytesOf(value)}})
               : Tensor();
}

/// The fields of a GraphProto, sorted in one walk, since each walk passes every node and every weight.
struct GraphParts {
    explicit GraphParts(Message graph)
    {
        forEachField(graph, [this](const Field& field) {
            switch (field.number) {
            case GraphField::Name:
                name = field.text();
                return;
            case GraphField::Node:
                return nodes.push_back(field.bytes());
            case GraphField::Initializer:
                return initializers.push_back(field.bytes());
            case GraphField::SparseInitializer:
                return sparseInitializers.push_back(field.bytes());
            case GraphField::Input:
                return inputs.push_back(field.bytes());
            case GraphField::Output:
                return outputs.push_back(field.bytes());
            case GraphField::ValueInfo:
                return valueInfos.push_back(field.bytes());
            default:
                return;
            }
        });
    }

    QString name;
    std::vector<Message> nodes, initializers, sparseInitializers, inputs, outputs, valueInfos;
};

class GraphReader : GraphByNames {
public:
    GraphReader(ModelContext& context, int index, GraphReader* outer)
        : GraphByNames(index, outer), m_context(context), m_depth(outer ? outer->m_depth + 1 : 0)
    {
        if (m_depth > maxGraphDepth)
            fail(Tr::tr("Subgraphs are nested more than %1 deep, which is the limit. Export the model with "
                        "fewer levels."),
                 maxGraphDepth);
    }

    void readGraph(Message proto)
    {
        const GraphParts graph(proto);
        m_graph.name = graph.name;
        std::vector<Value> constants = readInitializers(graph);
        QSet<QString> constantNames;
        for (const Value& constant : constants)
            constantNames << constant.name;
        QSet<QString> defaulted;
        // Up to IR version 3, every initializer is listed as an input too.
        for (const Message input : graph.inputs) {
            if (const QString name = textIn(input, ValueInfoField::Name); !constantNames.contains(name))
                m_graph.inputs.push_back(define(name));
            else
                defaulted << name;
        }
        for (Value& constant : constants) {
            if (m_index == 0 && defaulted.contains(constant.name))
                constant.attributes.push_back({"also_input", true});
            const int index = define(constant.name);
            m_graph.values[index] = std::move(constant);
        }
        readNodes(graph.nodes);
        for (const Message output : graph.outputs)
            m_graph.outputs.push_back(resolve(textIn(output, ValueInfoField::Name)));
        declare(graph.inputs);
        declare(graph.outputs);
        declare(graph.valueInfos);
        m_context.model.graphs[m_index] = std::move(m_graph);
    }

    void readFunction(Message function)
    {
        m_graph.name = textIn(function, FunctionField::Name);
        for (const Message input : messagesIn(function, FunctionField::Input))
            m_graph.inputs.push_back(define(input.text()));
        readNodes(messagesIn(function, FunctionField::Node));
        for (const Message output : messagesIn(function, FunctionField::Output))
            m_graph.outputs.push_back(resolve(output.text()));
        declare(messagesIn(function, FunctionField::ValueInfo));
        m_context.model.graphs[m_index] = std::move(m_graph);
    }

private:
    /// A tensor that cannot be had leaves the rest of the model to be looked at.
    Tensor tensorOf(Message proto, bool isSparse, Value& described)
    {
        const TensorHeader header =
            readTensorHeader(isSparse ? messageIn(proto, SparseField::Values) : proto);
        described.name = header.name;
        if (!header.description.isEmpty())
            described.attributes.push_back({"description", header.description});
        if (isSparse)
            described.attributes.push_back({"stored_values", header.tensor.shape});
        if (header.external)
            described.attributes.push_back({"external_data", header.external->location});
        try {
            return isSparse ? m_context.tensors.sparse(proto) : m_context.tensors.dense(proto, header);
        } catch (const Error& error) {
            // All tensors of a file that is missing make one problem.
            report(header.external ? error.message()
                                   : formatted(Tr::tr("Tensor \"%1\": %2"), header.name, error.message()));
            Tensor unreadable{header.tensor.type, header.tensor.shape, {}, unreadableSource(error.message())};
            try {
                unreadable.count();
            } catch (const Error&) {
                unreadable.shape.clear();
            }
            return unreadable;
        }
    }

    void report(const QString& message) const
    {
        std::vector<Problem>& problems = m_context.problems;
        if (problems.empty() || problems.back().message != message)
            problems.push_back({Problem::Severity::Error, message});
    }

    std::vector<Value> readInitializers(const GraphParts& graph)
    {
        std::vector<Value> constants;
        for (const bool isSparse : {false, true}) {
            for (const Message proto : isSparse ? graph.sparseInitializers : graph.initializers) {
                Value& constant = constants.emplace_back();
                constant.tensor = tensorOf(proto, isSparse, constant);
            }
        }
        return constants;
    }

    void declare(const std::vector<Message>& infos)
    {
        for (const Message info : infos) {
            const QString name = textIn(info, ValueInfoField::Name);
            try {
                if (Value* value = find(name))
                    readValueInfo(info, *value);
            } catch (const Error& error) {
                report(formatted(Tr::tr("Tensor \"%1\": %2"), name, error.message()));
            }
        }
    }

    void readNodes(const std::vector<Message>& nodes)
    {
        // Outputs first, so that a node that is out of order does not take an outer value of that name.
        m_graph.nodes.resize(nodes.size());
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            for (const Message output : messagesIn(nodes[i], NodeField::Output))
                m_graph.nodes[i].outputs.push_back(output.empty() ? noValue : define(output.text()));
        }
        for (std::int64_t i = 0; i < std::ssize(nodes); ++i) {
            if (m_index == 0 && i % 1024 == 0)
                m_context.progress.report(i, std::ssize(nodes));
            try {
                readNode(nodes[i], m_graph.nodes[i]);
            } catch (const Error& error) {
                if (m_depth > 0)
                    throw;
                fail(Tr::tr("Node %1 of \"%2\": %3"), i, m_graph.name, error.message());
            }
        }
    }

    const OperatorFacts& factsFor(const QString& domain, const QString& name) const
    {
        OperatorFacts& facts = m_context.operators[{domain, name}];
        if (!facts.op)
            facts = factsOf(domain, name, m_context.opsets);
        return facts;
    }

    void readNode(Message proto, Node& node)
    {
        QString name;
        QString domain;
        QString overload;
        std::vector<Message> attributes;
        forEachField(proto, [&](const Field& field) {
            if (field.number == NodeField::Input)
                node.inputs.push_back(field.bytes().empty() ? noValue : resolve(field.text()));
            else if (field.number == NodeField::Name)
                node.name = field.text();
            else if (field.number == NodeField::Operator)
                name = field.text();
            else if (field.number == NodeField::Domain && field.text() != standardDomain)
                domain = field.text();
            else if (field.number == NodeField::Overload)
                overload = field.text();
            else if (field.number == NodeField::Attribute)
                attributes.push_back(field.bytes());
        });
        const OperatorFacts& facts = factsFor(domain, name);
        node.op = facts.op;
        if (name == "Constant" && domain.isEmpty() && attributes.size() == 1 && node.inputs.empty() &&
            takeConstant(attributes[0], node))
            return;
        node.attributes = facts.attributes;
        readAttributes(attributes, facts, node);
        if (const auto function = m_context.functions.find(functionKey(domain, name, overload));
            function != m_context.functions.end()) {
            node.op = std::make_shared<const Operator>(
                Operator{.name = name, .family = OperatorFamily::Control, .domain = domain});
            node.attributes.insert(node.attributes.begin(), {"function", GraphLink{function->second}});
        }
        addCaptures(node);
    }

    bool takeConstant(Message attribute, const Node& node)
    {
        if (node.outputs.size() != 1 || node.outputs[0] == noValue ||
            !textIn(attribute, AttributeField::Reference).isEmpty())
            return false;
        Value held;
        held.tensor = heldConstant(readAttribute(
            attribute, {[](Message) { return GraphLink(); },
                        [&](Message proto, bool isSparse) { return tensorOf(proto, isSparse, held); }}));
        Value& output = m_graph.values[node.outputs[0]];
        held.name = output.name;
        if (held.isConstant())
            output = held;
        return held.isConstant();
    }

    void readAttributes(const std::vector<Message>& protos, const OperatorFacts& facts, Node& node)
    {
        const AttributeParts parts{[this](Message body) {
                                       const int index = int(m_context.model.graphs.size());
                                       m_context.model.graphs.emplace_back();
                                       GraphReader(m_context, index, this).readGraph(body);
                                       return GraphLink{index};
                                   },
                                   [this](Message proto, bool isSparse) {
                                       Value ignored;
                                       return tensorOf(proto, isSparse, ignored);
                                   }};
        for (const Message proto : protos)
            putGiven(node.attributes, facts, readAttribute(proto, parts));
    }

    ModelContext& m_context;
    int m_depth;
};

} // namespace

QString functionKey(const QString& domain, const QString& name, const QString& overload)
{
    return (domain == standardDomain ? QString() : domain) + '\n' + name + '\n' + overload;
}

void readGraph(ModelContext& context, int index, Message graph)
{
    GraphReader(context, index, nullptr).readGraph(graph);
}

void readFunction(ModelContext& context, int index, Message function)
{
    GraphReader(context, index, nullptr).readFunction(function);
}

} // namespace netloupe::onnx
