#include "io/core/OperatorTable.h"

#include <stdexcept>

namespace netloupe {
namespace {

template <class Enum>
Enum memberNamed(const QStringList& names, const QString& name)
{
    if (!names.contains(name))
        throw std::logic_error("An operator table has the unknown word " + name.toStdString());
    return Enum(names.indexOf(name));
}

std::vector<int> positionsIn(const QString& text)
{
    std::vector<int> positions;
    for (const QString& word : text.split(',', Qt::SkipEmptyParts))
        positions.push_back(word.toInt());
    return positions;
}

CostRule costRuleOf(const QStringList& words)
{
    CostRule rule{memberNamed<CostRule::Form>(
        {"", "gather", "spread", "dot", "rows", "gates", "einsum", "attention", "places"}, words.value(0))};
    for (const QString& word : words.mid(1)) {
        if (word[0].isLetter())
            rule.flags << word;
        else
            rule.numbers.push_back(word.toInt());
    }
    return rule;
}

ScaleRoles scaleRolesOf(const QHash<QString, QString>& traits)
{
    ScaleRoles roles{.packed = positionsIn(traits["packed"]),
                     .packedScales = positionsIn(traits["packed_scales"]),
                     .bitsOption = traits["bits"]};
    for (const QString& role : traits["scaled"].split(',', Qt::SkipEmptyParts)) {
        const QStringList parts = role.split(':');
        roles.scaled.push_back(
            {parts[0] == "out" ? -1 : parts[0].toInt(), parts.value(1).toInt(), parts.value(2).toInt()});
    }
    return roles;
}

} // namespace

OperatorTable::OperatorTable(const char* text)
{
    enum Column : std::uint8_t { Names, Family, Kind, Cost, Inputs, Outputs, Traits };
    for (const QString& line : QString(text).split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith('#'))
            continue;
        const QStringList cells = line.split('\t');
        const auto words = [&](Column column) { return cells.value(column).split(' ', Qt::SkipEmptyParts); };
        Row row;
        for (const QString& trait : words(Traits))
            row.traits.insert(trait.section('=', 0, 0), trait.section('=', 1));
        for (const QString& name : words(Names)) {
            row.op = {.name = name.section(':', -1),
                      .family = memberNamed<OperatorFamily>({"Other", "Layer", "Activation", "Pool",
                                                             "Normalization", "Arithmetic", "Shape", "Data",
                                                             "Quantization", "Control", "Custom"},
                                                            cells.value(Family)),
                      .inputNames = words(Inputs),
                      .outputNames = words(Outputs),
                      .cost = costRuleOf(words(Cost)),
                      .scales = scaleRolesOf(row.traits),
                      .hasPlainFilters = row.traits.contains("filters"),
                      .keepsScale = row.traits.contains("keeps_scale")};
            row.op.kind = words(Kind).value(0, row.op.kind);
            row.op.does = row.traits.value("does", row.op.does);
            if (m_rows.contains(name))
                throw std::logic_error("An operator table has two rows for " + name.toStdString());
            m_rows.insert(name, row);
        }
    }
}

Operator OperatorTable::operatorNamed(const QString& name, const QString& domain) const
{
    auto row = m_rows.constFind(domain + ':' + name);
    // A file's own names may hold a colon too.
    if (row == m_rows.cend() && !name.contains(':'))
        row = m_rows.constFind(name);
    Operator op = row == m_rows.cend() ? Operator{name} : row->op;
    op.domain = domain;
    return op;
}

QString OperatorTable::traitOf(const QString& name, const QString& key) const
{
    return m_rows.value(name).traits.value(key);
}

} // namespace netloupe
