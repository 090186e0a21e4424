#include "model/edit/ScaleSpreader.h"

#include "model/core/Text.h"
#include "model/edit/ModelEditor.h"
#include "model/edit/ModelEdits.h"
#include "model/edit/PackageEdits.h"
#include "model/graph/ScaleOperands.h"
#include "model/rules/Scales.h"
#include "model/tensor/Conversions.h"

namespace netloupe {

void ScaleSpreader::requantize(const Place& value, const Quantization& to)
{
    Tensor& tensor = m_draft.change(value.model).graphs[value.graph].values[value.value].tensor;
    if (tensor.hasValues())
        tensor.source = quantized(realValues(tensor), tensor.type, to).source;
    tensor.quantization = to;
    noteChange(value);
}

void ScaleSpreader::noteChange(const Place& value)
{
    m_changed.insert(value);
}

const ScaleSpreader::Links& ScaleSpreader::linksOf(const Place& value)
{
    const auto [found, isNew] = m_links.try_emplace({value.model, value.graph});
    Links& links = found->second;
    if (!isNew)
        return links;
    const Model& model = m_draft.document.models[value.model];
    const Graph& graph = model.graphs[value.graph];
    const bool hasScaleOperands = !model.dialect->editor->keepsScalesOnTensors();
    links.groupsOf.resize(graph.values.size());
    for (int index = 0; index < std::ssize(graph.nodes); ++index) {
        const Node& node = graph.nodes[index];
        const OperatorRules* rules = rulesOf(model, node);
        auto [group, outputs] = rules ? sharingOperands(*rules, graph, node) : SharingOperands();
        group.insert(group.end(), outputs.begin(), outputs.end());
        for (const int member : group)
            links.groupsOf[member].push_back(int(links.groups.size()));
        if (rules && fixedOutputScale(*rules, graph, node))
            links.fixedBy[node.outputs[0]] = index;
        std::set<int> known(group.begin(), group.end());
        for (const ScaleOperand& operand : scaleOperandsOf(node))
            known.insert(operand.value);
        for (const std::vector<int>* operands : {&node.inputs, &node.outputs}) {
            for (const int operand : *operands) {
                if (hasScaleOperands ? !known.contains(operand) : !rules || rules->hasHiddenScales)
                    links.hiddenIn[operand] = index;
            }
        }
        links.groups.push_back(std::move(group));
    }
    return links;
}

std::vector<Place> ScaleSpreader::neighboursOf(const Place& value)
{
    const Document& document = m_draft.document;
    const Links& links = linksOf(value);
    std::vector<Place> neighbours;
    for (const int group : links.groupsOf[value.value]) {
        for (const int member : links.groups[group])
            neighbours.push_back({value.model, value.graph, -1, member});
    }
    for (const Package::Edge& edge :
         document.package ? std::span(document.package->edges) : std::span<const Package::Edge>()) {
        const Place from = valueAtPort(document, edge.from, false);
        const Place to = valueAtPort(document, edge.to, true);
        if ((from == value || to == value) && document.models[from.model].isNetwork() &&
            document.models[to.model].isNetwork())
            neighbours.push_back(from == value ? to : from);
    }
    return neighbours;
}

QString ScaleSpreader::obstacleAt(const Place& value)
{
    const Graph& graph = m_draft.document.graphAt(value);
    const Links& links = linksOf(value);
    const QString& key = graph.values[value.value].key;
    if (const auto fixed = links.fixedBy.find(value.value); fixed != links.fixedBy.end())
        return formatted(Tr::tr("Node %1 (%2) gives \"%3\" a fixed range."), fixed->second,
                         graph.nodes[fixed->second].op->name, key);
    if (!graph.values[value.value].tensor.quantization.isSet())
        return {};
    if (const auto hidden = links.hiddenIn.find(value.value); hidden != links.hiddenIn.end())
        return formatted(
            Tr::tr("Node %1 (%2) depends on the scale of \"%3\" in a way that cannot be followed."),
            hidden->second, graph.nodes[hidden->second].op->name, key);
    const auto isPort = [&](const std::vector<int>& ports) {
        return std::ranges::count(ports, value.value) > 0;
    };
    const auto& signatures = m_draft.document.models[value.model].signatures;
    if (value.graph > 0 && (isPort(graph.inputs) || isPort(graph.outputs)) &&
        std::ranges::count(signatures, value.graph, &Signature::graph) == 0)
        return formatted(
            Tr::tr("\"%1\" must have the scale that the caller of its subgraph gives or expects."), key);
    return {};
}

QString ScaleSpreader::spread(const Place& value, const Quantization& from, const Quantization& to)
{
    QString obstacle = obstacleAt(value);
    const bool passesUnscaled = !m_draft.document.models[value.model].dialect->editor->keepsScalesOnTensors();
    std::set<Place> seen{value};
    for (std::vector<Place> pending{value}; !pending.empty() && !to.isPerAxis();) {
        const Place next = pending.back();
        pending.pop_back();
        for (const Place& neighbour : neighboursOf(next)) {
            const Quantization& own = m_draft.document.valueAt(neighbour).tensor.quantization;
            if (!(own.isSet() ? isSameScale(own, from) : passesUnscaled) || !seen.insert(neighbour).second)
                continue;
            if (obstacle.isEmpty())
                obstacle = obstacleAt(neighbour);
            if (linksOf(neighbour).fixedBy.contains(neighbour.value))
                continue;
            if (own.isSet())
                requantize(neighbour, to);
            pending.push_back(neighbour);
        }
    }
    return obstacle;
}

bool ScaleSpreader::commit()
{
    // Scales as operands are new values, which renumber the others.
    std::vector<std::pair<QString, Quantization>> scales;
    for (const Place& place : m_changed) {
        const Value& value = m_draft.document.valueAt(place);
        if (!m_draft.document.models[place.model].dialect->editor->keepsScalesOnTensors() &&
            value.tensor.quantization.isSet())
            scales.emplace_back(value.key, value.tensor.quantization);
    }
    for (const auto& [key, quantization] : scales) {
        const Place place = requiredValue(m_draft.document, key);
        m_draft.document.models[place.model].dialect->editor->setQuantization(m_draft, place, quantization);
    }
    m_links.clear();
    return !std::exchange(m_changed, {}).empty();
}

} // namespace netloupe
