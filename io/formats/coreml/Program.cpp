#include "io/codec/protobuf/Numbers.h"
#include "io/core/ByteReader.h"
#include "io/core/StoredTensor.h"
#include "io/formats/coreml/Parts.h"
#include "model/core/Error.h"
#include "model/tensor/Views.h"

namespace netloupe::coreml {
namespace {

using protobuf::Message;

enum OperationField : std::uint8_t {
    OperationType = 1,
    OperationInputs,
    OperationOutputs,
    OperationBlocks,
    OperationAttributes
};
enum ValueField : std::uint8_t { ValueType = 2, ValueInline, ValueInFile = 5 };

/// State wraps a tensor's type. Lists and dictionaries stay without one.
void declareTyped(Value& value, Message type)
{
    using enum ElementType;
    static const std::map<std::int64_t, ElementType> types{
        {1, Bool},      {2, String}, {10, Float16},      {11, Float32},   {12, Float64},
        {13, BFloat16}, {21, Int8},  {22, Int16},        {23, Int32},     {24, Int64},
        {25, Int4},     {31, UInt8}, {32, UInt16},       {33, UInt32},    {34, UInt64},
        {35, UInt4},    {36, UInt2}, {40, Float8E4M3FN}, {41, Float8E5M2}};
    const Message tensor = messageIn(hasField(type, 5) ? messageIn(messageIn(type, 5), 1) : type, 1);
    if (tensor.empty())
        return;
    Shape shape;
    for (const Message size : messagesIn(tensor, 3))
        shape.push_back(hasField(size, 1) ? integerIn(messageIn(size, 1), 1) : -1);
    const auto found = types.find(integerIn(tensor, 1));
    declare(value, found == types.end() ? Unknown : found->second, shape);
}

/// The offset is that of a record, which says where the values are.
BytesPtr blobIn(const FolderPtr& folder, Message place)
{
    const QString path = textIn(place, 1).remove("@model_path/");
    if (!folder)
        fail(Tr::tr("Its values are in \"%1\", which a model inside another file cannot reach."), path);
    const BytesPtr file = folder->open(path);
    return within(path, [&] {
        ByteReader record(byteRange(file, integerIn(place, 2), 24));
        if (record.number<std::uint32_t>() != 0xDEADBEEF)
            fail(Tr::tr("The file is damaged or cut short at byte %1."), integerIn(place, 2));
        record.skip(4);
        const auto size = record.number<std::int64_t>();
        return byteRange(file, record.number<std::int64_t>(), size);
    });
}

Tensor programValue(Message stored, const FolderPtr& folder)
{
    constexpr std::uint32_t bytesField = 7;
    Value declared;
    declareTyped(declared, messageIn(stored, ValueType));
    const ElementType type = declared.tensor.type;
    const Shape& shape = declared.tensor.shape;
    if (type == ElementType::Unknown || (type == ElementType::String && hasField(stored, ValueInFile)))
        fail(Tr::tr("The type \"%1\" is not supported."),
             integerIn(messageIn(messageIn(stored, ValueType), 1), 1));
    if (hasField(stored, ValueInFile))
        return storedTensor(type, shape, blobIn(folder, messageIn(stored, ValueInFile)));
    const Message lists = messageIn(messageIn(stored, ValueInline), 1);
    const protobuf::Field list = lists.empty() ? protobuf::Field() : firstField(lists);
    if (const Message bytes = list.number == bytesField ? messageIn(list.payload, 1) : Message();
        !bytes.empty() && type != ElementType::String)
        return storedTensor(type, shape, bytes.range());
    return reshaped(listedTensor(list.payload, 1, list.number == 1 ? ElementType::Float32 : type), shape);
}

/// Programs give every stride and flag as a constant. Such small ones read better as options.
std::optional<AttributeValue> asOption(const Tensor& tensor)
{
    constexpr std::int64_t longest = 16;
    const bool isReal = kindOf(tensor.type) == TypeKind::Float;
    if (tensor.type == ElementType::Unknown || tensor.shape.size() > 1 || tensor.count() > longest ||
        (!tensor.shape.empty() && tensor.type != ElementType::Int32 && tensor.type != ElementType::Bool))
        return std::nullopt;
    const Array array = tensor.read();
    if (tensor.type == ElementType::String)
        return QString::fromUtf8(array.strings[0]);
    if (isReal)
        return array.textAt(0).toDouble();
    Shape numbers(array.count());
    std::ranges::transform(array.toDoubles(), numbers.begin(),
                           [](double number) { return std::int64_t(std::clamp(number, -9e18, 9e18)); });
    return !tensor.shape.empty()              ? AttributeValue(numbers)
           : tensor.type == ElementType::Bool ? AttributeValue(numbers[0] != 0)
                                              : numbers[0];
}

class BlockReader {
public:
    BlockReader(ViewedModel& model, const FolderPtr& folder, const QString& name, ViewedGraph* outer,
                const BlockReader* around)
        : m_model(model), m_folder(folder), m_around(around), m_graph(model, name, outer)
    {
    }

    GraphLink read(const std::vector<Message>& inputs, Message block)
    {
        for (const Message input : inputs)
            m_graph.graph().inputs.push_back(declared(input));
        for (const Message operation : messagesIn(block, 3))
            readOperation(operation);
        for (const QString& output : textsIn(block, 2))
            m_graph.graph().outputs.push_back(valueOf(output));
        return m_graph.finish();
    }

private:
    int declared(Message named)
    {
        const int value = m_graph.redefine(textIn(named, 1));
        declareTyped(m_graph[value], messageIn(named, 2));
        return value;
    }

    const Tensor* constantNamed(const QString& name) const
    {
        const auto found = m_constants.find(name);
        return found != m_constants.end() ? &found->second
               : m_around                 ? m_around->constantNamed(name)
                                          : nullptr;
    }

    /// A constant becomes a value only once it is an operand.
    int valueOf(const QString& name)
    {
        const Tensor* constant = m_graph.find(name) ? nullptr : constantNamed(name);
        if (!constant)
            return m_graph.resolve(name);
        const int value = m_graph.define(name);
        m_graph[value].tensor = *constant;
        m_graph[value].hasShape = true;
        return value;
    }

    Tensor tensorOf(const QString& name, Message stored) const
    {
        return m_model.weights(name, [&] { return programValue(stored, m_folder); });
    }

    void bind(const QString& role, const QString& name, const Tensor* constant, bool isOperand,
              NodeDraft& draft)
    {
        if (const auto option = constant && !isOperand ? asOption(*constant) : std::nullopt)
            draft.node.attributes.push_back({role, *option});
        else
            draft.addInput(name.isEmpty() && constant
                               ? m_graph.addConstant(draft.name + '/' + role, *constant)
                               : valueOf(name),
                           role);
    }

    void readInputs(Message operation, NodeDraft& draft)
    {
        // They come as a map, so the table gives their order.
        const QStringList first =
            operatorTable().operatorNamed(draft.type).inputNames + QStringList{"x", "y", "values"};
        const std::map<QString, Message> byRole = mapIn(operation, OperationInputs);
        std::vector<std::pair<QString, Message>> inputs(byRole.begin(), byRole.end());
        std::ranges::stable_sort(inputs, {},
                                 [&](const auto& input) { return std::size_t(first.indexOf(input.first)); });
        for (const auto& [role, argument] : inputs) {
            const std::vector<Message> bindings = messagesIn(argument, 1);
            for (const Message binding : bindings) {
                const QString name = textIn(binding, 1);
                const Tensor given = name.isEmpty() ? tensorOf(draft.name, messageIn(binding, 2)) : Tensor();
                bind(role, name, name.isEmpty() ? &given : constantNamed(name),
                     first.contains(role) || bindings.size() > 1, draft);
            }
        }
    }

    void readOperation(Message operation)
    {
        const std::vector<Message> outputs = messagesIn(operation, OperationOutputs);
        std::map<QString, Message> attributes = mapIn(operation, OperationAttributes);
        NodeDraft draft{.type = textIn(operation, OperationType),
                        .name = outputs.empty() ? QString() : textIn(outputs[0], 1)};
        if (draft.type == "const") {
            m_constants[draft.name] = tensorOf(draft.name, attributes["val"]);
            return;
        }
        readInputs(operation, draft);
        attributes.erase("name");
        for (const auto& [role, stored] : attributes) {
            const Tensor given = tensorOf(draft.name, stored);
            bind(role, {}, &given, false, draft);
        }
        int number = 0;
        for (const Message block : messagesIn(operation, OperationBlocks)) {
            const QString name = formatted("block%1", number++);
            draft.node.attributes.push_back(
                {name, BlockReader(m_model, m_folder, draft.name + '/' + name, &m_graph, this)
                           .read(messagesIn(block, 1), block)});
        }
        for (const Message output : outputs)
            draft.node.outputs.push_back(declared(output));
        m_graph.add(std::move(draft));
    }

    ViewedModel& m_model;
    const FolderPtr& m_folder;
    const BlockReader* m_around;
    ViewedGraph m_graph;
    std::map<QString, Tensor> m_constants;
};

} // namespace

GraphLink readProgram(ViewedModel& model, Message program, const FolderPtr& folder, ViewedGraph* outer)
{
    const std::map<QString, Message> byName = mapIn(program, 2);
    if (byName.empty())
        fail(Tr::tr("The model has no graph."));
    std::vector<std::pair<QString, Message>> functions(byName.begin(), byName.end());
    std::ranges::stable_partition(functions, [](const auto& function) { return function.first == "main"; });
    const GraphLink first{int(model.model().graphs.size())};
    for (const auto& [name, function] : functions) {
        // A function has a block for each operator set, and names its own.
        const QString opset = textIn(function, 2);
        putAttribute(model.model().attributes, {"opset", opset});
        BlockReader(model, folder, name, outer, nullptr)
            .read(messagesIn(function, 1), mapIn(function, 3)[opset]);
    }
    return first;
}

} // namespace netloupe::coreml
