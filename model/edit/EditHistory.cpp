#include "model/edit/EditHistory.h"

#include "model/core/Error.h"
#include "model/document/SourceFiles.h"
#include "model/edit/ModelEdits.h"

#include "model/document/Ports.h"
#include "model/edit/EditKind.h"
#include <QFileInfo>
#include <QRegularExpression>
#include <atomic>

namespace netloupe {
namespace {

constexpr std::size_t maxEarlierVersions = 50;
/// The version before the last save is kept whatever its size.
constexpr std::int64_t maxEarlierVersionBytes = 1 << 30;

std::int64_t bytesOfVersion(const FileVersion& version)
{
    return version.document->sourceFiles ? version.document->sourceFiles->size() : 0;
}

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

/// By its index where the output's name is a number, which would be read as one.
QString nodeComputing(const QString& output, const Document& document)
{
    requiredValue(document, output);
    const std::optional<Place> node = findNode(document, output);
    return node && readsAsNodeIndex(output) ? nodeKey(*node) : output;
}

QString shellWord(QString word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

} // namespace

EditHistory EditHistory::startingAt(const DocumentPtr& document)
{
    return {.revision = {document, document}, .versions = {{0, FileVersion{document}}}, .onDisk = document};
}

std::span<const EditHistory::Step> EditHistory::stepsOfRevision() const
{
    return std::span(steps).first(position).subspan(std::prev(versions.upper_bound(position))->first);
}

QString shellCommand(QStringList words)
{
    std::ranges::transform(words, words.begin(), shellWord);
    return words.join(' ');
}

QString editedPathOf(const QString& path)
{
    const QFileInfo file(path);
    return file.completeBaseName() + "_edited." + file.suffix();
}

QString EditHistory::command(const QString& output) const
{
    const QString& path = revision.original->path;
    QStringList words =
        path.isEmpty() ? QStringList{"--new", revision.original->format->name} : QStringList{path};
    words << "-o" << output;
    for (const Step& step : stepsOfRevision()) {
        Edit edit = step.edit;
        // The command drops dead nodes only at its end, so indices may differ there.
        if (QString* node = nodeNamedIn(edit);
            node && !step.nodeOutput.isEmpty() && !readsAsNodeIndex(step.nodeOutput))
            *node = step.nodeOutput;
        const QStringList flags = editKindOf(edit).flags(edit);
        if (flags.isEmpty())
            fail(Tr::tr("\"%1\" holds data that a command cannot spell out."), editText(edit));
        // Neighbouring flags of this kind would be read as one edit.
        if (&step != stepsOfRevision().data() && std::holds_alternative<edit::Extract>(edit) &&
            (&step - 1)->edit.index() == edit.index())
            words << "--prune";
        words << flags;
    }
    return "netloupe-cli edit " + shellCommand(words);
}

void EditHistory::add(const Edit& edit, const EditSupport& support)
{
    const QString output = outputOfNodeIn(edit, *revision.document);
    revision = applyEdit(revision, edit, support);
    static std::atomic<std::int64_t> lastNumber = 0;
    versions.erase(versions.upper_bound(position), versions.end());
    steps.resize(position++);
    steps.push_back({edit, output, ++lastNumber});
}

void EditHistory::moveTo(std::size_t newPosition, const EditSupport& support, const Progress& progress)
{
    newPosition = std::min(newPosition, steps.size());
    if (const auto& [start, version] = *std::prev(versions.upper_bound(newPosition));
        newPosition < position || start > position) {
        revision = {version.document, version.document};
        position = start;
    }
    for (; position < newPosition; ++position) {
        progress.report(std::int64_t(position), std::int64_t(newPosition));
        revision = applyEdit(revision, steps[position].edit, support);
    }
}

void EditHistory::markSaved(const DocumentPtr& saved)
{
    versions.erase(versions.lower_bound(position), versions.end());
    std::map<std::size_t, FileVersion> kept{{position, FileVersion{saved}}};
    std::int64_t bytes = 0;
    for (auto earlier = versions.rbegin(); earlier != versions.rend(); ++earlier) {
        bytes += bytesOfVersion(earlier->second);
        if (kept.size() > maxEarlierVersions || (kept.size() > 1 && bytes > maxEarlierVersionBytes))
            break;
        kept.insert(*earlier);
    }
    const std::size_t dropped = kept.begin()->first;
    versions.clear();
    for (const auto& [start, version] : kept)
        versions[start - dropped] = version;
    steps.erase(steps.begin(), steps.begin() + std::ptrdiff_t(dropped));
    position -= dropped;
    revision = {saved, saved};
    onDisk = saved;
}

QStringList EditHistory::replay(std::span<const Step> earlier, const EditSupport& support,
                                const Progress& progress)
{
    QStringList misfits;
    for (const Step& step : earlier) {
        progress.report(&step - earlier.data(), std::ssize(earlier));
        Edit edit = step.edit;
        try {
            // The same index may be another node by now.
            if (QString* node = nodeNamedIn(edit); node && !step.nodeOutput.isEmpty())
                *node = nodeComputing(step.nodeOutput, *revision.document);
            add(edit, support);
        } catch (const Error& error) {
            misfits << editText(edit) + ": " + error.message();
        }
    }
    return misfits;
}

} // namespace netloupe
