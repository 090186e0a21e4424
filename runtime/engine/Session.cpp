#include "runtime/engine/Session.h"

#include "runtime/engine/GraphRunner.h"

namespace netloupe::interpreter {

Session::Session(const Model& model, int modelIndex, Machine& machine, const RunnerOptions& options,
                 Purpose purpose)
    : m_model(model), m_modelIndex(modelIndex), m_machine(machine), m_options(options), m_purpose(purpose),
      m_graphs(model.graphs.size()), m_isInitialized(model.graphs.size())
{
}

Session::~Session() = default;

GraphRunner& Session::graph(std::int64_t index)
{
    if (index < 0 || index >= std::ssize(m_graphs))
        fail(Tr::tr("There is no subgraph %1."), index);
    if (!m_graphs[index])
        m_graphs[index] = std::make_unique<GraphRunner>(*this, int(index));
    return *m_graphs[index];
}

std::int32_t Session::resourceNamed(const QString& name)
{
    const auto [entry, isNew] = m_resourceHandles.emplace(name, m_resources.size() + 1);
    if (isNew)
        m_resources.emplace_back(m_resourceDeclaration, m_machine);
    return entry->second;
}

Operand& Session::resource(std::int32_t handle)
{
    if (handle < 1 || handle > std::ssize(m_resources))
        fail(Tr::tr("There is no variable with the handle %1."), handle);
    return m_resources[handle - 1];
}

bool Session::claimInitializer(std::int64_t graph)
{
    const bool isFirst = !m_isInitialized[graph];
    m_isInitialized[graph] = true;
    return isFirst;
}

void Session::resetState()
{
    m_isInitialized.assign(m_isInitialized.size(), false);
    hashTables.clear();
    histories.clear();
    for (Operand& resource : m_resources)
        resource.dropValues();
    for (const auto& graph : m_graphs) {
        if (graph)
            graph->resetState();
    }
}

} // namespace netloupe::interpreter
