#include "model/workspace/SelectionHistory.h"

#include "model/workspace/Workspace.h"

namespace netloupe {

SelectionHistory::SelectionHistory(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::selectionChanged, this, &SelectionHistory::record);
    connect(&workspace, &Workspace::fileRemoved, this,
            [this](const OpenFile* file) { forget(file->document()); });
    connect(&workspace, &Workspace::fileChanged, this,
            [this](const OpenFile*, const DocumentPtr& before) { forget(before); });
}

bool SelectionHistory::canGo(int steps) const
{
    return m_current + steps >= 0 && m_current + steps < std::ssize(m_visited);
}

void SelectionHistory::go(int steps)
{
    if (!canGo(steps))
        return;
    m_current += steps;
    m_workspace.select(m_visited[m_current]);
    Q_EMIT changed();
}

void SelectionHistory::record()
{
    constexpr std::size_t longest = 500;
    const Selection& selection = m_workspace.selection();
    if (!selection.document || (m_current >= 0 && m_visited[m_current] == selection))
        return;
    m_visited.resize(m_current + 1);
    if (m_visited.size() == longest)
        m_visited.erase(m_visited.begin());
    m_visited.push_back(selection);
    m_current = std::ssize(m_visited) - 1;
    Q_EMIT changed();
}

void SelectionHistory::forget(const DocumentPtr& document)
{
    m_current -=
        std::ranges::count(std::span(m_visited).first(m_current + 1), document, &Selection::document);
    std::erase_if(m_visited, [&](const Selection& each) { return each.document == document; });
    Q_EMIT changed();
}

} // namespace netloupe
