#include "widgets/edit/Saving.h"

#include "model/core/Text.h"
#include "model/document/SourceFiles.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/common/Question.h"

#include <QFileInfo>
#include <QPointer>

namespace netloupe {
namespace {

QStringList filtersFor(const Document& document)
{
    if (document.format->saveFilters)
        return document.format->saveFilters();
    const QString suffix = QFileInfo(document.name).suffix();
    return {suffix.isEmpty() ? Tr::tr("All files (*)") : document.format->name + " (*." + suffix + ')'};
}

/// One file's way through the questions. It may be closed while one is open.
struct SaveDialogue {
    QPointer<QWidget> parent;
    Workspace& workspace;
    OpenFilePtr file;
    std::function<void()> saved;

    Answer saveAs() const
    {
        return {Tr::tr("Save as…"), QMessageBox::ActionRole,
                [*this] { saveFile(parent, workspace, file, true, saved); }};
    }

    void reload(OpenFile::KeptEdits kept, const OpenFile::Refused& refused = {}) const
    {
        if (file)
            file->reload(kept, refused);
    }

    Answer applyToNewVersion() const
    {
        const auto askAboutMisfits = [*this](const QStringList& misfits) {
            askQuestion(
                parent,
                bulleted(formatted(Tr::tr("These edits do not fit the new version of %1:"), file->name()),
                         misfits),
                Tr::tr("Nothing has changed. You can save your version under another name."),
                {saveAs(), {Tr::tr("Apply only the others"), QMessageBox::DestructiveRole, [*this] {
                                reload(OpenFile::KeptEdits::ThoseThatFit);
                            }}});
        };
        return {Tr::tr("Apply the edits to the new version"), QMessageBox::AcceptRole,
                [*this, askAboutMisfits] { reload(OpenFile::KeptEdits::AllOrNothing, askAboutMisfits); }};
    }

    /// The answers that lose neither version. To undo a saved edit is no edit that another version could
    /// take.
    std::vector<Answer> keepingBoth() const
    {
        return file->history().precedesSave() ? std::vector{saveAs()}
                                              : std::vector{applyToNewVersion(), saveAs()};
    }

    void write(const QString& path, const SaveConsent& consent) const
    {
        if (file)
            file->save(
                path, [*this, path, consent](const SaveOutcome& outcome) { follow(outcome, path, consent); },
                consent);
    }

    void askAboutChange(const QString& path, const SaveConsent& consent) const
    {
        std::vector<Answer> answers = keepingBoth();
        answers.push_back({Tr::tr("Overwrite"), QMessageBox::DestructiveRole,
                           [*this, path, consent] { write(path, {consent.doubts, true}); }});
        askQuestion(
            parent, formatted(Tr::tr("Another program has changed %1 since you opened it."), file->name()),
            file->history().precedesSave()
                ? Tr::tr("Nothing has changed. You can save your version under another name.")
                : Tr::tr("Nothing has been saved. You can make your edits in the new version, look at the "
                         "result, and then save."),
            answers);
    }

    void follow(const SaveOutcome& outcome, const QString& path, const SaveConsent& consent) const
    {
        switch (outcome.kind) {
        case SaveOutcome::Kind::Failed:
            return Q_EMIT workspace.failed(
                formatted(Tr::tr("%1 Your edits are still here."), outcome.message));
        case SaveOutcome::Kind::ChangedOnDisk:
            return askAboutChange(path, consent);
        case SaveOutcome::Kind::Doubtful:
            askQuestion(
                parent,
                (bulleted(Tr::tr("The edits have made the file invalid:"), outcome.problems) + "\n\n" +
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

/// `givenUp` holds the documents whose edits the user has agreed to lose.
void askAboutNextFile(QWidget* parent, Workspace& workspace, const std::vector<DocumentPtr>& givenUp,
                      const std::function<void()>& proceed)
{
    for (OpenFile* file : workspace.files()) {
        if (file->hasUnsavedEdits() && std::ranges::count(givenUp, file->document()) == 0)
            return askBeforeClosing(parent, workspace, *file, [=, &workspace, asked = OpenFilePtr(file)] {
                std::vector<DocumentPtr> more = givenUp;
                more.push_back(asked ? asked->document() : nullptr);
                askAboutNextFile(parent, workspace, more, proceed);
            });
    }
    proceed();
}

} // namespace

void saveFile(QWidget* parent, Workspace& workspace, OpenFile* file, bool asksPath,
              const std::function<void()>& saved)
{
    Q_EMIT workspace.typingShouldEnd();
    if (!file)
        return;
    const SaveDialogue dialogue{parent, workspace, file, saved};
    const DocumentPtr current = file->document();
    // A new file, a model in a blob, and a model that has become a package have no file of their own yet.
    const bool hasFile = QFileInfo::exists(file->path()) && current->format == file->history().onDisk->format;
    QString name = current->format == file->history().onDisk->format ? file->name() : current->name;
    // No later edit could bring the float model back.
    const std::span<const EditHistory::Step> steps = file->history().stepsOfRevision();
    const bool isQuantizedAnew =
        !file->history().precedesSave() && std::ranges::any_of(steps, [](const EditHistory::Step& step) {
            return std::holds_alternative<edit::Quantize>(step.edit);
        });
    if (const QFileInfo old(name); isQuantizedAnew)
        name = old.completeBaseName() + "_quantized." + old.suffix();
    const QString path =
        asksPath || !hasFile || isQuantizedAnew
            ? askSavePath(parent, formatted(Tr::tr("Save %1 as"), file->name()), name, filtersFor(*current))
            : file->path();
    if (!path.isEmpty())
        dialogue.write(path, {});
}

void saveAsCArray(QWidget* parent, Workspace& workspace, OpenFile* file)
{
    Q_EMIT workspace.typingShouldEnd();
    if (!file)
        return;
    const QString path = askSavePath(parent, formatted(Tr::tr("Save %1 as"), file->name()),
                                     QFileInfo(file->name()).completeBaseName() + ".cc",
                                     {Tr::tr("C array (*.cc *.cpp *.c *.h)")});
    const auto tell = [&workspace, path] {
        Q_EMIT workspace.informed(
            formatted(Tr::tr("Saved %1. It is now the open file, and each save renews its header."), path));
    };
    if (!path.isEmpty())
        SaveDialogue{parent, workspace, file, tell}.write(path, {});
}

void saveAllFiles(QWidget* parent, Workspace& workspace)
{
    Q_EMIT workspace.typingShouldEnd();
    for (OpenFile* file : workspace.files()) {
        if (file->hasUnsavedEdits())
            return saveFile(parent, workspace, file, false,
                            [parent, &workspace] { saveAllFiles(parent, workspace); });
    }
}

void askBeforeClosing(QWidget* parent, Workspace& workspace, OpenFile& file,
                      const std::function<void()>& proceed)
{
    const OpenFilePtr asked(&file);
    // An edit may be made while the file is being saved.
    const auto saved = [=, &workspace] {
        asked->hasUnsavedEdits() ? askBeforeClosing(parent, workspace, *asked, proceed) : proceed();
    };
    askQuestion(parent, formatted(Tr::tr("%1 has edits that are not saved."), file.name()), {},
                {{Tr::tr("Save"), QMessageBox::AcceptRole,
                  [=, &workspace] { saveFile(parent, workspace, asked, false, saved); }},
                 {Tr::tr("Discard the edits"), QMessageBox::DestructiveRole, proceed}});
}

void askBeforeQuitting(QWidget* parent, Workspace& workspace, const std::function<void()>& proceed)
{
    askAboutNextFile(parent, workspace, {}, proceed);
}

void askBeforeReloading(QWidget* parent, Workspace& workspace, OpenFile& file)
{
    const SaveDialogue dialogue{parent, workspace, &file};
    const auto& sources = file.history().onDisk->sourceFiles;
    const bool hasNewVersion = sources && !sources->areUntouched();
    std::vector<Answer> answers = hasNewVersion ? dialogue.keepingBoth() : std::vector<Answer>();
    answers.push_back({Tr::tr("Discard the edits"), QMessageBox::DestructiveRole,
                       [dialogue] { dialogue.reload(OpenFile::KeptEdits::None); }});
    askQuestion(parent, formatted(Tr::tr("%1 has edits that are not saved."), file.name()),
                hasNewVersion && !file.history().precedesSave()
                    ? Tr::tr("They can be made again in the version that is on disk now.")
                    : QString(),
                answers);
}

} // namespace netloupe
