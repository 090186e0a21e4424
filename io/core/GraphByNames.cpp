#include "io/core/GraphByNames.h"

#include "model/core/Text.h"

namespace netloupe {

GraphByNames::GraphByNames(int index, GraphByNames* outer) : m_index(index), m_outer(outer)
{
    m_graph.parent = outer ? outer->m_index : -1;
}

Value* GraphByNames::find(const QString& name)
{
    return m_names.contains(name) ? &m_graph.values[m_names[name]] : nullptr;
}

int GraphByNames::define(const QString& name)
{
    const auto known = m_names.constFind(name);
    return known != m_names.cend() ? *known : redefine(name);
}

int GraphByNames::redefine(const QString& name)
{
    m_graph.values.push_back({.name = name, .hasShape = false});
    return m_names[name] = int(m_graph.values.size()) - 1;
}

bool GraphByNames::sees(const QString& name) const
{
    return m_names.contains(name) || (m_outer && m_outer->sees(name));
}

int GraphByNames::resolve(const QString& name)
{
    if (m_names.contains(name) || !m_outer || !m_outer->sees(name))
        return define(name);
    const int index = define(name);
    m_graph.values[index].capture = m_outer->capture(name);
    return index;
}

int GraphByNames::capture(const QString& name)
{
    const int value = resolve(name);
    const auto [entry, isNew] = m_capturePositions.emplace(value, int(m_captures.size()));
    if (isNew)
        m_captures.push_back(value);
    return entry->second;
}

void GraphByNames::addCaptures(Node& node)
{
    if (m_captures.empty())
        return;
    Operator op = *node.op;
    for (qsizetype i = op.inputNames.size(); i < std::ssize(node.inputs); ++i)
        op.inputNames << toText(i);
    op.inputNames.resize(std::ssize(node.inputs));
    op.inputNames << QStringList(std::ssize(m_captures), "captured");
    node.op = std::make_shared<const Operator>(std::move(op));
    node.captureCount = int(m_captures.size());
    node.inputs.insert(node.inputs.end(), m_captures.begin(), m_captures.end());
    m_captures.clear();
    m_capturePositions.clear();
}

} // namespace netloupe
