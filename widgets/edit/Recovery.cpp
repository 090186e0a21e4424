#include "widgets/edit/Recovery.h"

#include "model/core/Text.h"
#include "model/edit/Journal.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Question.h"

#include <QAbstractButton>
#include <QLocale>
#include <QPointer>

namespace netloupe {
namespace {

struct RecoveryDialogue {
    QPointer<QWidget> parent;
    Workspace& workspace;
    AbandonedJournal journal;

    void restoreInto(const OpenFilePtr& file) const
    {
        const auto askAboutMisfits = [*this, file](const QStringList& misfits) {
            askQuestion(
                parent,
                bulleted(formatted(Tr::tr("These edits do not fit the new version of %1:"), journal.name),
                         misfits),
                {}, {{Tr::tr("Apply only the others"), QMessageBox::DestructiveRole, [*this, file] {
                          if (file)
                              file->restore(journal, OpenFile::KeptEdits::ThoseThatFit);
                      }}});
        };
        file->restore(journal, OpenFile::KeptEdits::AllOrNothing, askAboutMisfits);
    }

    void restore() const
    {
        // The session that was restored has opened it, and has its own selection.
        if (OpenFile* file = workspace.fileAt(journal.path))
            return restoreInto(file);
        if (!journal.path.isEmpty())
            return workspace.openThen(journal.path, [*this](const Selection& opened) {
                workspace.select(opened);
                restoreInto(workspace.selectedFile());
            });
        workspace.add(newDocument(*journal.format, journal.name));
        restoreInto(workspace.selectedFile());
    }
};

void offerEachBack(QWidget* parent, Workspace& workspace, std::vector<AbandonedJournal> journals)
{
    if (!parent || journals.empty())
        return;
    const RecoveryDialogue dialogue{parent, workspace, journals.front()};
    const AbandonedJournal& journal = dialogue.journal;
    journals.erase(journals.begin());
    QStringList details{journal.path};
    details << formatted(Tr::tr("The last was made on %1."),
                         QLocale().toString(journal.time, QLocale::ShortFormat));
    if (journal.hasFileChanged)
        details << (journal.openEarlierVersion
                        ? Tr::tr("The file has changed since then, and saving this state would replace that "
                                 "version.")
                        : Tr::tr("The file has changed since then, so look at the result before you save."));
    QMessageBox* box = askQuestion(
        parent,
        formatted(
            journal.openEarlierVersion
                ? Tr::tr("Netloupe ended while %1 had unsaved edits that undo its last save.")
                : Tr::tr("Netloupe ended while %1 had %n unsaved edit(s).", nullptr, int(journal.editCount)),
            journal.name),
        details.join('\n').trimmed(),
        {{Tr::tr("Restore the edits"), QMessageBox::AcceptRole, [dialogue] { dialogue.restore(); }},
         {Tr::tr("Discard the edits"), QMessageBox::DestructiveRole, journal.erase}});
    box->button(QMessageBox::Cancel)->setText(Tr::tr("Later"));
    QObject::connect(
        box, &QDialog::finished, parent, [=, &workspace] { offerEachBack(parent, workspace, journals); },
        Qt::QueuedConnection);
}

} // namespace

void offerUnsavedEditsBack(QWidget* parent, Workspace& workspace)
{
    workspace.tasks().start(
        Tr::tr("Looking for unsaved edits"),
        [owner = QPointer(parent), &workspace, services = workspace.services()](const Progress&) {
            return [owner, &workspace, journals = services->abandonedJournals()] {
                offerEachBack(owner, workspace, journals);
            };
        });
}

} // namespace netloupe
