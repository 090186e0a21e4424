#include "model/compare/ComparedSide.h"

#include "model/core/Error.h"
#include "model/document/Ports.h"

#include <set>

namespace netloupe {
namespace {

Place valueIn(const Place& graph, int value)
{
    return {graph.model, graph.graph, -1, value};
}

int addMember(ComparedSide& side, const Place& place, const Place& node)
{
    const auto [found, isNew] = side.memberByPlace.emplace(place, int(side.members.size()));
    if (const Value& value = side.document->valueAt(place); isNew)
        side.members.push_back({.key = value.key,
                                .names = {value.name},
                                .tensor = value.tensor,
                                .entry = value.isConstant() ? tensorEntry(value.key, value.tensor) : nullptr,
                                .place = place,
                                .node = value.isConstant() ? Place() : node,
                                .isConstant = value.isConstant()});
    return found->second;
}

void addGraph(ComparedSide& side, Place place)
{
    const Graph& graph = side.document->graphAt(place);
    for (place.node = 0; place.node < std::ssize(graph.nodes); ++place.node) {
        side.nodes.push_back(place);
        for (const int value : graph.nodes[place.node].inputs) {
            if (value != noValue && graph.values[value].isConstant())
                addMember(side, valueIn(place, value), {});
        }
        for (const int value : graph.nodes[place.node].outputs) {
            if (value != noValue)
                addMember(side, valueIn(place, value), place);
        }
    }
}

ComparedSide sideOfGraphs(ComparedSide::Kind kind, const DocumentPtr& document, const QString& signature,
                          bool takesAllGraphs)
{
    ComparedSide side{kind, document, signature};
    const Ports ports = portsOf(*document, signature);
    const auto addPorts = [&](const std::vector<Port>& list, int ComparedSide::Member::* position) {
        for (int i = int(list.size()); i-- > 0;) {
            ComparedSide::Member& member = side.members[addMember(side, list[i].place, {})];
            member.*position = i;
            member.names << list[i].alias;
        }
    };
    std::set<Place> graphs;
    for (const std::vector<Port>* list : {&ports.inputs, &ports.outputs}) {
        for (const Port& port : *list)
            graphs.insert({port.place.model, port.place.graph});
    }
    const std::vector<Package::Edge> edges = document->package.value_or(Package()).edges;
    for (const Package::Edge& edge : edges)
        graphs.insert({{edge.from.model, edge.from.graph}, {edge.to.model, edge.to.graph}});
    for (int model = 0; takesAllGraphs && model < std::ssize(document->models); ++model) {
        for (int graph = 0; graph < std::ssize(document->models[model].graphs); ++graph)
            graphs.insert({model, graph});
    }

    for (const Port& port : ports.inputs)
        addMember(side, port.place, {});
    for (const Place& graph : graphs)
        addGraph(side, graph);
    addPorts(ports.inputs, &ComparedSide::Member::input);
    addPorts(ports.outputs, &ComparedSide::Member::output);
    for (const Package::Edge& edge : edges) {
        const Place from{edge.from.model, edge.from.graph};
        const Place to{edge.to.model, edge.to.graph};
        if (const int member =
                side.memberAt(valueIn(from, document->graphAt(from).outputs[edge.from.position]));
            member >= 0)
            side.memberByPlace.emplace(valueIn(to, document->graphAt(to).inputs[edge.to.position]), member);
    }
    return side;
}

} // namespace

ComparedSide ComparedSide::ofTensors(const DocumentPtr& document, const EntryPtr& entry)
{
    ComparedSide side{Kind::Tensors, document};
    const Entries entries = entry                      ? Entries{entry}
                            : document->bundle.empty() ? tensorsOf(*document)
                                                       : document->bundle;
    for (const EntryPtr& each : entries) {
        if (each->tensor.hasValues())
            side.members.push_back(
                {.key = each->key, .tensor = each->tensor, .entry = each, .output = each->position});
    }
    if (side.members.empty())
        fail(Tr::tr("%1 holds no tensor."), document->path);
    return side;
}

ComparedSide ComparedSide::ofModel(const DocumentPtr& document, const QString& signature)
{
    checkWiring(*document);
    return sideOfGraphs(Kind::Model, document, signature, false);
}

ComparedSide ComparedSide::ofRun(const DocumentPtr& document, const RunResult& run)
{
    ComparedSide side = sideOfGraphs(Kind::Run, document, {}, true);
    for (Member& member : side.members) {
        const auto found = run.values.find(member.place);
        member.entry = found == run.values.end() ? nullptr : found->second;
    }
    return side;
}

ComparedSide ComparedSide::ofWeights(const DocumentPtr& document)
{
    ComparedSide side = sideOfGraphs(Kind::Weights, document, {}, true);
    // Some formats keep weights beside their graphs.
    if (isOnlyViewed(*document)) {
        forEachEntry(document->entries, [&](const EntryPtr& entry) {
            if (entry->tensor.hasValues())
                side.members.push_back(
                    {.key = entry->key, .tensor = entry->tensor, .entry = entry, .isConstant = true});
        });
    }
    return side;
}

bool ComparedSide::hasOnlyWeights(const Document& document)
{
    // Recorded values come as safetensors too, which can be edited.
    return isOnlyViewed(document) || isBundleOfModels(document) ||
           (document.format->is(Format::Weights) && !document.format->is(Format::Editable));
}

bool ComparedSide::compares(const Member& member) const
{
    if (kind != Kind::Model)
        return member.entry != nullptr;
    const bool isHandle =
        member.tensor.type == ElementType::Resource || member.tensor.type == ElementType::Variant;
    return !isHandle && (!member.isConstant || member.output >= 0 || member.input >= 0);
}

int ComparedSide::memberAt(const Place& value) const
{
    const auto found = memberByPlace.find(value);
    return found == memberByPlace.end() ? -1 : found->second;
}

int ComparedSide::memberNamed(const QString& name) const
{
    auto found = std::ranges::find(members, name, &Member::key);
    if (found == members.end() && !name.isEmpty())
        found =
            std::ranges::find_if(members, [&](const Member& member) { return member.names.contains(name); });
    return found == members.end() ? -1 : int(found - members.begin());
}

const Node* ComparedSide::nodeOf(const Member& member) const
{
    return member.node.node < 0 ? nullptr : &document->graphAt(member.node).nodes[member.node.node];
}

QString ComparedSide::originOf(const Member& member) const
{
    const Node* node = nodeOf(member);
    return node                ? node->op->name
           : member.isConstant ? Tr::tr("constant")
           : member.input >= 0 ? Tr::tr("input")
                               : QString();
}

} // namespace netloupe
