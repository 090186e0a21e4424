#include "model/edit/EditHistory.h"

#include "model/core/Error.h"
#include "model/edit/ModelEdits.h"

#include <atomic>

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
    static std::atomic<std::int64_t> lastNumber = 0;
    steps.resize(position++);
    steps.push_back({edit, output, ++lastNumber});
}

void EditHistory::moveTo(std::size_t newPosition, const EditSupport& support, const Progress& progress)
{
    newPosition = std::min(newPosition, steps.size());
    if (newPosition < position) {
        revision = {revision.original, revision.original};
        position = 0;
    }
    for (; position < newPosition; ++position) {
        progress.report(std::int64_t(position), std::int64_t(newPosition));
        revision = applyEdit(revision, steps[position].edit, support);
    }
}

QStringList EditHistory::replay(std::span<const Step> earlier, const EditSupport& support,
                                const Progress& progress)
{
    QStringList misfits;
    for (const Step& step : earlier) {
        progress.report(&step - earlier.data(), std::ssize(earlier));
        Edit edit = step.edit;
        // The same index may be another node by now.
        if (QString* node = nodeNamedIn(edit); node && !step.nodeOutput.isEmpty())
            *node = step.nodeOutput;
        try {
            add(edit, support);
        } catch (const Error& error) {
            misfits << editText(edit) + ": " + error.message();
        }
    }
    return misfits;
}

} // namespace netloupe
