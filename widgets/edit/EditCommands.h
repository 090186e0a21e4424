#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace netloupe {

class Workspace;

/// New, Save, Undo and the rest of editing in the menu bar. They act on the file of the selection.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(Workspace& workspace, QWidget* window);

    void addNewMenu(QMenu& fileMenu);
    void addSaveActions(QMenu& fileMenu);
    void fillEditMenu(QMenu& editMenu);

private:
    QStringList filesWithEdits() const;
    void save();
    void updateActions();
    void fillHistory(QMenu& menu);

    Workspace& m_workspace;
    QWidget* m_window;
    QAction* m_save = nullptr;
    QAction* m_saveAs = nullptr;
    QAction* m_saveAll = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
};

} // namespace netloupe
