#include "model/items/ExplorerItem.h"

#include "model/workspace/GraphTitle.h"

#include "model/document/Ports.h"
#include <limits>

namespace netloupe {
namespace {

using Kind = ExplorerItem::Kind;
using Items = std::vector<ExplorerItem>;

bool listsValue(const std::vector<int>& values, int value)
{
    return std::ranges::find(values, value) != values.end();
}

/// The heading under which a value is listed first.
Kind headingOf(const Graph& graph, int value)
{
    if (listsValue(graph.inputs, value))
        return Kind::Inputs;
    if (listsValue(graph.outputs, value))
        return Kind::Outputs;
    return graph.values[value].isConstant() ? Kind::Weights : Kind::Activations;
}

/// Calls `visit` with each until it gives false. The GUI thread counts them, so no list is made.
template <class Visit>
void visitValuesUnder(Kind heading, const Graph& graph, Visit visit)
{
    if (heading == Kind::Inputs || heading == Kind::Outputs) {
        for (const int port : heading == Kind::Inputs ? graph.inputs : graph.outputs) {
            if (!visit(port))
                return;
        }
        return;
    }
    std::vector<bool> isPort(graph.values.size());
    for (const std::vector<int>* ports : {&graph.inputs, &graph.outputs}) {
        for (const int port : *ports)
            isPort[port] = true;
    }
    for (int value = 0; value < std::ssize(graph.values); ++value) {
        if (!isPort[value] && graph.values[value].isConstant() == (heading == Kind::Weights) && !visit(value))
            return;
    }
}

int countUnder(Kind heading, const Graph& graph, int limit = std::numeric_limits<int>::max())
{
    int count = 0;
    visitValuesUnder(heading, graph, [&](int) { return ++count < limit; });
    return count;
}

void addGraphHeadings(Items& items, const DocumentPtr& document, const Place& place)
{
    const Graph& graph = document->graphAt(place);
    for (const Kind kind : {Kind::Inputs, Kind::Outputs, Kind::Operators, Kind::Weights, Kind::Activations}) {
        if (kind == Kind::Operators ? !graph.nodes.empty() : countUnder(kind, graph, 1) > 0)
            items.push_back({kind, {document, place}});
    }
    const std::vector<Graph>& graphs = document->models[place.model].graphs;
    for (int body = place.graph + 1; body < std::ssize(graphs); ++body) {
        if (graphs[body].parent == place.graph)
            items.push_back({Kind::Graph, {document, {place.model, body}}});
    }
}

bool liesInside(const Model& model, int inner, int outer)
{
    while (inner > outer)
        inner = model.graphs[inner].parent;
    return inner == outer;
}

void addModelParts(Items& items, const DocumentPtr& document, int model)
{
    const std::vector<Graph>& graphs = document->models[model].graphs;
    if (std::ranges::count(graphs, -1, &Graph::parent) == 1)
        return addGraphHeadings(items, document, {model, 0});
    for (int graph = 0; graph < std::ssize(graphs); ++graph) {
        if (graphs[graph].parent < 0)
            items.push_back({Kind::Graph, {document, {model, graph}}});
    }
}

void addEntries(Items& items, const DocumentPtr& document, const Entries& entries)
{
    for (const EntryPtr& entry : entries)
        items.push_back({Kind::Entry, {document, {.model = entry->model}, entry}});
}

Items fileChildren(const DocumentPtr& document, const RunResultPtr& run)
{
    Items items;
    if (run)
        items.push_back({Kind::Run, {document}});
    if (document->package || isBundleOfModels(*document)) {
        for (int model = 0; model < std::ssize(document->models); ++model)
            items.push_back({Kind::Model, {document, {model}}});
    } else if (!document->models.empty() && document->models[0].isNetwork()) {
        addModelParts(items, document, 0);
    }
    if (document->bundle != document->entries)
        addEntries(items, document, document->bundle);
    addEntries(items, document, document->entries);
    return items;
}

Items runChildren(const DocumentPtr& document, const RunResult& run)
{
    std::map<const Entry*, Place> places;
    for (const auto& [place, entry] : run.values)
        places.emplace(entry.get(), place);
    Items items;
    for (const Entries* entries : {&run.inputs, &run.intermediates, &run.outputs}) {
        for (const EntryPtr& entry : *entries) {
            if (const auto place = places.find(entry.get()); place != places.end())
                items.push_back({Kind::RunValue, {document, place->second}});
        }
    }
    return items;
}

QString entryDetail(const Entry& entry)
{
    if (entry.feed && !entry.tensor.shape.empty())
        return formatted(Tr::tr("%1 × %2"), entry.feed->count(),
                         toText(entry.tensor.type) +
                             toText(Shape(entry.tensor.shape.begin() + 1, entry.tensor.shape.end())));
    if (entry.tensor.hasValues())
        return typeAndShapeText(entry.tensor);
    if (!entry.unreadable.isEmpty())
        return Tr::tr("unreadable");
    return entry.bytes && entry.model < 0 ? bytesText(entry.bytes->size()) : entry.kind;
}

} // namespace

QString ExplorerItem::text() const
{
    const Document& document = *selection.document;
    const Place& place = selection.place;
    switch (kind) {
    case Kind::File:
        return document.name;
    case Kind::Model:
        return document.models[place.model].name;
    case Kind::Graph:
        return graphTitle(document.models[place.model], place.graph);
    case Kind::Inputs:
        return Tr::tr("Inputs");
    case Kind::Outputs:
        return Tr::tr("Outputs");
    case Kind::Operators:
        return Tr::tr("Operators");
    case Kind::Weights:
        return Tr::tr("Weights");
    case Kind::Activations:
        return Tr::tr("Activations");
    case Kind::Node:
        return document.graphAt(place).nodes[place.node].op->name;
    case Kind::Entry:
        return selection.entry->name;
    case Kind::Run:
        return Tr::tr("Last run");
    default:
        return document.valueAt(place).name.isEmpty() ? document.valueAt(place).key
                                                      : document.valueAt(place).name;
    }
}

QString ExplorerItem::detail() const
{
    const Document& document = *selection.document;
    const Place& place = selection.place;
    switch (kind) {
    case Kind::Node:
        return '#' + toText(place.node);
    case Kind::Value:
    case Kind::RunValue:
        return document.valueAt(place).hasShape ? declaredText(document.valueAt(place)) : QString();
    case Kind::Entry:
        return entryDetail(*selection.entry);
    case Kind::Operators:
        return toText(document.graphAt(place).nodes.size());
    default:
        return isHeading() ? toText(countUnder(kind, document.graphAt(place))) : QString();
    }
}

QString ExplorerItem::icon() const
{
    const auto ofEntry = [](const Entry& entry) {
        return !entry.unreadable.isEmpty() ? "warning"
               : entry.model >= 0          ? "graph"
               : entry.children            ? "folder"
               : entry.feed                ? "feed"
               : entry.kind == "image"     ? "image"
               : entry.bytes               ? "file"
                                           : "tensor";
    };
    const Document& document = *selection.document;
    switch (kind) {
    case Kind::File:
        if (!document.models.empty())
            return document.package || !document.models[0].isNetwork() ? "package" : "graph";
        return document.entries.size() == 1 ? ofEntry(*document.entries[0]) : "package";
    case Kind::Model:
    case Kind::Graph:
        return "graph";
    case Kind::Node:
        return "node";
    case Kind::Entry:
        return ofEntry(*selection.entry);
    case Kind::Run:
        return "run";
    default:
        return isHeading() ? "folder" : "tensor";
    }
}

bool ExplorerItem::mayHaveChildren() const
{
    if (kind == Kind::Entry)
        return selection.entry->children || selection.entry->model >= 0;
    return kind != Kind::Node && kind != Kind::Value && kind != Kind::RunValue;
}

bool ExplorerItem::isSlowToList() const
{
    return readsChildren() || (kind >= Kind::Operators && kind <= Kind::Activations &&
                               selection.document->graphAt(selection.place).values.size() > 20'000);
}

Items ExplorerItem::children(const RunResultPtr& run) const
{
    const DocumentPtr& document = selection.document;
    const Place& place = selection.place;
    if (kind == Kind::File)
        return fileChildren(document, run);
    if (kind == Kind::Run)
        return run ? runChildren(document, *run) : Items();
    Items items;
    if (readsChildren()) {
        addEntries(items, document, selection.entry->children());
    } else if (kind == Kind::Model || (kind == Kind::Entry && place.model >= 0)) {
        addModelParts(items, document, place.model);
    } else if (kind == Kind::Graph) {
        addGraphHeadings(items, document, place);
    } else if (kind == Kind::Operators) {
        items.reserve(document->graphAt(place).nodes.size());
        for (int node = 0; node < std::ssize(document->graphAt(place).nodes); ++node)
            items.push_back({Kind::Node, {document, {place.model, place.graph, node}}});
    } else if (isHeading()) {
        items.reserve(countUnder(kind, document->graphAt(place)));
        visitValuesUnder(kind, document->graphAt(place), [&](int value) {
            items.push_back({Kind::Value, {document, {place.model, place.graph, -1, value}}});
            return true;
        });
    }
    return items;
}

bool ExplorerItem::mayContain(const Selection& target) const
{
    const Place& place = selection.place;
    if (target.document != selection.document || kind == Kind::Run || !mayHaveChildren())
        return false;
    if (kind == Kind::File)
        return true;
    if (readsChildren())
        return target.entry ? target.entry->key.startsWith(selection.entry->key)
                            : selection.entry->key.isEmpty() && target.place.model >= 0;
    if (target.entry || target.place.model != place.model)
        return false;
    if (kind == Kind::Graph)
        return liesInside(target.document->models[place.model], target.place.graph, place.graph);
    if (place.graph >= 0 && target.place.graph != place.graph)
        return false;
    if (kind == Kind::Operators)
        return target.place.node >= 0;
    return !isHeading() || (target.place.value >= 0 &&
                            headingOf(target.document->graphAt(place), target.place.value) == kind);
}

} // namespace netloupe
