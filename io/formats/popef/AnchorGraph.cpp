#include "io/formats/popef/AnchorGraph.h"

#include "model/core/Text.h"

#include <map>
#include <set>

namespace netloupe {
namespace {

class AnchorGraphBuilder {
public:
    AnchorGraphBuilder(const Attributes& fields, const std::vector<Value>& anchors)
    {
        m_graph.name = fieldOf<QString>(fields, "executable");
        for (const Attribute& program : fieldOf<Attributes>(fields, "programs"))
            m_programNames[program.name.toLongLong()] = std::get<QString>(program.value);
        for (const Attribute& phase : fieldOf<Attributes>(fields, "program_flow")) {
            if (const auto& programs = std::get<std::vector<std::int64_t>>(phase.value); !programs.empty())
                addNode(phase.name, programs);
        }
        chainNodes();
        for (const Value& anchor : anchors)
            addAnchor(anchor);
    }

    Graph take() && { return std::move(m_graph); }

private:
    void addNode(const QString& name, const std::vector<std::int64_t>& programs)
    {
        QStringList names;
        for (const std::int64_t program : programs) {
            m_nodesOfProgram[program].insert(int(m_graph.nodes.size()));
            if (m_programNames.contains(program))
                names << m_programNames[program];
        }
        const OperatorFamily family = name == "main" ? OperatorFamily::Layer : OperatorFamily::Control;
        m_graph.nodes.push_back(
            {.op = std::make_shared<const Operator>(Operator{name, family}),
             .name = name,
             .attributes = {{"programs", programs}, {"names", names.join(", "), names.isEmpty()}}});
    }

    /// What one phase leaves on the device is what the next starts from.
    void chainNodes()
    {
        for (std::size_t node = 1; node < m_graph.nodes.size(); ++node) {
            m_graph.nodes[node - 1].outputs.push_back(int(m_graph.values.size()));
            m_graph.nodes[node].inputs.push_back(int(m_graph.values.size()));
            m_graph.values.push_back({.name = formatted("(device after %1)", m_graph.nodes[node - 1].name)});
        }
    }

    void addAnchor(const Value& anchor)
    {
        const int value = int(m_graph.values.size());
        m_graph.values.push_back(anchor);
        const std::int64_t direction = fieldOf<Choice>(anchor.attributes, "anchor").number;
        const bool isOutput = direction == outputAnchor;
        if (!isOutput && direction != inputAnchor)
            return;
        (isOutput ? m_graph.outputs : m_graph.inputs).push_back(value);
        std::set<int> nodes;
        for (const std::int64_t program : fieldOf<std::vector<std::int64_t>>(anchor.attributes, "programs")) {
            if (!m_nodesOfProgram.contains(program))
                addNode("program " + toText(program), {program});
            nodes.insert(m_nodesOfProgram[program].begin(), m_nodesOfProgram[program].end());
        }
        // A value has one producer; the anchor's attributes list all its programs.
        if (isOutput && !nodes.empty())
            m_graph.nodes[*nodes.begin()].outputs.push_back(value);
        for (const int node : isOutput ? std::set<int>() : nodes)
            m_graph.nodes[node].inputs.push_back(value);
    }

    Graph m_graph;
    std::map<std::int64_t, QString> m_programNames;
    std::map<std::int64_t, std::set<int>> m_nodesOfProgram;
};

} // namespace

Model anchorModel(const Attributes& fields, const std::vector<Value>& anchors)
{
    return {.name = fieldOf<QString>(fields, "executable"),
            .graphs = {AnchorGraphBuilder(fields, anchors).take()},
            .attributes = fields};
}

std::vector<Value> anchorsOf(const Model& model)
{
    std::vector<Value> anchors = model.graphs[0].values;
    std::erase_if(anchors, [](const Value& value) {
        return !findAttribute(value.attributes, QLatin1String("anchor"));
    });
    return anchors;
}

} // namespace netloupe
