#include "io/popefdocument/Popef.h"
#include "model/core/Error.h"

#include <map>
#include <set>

namespace netloupe {
namespace {

std::vector<std::int64_t> programNumbers(const std::vector<std::uint32_t>& programs)
{
    return {programs.begin(), programs.end()};
}

Attributes optionAttributes(const std::vector<popef::Option>& options)
{
    Attributes attributes;
    for (const popef::Option& option : options)
        attributes.push_back({QString::fromStdString(option.name), QString::fromStdString(option.value)});
    return attributes;
}

Attributes metadataAttributes(const popef::Metadata& metadata)
{
    const auto number = [](const char* name, std::int64_t value) {
        return Attribute{name, value, value == 0};
    };
    Attributes programs;
    for (const popef::ProgramInfo& program : metadata.programsMap)
        programs.push_back({toText(program.index), QString::fromStdString(program.name)});
    const popef::ProgramFlow& flow = metadata.programFlow;
    return {
        {"executable", QString::fromStdString(metadata.executable)},
        number("replication_factor", metadata.replicationFactor),
        number("num_ipus", metadata.numIpus),
        number("num_processes", metadata.numProcesses),
        number("ipu_version", metadata.ipuVersion),
        number("device_iterations", metadata.deviceIterations),
        {"is_pod", metadata.isPOD, !metadata.isPOD},
        {"is_inference", metadata.isInference, !metadata.isInference},
        {"seed_handle", QString::fromStdString(metadata.seedHandle), metadata.seedHandle.empty()},
        {"program_flow", Attributes{{"load", programNumbers(flow.load)},
                                    {"main", programNumbers(flow.main)},
                                    {"save", programNumbers(flow.save)}}},
        {"programs", programs, programs.empty()},
        {"engine_options", optionAttributes(metadata.engineOptions), metadata.engineOptions.empty()},
        {"device_options", optionAttributes(metadata.deviceOptions), metadata.deviceOptions.empty()},
    };
}

Value valueOfAnchor(const popef::Anchor& anchor)
{
    const QString type =
        QStringList{"UNKNOWN", "INPUT", "OUTPUT"}.value(int(anchor.type), toText(int(anchor.type)));
    Value value{.name = QString::fromStdString(anchor.name),
                .tensor = {elementTypeOfPopef(anchor.tensorInfo.dataType())},
                .attributes = {{"anchor", Choice{type, int(anchor.type)}},
                               {"handle", QString::fromStdString(anchor.handle), anchor.handle.empty()},
                               {"programs", programNumbers(anchor.programs)},
                               {"is_per_replica", anchor.isPerReplica, !anchor.isPerReplica},
                               {"use_remote_buffers", anchor.useRemoteBuffers, !anchor.useRemoteBuffers},
                               {"repeats", std::int64_t(anchor.repeats), anchor.repeats == 0}}};
    try {
        elementCount(anchor.tensorInfo.shape());
        value.tensor.shape = anchor.tensorInfo.shape();
    } catch (const Error&) { // The rest of the program relies on shapes that can be counted.
        value.attributes.push_back({"invalid_shape", anchor.tensorInfo.shape()});
    }
    return value;
}

class MetadataGraphBuilder {
public:
    explicit MetadataGraphBuilder(const popef::Metadata& metadata)
    {
        m_graph.name = QString::fromStdString(metadata.executable);
        for (const popef::ProgramInfo& program : metadata.programsMap)
            m_programNames[program.index] = QString::fromStdString(program.name);
        const popef::ProgramFlow& flow = metadata.programFlow;
        for (const auto& [name, programs] :
             {std::pair("load", &flow.load), {"main", &flow.main}, {"save", &flow.save}}) {
            if (!programs->empty())
                addNode(name, *programs);
        }
        chainNodes();
        for (const popef::Anchor& anchor : metadata.anchors)
            addAnchor(anchor);
    }

    Graph take() && { return std::move(m_graph); }

private:
    void addNode(const QString& name, const std::vector<std::uint32_t>& programs)
    {
        QStringList names;
        for (const std::uint32_t program : programs) {
            m_nodesOfProgram[program].insert(int(m_graph.nodes.size()));
            if (m_programNames.contains(program))
                names << m_programNames[program];
        }
        const OperatorFamily family = name == "main" ? OperatorFamily::Layer : OperatorFamily::Control;
        m_graph.nodes.push_back({.op = std::make_shared<const Operator>(Operator{name, family}),
                                 .name = name,
                                 .attributes = {{"programs", programNumbers(programs)},
                                                {"names", names.join(", "), names.isEmpty()}}});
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

    void addAnchor(const popef::Anchor& anchor)
    {
        const int value = int(m_graph.values.size());
        m_graph.values.push_back(valueOfAnchor(anchor));
        const bool isOutput = anchor.type == popef::TensorType::OUTPUT;
        if (!isOutput && anchor.type != popef::TensorType::INPUT)
            return;
        (isOutput ? m_graph.outputs : m_graph.inputs).push_back(value);
        std::set<int> nodes;
        for (const std::uint32_t program : anchor.programs) {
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
    std::map<std::uint32_t, QString> m_programNames;
    std::map<std::uint32_t, std::set<int>> m_nodesOfProgram;
};

} // namespace

Model modelOfMetadata(const popef::Metadata& metadata)
{
    return {.name = QString::fromStdString(metadata.executable),
            .graphs = {MetadataGraphBuilder(metadata).take()},
            .attributes = metadataAttributes(metadata)};
}

} // namespace netloupe
