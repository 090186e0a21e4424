#include "widgets/edit/Saving.h"

#include "model/core/Text.h"
#include "model/document/SourceFiles.h"
#include "model/workspace/EditQueue.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/common/Question.h"

#include <QFileInfo>
#include <QPointer>

namespace netloupe {
namespace {

QStringList filtersFor(const Document& document)
{
    const QString tflite = Tr::tr("TFLite model (*.tflite)");
    const QString circle = Tr::tr("circle model (*.circle)");
    if (document.format == "tflite" || document.format == "circle")
        return document.format == "tflite" ? QStringList{tflite, circle} : QStringList{circle, tflite};
    if (document.package)
        return {Tr::tr("Package as a folder (*)"), Tr::tr("Package as a zip (*.zip)")};
    const QString suffix = QFileInfo(document.name).suffix();
    return {suffix.isEmpty() ? Tr::tr("All files (*)") : document.format + " (*." + suffix + ')'};
}

/// One file's way through the questions.
struct SaveDialogue {
    QPointer<QWidget> parent;
    Workspace& workspace;
    DocumentPtr document;
    std::function<void()> saved;

    Answer saveAs() const
    {
        return {Tr::tr("Save as…"), QMessageBox::ActionRole,
                [*this] { saveDocument(parent, workspace, document, true, saved); }};
    }

    Answer applyToNewVersion() const
    {
        const auto askAboutMisfits = [*this](const QStringList& misfits) {
            askQuestion(
                parent,
                bulleted(formatted(Tr::tr("These edits do not fit the new version of %1:"), document->name),
                         misfits),
                Tr::tr("Nothing has changed. You can save your version under another name."),
                {saveAs(), {Tr::tr("Apply only the others"), QMessageBox::DestructiveRole, [*this] {
                                workspace.editQueue().reload(document, EditQueue::KeptEdits::ThoseThatFit);
                            }}});
        };
        return {
            Tr::tr("Apply the edits to the new version"), QMessageBox::AcceptRole, [*this, askAboutMisfits] {
                workspace.editQueue().reload(document, EditQueue::KeptEdits::AllOrNothing, askAboutMisfits);
            }};
    }

    void write(const QString& path, const SaveConsent& consent) const
    {
        workspace.editQueue().save(
            document, path,
            [*this, path, consent](const SaveOutcome& outcome) { follow(outcome, path, consent); }, consent);
    }

    void follow(const SaveOutcome& outcome, const QString& path, const SaveConsent& consent) const
    {
        switch (outcome.kind) {
        case SaveOutcome::Kind::Failed:
            return Q_EMIT workspace.failed(
                formatted(Tr::tr("%1 Your edits are still here."), outcome.message));
        case SaveOutcome::Kind::ChangedOnDisk:
            askQuestion(
                parent,
                formatted(Tr::tr("Another program has changed %1 since you opened it."), document->name),
                Tr::tr("Nothing has been saved. You can make your edits in the new version, look at the "
                       "result, and "
                       "then save."),
                {applyToNewVersion(),
                 saveAs(),
                 {Tr::tr("Overwrite"), QMessageBox::DestructiveRole,
                  [*this, path, consent] { write(path, {consent.doubts, true}); }}});
            break;
        case SaveOutcome::Kind::Doubtful:
            askQuestion(
                parent,
                (bulleted(Tr::tr("The file has these problems:"), outcome.problems) + "\n\n" +
                 bulleted(Tr::tr("Saving would lose:"), outcome.losses))
                    .trimmed(),
                {}, {{Tr::tr("Save anyway"), QMessageBox::DestructiveRole, [*this, path, consent, outcome] {
                          write(path, {outcome.problems + outcome.losses, consent.overwritesChange});
                      }}});
            break;
        case SaveOutcome::Kind::Saved:
            Q_EMIT workspace.informed(formatted(Tr::tr("Saved %1"), path));
            if (!outcome.message.isEmpty())
                Q_EMIT workspace.failed(outcome.message);
            if (saved)
                saved();
        }
    }
};

} // namespace

void saveDocument(QWidget* parent, Workspace& workspace, const DocumentPtr& document, bool asksPath,
                  const std::function<void()>& saved)
{
    Q_EMIT workspace.typingShouldEnd();
    const DocumentPtr current = workspace.editQueue().current(document);
    if (!current)
        return;
    // A new file, a model in a blob, and a model that has become a package have no file of their own yet.
    const bool hasFile =
        QFileInfo::exists(current->path) &&
        current->format == workspace.editQueue().historyOf(current).revision.original->format;
    const QString path = asksPath || !hasFile
                             ? askSavePath(parent, formatted(Tr::tr("Save %1 as"), current->name),
                                           current->name, filtersFor(*current))
                             : current->path;
    if (!path.isEmpty())
        SaveDialogue{parent, workspace, current, saved}.write(path, {});
}

void saveAllDocuments(QWidget* parent, Workspace& workspace)
{
    Q_EMIT workspace.typingShouldEnd();
    for (const DocumentPtr& document : workspace.documents()) {
        if (workspace.editQueue().hasUnsavedEdits(document))
            return saveDocument(parent, workspace, document, false,
                                [parent, &workspace] { saveAllDocuments(parent, workspace); });
    }
}

void askBeforeClosing(QWidget* parent, Workspace& workspace, const DocumentPtr& document,
                      const std::function<void()>& proceed)
{
    // An edit may be made while the file is being saved.
    const auto saved = [=, &workspace] {
        workspace.editQueue().hasUnsavedEdits(document)
            ? askBeforeClosing(parent, workspace, document, proceed)
            : proceed();
    };
    askQuestion(parent, formatted(Tr::tr("%1 has edits that are not saved."), document->name), {},
                {{Tr::tr("Save"), QMessageBox::AcceptRole,
                  [=, &workspace] { saveDocument(parent, workspace, document, false, saved); }},
                 {Tr::tr("Discard the edits"), QMessageBox::DestructiveRole, proceed}});
}

void askBeforeReloading(QWidget* parent, Workspace& workspace, const DocumentPtr& document)
{
    const SaveDialogue dialogue{parent, workspace, document};
    std::vector<Answer> answers{{Tr::tr("Discard the edits"), QMessageBox::DestructiveRole, [=, &workspace] {
                                     workspace.editQueue().reload(document, EditQueue::KeptEdits::None);
                                 }}};
    const bool hasNewVersion = document->sourceFiles && !document->sourceFiles->areUntouched();
    if (hasNewVersion)
        answers.insert(answers.begin(), {dialogue.applyToNewVersion(), dialogue.saveAs()});
    askQuestion(parent, formatted(Tr::tr("%1 has edits that are not saved."), document->name),
                hasNewVersion ? Tr::tr("They can be made again in the version that is on disk now.")
                              : QString(),
                answers);
}

} // namespace netloupe
