#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace netloupe {

/// A message across the top of the window that blocks nothing, with at most one thing to do about it.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);
    void showNotice(const QString& text, const QString& actionText = {}, std::function<void()> action = {});
    QString text() const;

private:
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace netloupe
