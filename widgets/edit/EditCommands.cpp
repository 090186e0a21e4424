#include "widgets/edit/EditCommands.h"

#include "model/edit/EditText.h"
#include "model/workspace/Editor.h"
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
    workspace.setDiscardGuard(
        [this](const DocumentPtr& document, const std::function<void(const DocumentPtr&)>& proceed) {
            askBeforeDiscarding(m_window, m_workspace, document, proceed);
        });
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
    const auto saver = [this](bool asksPath) {
        return [=, this] {
            saveDocument(m_window, m_workspace, DocumentPtr(m_workspace.selection().document), asksPath);
        };
    };
    m_save = fileMenu.addAction(Tr::tr("&Save"), QKeySequence::Save, this, saver(false));
    m_saveAs = fileMenu.addAction(Tr::tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, saver(true));
}

void EditCommands::fillEditMenu(QMenu& editMenu)
{
    m_undo = editMenu.addAction({}, QKeySequence::Undo, this,
                                [this] { m_workspace.editor().step(m_workspace.selection().document, -1); });
    m_redo = editMenu.addAction({}, this,
                                [this] { m_workspace.editor().step(m_workspace.selection().document, 1); });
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
    const Editor::History history = m_workspace.editor().historyOf(document);
    for (std::size_t position = 0; position <= history.edits.size(); ++position) {
        QAction* action = menu.addAction(position == 0 ? Tr::tr("As it was opened")
                                                       : editLabel(history.edits[position - 1]),
                                         this, [=, this] { m_workspace.editor().goTo(document, position); });
        action->setCheckable(true);
        action->setChecked(position == history.position);
    }
    menu.setEnabled(!history.edits.empty());
}

void EditCommands::updateActions()
{
    const DocumentPtr& document = m_workspace.selection().document;
    const Editor::History history = m_workspace.editor().historyOf(document);
    m_undo->setEnabled(history.position > 0);
    m_redo->setEnabled(history.position < history.edits.size());
    m_undo->setText(m_undo->isEnabled()
                        ? formatted(Tr::tr("&Undo: %1"), editLabel(history.edits[history.position - 1]))
                        : Tr::tr("&Undo"));
    m_redo->setText(m_redo->isEnabled()
                        ? formatted(Tr::tr("&Redo: %1"), editLabel(history.edits[history.position]))
                        : Tr::tr("&Redo"));
    m_saveAs->setEnabled(document && isEditable(*document));
    m_save->setEnabled(m_saveAs->isEnabled() && (history.position > 0 || document->path.isEmpty()));
}

} // namespace netloupe
