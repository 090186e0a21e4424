#include "widgets/edit/EditCommands.h"

#include "model/edit/EditText.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/edit/EditMenu.h"
#include "widgets/edit/Saving.h"

#include "model/core/Error.h"
#include "model/fit/Fit.h"
#include <QClipboard>
#include <QGuiApplication>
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
    workspace.setGuards({[this](OpenFile& file, const std::function<void()>& proceed) {
                             askBeforeClosing(m_window, m_workspace, file, proceed);
                         },
                         [this](OpenFile& file) { askBeforeReloading(m_window, m_workspace, file); }});
}

void EditCommands::addNewMenu(QMenu& fileMenu)
{
    QMenu* menu = fileMenu.addMenu(Tr::tr("&New"));
    std::vector<const Format*> formats = m_workspace.services()->formats();
    std::erase_if(formats, [](const Format* format) { return !format->canBeCreated(); });
    std::ranges::sort(formats, {}, [](const Format* format) {
        return std::pair(format->is(Format::Package), format->title());
    });
    for (const Format* format : formats) {
        // A package is a folder unless it is saved as a zip.
        const QString suffix = format->is(Format::Package) ? QString() : '.' + format->extensions.first();
        menu->addAction(format->title(), this,
                        [=, this] { m_workspace.add(newDocument(*format, Tr::tr("untitled") + suffix)); });
    }
}

void EditCommands::addSaveActions(QMenu& fileMenu)
{
    m_save = fileMenu.addAction(Tr::tr("&Save"), QKeySequence::Save, this, &EditCommands::save);
    m_saveAs = fileMenu.addAction(Tr::tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] {
        saveFile(m_window, m_workspace, m_workspace.selectedFile(), true);
    });
    QAction* asArray = fileMenu.addAction(Tr::tr("Save as a C array…"), this, [this] {
        saveAsCArray(m_window, m_workspace, m_workspace.selectedFile());
    });
    asArray->setWhatsThis(
        Tr::tr("Export C source, with a header that has the operator resolver and the arena's size"));
    asArray->setEnabled(false);
    connect(&m_workspace, &Workspace::selectionChanged, asArray, [this, asArray] {
        asArray->setEnabled(m_workspace.selectedFile() &&
                            hasTargets(*m_workspace.selectedFile()->document()));
    });
    m_saveAll = fileMenu.addAction(Tr::tr("Sa&ve all"), Qt::CTRL | Qt::ALT | Qt::Key_S, this,
                                   [this] { saveAllFiles(m_window, m_workspace); });
}

QStringList EditCommands::filesWithEdits() const
{
    QStringList names;
    for (const OpenFile* file : m_workspace.files()) {
        if (file->hasUnsavedEdits())
            names << file->name();
    }
    return names;
}

void EditCommands::save()
{
    Q_EMIT m_workspace.typingShouldEnd();
    OpenFile* file = m_workspace.selectedFile();
    if (isEditable(*file->document()) && (file->hasUnsavedEdits() || file->path().isEmpty()))
        return saveFile(m_window, m_workspace, file, false);
    if (filesWithEdits().isEmpty())
        return Q_EMIT m_workspace.informed(Tr::tr("There are no edits to save."));
    // Ctrl+S must not seem to have saved the edits in other files.
    Q_EMIT m_workspace.failed(
        formatted(Tr::tr("%1 has no edits, so nothing was saved. \"Save all\" (%2) saves %3."), file->name(),
                  m_saveAll->shortcut().toString(QKeySequence::NativeText), filesWithEdits().join(", ")));
}

void EditCommands::fillEditMenu(QMenu& editMenu)
{
    m_undo =
        editMenu.addAction({}, QKeySequence::Undo, this, [this] { m_workspace.selectedFile()->step(-1); });
    m_redo = editMenu.addAction({}, this, [this] { m_workspace.selectedFile()->step(1); });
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
    const OpenFilePtr file = m_workspace.selectedFile();
    const EditHistory history = file ? file->history() : EditHistory();
    for (std::size_t position = 0; file && position <= history.steps.size(); ++position) {
        const auto version = history.versions.find(position);
        const bool isSaved = history.versions.size() > 1 && version != history.versions.end() &&
                             version->second.document == history.onDisk;
        const QString text =
            position == 0 ? Tr::tr("As it was opened") : editLabel(history.steps[position - 1].edit);
        QAction* action =
            menu.addAction(isSaved ? text + '\t' + Tr::tr("saved") : text, file,
                           [file, position] { file->step(int(position) - int(file->history().position)); });
        action->setCheckable(true);
        action->setChecked(position == history.position);
    }
    menu.addSeparator();
    QAction* copy = menu.addAction(Tr::tr("Copy the unsaved edits as a command"), this, [this, history] {
        try {
            QGuiApplication::clipboard()->setText(history.command());
            Q_EMIT m_workspace.informed(
                Tr::tr("The command is on the clipboard. Replace OUT with the file to write."));
        } catch (const Error& error) {
            Q_EMIT m_workspace.failed(error.message());
        }
    });
    copy->setEnabled(file && !history.stepsOfRevision().empty() && !history.precedesSave());
    menu.setEnabled(!history.steps.empty());
}

void EditCommands::updateActions()
{
    const DocumentPtr& document = m_workspace.selection().document;
    const EditHistory history = document ? m_workspace.selectedFile()->history() : EditHistory();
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
