#include "model/workspace/SelectedData.h"

#include "model/workspace/Workspace.h"

namespace netloupe {
namespace {

/// Containers that join by name are flat or keep their groups in memory, so this reads no file.
template <class Test>
std::vector<Selection> containerEntries(const std::vector<DocumentPtr>& documents, const Format* format,
                                        const Test& test)
{
    std::vector<Selection> found;
    for (const DocumentPtr& document : documents) {
        if (document->format != format)
            continue;
        forEachEntry(document->entries, [&](const EntryPtr& entry) {
            if (test(*entry))
                found.push_back({document, {}, entry});
        });
    }
    return found;
}

QString executableOf(const Entry& entry)
{
    const Attribute* named = findAttribute(entry.attributes, QLatin1String("executable"));
    return entry.kind == "executable" ? entry.name : named ? attributeText(named->value) : QString();
}

} // namespace

EntryPtr dataOf(const Workspace& workspace, const Selection& selection)
{
    const DocumentPtr& document = selection.document;
    const Place& place = selection.place;
    if (!document || selection.entry)
        return selection.entry;
    if (place.value >= 0) {
        const Value& value = document->valueAt(place);
        const RunResultPtr run = workspace.runOf(document);
        if (EntryPtr computed = run ? run->valueAt(place, workspace.currentItem()) : nullptr)
            return computed;
        if (const std::optional<Selection> linked = linkedData(workspace, selection))
            return linked->entry;
        return value.isConstant() ? tensorEntry(value.key, value.tensor) : nullptr;
    }
    if (place.node >= 0) {
        const Graph& graph = document->graphAt(place);
        const Node& node = graph.nodes[place.node];
        for (const int output : node.outputs) {
            if (EntryPtr data = output == noValue
                                    ? nullptr
                                    : dataOf(workspace, {document, {place.model, place.graph, -1, output}}))
                return data;
        }
        const Value* largest = nullptr;
        for (const int input : node.inputs) {
            const Value* value = input == noValue ? nullptr : &graph.values[input];
            if (value && value->isConstant() && (!largest || value->tensor.count() > largest->tensor.count()))
                largest = value;
        }
        return largest ? tensorEntry(largest->key, largest->tensor) : nullptr;
    }
    // A data file stands for the first thing in it, so that opening one shows values at once.
    if (place.model >= 0 || !document->models.empty())
        return nullptr;
    const Entries& entries = document->bundle.empty() ? document->entries : document->bundle;
    const auto first = std::ranges::find_if(entries, [](const EntryPtr& entry) { return !entry->children; });
    return first == entries.end() ? nullptr : *first;
}

std::optional<Selection> linkedData(const Workspace& workspace, const Selection& anchor)
{
    if (anchor.place.value < 0 || anchor.document->package ||
        anchor.document->models[anchor.place.model].isNetwork())
        return std::nullopt;
    const QString name = anchor.document->valueAt(anchor.place).name;
    const std::vector<Selection> found =
        containerEntries(workspace.documents(), anchor.document->format, [&](const Entry& entry) {
            return entry.name == name && (entry.tensor.hasValues() || entry.feed);
        });
    if (found.empty())
        return std::nullopt;
    const auto own = std::ranges::find(found, anchor.document, &Selection::document);
    return own == found.end() ? found.front() : *own;
}

std::vector<Selection> relatedEntries(const Workspace& workspace, const Selection& selection)
{
    const QString executable = selection.entry ? executableOf(*selection.entry) : QString();
    if (executable.isEmpty() || !selection.document->format->is(Format::JoinsByName))
        return {};
    return containerEntries(workspace.documents(), selection.document->format, [&](const Entry& entry) {
        return &entry != selection.entry.get() && executableOf(entry) == executable;
    });
}

} // namespace netloupe
