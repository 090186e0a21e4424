#pragma once

#include <QFrame>

class QLabel;

namespace netloupe {

/// A job's answer in a sentence, for the top of the window.
class VerdictBar : public QFrame {
public:
    enum class Mood : std::uint8_t { Good, Doubtful, Bad };

    /// `name` is the label's object name.
    VerdictBar(const char* name, QWidget* parent);
    void setVerdict(const QString& text, Mood mood);

private:
    QLabel* m_icon;
    QLabel* m_text;
};

} // namespace netloupe
