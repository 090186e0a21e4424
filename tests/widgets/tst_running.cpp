#include "tests/widgets/Driver.h"

#include "io/Formats.h"
#include "widgets/common/TensorChooser.h"
#include "widgets/graph/GraphView.h"

#include <QAbstractButton>
#include <QLabel>
#include <QTemporaryDir>
#include <QTreeView>

using namespace netloupe;
using namespace netloupe::test;

class RunningTest : public QObject {
    Q_OBJECT

    static void typeValues(Driver& driver, const QString& text)
    {
        driver.chooseFromMenu("inputSource", "Typed values");
        driver.type("typedValues", text);
    }

private Q_SLOTS:
    void theExampleReachesAFinishedRunInOneClick()
    {
        Driver driver;
        driver.click("Try the example");
        QCOMPARE(driver.label("scoreLabel"), "star");
        VERIFY_CONTAINS(driver.label("runSummary"), "Done in");
        QCOMPARE(driver.label("dataName"), "edges");
        VERIFY_CONTAINS(driver.label("statistics"), "min 0 ");
    }

    void classifiesAChosenImageAndShowsAnEdge()
    {
        Driver driver;
        driver.answerFileDialog(projectFile("resources/example/shapes_float.tflite"));
        driver.click("Open a file…");
        driver.answerFileDialog(projectFile("resources/example/inputs/ring.png"));
        driver.click("Choose an image…");
        QVERIFY(!driver.window.findChild<QLabel*>("preview")->pixmap().isNull());
        driver.click("runButton");
        QCOMPARE(driver.label("scoreLabel"), "ring");

        driver.clickValue("logits");
        const QStringList logits = driver.cells();
        QCOMPARE(logits.size(), 6);
        QCOMPARE(std::ranges::max_element(logits, {}, [](const QString& text) { return text.toDouble(); }) -
                     logits.begin(),
                 5);
    }

    void typedValuesAreCheckedBeforeRunning()
    {
        Driver driver({Driver::fixture("affine.tflite")});
        typeValues(driver, "1, 2, 3");
        VERIFY_CONTAINS(driver.label("inputStatus"), "There are 3 values, but float32[1,2] needs 2");
        driver.click("runButton");
        QVERIFY(!driver.workspace.runOf(driver.workspace.documents()[0]));

        driver.type("typedValues", "1.5, -2");
        driver.click("runButton");
        driver.clickValue("twice");
        QCOMPARE(driver.cells(), (QStringList{"3", "-4"}));
    }

    void runsAsFarAsItCanAndSaysWhatIsMissing()
    {
        Driver driver({Driver::fixture("partly.tflite")});
        VERIFY_CONTAINS(driver.label("unsupported"), "<b>Mystery</b>");
        QCOMPARE(driver.window.findChild<QLabel*>("unsupported")->textFormat(), Qt::PlainText);
        typeValues(driver, "4");
        driver.click("runButton");
        VERIFY_CONTAINS(driver.label("runMessage"), "Mystery");
        driver.clickValue("twice");
        QCOMPARE(driver.cells(), (QStringList{"8", "8"}));
    }

    void cancelsAnEndlessLoopAndShowsPassesOfAFiniteOne()
    {
        Driver driver({Driver::fixture("loop.tflite")});
        typeValues(driver, "-inf");
        QTest::mouseClick(driver.button("runButton"), Qt::LeftButton);
        Driver::awaitChildProcess();
        driver.click("Cancel");
        QCOMPARE(driver.label("runSummary"), "Cancelled");
        Job::finishAll();

        driver.type("typedValues", "0");
        driver.click("runButton");
        driver.workspace.selectKey("subgraph2/next");
        driver.workspace.setCurrentItem(1);
        driver.settle();
        QCOMPARE(driver.cells(), QStringList{"2"});
    }

    void stopsAtANodeAtNanAndTakesOverrides()
    {
        Driver driver({Driver::fixture("difference.tflite")});
        const DocumentPtr document = driver.workspace.documents()[0];
        typeValues(driver, "-1");
        driver.chooseFromMenu("runMenu", "Stop at the first NaN or infinity");
        driver.click("runButton");
        QCOMPARE(driver.label("propertiesTitle"), "LOG");

        driver.chooseInGraph({0, 0, 0}, "Run up to here");
        VERIFY_CONTAINS(driver.label("runSummary"), "Done in");
        QVERIFY(!driver.workspace.runOf(document)->values.contains(*findValue(*document, "d")));

        driver.chooseInGraph(*findValue(*document, "d"), "Override in runs…");
        driver.click("runButton");
        driver.clickValue("negated");
        QCOMPARE(driver.cells(), (QStringList{"-0", "-0"}));
    }

    void runsAFeedKeepingOnlyWhatIsMarked()
    {
        Driver driver({Driver::fixture("affine.tflite"), Driver::fixture("items.npy")});
        driver.chooseFromMenu("inputSource", "Tensor or feed from an open file…");
        Driver::clickRow(*driver.visible<TensorChooser>().findChild<QTreeView*>(), "items.npy");
        driver.click("Use");
        VERIFY_CONTAINS(driver.label("inputStatus"), "Wrong shape");
        driver.click("First axis is a feed");
        driver.click("runButton");
        VERIFY_CONTAINS(driver.label("runSummary"), "4 items");

        driver.clickValue("twice");
        VERIFY_CONTAINS(driver.label("dataHint"), "keeps only the outputs");
        driver.chooseFromBox("A range of items");
        driver.type("0..9", "1..2");
        driver.click("Mark it and run again");
        driver.workspace.setCurrentItem(1);
        driver.settle();
        QCOMPARE(driver.cells(), (QStringList{"8", "10"}));

        const QTemporaryDir folder;
        driver.answerFileDialog(folder.filePath("outputs.npz"));
        driver.chooseFromMenu("runMenu", "Save the outputs…");
        QCOMPARE(numbersOf(openDocument(folder.filePath("outputs.npz"))->bundle.at(0)->tensor),
                 (std::vector<double>{5, 7, 9, 11}));
    }
};

NETLOUPE_SUITE(RunningTest)
#include "tst_running.moc"
