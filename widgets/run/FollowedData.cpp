#include "widgets/run/FollowedData.h"

#include "model/core/Text.h"
#include "model/workspace/Workspace.h"

#include <QFileInfo>

namespace netloupe {
namespace {

/// Null if there is no run, or it lacks the key.
EntryPtr entryOfRun(const RunResultPtr& run, const QString& key)
{
    if (!run)
        return nullptr;
    const auto found =
        std::ranges::find(run->values, key, [](const auto& value) { return value.second->key; });
    return found == run->values.end() ? nullptr : found->second;
}

} // namespace

FollowedData::FollowedData(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::fileChanged, this, [this](const OpenFile* file) {
        if (m_file == file)
            findAgain();
    });
    connect(&workspace, &Workspace::runChanged, this, [this](const OpenFile* file) {
        if (m_file == file && m_choice.isFromRun)
            findAgain();
    });
}

void FollowedData::set(const DocumentPtr& document, const EntryPtr& entry)
{
    m_job.cancel();
    m_file = m_workspace.fileOf(document);
    const EntryPtr computed = entryOfRun(m_workspace.runOf(document), entry->key);
    m_choice = {m_file ? m_file->path() : document->path, entry->key,
                computed && computed->tensor.source == entry->tensor.source, document, entry};
    m_problem.clear();
}

void FollowedData::setChoice(const DataChoice& chosen)
{
    m_job.cancel();
    m_choice = chosen;
    m_problem.clear();
    m_file = m_workspace.fileOf(chosen.document);
    if (!m_file)
        m_file = m_workspace.fileAt(chosen.path);
    if (!chosen.entry || (m_file && (chosen.isFromRun || m_file->document() != chosen.document)))
        findAgain();
}

QString FollowedData::fileName() const
{
    return m_file              ? m_file->name()
           : m_choice.document ? m_choice.document->name
                               : QFileInfo(m_choice.path).fileName();
}

void FollowedData::findAgain()
{
    const DocumentPtr open = m_file ? m_file->document() : nullptr;
    if (m_file)
        m_choice.path = m_file->path();
    if (m_choice.isFromRun)
        return take(
            open, entryOfRun(m_workspace.runOf(open), m_choice.key),
            formatted(Tr::tr("\"%1\" came from a run of %2. Run that again."), m_choice.key, fileName()));
    if (!open && m_choice.path.isEmpty())
        return take({}, {}, Tr::tr("The data was in a file that was never saved. Choose other data."));
    m_job.start(
        [open, path = m_choice.path, key = m_choice.key,
         services = m_workspace.services()](const Progress& progress) {
            const DocumentPtr document = open ? open : services->open(path, progress).document;
            return std::pair(document, findEntry(*document, key));
        },
        [this](const std::pair<DocumentPtr, EntryPtr>& found) {
            const EntryPtr& entry = found.second;
            take(found.first,
                 entry && (entry->feed || entry->bytes || entry->tensor.hasValues()) ? entry : nullptr,
                 formatted(Tr::tr("%1 no longer has \"%2\". Choose other data."), fileName(), m_choice.key));
        },
        [this](const QString& message) { take({}, {}, message); });
    take({}, {},
         formatted(m_choice.entry ? Tr::tr("%1 has changed, and is being read again.") : Tr::tr("Opening %1"),
                   fileName()));
}

void FollowedData::take(const DocumentPtr& document, const EntryPtr& entry, const QString& otherwise)
{
    if (entry) {
        m_choice.document = document;
        m_choice.entry = entry;
    }
    m_problem = entry ? QString() : otherwise;
    Q_EMIT changed();
}

} // namespace netloupe
