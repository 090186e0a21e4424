#include "widgets/edit/EditDialog.h"

#include "model/core/Error.h"
#include "model/edit/EditWords.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>

namespace netloupe {
namespace {

/// Adds the field's editor to the form, and gives what reads it.
std::function<QString()> addEditor(QFormLayout& form, const EditDialog::Field& field)
{
    if (field.isMultiline) {
        auto* lines = new QPlainTextEdit(field.text);
        lines->setPlaceholderText(field.placeholder);
        lines->setTabChangesFocus(true);
        lines->setFixedHeight(lines->fontMetrics().height() * 5);
        form.addRow(field.label, lines);
        return [lines] { return lines->toPlainText(); };
    }
    if (field.isClosed) {
        QComboBox* box = comboBox(field.label, field.choices, [] {});
        box->setCurrentText(field.text);
        form.addRow(field.label, box);
        return [box] { return box->currentText(); };
    }
    QLineEdit* line = lineEdit(field.label, field.placeholder, {});
    QWidget* editor = line;
    if (!field.choices.isEmpty()) {
        QComboBox* box = comboBox(field.label, field.choices, [] {});
        box->setLineEdit(line);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        line->setStyleSheet("border: none; padding: 0; background: transparent");
        editor = box;
    }
    line->setText(field.text);
    line->selectAll();
    form.addRow(field.label, editor);
    return [line] { return line->text(); };
}

void followFirstChoice(const QFormLayout& form, const std::vector<EditDialog::Field>& fields)
{
    const auto editorAt = [&](int row) { return form.itemAt(row, QFormLayout::FieldRole)->widget(); };
    const auto* choice = qobject_cast<QComboBox*>(editorAt(0));
    for (int row = 1; choice && row < std::ssize(fields); ++row) {
        auto* line = qobject_cast<QLineEdit*>(editorAt(row));
        if (!line || fields[row].textsByChoice.isEmpty())
            continue;
        const auto follow = [choice, line, texts = fields[row].textsByChoice] {
            line->setText(texts.value(choice->findText(choice->currentText())));
        };
        QObject::connect(choice, &QComboBox::currentTextChanged, line, follow);
        follow();
    }
}

} // namespace

EditDialog* EditDialog::ask(QWidget* parent, Workspace& workspace, const DocumentPtr& document,
                            const QString& title, const std::vector<Field>& fields, const Build& build)
{
    auto* dialog = new EditDialog(parent->window());
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QFormLayout;
    std::vector<std::function<QString()>> readers;
    readers.reserve(fields.size());
    for (const Field& field : fields)
        readers.push_back(addEditor(*form, field));
    followFirstChoice(*form, fields);
    QLabel* error = wrappedLabel();
    error->setObjectName("editError");
    error->hide();

    QPushButton* apply = pushButton(Tr::tr("Apply"), [] {}, "primary");
    const auto finish = [self = QPointer(dialog), apply, error](const QString& message) {
        if (!self)
            return;
        if (message.isEmpty())
            return self->accept();
        apply->setEnabled(true);
        showMessage(error, message, "error");
    };
    connect(apply, &QPushButton::clicked, dialog, [=, &workspace] {
        QStringList texts;
        for (const auto& read : readers)
            texts << read();
        try {
            workspace.apply(document, build(texts), finish);
            apply->setEnabled(false);
        } catch (const Error& mistake) {
            finish(mistake.message());
        }
    });
    apply->setDefault(true);
    dialog->setLayout(column(
        {form, error, row({Stretch(), pushButton(Tr::tr("Cancel"), [dialog] { dialog->reject(); }), apply})},
        10));
    dialog->layout()->setContentsMargins(14, 14, 14, 12);
    dialog->setMinimumWidth(460);
    dialog->open();
    form->itemAt(0, QFormLayout::FieldRole)->widget()->setFocus();
    return dialog;
}

void EditDialog::addOverview(QWidget* overview)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(0, overview, 1);
    overview->show();
    adjustSize();
}

EditDialog* EditDialog::ask(QWidget* parent, Workspace& workspace, const DocumentPtr& document,
                            const EditForm& form, const QStringList& given, std::vector<Field> fields)
{
    const std::vector<EditParameter> asked(form.parameters.begin() + given.size(), form.parameters.end());
    fields.resize(asked.size());
    for (std::size_t i = 0; i < asked.size(); ++i) {
        fields[i].label = asked[i].label;
        fields[i].placeholder = asked[i].hint;
        fields[i].isMultiline = asked[i].typed == EditParameter::Typed::Lines;
    }
    return ask(parent, workspace, document, form.action, fields, [=](const QStringList& texts) {
        QStringList words = given;
        for (qsizetype i = 0; i < texts.size(); ++i)
            words << (asked[i].typed == EditParameter::Typed::Trimmed ? texts[i].trimmed() : texts[i]);
        return form.parse({*document, words});
    });
}

} // namespace netloupe
