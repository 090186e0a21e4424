#pragma once

#include <QDockWidget>

class QMenu;
class QStackedWidget;
class QTabBar;

namespace netloupe {

/// The panels below the graph, one at a time behind tabs.
class BottomDock : public QDockWidget {
    Q_OBJECT

public:
    explicit BottomDock(QWidget* parent = nullptr);

    /// Gives a checkable action that shows and hides the panel. `tools` is shown beside the tabs with it.
    QAction* addPanel(const QString& title, QWidget* panel, QWidget* tools = nullptr);
    /// Brings a panel to the front of the dock that holds it, and shows that.
    static void reveal(QWidget* panel);

Q_SIGNALS:
    void revealed(QWidget* panel);

private:
    void updateActions();

    QTabBar* m_tabs;
    QStackedWidget* m_panels;
    QStackedWidget* m_tools;
    QList<QAction*> m_toggles;
};

} // namespace netloupe
