#include "io/formats/onnx/Operators.h"

#include "io/formats/onnx/OnnxTypes.h"
#include "io/formats/onnx/operators.tsv.h"
#include "io/formats/onnx/signatures.tsv.h"
#include "model/core/Error.h"
#include "model/edit/EditText.h"

#include <QRegularExpression>

namespace netloupe::onnx {

namespace {

enum Column : std::uint8_t {
    DomainColumn,
    NameColumn,
    VersionColumn,
    InputsColumn,
    OutputsColumn,
    AttributesColumn
};

/// By domain and name, then by the first opset in which the row holds.
using SignatureTable = std::map<std::pair<QString, QString>, std::map<std::int64_t, QStringList>>;

const SignatureTable& signatureTable()
{
    static const SignatureTable table = [] {
        SignatureTable rows;
        for (const QString& line : QString(embedded::onnx_signatures_tsv).split('\n', Qt::SkipEmptyParts)) {
            if (const QStringList row = line.split('\t'); !line.startsWith('#'))
                rows[{row[DomainColumn], row[NameColumn]}][row[VersionColumn].toInt()] = row;
        }
        return rows;
    }();
    return table;
}

const QStringList* rowOf(const QString& domain, const QString& name, const Opsets& opsets)
{
    const auto versions = signatureTable().find({domain, name});
    if (versions == signatureTable().end() || !opsets.contains(domain))
        return nullptr;
    const auto later = versions->second.upper_bound(opsets.at(domain));
    return later == versions->second.begin() ? nullptr : &std::prev(later)->second;
}

bool namesType(const QString& attribute)
{
    return attribute == "to" || attribute == "dtype" || attribute == "output_dtype" ||
           attribute == "stash_type";
}

AttributeValue parseAttributeValue(const QString& name, AttributeKind kind, const QString& text)
{
    static const QRegularExpression separators(R"([\s,;\[\]()]+)");
    switch (kind) {
    case AttributeKind::Float:
        return double(float(parseNumber(text)));
    case AttributeKind::Int:
        if (namesType(name) && text[0].isLetter())
            return integerAttributeValue(name, onnxNumberOf(parseType(text)));
        if (const qsizetype truth = QStringList{"false", "true"}.indexOf(text.toLower()); truth >= 0)
            return std::int64_t(truth);
        return integerAttributeValue(name, parseInteger(text));
    case AttributeKind::String:
        return text;
    case AttributeKind::Tensor:
        return std::make_shared<const Tensor>(tensorFromSpec(text));
    case AttributeKind::Floats: {
        std::vector<double> numbers = parseNumbers(text);
        std::ranges::transform(numbers, numbers.begin(), [](double number) { return float(number); });
        return numbers;
    }
    case AttributeKind::Ints: {
        std::vector<std::int64_t> numbers;
        std::ranges::transform(text.split(separators, Qt::SkipEmptyParts), std::back_inserter(numbers),
                               parseInteger);
        return numbers;
    }
    case AttributeKind::Strings: {
        Attributes items;
        for (const QString& item : text.split(','))
            items.push_back({toText(items.size()), item.trimmed()});
        return items;
    }
    default:
        fail(Tr::tr("The attribute \"%1\" cannot be set from text."), name);
    }
}

/// For an operator that is not standard, the value that the node has tells the kind.
AttributeKind kindHeldBy(const Attribute& attribute)
{
    const AttributeValue& value = attribute.value;
    return std::holds_alternative<double>(value) ? AttributeKind::Float
           : std::holds_alternative<std::int64_t>(value) || std::holds_alternative<Choice>(value)
               ? AttributeKind::Int
           : std::holds_alternative<QString>(value)                   ? AttributeKind::String
           : std::holds_alternative<std::vector<double>>(value)       ? AttributeKind::Floats
           : std::holds_alternative<std::vector<std::int64_t>>(value) ? AttributeKind::Ints
                                                                      : AttributeKind::Unknown;
}

Opsets opsetsOfModel(const Model& model)
{
    Opsets opsets;
    for (const Attribute& opset :
         std::get<Attributes>(findAttribute(model.attributes, QLatin1String(opsetsAttribute))->value))
        opsets[opset.name == standardDomain ? QString() : opset.name] = std::get<std::int64_t>(opset.value);
    return opsets;
}

} // namespace

AttributeValue integerAttributeValue(const QString& name, std::int64_t number)
{
    if (namesType(name) && onnxTypeOf(number) != ElementType::Unknown)
        return Choice{toText(onnxTypeOf(number)), number};
    return number;
}

const OperatorTable& operatorTable()
{
    static const OperatorTable table(embedded::onnx_operators_tsv);
    return table;
}

OperatorFacts factsOf(const QString& domain, const QString& name, const Opsets& opsets)
{
    Operator op = operatorTable().operatorNamed(name, domain);
    OperatorFacts facts;
    if (const QStringList* row = rowOf(domain, name, opsets)) {
        const auto words = [&](Column column) { return row->at(column).split(' ', Qt::SkipEmptyParts); };
        op.version = int(std::min<std::int64_t>(opsets.at(domain), INT_MAX));
        op.inputNames = words(InputsColumn);
        op.outputNames = words(OutputsColumn);
        for (const QString& word : words(AttributesColumn)) {
            const QString attribute = word.section(':', 0, 0);
            const auto kind = AttributeKind(word.section(':', 1).section('=', 0, 0).toInt());
            const QString usual = word.section('=', 1);
            facts.kinds[attribute] = kind;
            facts.attributes.push_back(
                {attribute,
                 usual.isEmpty() ? AttributeValue(usual) : parseAttributeValue(attribute, kind, usual),
                 true});
        }
    } else {
        op.family = OperatorFamily::Custom;
    }
    facts.op = std::make_shared<const Operator>(std::move(op));
    return facts;
}

void putGiven(Attributes& attributes, const OperatorFacts& facts, Attribute given)
{
    const std::span usual(attributes.data(), facts.attributes.size());
    if (const auto same = std::ranges::find(usual, given.name, &Attribute::name); same == usual.end())
        attributes.push_back(std::move(given));
    else if (*same != given)
        *same = std::move(given);
}

QStringList operatorNames(const Model& model)
{
    const Opsets opsets = opsetsOfModel(model);
    QStringList names;
    for (const auto& [key, versions] : signatureTable()) {
        // A body cannot be typed in, and a constant has no input to be put after.
        if (const QStringList* row = rowOf(key.first, key.second, opsets);
            row && operatorTable().operatorNamed(key.second).family != OperatorFamily::Control &&
            !row->at(InputsColumn).isEmpty())
            names << key.second;
    }
    return names;
}

Node blankNode(const Model& model, const QString& name)
{
    const QStringList names = operatorNames(model).filter(
        QRegularExpression(QRegularExpression::anchoredPattern(QRegularExpression::escape(name.trimmed())),
                           QRegularExpression::CaseInsensitiveOption));
    const Opsets opsets = opsetsOfModel(model);
    for (const auto& [domain, version] : names.isEmpty() ? Opsets() : opsets) {
        if (rowOf(domain, names[0], opsets)) {
            const OperatorFacts facts = factsOf(domain, names[0], opsets);
            return {.op = facts.op, .attributes = facts.attributes};
        }
    }
    fail(Tr::tr("The model's opsets have no operator \"%1\" that can be inserted."), name);
}

Attribute parseAttribute(const Model& model, const Node& node, const QString& name, const QString& text)
{
    const OperatorFacts facts = factsOf(node.op->domain, node.op->name, opsetsOfModel(model));
    QStringList known;
    for (const Attribute& attribute : node.attributes) {
        const AttributeKind kind =
            facts.kinds.contains(attribute.name) ? facts.kinds.at(attribute.name) : kindHeldBy(attribute);
        if (kind == AttributeKind::Unknown || kind == AttributeKind::Graph)
            continue;
        known << attribute.name;
        if (attribute.name.compare(name, Qt::CaseInsensitive) != 0)
            continue;
        const auto usual = std::ranges::find(facts.attributes, attribute.name, &Attribute::name);
        if (text.trimmed().isEmpty())
            return usual == facts.attributes.end() ? Attribute{attribute.name, QString(), true} : *usual;
        Attribute parsed{attribute.name, within(attribute.name, [&] {
                             return parseAttributeValue(attribute.name, kind, text.trimmed());
                         })};
        parsed.isDefault = usual != facts.attributes.end() && *usual == parsed;
        return parsed;
    }
    if (known.isEmpty())
        fail(Tr::tr("%1 has no attributes that can be set."), node.op->name);
    fail(Tr::tr("%1 has no attribute \"%2\" that can be set. It has: %3."), node.op->name, name,
         known.join(", "));
}

} // namespace netloupe::onnx
