#include "tests/widgets/StartedWindow.h"

#include "io/Formats.h"
#include "io/workspace/WorkspaceFile.h"
#include "widgets/graph/GraphView.h"
#include "widgets/run/ImageControls.h"

#include "widgets/common/TensorChooser.h"
#include "widgets/series/SeriesLanes.h"
#include "widgets/series/SeriesTable.h"
#include "widgets/tensor/Plot.h"
#include <QAbstractButton>
#include <QDir>
#include <QMenu>
#include <QTabBar>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

/// What comes back at the next start, and from a workspace file.
class SessionTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString data() const { return m_folder->filePath("data"); }

    QString copied(const QString& fixture, const QString& folder = "work") const
    {
        QDir(m_folder->path()).mkpath(folder);
        const QString path = m_folder->filePath(folder + '/' + QFileInfo(fixture).fileName());
        copyFixture(fixture, path);
        return path;
    }

    QString write(const QString& name, const QByteArray& bytes) const
    {
        writeBytes(m_folder->filePath(name), *memoryBytes(bytes));
        return m_folder->filePath(name);
    }

    static void select(Driver& driver, const QString& key)
    {
        driver.workspace.selectKey(key);
        driver.settle();
    }

    static void typeInputs(Driver& driver, const QString& values)
    {
        driver.chooseFromMenu("inputSource", "Typed values");
        driver.type("typedValues", values);
    }

    static void showPin(Driver& driver, int tab)
    {
        for (QTabBar* bar : driver.window.findChildren<QTabBar*>()) {
            if (bar->accessibleName() == "Pinned tensors")
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center() - QPoint(15, 0));
        }
        driver.settle();
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void aPlotsArrangementComesBack()
    {
        const QString path = copied("recording.h5");
        {
            StartedWindow driver(data(), {path + ":sensor/acceleration"});
            driver.click("Add…");
            const DocumentPtr file = driver.workspace.selection().document;
            auto* chooser = driver.window.findChild<TensorChooser*>();
            Q_EMIT chooser->chosen({file, {}, findEntry(*file, "other")});
            chooser->close();
            driver.settle();
            driver.chooseFromMenu("Arrange", "other one plot down");
            driver.chooseFromMenu("Arrange", "Logarithmic y");
            driver.chooseFromBox("Spectrum");
            driver.window.close();
        }
        StartedWindow driver(data());
        QCOMPARE(driver.visible<SeriesTable>().topLevelItem(4)->text(0), "other");
        QCOMPARE(driver.visible<SeriesLanes>().findChildren<Plot*>().size(), 3);
        QVERIFY(driver.window.state().values.series.isLogarithmicY);
    }

    void inputsLabelsTheViewAndPinsComeBack()
    {
        const QString model = copied("../../resources/example/shapes_float.tflite");
        const QString picture = copied("../../resources/example/inputs/star.png");
        const QString labels = write("labels.txt", "c0\nc1\nc2\nc3\nc4\nc5\n");
        GraphView::Camera camera;
        QStringList cells;
        QString best;
        {
            StartedWindow driver(data(), {model, picture});
            driver.chooseFromBox("Range -1 to 1");
            driver.click("runButton");
            driver.answerFileDialog(labels);
            driver.click("Labels…");
            best = driver.label("scoreLabel");
            select(driver, "corners");
            driver.type("Slice", "0, :3, :2, :4\r");
            driver.click("Table");
            driver.chooseFromBox("↓ axis 2");
            cells = driver.cells();
            QVERIFY(cells.size() <= 12);
            driver.click("Pin in a tab (Ctrl+T)");
            select(driver, "edges");
            driver.graph().zoomBy(2);
            driver.press(Qt::Key_PageDown, &driver.graph());
            camera = driver.graph().camera();
            driver.awaitStoring();
        }
        StartedWindow driver(data());
        QCOMPARE(driver.fileNames(), (QStringList{"shapes_float.tflite", "star.png"}));
        QCOMPARE(driver.label("dataName"), "edges");
        QCOMPARE(driver.graph().camera().zoom, camera.zoom);
        QCOMPARE(driver.graph().camera().centre, camera.centre);
        QCOMPARE(driver.visible<ImageControls>().options().range, ImageOptions::Range::MinusOneToOne);
        QVERIFY(!driver.workspace.files()[0]->run());
        showPin(driver, 1);
        VERIFY_CONTAINS(driver.label("pinHint"), "Run the model");
        driver.click("runButton");
        QVERIFY(best.startsWith('c'));
        QCOMPARE(driver.label("scoreLabel"), best);
        QCOMPARE(driver.cells(), cells);
    }

    void aSubgraphAndAFileInsideAnotherComeBack()
    {
        const Place node{0, 2, 0};
        {
            StartedWindow driver(data(),
                                 {copied("loop.tflite"), copied("package") + ":metadata/tc/input.h5"});
            QCOMPARE(driver.notice(), "");
            driver.workspace.select({driver.workspace.documents()[0], node});
            driver.awaitStoring();
        }
        const StartedWindow driver(data());
        QCOMPARE(driver.workspace.files().size(), 2U);
        QCOMPARE(driver.workspace.selection().place, node);
        QVERIFY(driver.graph().scene()->partOf(node).exists());
    }

    void aComparisonIsSetUpAndWaits()
    {
        {
            StartedWindow driver(data());
            driver.click("Compare float with int8");
            driver.chooseFromBox("Isolated error");
            QVERIFY(driver.window.close());
        }
        StartedWindow driver(data());
        VERIFY_CONTAINS(driver.label("compareMessage"),
                        "shapes_float.tflite with shapes_int8.tflite is set up");
        driver.click("Compare again");
        VERIFY_CONTAINS(driver.label("compareSummary"), "6 items");
        QCOMPARE(driver.window.state().comparison.mode, ComparisonState::Mode::Isolated);
    }

    void aFileWhoseEditsAreDiscardedAtQuittingComesBackWithoutThem()
    {
        {
            StartedWindow driver(data(), {copied("affine.tflite")});
            driver.workspace.files()[0]->apply(edit::SetValues{"two", {{0, 1}}, {"5"}});
            driver.settle();
            QVERIFY(!driver.window.close());
            driver.click("Discard the edits");
            QVERIFY(!driver.window.isVisible());
        }
        const StartedWindow driver(data());
        QCOMPARE(driver.fileNames(), QStringList{"affine.tflite"});
        QVERIFY(QDir(data() + "/unsaved").isEmpty());
    }

    void whatExistsOnlyWithTheEditsIsSelectedOnceTheyAreBack()
    {
        {
            StartedWindow driver(data(), {copied("affine.tflite")});
            select(driver, "two");
            driver.workspace.files()[0]->apply(edit::Rename{"two", "factor"});
            driver.awaitStoring();
        }
        StartedWindow driver(data());
        driver.click("Restore the edits");
        QCOMPARE(driver.label("dataName"), "factor");
    }

    void aLookAtAFileAndASecondWindowLeaveTheSessionAlone()
    {
        const QString other = copied("items.npy");
        {
            StartedWindow first(data(), {copied("affine.tflite")});
            StartedWindow second(data());
            QCOMPARE(second.fileNames(), QStringList());
            QVERIFY(second.window.close());
            QVERIFY(StartedWindow(data(), {other}).window.close());
        }
        {
            StartedWindow look(data(), {other});
            QCOMPARE(look.fileNames(), QStringList{"items.npy"});
            QVERIFY(look.window.close());
        }
        QCOMPARE(StartedWindow(data()).fileNames(), QStringList{"affine.tflite"});
        {
            StartedWindow work(data(), {other});
            work.click("Pin in a tab (Ctrl+T)");
            QVERIFY(work.window.close());
        }
        StartedWindow driver(data());
        QCOMPARE(driver.fileNames(), QStringList{"items.npy"});
        QMenu menu;
        Q_EMIT driver.window.recentMenuFilled(&menu);
        VERIFY_CONTAINS(menu.actions().back()->text(), "affine.tflite");
        menu.actions().back()->trigger();
        driver.settle();
        QCOMPARE(driver.fileNames(), (QStringList{"items.npy", "affine.tflite"}));
    }

    void aWorkspaceMovesWithItsFolderAndNamesAMissingFile()
    {
        {
            Driver driver({copied("affine.tflite", "work/models"), copied("items.npy"), copied("turns.npz")});
            typeInputs(driver, "1, 2");
            select(driver, "y");
            driver.answerFileDialog(m_folder->filePath("work/day.netloupe"));
            driver.chooseFromMenuBar({"File", "Save workspace…"});
        }
        QVERIFY(!contentOf(m_folder->filePath("work/day.netloupe")).contains(m_folder->path().toUtf8()));
        QVERIFY(QDir(m_folder->path()).rename("work", "sent") &&
                QFile::remove(m_folder->filePath("sent/items.npy")));
        Driver driver({m_folder->filePath("sent/day.netloupe")});
        QCOMPARE(driver.notice(), m_folder->filePath("sent/items.npy is missing."));
        QCOMPARE(driver.workspace.files().size(), 2U);
        driver.click("runButton");
        // 2x + 1
        QCOMPARE(driver.cells(), (QStringList{"3", "5"}));
    }

    void aTableIsReadAsItWas()
    {
        write("t.csv", "1;2,5;3\n4;5,5;6\n");
        Driver driver({write("t.netloupe", R"({"netloupe_workspace": 1, "files": [{"path": "t.csv"}],
            "tables": [{"path": "t.csv", "separator": "semicolon", "decimal": "comma", "columns": "2"}]})")});
        QCOMPARE(driver.cells(), (QStringList{"2.5", "5.5"}));
        driver.answerFileDialog(m_folder->filePath("again.netloupe"));
        driver.chooseFromMenuBar({"File", "Save workspace…"});
        QCOMPARE(readWorkspaceFile(m_folder->filePath("again.netloupe")).tables.at(0).options.columns,
                 QStringList{"2"});
    }

    void theKindOfAnOutputAndTheThresholdComeBack()
    {
        const QByteArray model = Driver::fixture("affine.tflite").toUtf8();
        const Driver driver({write(
            "kinds.netloupe",
            R"({"netloupe_workspace": 2, "files": [{"path": ")" + model +
                R"(", "results": {"threshold": 0.75, "outputs": [{"key": "y", "kind": "numbers"}]}}]})")});
        const ResultChoices stored = driver.window.state().files.at(0).results;
        QCOMPARE(stored.threshold, 0.75);
        QCOMPARE(stored.kindOf("y"), ResultKind::Numbers);
    }

    void version1StillOpens()
    {
        Driver driver({Driver::fixture("workspaces/version1.netloupe")});
        QCOMPARE(driver.notice(), "");
        driver.click("runButton");
        // 10x + 1, with the factor that overrides the model's.
        QCOMPARE(driver.cells(), (QStringList{"11", "-19"}));
        showPin(driver, 1);
        // The second item of 0 to 7.
        QCOMPARE(driver.cells(), (QStringList{"2", "3"}));
        driver.workspace.select({driver.workspace.documents()[1]});
        driver.settle();
        QCOMPARE(driver.graph().camera().zoom, 2);
        QVERIFY(driver.visible<ImageControls>().options().bgr);
        QCOMPARE(driver.button("inputSource")->text().trimmed(), "star.png");
        driver.click("runButton");
        QVERIFY(driver.workspace.files()[1]->run());
    }

    void placesAndKeysThatTheFilesLackAreLeftOut_data()
    {
        QTest::addColumn<QByteArray>("fields");
        const auto add = [](const char* name, const char* fields) {
            QTest::newRow(name) << QByteArray(fields);
        };
        add("model", R"("selection": {"path": "affine.tflite", "model": 7})");
        add("graph", R"("selection": {"path": "affine.tflite", "model": 0, "graph": 7, "node": 0})");
        add("node", R"("selection": {"path": "affine.tflite", "model": 0, "graph": 0, "node": 7})");
        add("node alone", R"("selection": {"path": "affine.tflite", "model": 0, "node": 0})");
        add("axes",
            R"("selection": {"path": "items.npy", "key": "items", "is_entry": true}, "item": 99999999999,
            "values": {"key": "items", "row_axis": 5, "column_axis": 5, "index": [99, 99], "page": "overlay"})");
        add("pin", R"("pins": [{"path": "items.npy", "key": "<b>x</b>", "shown": true}, {"path": "none"}])");
        add("comparison",
            R"("panel": "compare", "comparison": {"a": {"path": "items.npy", "form": "last_run"},
            "b": {"path": "items.npy", "form": "before_edits"}, "mode": "changes", "inputs": [{"source": "data"}]})");
    }

    void placesAndKeysThatTheFilesLackAreLeftOut()
    {
        QFETCH(const QByteArray, fields);
        copied("affine.tflite", ".");
        copied("items.npy", ".");
        Driver driver({write("odd.netloupe", R"({"netloupe_workspace": 1, "files": [{"path": "items.npy"},
            {"path": "affine.tflite", "graphs": [{"model": 9, "graph": 9, "zoom": 1}], "run": {"signature": "?",
             "keep": ["?"], "inputs": [{"source": "data", "carried_from": "?"}, {}], "overrides": [{"key": "?"}]}}], )" +
                                                 fields + '}')});
        driver.window.grab();
        driver.settle();
        QCOMPARE(driver.workspace.files().size(), 2U);
        QCOMPARE(driver.workspace.selection().place, Place());
        driver.click("Inspect");
        VERIFY_CONTAINS(driver.label("inputStatus"), "Choose other data");
    }

    void aBadWorkspaceNamesItsPlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray& text, const char* message) {
            QTest::newRow(message) << text << message;
        };
        const QByteArray start = "\xef\xbb\xbf{\r\n\"netloupe_workspace\": 1,\r\n";
        add("{\"netloupe_workspace\": 99, \"new\": 1}", "has version 99");
        add("[]", "is no workspace");
        add(start + "\"files\": [}", "Line 3 is not valid JSON");
        add(start + R"("files": [{}]})", "files[0].path is missing");
        add(start + R"("files": [{"path": "a", "run": {"threads": 1e9}}]})",
            "files[0].run.threads must be a whole number");
        add(start + R"("files": [{"path": "a", "run": {"inputs": [{"sorce": 1}]}}]})",
            "inputs[0].sorce is not a known key");
        add(start + R"("values": {"page": "pie"}})", "values.page must be one of table, line");
        add(start + R"("tables": [{"path": "a", "header": "x"}]})", "tables[0].header: \"x\" is not one of");
        add(start + R"("pins": [)" + QByteArray("{},").repeated(50) + "{}]}",
            "pins must be a list of at most 50");
        add(start + QByteArray(5 << 20, ' '), "A workspace may have 4");
    }

    void aBadWorkspaceNamesItsPlace()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, message);
        const QString error = errorOf([&] { readWorkspaceFile(write("bad.netloupe", text)); });
        VERIFY_CONTAINS(error, "bad.netloupe: ");
        VERIFY_CONTAINS(error, message);
    }
};

NETLOUPE_SUITE(SessionTest)
#include "tst_sessions.moc"
