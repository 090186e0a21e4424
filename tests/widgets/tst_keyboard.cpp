#include "tests/widgets/Driver.h"

#include "widgets/graph/GraphView.h"

#include <QAccessible>
#include <QAction>
#include <QDialog>
#include <QLineEdit>
#include <QTreeWidget>

using namespace netloupe;
using namespace netloupe::test;

/// The window for those who use keys or a screen reader.
class KeyboardTest : public QObject {
    Q_OBJECT

    /// What a screen reader says at each stop of one round of Tab.
    static QStringList tabStops(Driver& driver)
    {
        driver.press(Qt::CTRL | Qt::Key_F);
        QStringList names;
        QWidget* const first = QApplication::focusWidget();
        for (QWidget* stop = first; stop && names.size() < 200 && (names.isEmpty() || stop != first);
             stop = QApplication::focusWidget()) {
            // On Linux, Qt gives a combo box's choice as its name.
            const QString name = stop->inherits("QComboBox")
                                     ? stop->accessibleName()
                                     : QAccessible::queryAccessibleInterface(stop)->text(QAccessible::Name);
            names << (name.isEmpty() ? QString("unnamed ") + stop->metaObject()->className() : name);
            QTest::keyClick(stop, Qt::Key_Tab);
        }
        return names;
    }

    static bool isEnabled(const Driver& driver, const QString& text)
    {
        for (const QAction* action : driver.window.findChildren<QAction*>()) {
            if (action->text().remove('&') == text)
                return action->isEnabled();
        }
        fail("No action says \"%1\".", text);
    }

private Q_SLOTS:
    void tabGoesFromLeftToRightAndEveryStopHasAName()
    {
        Driver driver;
        driver.click("Try the example");
        driver.click("Operators");
        const QStringList stops = tabStops(driver);
        QVERIFY2(stops.size() < 200, qPrintable("Tab does not come round: " + stops.mid(0, 80).join(", ")));
        QCOMPARE(stops.filter("unnamed"), QStringList());
        const QStringList landmarks{"Open files", "Graph", "Table",           "Colour map", "Operators",
                                    "Properties", "Run",   "Source of image", "Labels…"};
        QStringList found = stops;
        found.removeIf([&](const QString& name) { return !landmarks.contains(name); });
        found.removeDuplicates();
        QCOMPARE(found.join(", "), landmarks.join(", "));

        driver.click("Table");
        QCOMPARE(tabStops(driver).filter("unnamed"), QStringList());
        driver.chooseFromMenuBar({"Help", "Compare the example's float and int8 models"});
        QCOMPARE(tabStops(driver).filter("unnamed"), QStringList());
    }

    void actionsAreEnabledOnlyWhereTheyDoSomething()
    {
        Driver driver({Driver::fixture("items.npy")});
        for (const char* text : {"Back", "Forward", "Step out of subgraph", "Zoom in", "Fold all scopes",
                                 "Export the graph…", "Run the model"})
            QVERIFY2(!isEnabled(driver, text), text);
        driver.open(Driver::fixture("affine.tflite"));
        for (const char* text : {"Back", "Zoom in", "Export the graph…", "Run the model"})
            QVERIFY2(isEnabled(driver, text), text);
    }

    void theFirstClickShowsTheProblems()
    {
        Driver driver({Driver::fixture("affine.tflite")});
        driver.click("No problems");
        QVERIFY(driver.window.findChild<QWidget*>("problems")->isVisible());
    }

    void downLeadsFromTheSearchToWhatItFound()
    {
        Driver driver({Driver::fixture("affine.tflite")});
        driver.press(Qt::CTRL | Qt::Key_F);
        QTest::keyClicks(QApplication::focusWidget(), "two");
        driver.settle();
        driver.press(Qt::Key_Down, QApplication::focusWidget());
        QCOMPARE(driver.label("propertiesTitle"), "two");
    }

    void theListOfKeysFollowsTheMenus()
    {
        Driver driver;
        driver.chooseFromMenuBar({"Help", "Keys"});
        const auto* tree = driver.visible<QDialog>().findChild<QTreeWidget*>();
        QCOMPARE(tree->findItems("Run the model", Qt::MatchRecursive).at(0)->text(1), "Ctrl+R");
    }
};

NETLOUPE_SUITE(KeyboardTest)
#include "tst_keyboard.moc"
