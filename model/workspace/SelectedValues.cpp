#include "model/workspace/SelectedValues.h"

#include "model/document/Records.h"
#include "model/graph/Folding.h"
#include "model/graph/Scopes.h"
#include "model/workspace/SelectedData.h"
#include "model/workspace/Workspace.h"

namespace netloupe {

const std::vector<int>& SelectedValues::weightOriginsAt(const Selection& selection)
{
    const Place graph{selection.place.model, selection.place.graph};
    if (m_document.lock() != selection.document || m_graph != graph) {
        m_document = selection.document;
        m_graph = graph;
        m_weightOrigins = weightOrigins(selection.document->graphAt(graph));
    }
    return m_weightOrigins;
}

EntryPtr SelectedValues::of(const Workspace& workspace, const Selection& selection)
{
    const DocumentPtr& document = selection.document;
    const Place& place = selection.place;
    EntryPtr data = dataOf(workspace, selection);
    if (!document || selection.entry)
        return data;
    if (!data && document->models.empty()) {
        const auto records = std::ranges::find(document->entries, QString(compoundKind), &Entry::kind);
        return records == document->entries.end() ? nullptr : *records;
    }
    if (!data && place.value >= 0 && document->valueAt(place).isOuter()) {
        const auto [graph, value] = definitionOf(document->models[place.model], place.graph, place.value);
        return dataOf(workspace, {document, {place.model, graph, -1, value}});
    }
    if (place.node < 0 || (workspace.runOf(document) && document->graphAt(place).parent < 0))
        return data;
    const Graph& graph = document->graphAt(place);
    const std::vector<int>& origins = weightOriginsAt(selection);
    for (const int operand : graph.nodes[place.node].operands()) {
        if (operand == noValue || origins[operand] == noValue)
            continue;
        const Value& weight = graph.values[origins[operand]];
        if (holdsParameters(weight) && (!data || weight.tensor.count() > data->tensor.count()))
            data = tensorEntry(weight.key, weight.tensor);
    }
    return data;
}

} // namespace netloupe
