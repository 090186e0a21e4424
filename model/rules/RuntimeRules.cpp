#include "model/rules/RuntimeRules.h"

#include <cmath>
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
    } else if (key == "custom") {
        rules.isCustom = true;
    } else if (key == "state") {
        rules.stateBytes = value.toInt();
    } else if (key == "method") {
        rules.method = value;
    } else if (key == "except") {
        std::erase_if(rules.limits, [&](const Limit& limit) { return items.contains(limit.measure); });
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

double boundOf(const QString& text, double open)
{
    if (text.isEmpty())
        return open;
    return text.section('/', 0, 0).toDouble() / (text.contains('/') ? text.section('/', 1).toDouble() : 1);
}

Limit limitOf(QString word)
{
    Limit limit{.isFatal = word.endsWith('!')};
    word.chop(limit.isFatal ? 1 : 0);
    limit.guard = word.section('?', 0, -2).split('&', Qt::SkipEmptyParts);
    const QString test = word.section('?', -1);
    const QString subject = test.section('=', 0, 0);
    limit.measure = subject.section('.', 0, 0);
    limit.operands = subject.section('.', 1).split(',', Qt::SkipEmptyParts);
    for (QString item : (test.contains('=') ? test.section('=', 1) : QString("1")).split(',')) {
        const bool excludesHigh = item.contains('<');
        item.remove('<');
        if (item.front().isLetter())
            limit.words << item;
        else
            limit.spans.push_back({boundOf(item.section("..", 0, 0), -HUGE_VAL),
                                   boundOf(item.section("..", -1), HUGE_VAL), excludesHigh});
    }
    return limit;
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
    enum Column : std::uint8_t { Names, Forms, SharedTypes, Traits, Versions, Limits };
    QStringList allTypes;
    std::vector<Limit> commonLimits;
    for (const QString& line : QString(table).split('\n', Qt::SkipEmptyParts)) {
        const QStringList cells = line.split('\t');
        const auto words = [&](Column column) { return cells.value(column).split(' ', Qt::SkipEmptyParts); };
        if (cells[Names] == "*") {
            allTypes = words(SharedTypes);
            std::ranges::transform(words(Limits), std::back_inserter(commonLimits), limitOf);
        }
        if (line.startsWith('@'))
            m_lists.insert(cells[Names].mid(1), words(Forms));
        if (QString("#@*").contains(line.front()))
            continue;
        OperatorRules rules{
            signaturesOf(words(Forms), cells.value(SharedTypes) == "*" ? allTypes : words(SharedTypes))};
        rules.limits = commonLimits;
        for (const QString& trait : words(Traits))
            addTrait(rules, trait.section('=', 0, 0), trait.section('=', 1));
        std::ranges::transform(words(Limits), std::back_inserter(rules.limits), limitOf);
        std::ranges::transform(words(Versions), std::back_inserter(rules.versions), versionRuleOf);
        for (const QString& op : words(Names)) {
            if (m_rows.contains(op))
                throw std::logic_error("A table of rules has two rows for " + op.toStdString());
            m_rows.insert(op, rules);
        }
    }
}

RuntimeRules::RuntimeRules(RuntimeRules base, QString name, const char* changes)
    : RuntimeRules(std::move(base))
{
    const RuntimeRules changed(std::move(name), changes, m_isComplete);
    m_name = changed.m_name;
    m_rows.insert(changed.m_rows);
    m_lists.insert(changed.m_lists);
}

const OperatorRules* RuntimeRules::of(const Operator& op) const
{
    const auto row = m_rows.constFind(op.name);
    // A custom operator may have a built-in's name.
    const bool isNamesake =
        row != m_rows.cend() && op.family == OperatorFamily::Custom && op.name.isUpper() && !row->isCustom;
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
