#include "model/workspace/OpenFile.h"

#include "model/core/Error.h"
#include "model/document/SourceFiles.h"
#include "model/edit/Journal.h"
#include "model/workspace/Workspace.h"

#include "model/edit/EditFaults.h"
#include <QFileInfo>

// What editing, undoing, saving, reloading and restoring do to an OpenFile's history.
namespace netloupe {
namespace {

/// Up to this size, an edit waits for the file's private copy. A larger one is copied while work goes on.
constexpr std::int64_t maxAwaitedCopyBytes = 256 << 20;

void prepareSourcesForEdits(const Document& original, const Progress& progress)
{
    if (!original.sourceFiles)
        return;
    original.sourceFiles->checkReadable();
    if (original.sourceFiles->size() <= maxAwaitedCopyBytes)
        original.sourceFiles->takeCopies(progress);
}

/// Undo is not worth a save that fails, so without room for a copy it ends at the save.
void keepVersionForUndo(EditHistory& history, const Services& services, const Progress& progress)
try {
    for (auto& [position, version] : history.versions) {
        if (position < history.position && version.document == history.onDisk)
            version = services.outlastingSave(version, progress);
    }
} catch (const Error&) {
    history.versions.clear();
}

SaveOutcome saveIfAgreed(EditHistory& history, const QString& path, const SaveConsent& consent,
                         const Services& services, const Progress& progress)
{
    const Revision& revision = history.revision;
    const DocumentPtr expected = consent.overwritesChange ? nullptr : history.onDisk;
    const auto isInTheWay = [&] {
        return expected && services.wouldOverwriteChange({expected, expected}, path, progress);
    };
    if (isInTheWay())
        return {SaveOutcome::Kind::ChangedOnDisk};
    SaveOutcome doubts{SaveOutcome::Kind::Doubtful,
                       {},
                       faultsOfEdits(*revision.document),
                       services.lossesOfSaving(revision, path)};
    const QSet<QString> agreed(consent.doubts.begin(), consent.doubts.end());
    if (!std::ranges::all_of(doubts.problems + doubts.losses,
                             [&](const QString& each) { return agreed.contains(each); }))
        return doubts;
    EditHistory after = history;
    keepVersionForUndo(after, services, progress.part(0, 0, 1));
    QStringList notes;
    try {
        notes = services.saveRevision(revision, path, expected, progress);
    } catch (const Error&) {
        if (isInTheWay())
            return {SaveOutcome::Kind::ChangedOnDisk};
        throw;
    }
    after.markSaved(services.open(path, {}).document);
    history = std::move(after);
    return {SaveOutcome::Kind::Saved, notes.join('\n')};
}

} // namespace

void OpenFile::apply(const Edit& edit, const EditQueue::Finished& finished)
{
    const auto* model = std::get_if<edit::AddModel>(&edit);
    const DocumentPtr added = model ? model->from : nullptr;
    const OpenFile* addedFile = m_workspace.fileOf(added);
    const auto change = [edit, source = addedFile ? addedFile->history().revision : Revision{added, added},
                         services = m_workspace.services()](EditHistory& history, const Progress& progress) {
        prepareSourcesForEdits(*history.revision.original, progress.part(0, 1, 2));
        history.add(services->selfContained(edit, source, progress.part(1, 1, 2)), services->editSupport());
    };
    m_queue.add({editText(edit), change, finished, true});
}

void OpenFile::step(int edits)
{
    const auto change = [edits, services = m_workspace.services()](EditHistory& history,
                                                                   const Progress& progress) {
        history.moveTo(std::max(int(history.position) + edits, 0), services->editSupport(),
                       progress.part(0, 1, 2));
        if (history.isModified())
            prepareSourcesForEdits(*history.revision.original, progress.part(1, 1, 2));
    };
    m_queue.add({edits < 0 ? Tr::tr("Undoing") : Tr::tr("Redoing"), change});
}

void OpenFile::save(const QString& target, const std::function<void(const SaveOutcome&)>& finished,
                    const SaveConsent& consent)
{
    const auto outcome = std::make_shared<SaveOutcome>();
    const auto change = [outcome, target, consent,
                         services = m_workspace.services()](EditHistory& history, const Progress& progress) {
        *outcome = saveIfAgreed(history, target, consent, *services, progress);
    };
    const EditQueue::Finished report = [outcome, finished](const QString& error) {
        finished(error.isEmpty() ? *outcome : SaveOutcome{SaveOutcome::Kind::Failed, error});
    };
    m_queue.add({formatted(Tr::tr("Saving %1"), QFileInfo(target).fileName()), change,
                 finished ? report : EditQueue::Finished()});
}

void OpenFile::reload(KeptEdits kept, const Refused& refused)
{
    const auto misfits = std::make_shared<QStringList>();
    const auto change = [misfits, kept, services = m_workspace.services()](EditHistory& history,
                                                                           const Progress& progress) {
        const bool keepsEdits = kept != KeptEdits::None && history.isModified();
        if (keepsEdits && history.precedesSave())
            fail(Tr::tr("%1 is undone to before its last save, and that cannot be done to another version."),
                 history.onDisk->name);
        const DocumentPtr version = services->open(history.onDisk->path, progress.part(0, 1, 3)).document;
        EditHistory after = EditHistory::startingAt(version);
        if (keepsEdits) {
            prepareSourcesForEdits(*version, progress.part(1, 1, 3));
            *misfits =
                after.replay(history.stepsOfRevision(), services->editSupport(), progress.part(2, 1, 3));
        }
        if (misfits->isEmpty() || kept == KeptEdits::ThoseThatFit)
            history = std::move(after);
    };
    m_queue.add({formatted(Tr::tr("Opening %1"), name()), change, reporter(misfits, refused)});
}

void OpenFile::restore(const AbandonedJournal& journal, KeptEdits kept, const Refused& refused)
{
    const auto misfits = std::make_shared<QStringList>();
    const auto change = [misfits, journal, kept,
                         services = m_workspace.services()](EditHistory& history, const Progress& progress) {
        EditHistory after = history;
        if (journal.openEarlierVersion) {
            if (history.isModified())
                fail(Tr::tr("%1 has edits that are not saved."), journal.name);
            const FileVersion earlier = journal.openEarlierVersion(progress.part(0, 1, 3));
            after = {.revision = {earlier.document, earlier.document},
                     .versions = {{0, earlier}},
                     .onDisk = history.onDisk};
        }
        prepareSourcesForEdits(*after.revision.original, progress.part(1, 1, 3));
        *misfits = after.replay(journal.read(), services->editSupport(), progress.part(2, 1, 3));
        if (misfits->isEmpty() || kept == KeptEdits::ThoseThatFit)
            history = std::move(after);
        // Otherwise it goes once the edits are in this file's own journal, so that they are always in one.
        if (kept == KeptEdits::ThoseThatFit && !history.isModified())
            journal.erase();
    };
    m_queue.add({formatted(Tr::tr("Restoring the edits of %1"), journal.name), change,
                 reporter(misfits, refused), true, journal.erase});
}

EditQueue::Finished OpenFile::reporter(const std::shared_ptr<QStringList>& misfits,
                                       const Refused& refused) const
{
    return [misfits, refused, &workspace = m_workspace](const QString& error) {
        if (!error.isEmpty())
            Q_EMIT workspace.failed(error);
        else if (!misfits->isEmpty() && refused)
            refused(*misfits);
    };
}

} // namespace netloupe
