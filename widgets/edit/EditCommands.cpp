#include "widgets/edit/EditCommands.h"

#include "model/edit/EditText.h"
#include "model/workspace/EditQueue.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/edit/EditMenu.h"
#include "widgets/edit/Saving.h"

#include <QMenu>

namespace netloupe {
namespace {

QString editLabel(const Edit& edit)
{
    const QString text = editText(edit);
    return withoutMnemonics(text.size() > 70 ? text.left(30) + "…" + text.right(38) : text);
}

} // namespace

EditCommands::EditCommands(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window)
{
    connect(&workspace, &Workspace::selectionChanged, this, &EditCommands::updateActions);
    workspace.setGuards(
        {[this](const DocumentPtr& document, const std::function<void()>& proceed) {
             askBeforeClosing(m_window, m_workspace, document, proceed);
         },
         [this](const DocumentPtr& document) { askBeforeReloading(m_window, m_workspace, document); }});
}

void EditCommands::addNewMenu(QMenu& fileMenu)
{
    QMenu* menu = fileMenu.addMenu(Tr::tr("&New"));
    const auto add = [&](const QString& text, const QString& format, const QString& suffix) {
        menu->addAction(text, this,
                        [=, this] { m_workspace.add(newDocument(format, Tr::tr("untitled") + suffix)); });
    };
    add(Tr::tr("NumPy archive"), "npz", ".npz");
    add(Tr::tr("HDF5 file"), "hdf5", ".h5");
    add(Tr::tr("PopEF container"), "popef", ".popef");
    add(Tr::tr("safetensors file"), "safetensors", ".safetensors");
    add(Tr::tr("Package of models"), "nnpackage", {});
}

void EditCommands::addSaveActions(QMenu& fileMenu)
{
    m_save = fileMenu.addAction(Tr::tr("&Save"), QKeySequence::Save, this, &EditCommands::save);
    m_saveAs = fileMenu.addAction(Tr::tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] {
        saveDocument(m_window, m_workspace, DocumentPtr(m_workspace.selection().document), true);
    });
    m_saveAll = fileMenu.addAction(Tr::tr("Sa&ve all"), Qt::CTRL | Qt::ALT | Qt::Key_S, this,
                                   [this] { saveAllDocuments(m_window, m_workspace); });
}

QStringList EditCommands::filesWithEdits() const
{
    QStringList names;
    for (const DocumentPtr& document : m_workspace.documents()) {
        if (m_workspace.editQueue().hasUnsavedEdits(document))
            names << document->name;
    }
    return names;
}

void EditCommands::save()
{
    Q_EMIT m_workspace.typingShouldEnd();
    const DocumentPtr document = m_workspace.selection().document;
    if (isEditable(*document) &&
        (m_workspace.editQueue().hasUnsavedEdits(document) || document->path.isEmpty()))
        return saveDocument(m_window, m_workspace, document, false);
    if (filesWithEdits().isEmpty())
        return Q_EMIT m_workspace.informed(Tr::tr("There are no edits to save."));
    // Ctrl+S must not seem to have saved the edits in other files.
    Q_EMIT m_workspace.failed(formatted(
        Tr::tr("%1 has no edits, so nothing was saved. \"Save all\" (%2) saves %3."), document->name,
        m_saveAll->shortcut().toString(QKeySequence::NativeText), filesWithEdits().join(", ")));
}

void EditCommands::fillEditMenu(QMenu& editMenu)
{
    m_undo = editMenu.addAction({}, QKeySequence::Undo, this, [this] {
        m_workspace.editQueue().step(m_workspace.selection().document, -1);
    });
    m_redo = editMenu.addAction(
        {}, this, [this] { m_workspace.editQueue().step(m_workspace.selection().document, 1); });
    m_redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    QMenu* history = editMenu.addMenu(Tr::tr("&History"));
    editMenu.addSeparator();
    connect(&editMenu, &QMenu::aboutToShow, this,
            [this, &editMenu, history, fixed = editMenu.actions().size()] {
                qDeleteAll(editMenu.actions().mid(fixed));
                fillHistory(*history);
                addEditActions(editMenu, m_workspace, m_workspace.selection());
            });
    updateActions();
}

void EditCommands::fillHistory(QMenu& menu)
{
    menu.clear();
    const DocumentPtr document = m_workspace.selection().document;
    const EditHistory history = m_workspace.editQueue().historyOf(document);
    for (std::size_t position = 0; position <= history.steps.size(); ++position) {
        QAction* action = menu.addAction(
            position == 0 ? Tr::tr("As it was opened") : editLabel(history.steps[position - 1].edit), this,
            [=, this] { m_workspace.editQueue().goTo(document, position); });
        action->setCheckable(true);
        action->setChecked(position == history.position);
    }
    menu.setEnabled(!history.steps.empty());
}

void EditCommands::updateActions()
{
    const DocumentPtr& document = m_workspace.selection().document;
    const EditHistory history = m_workspace.editQueue().historyOf(document);
    m_undo->setEnabled(history.position > 0);
    m_redo->setEnabled(history.position < history.steps.size());
    m_undo->setText(m_undo->isEnabled()
                        ? formatted(Tr::tr("&Undo: %1"), editLabel(history.steps[history.position - 1].edit))
                        : Tr::tr("&Undo"));
    m_redo->setText(m_redo->isEnabled()
                        ? formatted(Tr::tr("&Redo: %1"), editLabel(history.steps[history.position].edit))
                        : Tr::tr("&Redo"));
    m_saveAs->setEnabled(document && isEditable(*document));
    // Also without edits, since one may be being typed.
    m_save->setEnabled(document != nullptr);
    m_saveAll->setEnabled(document != nullptr);
}

} // namespace netloupe
