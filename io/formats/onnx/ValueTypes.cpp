#include "io/formats/onnx/ValueTypes.h"

#include "io/formats/onnx/Fields.h"
#include "io/formats/onnx/OnnxTypes.h"
#include "model/core/Error.h"

namespace netloupe::onnx {
namespace {

constexpr int maxTypeDepth = 32;

void readShape(Message shape, Value& value)
{
    Shape sizes;
    QStringList symbols;
    for (const Message dimension : messagesIn(shape, shapeDimensionField)) {
        std::int64_t size = -1;
        QString symbol;
        forEachField(dimension, [&](const Field& field) {
            if (field.number == DimensionField::Size)
                size = field.integer();
            else if (field.number == DimensionField::Symbol)
                symbol = field.text();
        });
        // Some exporters write an open size as -1.
        sizes.push_back(size < 0 ? 1 : size);
        symbols << (size >= 0 ? QString() : symbol.isEmpty() ? "?" : symbol);
    }
    elementCount(sizes);
    value.hasShape = true;
    value.tensor.shape = sizes;
    value.openDimensions = symbols.join(QString()).isEmpty() ? QStringList() : symbols;
}

void readTensorType(Message type, Value& value)
{
    if (value.tensor.type == ElementType::Unknown)
        value.tensor.type = onnxTypeOf(integerIn(type, TypePartField::Element));
    if (const std::vector<Message> shapes = messagesIn(type, TypePartField::Shape);
        !shapes.empty() && !value.hasShape)
        readShape(shapes.back(), value);
}

QString nestedTypeText(Message type, int depth)
{
    if (depth > maxTypeDepth)
        fail(Tr::tr("A type is nested more than %1 deep, which is the limit. Export the model with a flatter "
                    "one."),
             maxTypeDepth);
    QString text = "?";
    forEachField(type, [&](const Field& field) {
        const auto inner = [&](std::uint32_t number) {
            return nestedTypeText(messageIn(field.bytes(), number), depth + 1);
        };
        if (field.number == TypeField::Tensor || field.number == TypeField::Sparse) {
            Value value{.hasShape = false};
            readTensorType(field.bytes(), value);
            text = (field.number == TypeField::Sparse ? "sparse " : "") +
                   (value.hasShape ? declaredText(value) : toText(value.tensor.type));
        } else if (field.number == TypeField::Sequence || field.number == TypeField::Optional) {
            text = (field.number == TypeField::Sequence ? "sequence<" : "optional<") +
                   inner(TypePartField::Element) + '>';
        } else if (field.number == TypeField::Map) {
            text = "map<" + toText(onnxTypeOf(integerIn(field.bytes(), TypePartField::Element))) + ", " +
                   inner(TypePartField::MapValue) + '>';
        } else if (field.number == TypeField::Opaque) {
            text = "opaque";
        }
    });
    return text;
}

} // namespace

QString typeText(Message type)
{
    return nestedTypeText(type, 0);
}

void readValueInfo(Message info, Value& value)
{
    const auto note = [&](const char* name, const QString& text) {
        if (!text.isEmpty() && !findAttribute(value.attributes, QLatin1String(name)))
            value.attributes.push_back({name, text});
    };
    const Message type = messageIn(info, ValueInfoField::Type);
    forEachField(type, [&](const Field& field) {
        if (field.number == TypeField::Tensor)
            return readTensorType(field.bytes(), value);
        if (field.number == TypeField::Denotation)
            return note("denotation", field.text());
        note("type", typeText(type));
        // An optional tensor is given as any other is.
        const Message held =
            field.number == TypeField::Optional
                ? messageIn(messageIn(field.bytes(), TypePartField::Element), TypeField::Tensor)
                : Message();
        if (!held.empty())
            readTensorType(held, value);
        else if (value.tensor.type == ElementType::Unknown)
            value.tensor.type = ElementType::Variant;
    });
    note("description", textIn(info, ValueInfoField::Doc));
    addPairs(value.attributes, "metadata", messagesIn(info, ValueInfoField::Metadata));
}

MessageWriter tensorTypeOf(const Value& value)
{
    MessageWriter shape;
    for (qsizetype axis = 0; axis < std::ssize(value.tensor.shape); ++axis) {
        MessageWriter dimension;
        if (const QString symbol = value.openDimensions.value(axis); symbol.isEmpty())
            dimension.addInteger(DimensionField::Size, value.tensor.shape[axis]);
        else if (symbol != "?")
            dimension.addText(DimensionField::Symbol, symbol);
        shape.addMessage(shapeDimensionField, dimension);
    }
    MessageWriter tensor;
    tensor.addInteger(TypePartField::Element, onnxNumberOf(value.tensor.type));
    if (value.hasShape)
        tensor.addMessage(TypePartField::Shape, shape);
    MessageWriter type;
    type.addMessage(TypeField::Tensor, tensor);
    return type;
}

void addPairs(Attributes& attributes, const QString& name, const std::vector<Message>& pairs)
{
    Attributes nested;
    for (const Message pair : pairs)
        nested.push_back({textIn(pair, PairField::Key), textIn(pair, PairField::Value)});
    if (!nested.empty())
        attributes.push_back({name, std::move(nested), true});
}

} // namespace netloupe::onnx
