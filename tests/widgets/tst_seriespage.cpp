#include "tests/widgets/Driver.h"

#include "io/Formats.h"
#include "widgets/common/TensorChooser.h"
#include "widgets/series/SeriesLanes.h"
#include "widgets/series/SeriesTable.h"
#include "widgets/tensor/Plot.h"

#include "model/workspace/SelectedData.h"
#include "tests/widgets/StartedWindow.h"
#include "widgets/edit/Recovery.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QTableView>
#include <QTemporaryDir>
#include <numeric>

using namespace netloupe;
using namespace netloupe::test;

class SeriesPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;

    static void clickAt(Driver& driver, double x)
    {
        Q_EMIT driver.visible<SeriesLanes>().findChild<Plot*>()->clicked({x, 0});
        driver.settle();
    }

private Q_SLOTS:
    void aGapIsMeasuredAndTheFigureSaved()
    {
        Driver driver({Driver::fixture("recording.h5") + ":sensor/acceleration"});
        clickAt(driver, 6);
        clickAt(driver, 14);
        const auto& table = driver.visible<SeriesTable>();
        QCOMPARE(table.topLevelItem(0)->text(3), "10.25");
        QCOMPARE(table.topLevelItem(2)->text(3), "-1");
        QCOMPARE(table.topLevelItem(1)->text(5), "19.5");

        driver.chooseFromMenu("Arrange", "Logarithmic x");
        QCOMPARE(table.topLevelItem(0)->text(3), "10.25");

        driver.click("Add…");
        const DocumentPtr file = driver.workspace.selection().document;
        auto* chooser = driver.window.findChild<TensorChooser*>();
        Q_EMIT chooser->chosen({file, {}, findEntry(*file, "other")});
        chooser->close();
        driver.settle();
        QCOMPARE(table.topLevelItem(4)->text(3), "2");
        driver.chooseFromMenu("Arrange", "A plot for each series");
        const QList<Plot*> lanes = driver.visible<SeriesLanes>().findChildren<Plot*>();
        QCOMPARE(lanes.size(), 4);
        const QByteArray figure = lanes[0]->figureFile("a.svg", {"<Run 7>", "when", "pull", {640, 480}});
        for (const char* part : {"&lt;Run 7&gt;", ">when<", ">pull<", ">other<", "0 0 640 480"})
            QVERIFY2(figure.contains(part), part);
    }

    void enterSavesTheFigure()
    {
        Driver driver({Driver::fixture("recording.h5") + ":sensor/acceleration"});
        driver.chooseFromMenu("Save a slice, the plot or a difference", "Export a figure…");
        driver.answerFileDialog(m_scratch.filePath("figure.svg"));
        QTest::keyClick(driver.visible<QDialog>().findChild<QLineEdit*>(), Qt::Key_Return);
        driver.settle();
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(m_scratch.filePath("figure.svg"))), "0 0 900 500");
    }

    void aModelIsMovedByNamingItsNeighbour()
    {
        Driver driver({Driver::fixture("package")});
        driver.workspace.select({driver.workspace.selection().document, {.model = 0}});
        driver.chooseFromMenuBar({"Edit", "Move the model…"});
        driver.chooseFromBox("1, after second.tflite");
        driver.click("Apply");
        QCOMPARE(driver.workspace.documents()[0]->models[0].name, "second.tflite");
    }

    void outputsLieUnderTheirRecordingAndAClickChoosesTheWindow()
    {
        writeTensors(m_scratch.filePath("long.npy"),
                     {tensorEntry("x", tensorOf({40}, std::vector<float>(40, 1)))});
        Driver driver({Driver::fixture("labelled/largest.tflite")});
        OpenFile* model = driver.workspace.selectedFile();
        model->replaceRunChoices({.inputs = {{.key = "serving_default_x:0",
                                              .source = InputChoice::Source::Data,
                                              .data = {m_scratch.filePath("long.npy"), "long"},
                                              .sequence = {.hop = "2"}}}});
        driver.settle();
        driver.click("Options");
        driver.click("runButton");
        QCOMPARE(driver.visible<SeriesTable>().topLevelItemCount(), 6);
        clickAt(driver, 11.5);
        QCOMPARE(driver.workspace.currentItem(), 5);
    }

    void aWindowOfALongStreamIsRunAgainWithItsState()
    {
        std::vector<float> ramp(160);
        std::iota(ramp.begin(), ramp.end(), 0.F);
        writeTensors(m_scratch.filePath("ramp.npy"), {tensorEntry("x", tensorOf({160}, ramp))});
        Driver driver({Driver::fixture("inputs/wide_sum.onnx")});
        OpenFile* model = driver.workspace.selectedFile();
        model->replaceRunChoices({.inputs = {{.key = "x",
                                              .source = InputChoice::Source::Data,
                                              .data = {m_scratch.filePath("ramp.npy"), "ramp"},
                                              .showsAllOptions = true,
                                              .sequence = {.hop = "2"}}}});
        driver.settle();
        driver.click("runButton");
        QVERIFY(model->run());
        QCOMPARE(model->run()->finishedItems, 80);
        QVERIFY(model->run()->intermediates.empty());
        clickAt(driver, 6.5);
        driver.clickValue("sum");
        QCOMPARE(driver.label("dataName"), "item 3: sum");
        QCOMPARE(driver.cells(), (QStringList{"12", "16"}));
        driver.workspace.setCurrentItem(9);
        QVERIFY(!dataOf(driver.workspace, driver.workspace.selection()));
        driver.settle();
        QCOMPARE(driver.cells(), (QStringList{"90", "100"}));

        driver.click("Reset the state for each item");
        driver.click("runButton");
        driver.clickValue("sum");
        QCOMPARE(driver.cells(), (QStringList{"18", "19"}));
    }

    void seriesFromAnotherDateOnAreShifted()
    {
        const auto log = [&](const QString& name, int firstSecond) {
            QByteArray text = "when,a\n";
            for (int row = 0; row < 20; ++row)
                text += QString("2024-03-01T12:00:%1,%2\n").arg(firstSecond + row).arg(row).toUtf8();
            writeBytes(m_scratch.filePath(name), *memoryBytes(text));
            return m_scratch.filePath(name);
        };
        Driver driver({log("early.csv", 10), log("late.csv", 15)});
        driver.click("Add…");
        const DocumentPtr late = driver.workspace.documents()[1];
        auto* chooser = driver.window.findChild<TensorChooser*>();
        Q_EMIT chooser->chosen({late, {}, late->entries[0]});
        chooser->close();
        driver.settle();
        clickAt(driver, 8);
        QCOMPARE(driver.visible<SeriesTable>().topLevelItem(1)->text(1), "8");
        QCOMPARE(driver.visible<SeriesTable>().topLevelItem(2)->text(1), "3");
    }

    void aDifferenceKeepsItsTimes()
    {
        QFile file(m_scratch.filePath("timed.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("t,a\n") > 0);
        for (int row = 0; row < 20; ++row)
            file.write(QByteArray::number(10 * row) + ",1\n");
        file.close();
        Driver driver({file.fileName()});
        driver.chooseFromMenu("Save a slice, the plot or a difference", "Subtract another tensor…");
        const DocumentPtr table = driver.workspace.selection().document;
        auto* chooser = driver.window.findChild<TensorChooser*>();
        Q_EMIT chooser->chosen({table, {}, table->entries[0]});
        chooser->close();
        driver.settle();
        clickAt(driver, 72);
        QCOMPARE(driver.visible<SeriesTable>().topLevelItem(0)->text(1), "70");
        QCOMPARE(driver.visible<SeriesTable>().topLevelItem(1)->text(1), "0");
    }

    void recordsAreEditedInTheirTableAndComeBackAfterACrash()
    {
        const QString copy = m_scratch.filePath("events.h5");
        QVERIFY(QFile::copy(Driver::fixture("recording.h5"), copy));
        {
            Driver driver({copy + ":events"}, m_scratch.filePath("journals"));
            auto& view = driver.visible<QTableView>();
            QAbstractItemModel* cells = view.model();
            QVERIFY(!cells->flags(cells->index(0, 3)).testFlag(Qt::ItemIsEditable));
            cells->setData(cells->index(1, 2), "40");
            driver.settle();
            view.setCurrentIndex(cells->index(0, 0));
            QGuiApplication::clipboard()->setText("-7\t8\n");
            driver.press(Qt::CTRL | Qt::Key_V, &view);
            QCOMPARE(driver.cells(), (QStringList{"-7", "8", "2", "=1", "1.5", "3", "40", "a,b"}));
            driver.press(Qt::CTRL | Qt::Key_C, &view);
            QCOMPARE(QGuiApplication::clipboard()->text(), "-7\n");
            driver.press(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(driver.cells(), (QStringList{"0.5", "-1", "2", "=1", "1.5", "3", "40", "a,b"}));
        }
        Driver driver({}, m_scratch.filePath("journals"));
        offerUnsavedEditsBack(&driver.window, driver.workspace);
        driver.settle();
        driver.click("Restore the edits");
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(numbersOf(findEntry(*openDocument(copy), "events/at")->tensor),
                 (std::vector<double>{-1, 2, 3, 40}));
    }

    void aFeedIsEditedAsOneTable()
    {
        const Tensor items = tensorOf<float>({2, 2, 2}, {1, 2, 3, 4, 5, 6, 7, 8});
        writeTensors(m_scratch.filePath("feed.popef"), {feedEntry("x", firstAxisFeed(items))});
        Driver driver({m_scratch.filePath("feed.popef:x")});
        driver.click("As a table");
        QAbstractItemModel* cells = driver.visible<QTableView>().model();
        QCOMPARE(cells->headerData(2, Qt::Horizontal), "[1,0]");
        cells->setData(cells->index(1, 2), "70");
        driver.settle();
        QCOMPARE(numbersOf(findEntry(*driver.workspace.selectedFile()->document(), "x")->tensor),
                 (std::vector<double>{1, 2, 3, 4, 5, 6, 70, 8}));
    }
};

NETLOUPE_SUITE(SeriesPageTest)
#include "tst_seriespage.moc"
