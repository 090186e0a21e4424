#include "widgets/run/FollowedData.h"

#include "model/core/Text.h"
#include "model/workspace/Workspace.h"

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
    connect(&workspace, &Workspace::documentReplaced, this,
            [this](const DocumentPtr& before, const DocumentPtr& after) {
                if (m_document == before)
                    findAgain(after);
            });
    connect(&workspace, &Workspace::runChanged, this, [this](const DocumentPtr& document) {
        if (m_document == document && m_isFromRun)
            findAgain(document);
    });
}

void FollowedData::set(const DocumentPtr& document, const EntryPtr& entry)
{
    m_job.cancel();
    m_document = document;
    m_entry = entry;
    const EntryPtr computed = entryOfRun(m_workspace.runOf(document), entry->key);
    m_isFromRun = computed && computed->tensor.source == entry->tensor.source;
    m_problem.clear();
}

void FollowedData::copyFrom(const FollowedData& other)
{
    m_job.cancel();
    m_document = other.m_document;
    m_entry = other.m_entry;
    m_isFromRun = other.m_isFromRun;
    m_problem = other.m_problem;
    // The other may not have heard yet of the reload that this copy is made for.
    for (const DocumentPtr& open : m_document ? m_workspace.documents() : std::vector<DocumentPtr>()) {
        if (open == m_document ? other.m_job.isRunning()
                               : !open->path.isEmpty() && open->path == m_document->path)
            return findAgain(open);
    }
}

void FollowedData::findAgain(const DocumentPtr& document)
{
    m_document = document;
    if (m_isFromRun)
        return take(
            entryOfRun(m_workspace.runOf(document), m_entry->key),
            formatted(Tr::tr("\"%1\" came from a run of %2. Run that again."), m_entry->key, document->name));
    m_job.start([document, key = m_entry->key](const Progress&) { return findEntry(*document, key); },
                [this](const EntryPtr& entry) {
                    take(entry, formatted(Tr::tr("%1 no longer has \"%2\". Choose other data."),
                                          m_document->name, m_entry->key));
                },
                [this](const QString& message) { take(nullptr, message); });
    take(nullptr, formatted(Tr::tr("%1 has changed, and is being read again."), document->name));
}

void FollowedData::take(const EntryPtr& entry, const QString& otherwise)
{
    m_entry = entry ? entry : m_entry;
    m_problem = entry ? QString() : otherwise;
    Q_EMIT changed();
}

} // namespace netloupe
