#pragma once

#include <QToolBar>

namespace netloupe {

/// The column of jobs at the window's edge. One of them has the screen.
class JobBar : public QToolBar {
public:
    explicit JobBar(QWidget* parent);

    /// The action is checked while the job has the screen. Ctrl and its number choose it too.
    QAction* addJob(const QString& title, const QString& icon, const QString& description,
                    const std::function<void()>& chosen);
    /// For a panel that any job can show.
    void addPanel(QAction* toggle, const QString& icon);

private:
    void widen(QAction* action);

    QActionGroup* m_jobs;
};

} // namespace netloupe
