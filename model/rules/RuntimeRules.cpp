#include "model/rules/RuntimeRules.h"

#include <stdexcept>

namespace netloupe {
namespace {

std::vector<OperandRule> operandRulesOf(const QString& text, const QString& sharedType)
{
    std::vector<OperandRule> rules;
    for (QString word : text.split(',', Qt::SkipEmptyParts)) {
        OperandRule rule{.isOptional = word.contains('?'), .repeats = word.contains("...")};
        for (const QString& name : word.remove('?').remove('.').remove('*').split('|', Qt::SkipEmptyParts))
            rule.types.push_back(ruleTypeNamed(name == "T" ? sharedType : name));
        rules.push_back(std::move(rule));
    }
    return rules;
}

std::vector<TypeSignature> signaturesOf(const QStringList& forms, const QStringList& sharedTypes)
{
    std::vector<TypeSignature> signatures;
    for (const QString& form : forms) {
        for (const QString& type : form.contains('T') ? sharedTypes : QStringList{QString()})
            signatures.push_back(
                {operandRulesOf(form.section('>', 0, 0), type), operandRulesOf(form.section('>', 1), type)});
    }
    return signatures;
}

void addTrait(OperatorRules& rules, const QString& key, const QString& value)
{
    const QStringList items = value.split(',', Qt::SkipEmptyParts);
    const auto part = [](const QString& item, int index) { return item.section(':', index, index); };
    if (key == "shares") {
        rules.sharesAll = value == "all";
        for (const QString& item : rules.sharesAll ? QStringList() : items)
            rules.sharing.push_back(item.toInt());
    } else if (key == "fixed") {
        for (const QString& item : items)
            rules.fixedOutput[ruleTypeNamed(part(item, 0)).type] = {{1 / part(item, 1).toFloat()},
                                                                    {part(item, 2).toInt()}};
    } else if (key == "bias") {
        for (const QString& item : items)
            rules.biases.push_back({part(item, 0).toInt(), part(item, 1).toInt(), part(item, 2).toInt()});
    } else if (key == "rescales") {
        rules.rescaledType = ruleTypeNamed(value).type;
    } else if (key == "axis") {
        rules.weightAxis = value.toInt();
    } else if (key == "rank") {
        rules.maxRank = value.toInt();
    } else if (key == "input_type") {
        rules.inputTypeOption = value;
    } else if (key == "output_type") {
        rules.outputTypeOption = value;
    } else if (key == "channels") {
        rules.takesChannelScales = true;
    } else if (key == "strict") {
        rules.comparesAnyScales = true;
    } else if (key == "folded") {
        rules.isFolded = true;
    } else if (key == "hidden") {
        rules.hasHiddenScales = true;
    } else {
        throw std::logic_error("A table of rules has the unknown trait " + key.toStdString());
    }
}

VersionRule versionRuleOf(const QString& word)
{
    const QString head = word.section(':', 0, 0);
    VersionRule rule{head.section('@', 0, 0).toInt(), QVersionNumber::fromString(head.section('@', 1))};
    for (const QString& condition : word.section(':', 1).split('|', Qt::SkipEmptyParts))
        rule.conditions.push_back(condition.split('&'));
    return rule;
}

} // namespace

OperandRule::Type ruleTypeNamed(QString word)
{
    const bool needsScale = word.endsWith('q');
    const bool forbidsScale = word.endsWith('n');
    word.chop(needsScale || forbidsScale ? 1 : 0);
    static const QHash<QChar, QString> stems{{'f', "float"}, {'i', "int"}, {'u', "uint"}, {'c', "complex"}};
    const std::optional<ElementType> type =
        elementTypeNamed(word.size() > 1 && word[1].isDigit() ? stems[word[0]] + word.mid(1) : word);
    if (!type)
        throw std::logic_error("A table of rules has the unknown type " + word.toStdString());
    return {*type, needsScale, forbidsScale};
}

bool OperandRule::takes(const Tensor& tensor) const
{
    return types.empty() || std::ranges::any_of(types, [&](const Type& each) {
               return each.type == tensor.type &&
                      (tensor.quantization.isSet() ? !each.forbidsScale : !each.needsScale);
           });
}

const OperandRule* ruleAt(const std::vector<OperandRule>& rules, std::size_t position)
{
    if (position < rules.size())
        return &rules[position];
    return !rules.empty() && rules.back().repeats ? &rules.back() : nullptr;
}

RuntimeRules::RuntimeRules(QString name, const char* table, bool isComplete)
    : m_name(std::move(name)), m_isComplete(isComplete)
{
    enum Column : std::uint8_t { Names, Forms, SharedTypes, Traits, Versions };
    QStringList allTypes;
    for (const QString& line : QString(table).split('\n', Qt::SkipEmptyParts)) {
        const QStringList cells = line.split('\t');
        const auto words = [&](Column column) { return cells.value(column).split(' ', Qt::SkipEmptyParts); };
        if (cells[Names] == "*")
            allTypes = words(SharedTypes);
        if (line.startsWith('#') || cells[Names] == "*")
            continue;
        OperatorRules rules{
            signaturesOf(words(Forms), cells.value(SharedTypes) == "*" ? allTypes : words(SharedTypes))};
        for (const QString& trait : words(Traits))
            addTrait(rules, trait.section('=', 0, 0), trait.section('=', 1));
        std::ranges::transform(words(Versions), std::back_inserter(rules.versions), versionRuleOf);
        for (const QString& op : words(Names)) {
            if (m_rows.contains(op))
                throw std::logic_error("A table of rules has two rows for " + op.toStdString());
            m_rows.insert(op, rules);
        }
    }
}

const OperatorRules* RuntimeRules::of(const Operator& op) const
{
    const auto row = m_rows.constFind(op.name);
    // A custom operator may have a built-in's name.
    const bool isNamesake =
        row != m_rows.cend() && op.family == OperatorFamily::Custom && !row->versions.empty();
    return row == m_rows.cend() || isNamesake ? nullptr : &*row;
}

bool RuntimeRules::takes(const QString& op, std::size_t position, const Tensor& tensor) const
{
    const auto row = m_rows.constFind(op);
    if (!m_isComplete || row == m_rows.cend())
        return !m_isComplete;
    return row->signatures.empty() || std::ranges::any_of(row->signatures, [&](const TypeSignature& each) {
               const OperandRule* rule = ruleAt(each.inputs, position);
               return rule && rule->takes(tensor);
           });
}

const OperatorRules* rulesOf(const Model& model, const Node& node)
{
    return model.dialect && model.dialect->rules ? model.dialect->rules().of(*node.op) : nullptr;
}

int inputAt(const Node& node, int position)
{
    return position >= 0 && position < std::ssize(node.inputs) ? node.inputs[position] : noValue;
}

} // namespace netloupe
