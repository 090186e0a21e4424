#include "tests/widgets/Driver.h"

#include "app/window/LocalServices.h"
#include "model/items/ExplorerModel.h"
#include "widgets/common/ExplorerTree.h"
#include "widgets/graph/GraphView.h"
#include "widgets/window/NoticeBar.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QTableView>
#include <QTimer>
#include <QToolButton>

#include <sys/wait.h>

namespace netloupe::test {
namespace {

/// In Qt 6.8, a menu ignores a click unless the mouse has moved in it more than six times.
void clickMenuItem(QMenu& menu, QAction* item)
{
    const QPoint position = menu.actionGeometry(item).center();
    for (int step = 0; step < 8; ++step) {
        QMouseEvent move(QEvent::MouseMove, position, menu.mapToGlobal(position), Qt::NoButton, {}, {});
        QApplication::sendEvent(&menu, &move);
    }
    QTest::mouseClick(&menu, Qt::LeftButton, {}, position);
}

} // namespace

Driver::Driver(const QStringList& files, const QString& journalFolder)
    : workspace(localServices(journalFolder)), window(workspace)
{
    window.resize(1400, 1000);
    window.show();
    window.activateWindow();
    new QAbstractItemModelTester(window.findChild<ExplorerModel*>(), &window);
    workspace.open(files);
    settle();
}

void Driver::deliverEvents()
{
    // Twice, since one queued call often queues the next.
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void Driver::awaitChildProcess()
{
    const auto hasChild = [] {
        siginfo_t state{};
        return ::waitid(P_ALL, 0, &state, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0;
    };
    if (!QTest::qWaitFor(hasChild, 60'000))
        fail("No process was started.");
}

void Driver::awaitTimers()
{
    const auto isWaiting = [](const QTimer* timer) {
        // The status bar's only takes its message away.
        return timer->isActive() && timer->isSingleShot() && !timer->parent()->inherits("QStatusBar");
    };
    settle();
    if (!QTest::qWaitFor([&] { return std::ranges::none_of(window.findChildren<QTimer*>(), isWaiting); },
                         60'000))
        fail("The window's timers did not end.");
    settle();
}

void Driver::settle()
{
    for (int round = 0; round < 3; ++round) {
        if (!QTest::qWaitFor(Job::allIdle, 60'000))
            fail("The window's work did not end.");
        deliverEvents();
    }
}

void Driver::open(const QString& path)
{
    workspace.open({path});
    settle();
}

void Driver::add(const DocumentPtr& document)
{
    workspace.add(document);
    settle();
}

QAbstractButton* Driver::button(const QString& name) const
{
    for (QAbstractButton* each : window.findChildren<QAbstractButton*>()) {
        if (each->isVisible() &&
            (each->text() == name || each->accessibleName() == name || each->objectName() == name))
            return each;
    }
    fail("No button \"%1\" is visible.", name);
}

void Driver::click(const QString& name)
{
    // Near the left edge, where a check box has its box.
    QTest::mouseClick(button(name), Qt::LeftButton, {}, {8, button(name)->height() / 2});
    settle();
}

void Driver::chooseFromMenu(const QString& buttonName, const QString& itemText)
{
    chooseFromPopup([&] { QTest::mouseClick(button(buttonName), Qt::LeftButton); }, itemText);
}

void Driver::chooseFromContextMenu(QWidget& widget, const QString& itemText)
{
    const QPoint position = widget.mapToGlobal(widget.rect().center());
    QWidget* topmost = window.childAt(window.mapFromGlobal(position));
    QContextMenuEvent event(QContextMenuEvent::Mouse, topmost->mapFromGlobal(position), position);
    chooseFromPopup([&] { QApplication::sendEvent(topmost, &event); }, itemText);
}

void Driver::chooseFromMenuBar(const QStringList& path)
{
    QWidget* parent = window.menuBar();
    for (const QString& text : path) {
        const QList<QAction*> actions = parent->actions();
        const auto action = std::ranges::find_if(
            actions, [&](const QAction* each) { return each->text().remove('&') == text; });
        if (action == actions.end())
            fail("The menu has no \"%1\".", text);
        if (auto* menu = qobject_cast<QMenu*>(parent))
            clickMenuItem(*menu, *action);
        else
            QTest::mouseClick(parent, Qt::LeftButton, {}, window.menuBar()->actionGeometry(*action).center());
        parent = text == path.back() ? nullptr : (*action)->menu();
        if (parent && !QTest::qWaitFor([&] { return parent->isVisible(); }))
            fail("The menu \"%1\" did not open.", text);
    }
    settle();
}

void Driver::activate()
{
    // Without a window manager, a menu that has closed stays the active window. activateWindow() would act
    // only after other events.
    QT_IGNORE_DEPRECATIONS(QApplication::setActiveWindow(&window);)
}

void Driver::press(QKeyCombination keys, QWidget* widget)
{
    activate();
    if (widget)
        widget->setFocus();
    QTest::keyClick(widget ? widget : &window, keys.key(), keys.keyboardModifiers());
    settle();
}

void Driver::chooseInGraph(const Place& place, const QString& menuItem)
{
    const QPoint position = positionInGraph(place);
    QContextMenuEvent event(QContextMenuEvent::Mouse, position, graph().viewport()->mapToGlobal(position));
    chooseFromPopup([&] { QApplication::sendEvent(graph().viewport(), &event); }, menuItem);
}

void Driver::chooseFromPopup(const std::function<void()>& openMenu, const QString& itemText)
{
    bool found = false;
    const QObject scope;
    QTimer::singleShot(0, &scope, [&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (!menu)
            return;
        for (QAction* action : menu->actions()) {
            if (action->text() == itemText && !std::exchange(found, true))
                return clickMenuItem(*menu, action);
        }
        menu->close();
    });
    openMenu();
    settle();
    if (!found)
        fail("The menu has no \"%1\".", itemText);
}

void Driver::chooseFromBox(const QString& itemText)
{
    for (QComboBox* box : window.findChildren<QComboBox*>()) {
        const int wanted = box->isVisible() ? box->findText(itemText) : -1;
        while (wanted >= 0 && box->currentIndex() != wanted)
            QTest::keyClick(box, wanted > box->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
        if (wanted >= 0)
            return settle();
    }
    fail("No visible box offers \"%1\".", itemText);
}

void Driver::type(const QString& fieldName, const QString& text)
{
    for (QLineEdit* field : window.findChildren<QLineEdit*>()) {
        if (field->isVisible() &&
            (field->objectName() == fieldName || field->placeholderText() == fieldName ||
             field->accessibleName() == fieldName)) {
            field->selectAll();
            QTest::keyClicks(field, text);
            return settle();
        }
    }
    fail("No field \"%1\" is visible.", fieldName);
}

void Driver::answerFileDialog(const QString& path)
{
    auto* poll = new QTimer(&window);
    QObject::connect(poll, &QTimer::timeout, [poll, path] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            poll->stop();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    poll->start(1);
}

GraphView& Driver::graph() const
{
    return visible<GraphView>();
}

QPoint Driver::positionInGraph(const Place& place) const
{
    QTest::keyClick(&graph(), Qt::Key_Space);
    const Scene& scene = *graph().scene();
    const Scene::Part part = scene.partOf(place);
    if (!part.exists())
        fail("That is not in the drawing.");
    QPointF point = scene.rectOf(part).topLeft() + QPointF(20, 8);
    for (const Scene::Layer& layer : scene.layers) {
        if (const auto line = std::ranges::find(layer.lines, part.trunk, &Scene::Line::trunk);
            line != layer.lines.end())
            point = (line->bendStart + line->bendEnd) / 2;
    }
    return graph().toView(point).toPoint();
}

void Driver::clickInGraph(const Place& place, bool twice)
{
    const QPoint position = positionInGraph(place);
    QTest::mouseClick(graph().viewport(), Qt::LeftButton, {}, position);
    if (twice)
        QTest::mouseDClick(graph().viewport(), Qt::LeftButton, {}, position);
    settle();
}

void Driver::clickValue(const QString& key)
{
    clickInGraph(findValue(*workspace.selection().document, key).value());
}

void Driver::clickRow(QTreeView& tree, const QString& text)
{
    for (QModelIndex row = tree.model()->index(0, 0); row.isValid(); row = tree.indexBelow(row)) {
        if (row.data().toString().contains(text)) {
            tree.scrollTo(row);
            return QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(row).center());
        }
    }
    fail("No row says \"%1\".", text);
}

QTreeView& Driver::explorer() const
{
    return visible<ExplorerTree>();
}

QString Driver::label(const QString& objectName) const
{
    for (const QLabel* each : window.findChildren<QLabel*>(objectName)) {
        if (each->isVisible())
            return each->text();
    }
    return {};
}

QString Driver::notice() const
{
    return window.findChild<NoticeBar*>()->text();
}

QStringList Driver::cells()
{
    click("Table");
    const QAbstractItemModel& model = *visible<QTableView>().model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row) {
        for (int column = 0; column < model.columnCount(); ++column) {
            if (!model.index(row, column).data().isValid())
                settle();
            texts << model.index(row, column).data().toString();
        }
    }
    return texts;
}

} // namespace netloupe::test
