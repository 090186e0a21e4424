#pragma once

#include <QFrame>

class QVBoxLayout;

namespace netloupe {

/// The paths opened last, newest first, without those that are gone.
QStringList recentFiles();
void rememberRecentFile(const QString& path);

/// What the window shows while no file is open.
class WelcomePage : public QFrame {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

Q_SIGNALS:
    void openRequested();
    void exampleRequested();
    void comparisonRequested();
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QVBoxLayout* m_recent;
};

} // namespace netloupe
