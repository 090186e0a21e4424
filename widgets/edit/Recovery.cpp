#include "widgets/edit/Recovery.h"

#include "model/core/Text.h"
#include "model/edit/Journal.h"
#include "model/workspace/EditQueue.h"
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

    void restoreInto(const DocumentPtr& document) const
    {
        const auto askAboutMisfits = [*this, document](const QStringList& misfits) {
            askQuestion(
                parent,
                bulleted(formatted(Tr::tr("These edits do not fit the new version of %1:"), journal.name),
                         misfits),
                {},
                {{Tr::tr("Apply only the others"), QMessageBox::DestructiveRole, [*this, document] {
                      workspace.editQueue().restore(document, journal, EditQueue::KeptEdits::ThoseThatFit);
                  }}});
        };
        workspace.select({document});
        workspace.editQueue().restore(document, journal, EditQueue::KeptEdits::AllOrNothing, askAboutMisfits);
    }

    void restore() const
    {
        if (!journal.path.isEmpty())
            return workspace.openThen(journal.path,
                                      [*this](const Selection& file) { restoreInto(file.document); });
        const DocumentPtr document = newDocument(journal.format, journal.name);
        workspace.add(document);
        restoreInto(document);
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
        details << Tr::tr("The file has changed since then, so look at the result before you save.");
    QMessageBox* box = askQuestion(
        parent,
        formatted(Tr::tr("Netloupe ended while %1 had %n unsaved edit(s).", nullptr, int(journal.editCount)),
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
    workspace.startTask(
        Tr::tr("Looking for unsaved edits"),
        [owner = QPointer(parent), &workspace, services = workspace.services()](const Progress&) {
            return [owner, &workspace, journals = services->abandonedJournals()] {
                offerEachBack(owner, workspace, journals);
            };
        });
}

} // namespace netloupe
