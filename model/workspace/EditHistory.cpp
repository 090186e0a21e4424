#include "model/workspace/EditHistory.h"

#include "model/core/Error.h"
#include "model/edit/ModelEdits.h"

namespace netloupe {
namespace {

/// Null for an edit that names no node.
QString* nodeNamedIn(Edit& edit)
{
    return std::visit(
        [](auto& kind) -> QString* {
            if constexpr (requires { kind.node; })
                return &kind.node;
            return nullptr;
        },
        edit);
}

QString outputOfNodeIn(Edit edit, const Document& document)
{
    const QString* key = nodeNamedIn(edit);
    if (!key)
        return {};
    const Place place = requiredNode(document, *key);
    const Graph& graph = document.graphAt(place);
    for (const int output : graph.nodes[place.node].outputs) {
        if (output != noValue)
            return graph.values[output].key;
    }
    return {};
}

} // namespace

void EditHistory::add(const Edit& edit, const EditSupport& support)
{
    const QString output = outputOfNodeIn(edit, *revision.document);
    revision = applyEdit(revision, edit, support);
    edits.resize(position, edit);
    edits.push_back(edit);
    nodeOutputs.resize(qsizetype(position++));
    nodeOutputs << output;
}

void EditHistory::moveTo(std::size_t newPosition, const EditSupport& support, const Progress& progress)
{
    newPosition = std::min(newPosition, edits.size());
    if (newPosition < position) {
        revision = {revision.original, revision.original};
        position = 0;
    }
    for (; position < newPosition; ++position) {
        progress.report(std::int64_t(position), std::int64_t(newPosition));
        revision = applyEdit(revision, edits[position], support);
    }
}

EditHistory EditHistory::replayedOn(const DocumentPtr& version, const EditSupport& support,
                                    QStringList& misfits, const Progress& progress) const
{
    EditHistory replayed = startingAt(version);
    for (std::size_t i = 0; i < position; ++i) {
        progress.report(std::int64_t(i), std::int64_t(position));
        Edit edit = edits[i];
        // The same index may be another node by now.
        if (const QString& output = nodeOutputs[qsizetype(i)]; !output.isEmpty())
            *nodeNamedIn(edit) = output;
        try {
            replayed.add(edit, support);
        } catch (const Error& error) {
            misfits << editText(edit) + ": " + error.message();
        }
    }
    return replayed;
}

} // namespace netloupe
