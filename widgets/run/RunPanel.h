#pragma once

#include <QStackedWidget>

#include <map>

namespace netloupe {

class OpenFile;
class RunForm;
class Workspace;

/// The run form of the model that was selected last. It stays while the user looks at data files.
class RunPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit RunPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Both are null while no model is open.
    RunForm* form() const;
    OpenFile* file() const;
    /// Does nothing for a file of data. A model that cannot be run gets the reason instead of a form.
    void showFile(OpenFile* model);

Q_SIGNALS:
    /// The name of the model, or nothing.
    void targetChanged(const QString& name);

private:
    RunForm* formFor(OpenFile* model);
    void showNotice(OpenFile* model);
    void rebuild(OpenFile* model);
    void drop(OpenFile* model);

    Workspace& m_workspace;
    std::map<OpenFile*, RunForm*> m_forms;
    QWidget* m_notice = nullptr;
    OpenFile* m_noticed = nullptr;
};

} // namespace netloupe
