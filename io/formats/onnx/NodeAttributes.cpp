#include "io/formats/onnx/NodeAttributes.h"

#include "io/formats/onnx/Operators.h"
#include "io/formats/onnx/Tensors.h"
#include "io/formats/onnx/ValueTypes.h"
#include "model/core/Text.h"

namespace netloupe::onnx {
namespace {

AttributeValue textOrBytes(Message bytes)
{
    const QByteArray copy = bytes.view().toByteArray();
    return copy.isValidUtf8() ? AttributeValue(QString::fromUtf8(copy)) : memoryBytes(copy);
}

/// A field whose value is left out has the default of its kind.
AttributeValue emptyValueOf(AttributeKind kind)
{
    switch (kind) {
    case AttributeKind::Float:
        return 0.0;
    case AttributeKind::Int:
        return std::int64_t(0);
    case AttributeKind::Floats:
        return std::vector<double>();
    case AttributeKind::Ints:
        return std::vector<std::int64_t>();
    case AttributeKind::Strings:
        return Attributes();
    default:
        return QString();
    }
}

template <class List>
List& listIn(std::optional<AttributeValue>& value)
{
    if (!value || !std::holds_alternative<List>(*value))
        value = List();
    return std::get<List>(*value);
}

struct AttributeEncoder {
    MessageWriter& proto;

    AttributeKind operator()(std::int64_t number) const
    {
        proto.addInteger(AttributeField::Int, number);
        return AttributeKind::Int;
    }
    AttributeKind operator()(const Choice& choice) const { return (*this)(choice.number); }
    AttributeKind operator()(double number) const
    {
        proto.addReal(AttributeField::Float, float(number));
        return AttributeKind::Float;
    }
    AttributeKind operator()(const QString& text) const
    {
        proto.addText(AttributeField::String, text);
        return AttributeKind::String;
    }
    AttributeKind operator()(const std::vector<std::int64_t>& numbers) const
    {
        for (const std::int64_t number : numbers)
            proto.addInteger(AttributeField::Ints, number);
        return AttributeKind::Ints;
    }
    AttributeKind operator()(const std::vector<double>& numbers) const
    {
        for (const double number : numbers)
            proto.addReal(AttributeField::Floats, float(number));
        return AttributeKind::Floats;
    }
    AttributeKind operator()(const Attributes& texts) const
    {
        for (const Attribute& text : texts)
            proto.addText(AttributeField::Strings, attributeText(text.value));
        return AttributeKind::Strings;
    }
    AttributeKind operator()(const std::shared_ptr<const Tensor>& tensor) const
    {
        MessageWriter held;
        addTensorShape(held, tensor->shape);
        addTensorType(held, tensor->type);
        addTensorValues(held, *tensor);
        proto.addMessage(AttributeField::Tensor, held);
        return AttributeKind::Tensor;
    }
    template <class Other>
    AttributeKind operator()(const Other&) const
    {
        throw std::logic_error("No edit gives such an attribute.");
    }
};

} // namespace

Attribute readAttribute(Message proto, const AttributeParts& parts)
{
    const QString name = textIn(proto, AttributeField::Name);
    std::optional<AttributeValue> value;
    const auto append = [&](AttributeValue item) {
        auto& items = listIn<Attributes>(value);
        items.push_back({toText(items.size()), std::move(item)});
    };
    const auto tensor = [&](const Field& field, bool isSparse) {
        return std::make_shared<const Tensor>(parts.tensor(field.bytes(), isSparse));
    };
    forEachField(proto, [&](const Field& field) {
        switch (field.number) {
        case AttributeField::Float:
            value = double(field.real());
            break;
        case AttributeField::Int:
            value = integerAttributeValue(name, field.integer());
            break;
        case AttributeField::String:
            value = textOrBytes(field.bytes());
            break;
        case AttributeField::Tensor:
        case AttributeField::Sparse:
            value = tensor(field, field.number == AttributeField::Sparse);
            break;
        case AttributeField::Graph:
            value = parts.graph(field.bytes());
            break;
        case AttributeField::Type:
            value = typeText(field.bytes());
            break;
        case AttributeField::Reference:
            value = '@' + field.text();
            break;
        case AttributeField::Floats:
            return field.appendReals(listIn<std::vector<double>>(value));
        case AttributeField::Ints:
            return field.forEachInteger(
                [&](std::int64_t number) { listIn<std::vector<std::int64_t>>(value).push_back(number); });
        case AttributeField::Strings:
            return append(textOrBytes(field.bytes()));
        case AttributeField::Tensors:
        case AttributeField::Sparses:
            return append(tensor(field, field.number == AttributeField::Sparses));
        case AttributeField::Graphs:
            return append(parts.graph(field.bytes()));
        case AttributeField::Types:
            return append(typeText(field.bytes()));
        default:
            break;
        }
    });
    return {name, value ? std::move(*value)
                        : emptyValueOf(AttributeKind(std::uint8_t(integerIn(proto, AttributeField::Kind))))};
}

bool isAbsent(const Attribute& attribute)
{
    const auto* text = std::get_if<QString>(&attribute.value);
    return attribute.isDefault && text && text->isEmpty();
}

MessageWriter attributeProto(const Attribute& attribute)
{
    MessageWriter proto;
    proto.addText(AttributeField::Name, attribute.name);
    proto.addInteger(AttributeField::Kind, int(std::visit(AttributeEncoder{proto}, attribute.value)));
    return proto;
}

} // namespace netloupe::onnx
