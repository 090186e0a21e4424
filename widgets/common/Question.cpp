#include "widgets/common/Question.h"

#include "model/core/Text.h"

#include <QPushButton>

namespace netloupe {

QMessageBox* askQuestion(QWidget* parent, const QString& text, const QString& details,
                         const std::vector<Answer>& answers)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Netloupe", {}, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(details.isEmpty() ? text : text + "\n\n" + details);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, answer.role);
        if (&answer == &answers.front() && answer.role != QMessageBox::DestructiveRole)
            box->setDefaultButton(button);
        QObject::connect(button, &QPushButton::clicked, parent, answer.action, Qt::QueuedConnection);
    }
    box->open();
    return box;
}

QString bulleted(const QString& heading, const QStringList& lines)
{
    constexpr qsizetype maxLines = 8;
    QString text = lines.isEmpty() ? QString() : heading;
    for (const QString& line : lines.mid(0, maxLines))
        text += "\n• " + line.left(300);
    if (lines.size() > maxLines)
        text += "\n• " + Tr::tr("and %n more", nullptr, int(lines.size() - maxLines));
    return text;
}

} // namespace netloupe
