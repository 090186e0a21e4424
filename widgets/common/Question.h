#pragma once

#include <QMessageBox>

#include <functional>
#include <vector>

namespace netloupe {

struct Answer {
    QString text;
    QMessageBox::ButtonRole role;
    std::function<void()> action;
};

/// Opens a box with these answers and Cancel, and returns at once. Enter gives the first answer if it is no
/// destructive one, and else cancels. The texts stay plain.
QMessageBox* askQuestion(QWidget* parent, const QString& text, const QString& details,
                         const std::vector<Answer>& answers);

/// The first few lines under the heading; nothing if there are none.
QString bulleted(const QString& heading, const QStringList& lines);

} // namespace netloupe
