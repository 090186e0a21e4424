#pragma once

#include "model/document/Document.h"

#include <QStackedWidget>

#include <map>

namespace netloupe {

class InputRow;
class RunForm;
class Workspace;

/// The run form of the model that was selected last. It stays while the user looks at data files.
class RunPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit RunPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Null while no model is open.
    RunForm* form() const;
    /// What is chosen for a model's input; null if its form has not been shown.
    const InputRow* rowOf(const DocumentPtr& document, const QString& key) const;

Q_SIGNALS:
    /// The name of the model, or nothing.
    void targetChanged(const QString& name);

private:
    RunForm* formFor(const DocumentPtr& document);
    void showForm(const DocumentPtr& document);
    void drop(const DocumentPtr& document);

    Workspace& m_workspace;
    std::map<DocumentPtr, RunForm*> m_forms;
};

} // namespace netloupe
