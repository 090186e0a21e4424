#include "tests/widgets/Driver.h"

#include "io/Formats.h"
#include "widgets/common/TensorChooser.h"
#include "widgets/series/SeriesLanes.h"
#include "widgets/series/SeriesTable.h"
#include "widgets/tensor/Plot.h"

#include <QTableView>
#include <QTemporaryDir>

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
