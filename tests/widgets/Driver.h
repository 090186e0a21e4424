#pragma once

#include "model/workspace/Workspace.h"
#include "widgets/window/MainWindow.h"

#include "tests/support/Suite.h"

class QAbstractButton;
class QTreeView;

namespace netloupe {
class GraphView;
}

namespace netloupe::test {

/// The real window, driven by mouse and keys. Each step waits for the work that it starts, and a step that
/// finds nothing to act on throws.
class Driver {
public:
    explicit Driver(const QStringList& files = {}, const QString& journalFolder = {});

    static QString fixture(const QString& name) { return projectFile("tests/fixtures/" + name); }

    /// Delivers the events that are waiting, without waiting for any work.
    static void deliverEvents();
    /// Waits until a model runs in a process of its own.
    static void awaitChildProcess();
    void activate();
    void settle();
    /// Also waits for what the window does after a delay.
    void awaitTimers();
    void open(const QString& path);
    void add(const DocumentPtr& document);
    /// The visible button with this text, accessible name or object name.
    QAbstractButton* button(const QString& name) const;
    void click(const QString& name);
    /// Opens a button's menu and chooses from it.
    void chooseFromMenu(const QString& buttonName, const QString& itemText);
    /// Asks whatever is on top at the middle of the widget, as a right click does.
    void chooseFromContextMenu(QWidget& widget, const QString& itemText);
    /// Menu titles and then the item, without their `&`.
    void chooseFromMenuBar(const QStringList& path);
    /// With the focus on `widget`, if one is given.
    void press(QKeyCombination keys, QWidget* widget = nullptr);
    void chooseFromBox(const QString& itemText);
    void type(const QString& fieldName, const QString& text);
    /// The next file dialog is answered with this path.
    void answerFileDialog(const QString& path);

    GraphView& graph() const;
    void clickInGraph(const Place& place, bool twice = false);
    void chooseInGraph(const Place& place, const QString& menuItem);
    /// Clicks on the line of this value, or on its row in a node.
    void clickValue(const QString& key);
    static void clickRow(QTreeView& tree, const QString& text);
    QTreeView& explorer() const;

    /// Of the first visible label with this object name; empty if there is none.
    QString label(const QString& objectName) const;
    QString notice() const;
    /// The table's cells, row by row.
    QStringList cells();

    template <class Widget>
    Widget& visible() const
    {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible())
                return *widget;
        }
        fail("No %1 is visible.", QString(Widget::staticMetaObject.className()));
    }

    Workspace workspace;
    MainWindow window;

private:
    QPoint positionInGraph(const Place& place) const;
    /// Chooses from the menu that `openMenu` opens.
    void chooseFromPopup(const std::function<void()>& openMenu, const QString& itemText);
};

} // namespace netloupe::test
