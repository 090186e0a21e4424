#include "model/workspace/Editor.h"

#include "model/core/Error.h"
#include "model/workspace/Workspace.h"

#include <QFileInfo>

namespace netloupe {
namespace {

Editor::History movedTo(Editor::History history, std::size_t position, const EditSupport& support,
                        const Progress& progress)
{
    position = std::min(position, history.edits.size());
    if (position < history.position) {
        history.revision = {history.revision.original, history.revision.original};
        history.position = 0;
    }
    for (; history.position < position; ++history.position) {
        progress.report(std::int64_t(history.position), std::int64_t(position));
        history.revision = applyEdit(history.revision, history.edits[history.position], support);
    }
    return history;
}

} // namespace

Editor::Editor(Workspace& workspace) : QObject(&workspace), m_workspace(workspace)
{
    const auto forget = [this](const DocumentPtr& document) {
        std::erase_if(m_histories,
                      [&](const History& history) { return history.revision.document == document; });
    };
    connect(&workspace, &Workspace::documentRemoved, this, forget);
    connect(&workspace, &Workspace::documentReplaced, this, forget);
    connect(&workspace, &Workspace::tasksCancelled, this, [this] {
        for (const Request& request : std::exchange(m_requests, {})) {
            if (request.finished)
                request.finished(Tr::tr("Cancelled"));
        }
    });
}

Editor::History Editor::historyOf(const DocumentPtr& document) const
{
    const auto found = std::ranges::find_if(
        m_histories, [&](const History& history) { return history.revision.document == document; });
    return found == m_histories.end() ? History{{document, document}} : *found;
}

bool Editor::isModified(const DocumentPtr& document) const
{
    return std::ranges::any_of(m_histories, [&](const History& history) {
        return history.revision.document == document && history.position > 0;
    });
}

void Editor::apply(const DocumentPtr& document, const Edit& edit, const Finished& finished)
{
    enqueue(
        document, editText(edit),
        [edit, services = m_workspace.services()](History history, const Progress& progress) {
            history.edits.resize(history.position, edit);
            history.edits.push_back(edit);
            const std::size_t end = history.edits.size();
            return movedTo(std::move(history), end, services->editSupport(), progress);
        },
        finished);
}

void Editor::goTo(const DocumentPtr& document, std::size_t position)
{
    step(document, int(position) - int(historyOf(document).position));
}

void Editor::step(const DocumentPtr& document, int edits)
{
    enqueue(document, edits < 0 ? Tr::tr("Undoing") : Tr::tr("Redoing"),
            [edits, services = m_workspace.services()](History history, const Progress& progress) {
                const std::size_t position = std::max(int(history.position) + edits, 0);
                return movedTo(std::move(history), position, services->editSupport(), progress);
            },
            {});
}

void Editor::save(const DocumentPtr& document, const QString& path, const Finished& finished)
{
    m_workspace.expectWrite(path);
    enqueue(
        document, formatted(Tr::tr("Saving %1"), QFileInfo(path).fileName()),
        [path, services = m_workspace.services()](const History& history, const Progress& progress) {
            services->saveRevision(history.revision, path, progress);
            const DocumentPtr saved = services->open(path, {}).document;
            return History{{saved, saved}};
        },
        finished);
}

void Editor::enqueue(const DocumentPtr& document, const QString& label, Change change,
                     const Finished& finished)
{
    m_requests.push_back({historyOf(document).revision.original, label, std::move(change), finished});
    if (m_requests.size() == 1)
        serveNext();
}

void Editor::serveNext()
{
    const Request& request = m_requests.front();
    const auto known = std::ranges::find_if(
        m_histories, [&](const History& history) { return history.revision.original == request.original; });
    const History before =
        known == m_histories.end() ? History{{request.original, request.original}} : *known;
    m_workspace.startTask(
        request.label,
        [this, before, change = request.change,
         selection = m_workspace.selection()](const Progress& progress) -> std::function<void()> {
            try {
                const History after = change(before, progress);
                const DocumentPtr& old = before.revision.document;
                const Edit* edit =
                    after.position > before.position ? &after.edits[after.position - 1] : nullptr;
                const auto* rename = edit ? std::get_if<edit::Rename>(edit) : nullptr;
                const Selection moved =
                    selection.document == old
                        ? counterpart(selection, after.revision.document, rename ? rename->name : QString())
                        : Selection{after.revision.document};
                return [this, old, after, moved] {
                    if (after.revision.document != old &&
                        std::ranges::count(m_workspace.documents(), old) > 0) {
                        std::erase_if(m_histories, [&](const History& history) {
                            return history.revision.document == old;
                        });
                        m_histories.push_back(after);
                        m_workspace.replace(old, moved);
                    }
                    finish({});
                };
            } catch (const Cancelled&) {
                throw;
            } catch (const std::exception& exception) {
                return [this, message = messageOf(exception)] { finish(message); };
            }
        });
}

void Editor::finish(const QString& error)
{
    const Finished finished = m_requests.front().finished;
    m_requests.pop_front();
    if (!m_requests.empty())
        serveNext();
    if (finished)
        finished(error);
    else if (!error.isEmpty())
        Q_EMIT m_workspace.failed(error);
}

} // namespace netloupe
