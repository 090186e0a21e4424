#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace netloupe {

/// A message across the top of the window that blocks nothing, with at most one thing to do about it.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    struct Notice {
        QString text;
        QString actionText;
        std::function<void()> action;
    };

    explicit NoticeBar(QWidget* parent = nullptr);
    /// It is shown above the standing notice until it is dismissed or withdrawn.
    void showNotice(const QString& text, const QString& actionText = {}, std::function<void()> action = {});
    void withdrawNotice();
    /// For what stays true until something is done about it. One without text ends it.
    void setStandingNotice(Notice notice);
    QString text() const;

private:
    void display();
    /// The one whose action the button stands for.
    const Notice& offered() const { return m_passing.action ? m_passing : m_standing; }

    QLabel* m_text;
    QPushButton* m_button;
    Notice m_passing;
    Notice m_standing;
};

} // namespace netloupe
