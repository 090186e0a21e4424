#pragma once

#include "model/edit/EditKind.h"

#include <QDialog>

namespace netloupe {

class Workspace;

/// Asks for the details of one edit. It stays open, and says why, until the edit is made or given up.
class EditDialog : public QDialog {
    Q_OBJECT

public:
    struct Field {
        QString label;
        QString text;
        /// Offered in a list; others can be typed.
        QStringList choices;
        QString placeholder;
        /// For a list of keys, which may hold any separator but a line end.
        bool isMultiline = false;
        /// The text that it takes when each of the first field's choices is made.
        QStringList textsByChoice;
        /// Nothing but the choices can be taken.
        bool isClosed = false;
    };

    /// Gets the fields' texts, and may throw Error.
    using Build = std::function<Edit(const QStringList&)>;

    static EditDialog* ask(QWidget* parent, Workspace& workspace, const DocumentPtr& document,
                           const QString& title, const std::vector<Field>& fields, const Build& build);

    /// The dialog of an EditForm. `given` are its first words, and `fields` say what to offer for the others;
    /// their labels come from the form.
    static EditDialog* ask(QWidget* parent, Workspace& workspace, const DocumentPtr& document,
                           const EditForm& form, const QStringList& given, std::vector<Field> fields);

    /// Above the fields.
    void addOverview(QWidget* overview);

private:
    using QDialog::QDialog;
};

} // namespace netloupe
