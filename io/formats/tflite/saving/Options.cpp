#include "io/formats/tflite/saving/Options.h"

#include "io/codec/flatbuffer/FlatAttributes.h"
#include "io/formats/tflite/Operators.h"
#include "io/formats/tflite/Schemas.h"
#include "io/formats/tflite/saving/FlexOptions.h"
#include "model/core/Error.h"
#include "model/core/Locale.h"
#include "model/input/TensorSpec.h"

#include <QRegularExpression>

namespace netloupe {
namespace {

std::optional<std::int64_t> numberNamed(const FlatEnum& choices, const QString& name)
{
    for (const auto& [number, member] : choices.members) {
        if (member.name.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return number;
    }
    return std::nullopt;
}

std::int64_t builtinNamed(Flavour format, const QString& name)
{
    const std::optional<std::int64_t> number =
        numberNamed(schemaOf(format).enumeration("BuiltinOperator"), name);
    if (!number || name.compare("CUSTOM", Qt::CaseInsensitive) == 0)
        fail(Tr::tr("There is no built-in operator \"%1\"."), name);
    return *number;
}

ElementType elementTypeOfField(const FlatField& field)
{
    if (field.kind == FlatField::Kind::Bool)
        return ElementType::Bool;
    const char* kind = field.kind == FlatField::Kind::Float    ? "float"
                       : field.kind == FlatField::Kind::Signed ? "int"
                                                               : "uint";
    return *elementTypeNamed(kind + toText(8 * field.size));
}

/// In the form of `like`.
AttributeValue parsedLike(const AttributeValue& like, ElementType type, const QString& text)
{
    const bool isList = std::holds_alternative<std::vector<std::int64_t>>(like) ||
                        std::holds_alternative<std::vector<double>>(like);
    if (kindOf(type) == TypeKind::Float)
        refuseDecimalComma(text);
    const QStringList words =
        isList ? text.split(QRegularExpression(R"([\s,;\[\]()]+)"), Qt::SkipEmptyParts) : QStringList{text};
    const std::vector<double> reals = parseValues(type, {words.size()}, words).toDoubles();
    if (std::holds_alternative<bool>(like))
        return reals[0] != 0;
    if (kindOf(type) == TypeKind::Float)
        return isList ? AttributeValue(reals) : reals[0];
    const std::vector<std::int64_t> integers(reals.begin(), reals.end());
    return isList ? AttributeValue(integers) : integers[0];
}

/// Empty for what is no number, text or list of numbers.
std::optional<FlatNode::Value> flatValueOf(const AttributeValue& value)
{
    return std::visit(
        []<class T>(const T& held) -> std::optional<FlatNode::Value> {
            if constexpr (std::is_same_v<T, bool>)
                return std::int64_t(held);
            else if constexpr (std::is_same_v<T, Choice>)
                return held.number;
            else if constexpr (std::is_same_v<T, GraphLink>)
                return std::int64_t(held.graph);
            else if constexpr (std::is_same_v<T, QString>)
                return held.toUtf8();
            else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::vector<std::int64_t>> ||
                               std::is_same_v<T, std::vector<double>>)
                return held;
            else
                return std::nullopt;
        },
        value);
}

/// NaN equals itself here, and a name may come twice, so that an untouched node is never written again.
bool isSameOption(const Attribute& option, const Node* before)
{
    const auto isSame = [&](const Attribute& old) {
        if (old.name != option.name || old.value.index() != option.value.index())
            return false;
        if (const auto* reals = std::get_if<std::vector<double>>(&option.value))
            return std::ranges::equal(std::as_bytes(std::span(*reals)),
                                      std::as_bytes(std::span(std::get<std::vector<double>>(old.value))));
        if (std::holds_alternative<std::vector<std::int64_t>>(option.value))
            return old.value == option.value;
        return attributeText(old.value) == attributeText(option.value);
    };
    return before && std::ranges::any_of(before->attributes, isSame);
}

} // namespace

QStringList builtinOperatorNames(Flavour format)
{
    QStringList names;
    for (const auto& [number, member] : schemaOf(format).enumeration("BuiltinOperator").members)
        names << member.name;
    names.removeIf([](const QString& name) {
        return name == "CUSTOM" || name == "DELEGATE" || name.startsWith("PLACEHOLDER");
    });
    names.sort();
    return names;
}

Node blankBuiltinNode(Flavour format, const QString& name)
{
    const OperatorCode code = builtinOperatorCode(builtinNamed(format, name), format);
    Node node{.op = code.op,
              .attributes =
                  code.options ? attributesOf(FlatTable(code.options), memoryBytes({})) : Attributes()};
    // The schema's default of 0 is no stride, window or temperature.
    static const QRegularExpression countsFromOne(
        "^(stride_|filter_|depth_multiplier|block_size|num_splits|values_count)");
    for (Attribute& option : node.attributes) {
        if (std::holds_alternative<std::int64_t>(option.value) && option.name.contains(countsFromOne))
            option = {option.name, std::int64_t(1)};
        else if (option.name == "beta")
            option = {option.name, 1.0};
    }
    return node;
}

Attribute parseNodeOption(const Model& model, const Node& node, const QString& fieldName, const QString& text)
{
    const auto old = std::ranges::find_if(node.attributes, [&](const Attribute& each) {
        return each.name.compare(fieldName, Qt::CaseInsensitive) == 0;
    });
    if (old == node.attributes.end()) {
        QStringList names;
        std::ranges::transform(node.attributes, std::back_inserter(names), &Attribute::name);
        fail(names.isEmpty() ? Tr::tr("%1 has no option \"%2\", and no other.%3")
                             : Tr::tr("%1 has no option \"%2\". It has: %3."),
             node.op->name, fieldName, names.join(", "));
    }
    const bool isCustom = node.op->family == OperatorFamily::Custom;
    if (!flatValueOf(old->value))
        fail(Tr::tr("The option \"%1\" cannot be changed: it is stored with bytes or tables that cannot be "
                    "typed."),
             old->name);
    if (std::holds_alternative<QString>(old->value))
        return {old->name, text};
    if (isCustom) {
        const bool isReal = std::holds_alternative<double>(old->value) ||
                            std::holds_alternative<std::vector<double>>(old->value);
        return {old->name, parsedLike(old->value,
                                      std::holds_alternative<bool>(old->value) ? ElementType::Bool
                                      : isReal                                 ? ElementType::Float32
                                                                               : ElementType::Int64,
                                      text)};
    }

    const FlatType* options =
        builtinOperatorCode(builtinNamed(flavourOf(model), node.op->name), flavourOf(model)).options;
    const FlatField* field = options ? options->find(old->name.toStdString()) : nullptr;
    if (!field)
        fail(Tr::tr("%1 does not use the option \"%2\"."), node.op->name, old->name);
    if (field->choices) {
        QStringList names;
        for (const auto& [number, member] : field->choices->members) {
            if (member.name.compare(text.trimmed(), Qt::CaseInsensitive) == 0)
                return {old->name, Choice{member.name, number}, number == field->defaultInteger};
            names << member.name;
        }
        fail(Tr::tr("\"%1\" is not one of %2."), text, names.join(", "));
    }
    const AttributeValue value = parsedLike(field->holdsGraphs ? AttributeValue(std::int64_t(0)) : old->value,
                                            elementTypeOfField(*field), text);
    if (!field->holdsGraphs)
        return {old->name, value};
    const std::int64_t graph = std::get<std::int64_t>(value);
    if (graph < 0 || graph >= std::ssize(model.graphs))
        fail(Tr::tr("%1 is %2, but there is no such subgraph."), old->name, graph);
    return {old->name, GraphLink{int(graph)}};
}

FlatNode operatorCodeNode(const FlatNode& model, Flavour format, const QString& name)
{
    const std::int64_t number = builtinNamed(format, name);
    FlatNode code = model.blank("operator_codes");
    code.set("deprecated_builtin_code", std::min<std::int64_t>(number, 127));
    code.set("builtin_code", number);
    return code;
}

void writeOptions(FlatNode& stored, Flavour format, const Node& node, const Node* before)
{
    Attributes changed = node.attributes;
    std::erase_if(changed, [&](const Attribute& option) { return isSameOption(option, before); });
    if (changed.empty())
        return;
    if (node.op->family == OperatorFamily::Custom) {
        const auto* inside = stored.find<FlatPayload>("custom_options");
        const auto* old = inside && inside->bytes->size() > 0
                              ? inside
                              : stored.find<FlatPayload>("large_custom_options_offset");
        const QByteArray options =
            withFlexOptions(old ? old->bytes->read(0, old->bytes->size()) : QByteArray(), changed);
        stored.erase("large_custom_options_offset");
        stored.erase("large_custom_options_size");
        return stored.set("custom_options", FlatPayload{memoryBytes(options)});
    }
    const FlatType* type = builtinOperatorCode(builtinNamed(format, node.op->name), format).options;
    const char* slot = numberNamed(*stored.type->find("builtin_options")->choices, type->name)
                           ? "builtin_options"
                           : "builtin_options_2";
    FlatNode::Nodes& options = stored.list(slot);
    if (options.empty() || options[0].type != type)
        options = {FlatNode{type}};
    for (const Attribute& option : changed) {
        if (const std::optional<FlatNode::Value> value = flatValueOf(option.value);
            value && (before || !option.isDefault))
            options[0].set(option.name.toStdString(), *value);
    }
}

} // namespace netloupe
