#include "tests/widgets/Driver.h"

#include "tests/widgets/demo/DemoContainer.h"
#include "widgets/graph/GraphView.h"
#include "widgets/panels/ProblemsPanel.h"
#include "widgets/tensor/BlobView.h"
#include "widgets/tensor/Plot.h"

#include <QAbstractButton>
#include <QDir>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

class ContainersTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_model = m_folder.filePath("model.popef");
    QString m_data = m_folder.filePath("data.popef");

    static void selectRow(Driver& driver, const QString& text)
    {
        Driver::clickRow(driver.explorer(), text);
        driver.settle();
    }

private Q_SLOTS:
    void initTestCase()
    {
        QFile embedded(Driver::fixture("affine.tflite"));
        QVERIFY(embedded.open(QIODevice::ReadOnly));
        writeDemoContainer(m_model.toStdString(), m_data.toStdString(), embedded.readAll().toStdString());
    }

    void anchorsFindTheirDataInOtherFiles()
    {
        Driver driver({m_model});
        driver.clickInGraph(driver.graph().scene()->diagram.boxes[0].place);
        VERIFY_CONTAINS(driver.label("dataHint"), "No open file has");
        driver.workspace.openThen(m_data, [](const Selection&) {});
        driver.settle();
        QCOMPARE(driver.cells().join(' '), "1 2 3 4");
    }

    void blobsShowTheirBytesAndOpenAsModels()
    {
        Driver driver({m_model});
        driver.workspace.selectKey("detector");
        driver.settle();
        driver.chooseFromBox("Hex");
        VERIFY_CONTAINS(driver.visible<BlobView>().visibleLines().value(1), "0000000010  7f 7f 7f");
        driver.answerFileDialog(m_folder.filePath("exported"));
        driver.click("Save to a file (Ctrl+Shift+E)");
        QCOMPARE(QFileInfo(m_folder.filePath("exported")).size(), 4096);

        selectRow(driver, "fallback");
        driver.click("Open as a file");
        driver.chooseFromMenu("inputSource", "Zeros");
        driver.click("runButton");
        driver.clickValue("y");
        QCOMPARE(driver.cells(), (QStringList{"1", "1"}));
    }

    void feedsPlayAndArePlottedTogether()
    {
        Driver driver({m_data});
        selectRow(driver, "vibration");
        QTest::mouseClick(driver.button("Play"), Qt::LeftButton);
        QTRY_VERIFY(driver.workspace.currentItem() >= 2);
        driver.click("Play");

        driver.click("Across items");
        QCOMPARE(driver.visible<Plot>().series().size(), 3U);
        driver.chooseFromMenu("Overlay…", "baseline in data.popef");
        driver.chooseFromBox("One element");
        const std::vector<Plot::Series>& series = driver.visible<Plot>().series();
        QCOMPARE(series.size(), 6U);
        QCOMPARE(series[5].curve.y.size(), 120U);
        QCOMPARE(float(series[5].curve.y[0]), -0.4F);
    }

    void packagesRunTheirTestCaseAndCanBeEntered()
    {
        Driver driver({Driver::fixture("package")});
        driver.click("testCaseButton");
        QCOMPARE(driver.label("runSummary"), "Passed");
        driver.clickValue("model0/y");
        QCOMPARE(driver.cells(), (QStringList{"3", "5"}));
        driver.clickInGraph({1}, true);
        driver.clickValue("model1/twice");
        QCOMPARE(driver.cells(), (QStringList{"6", "10"}));

        driver.chooseFromMenu("inputSource", "Zeros");
        driver.click("More options: shape, mean, deviation and BGR");
        driver.type("inputShape", "2,2");
        driver.click("runButton");
        QCOMPARE(driver.cells().join(' '), "2 2 2 2");
    }

    void problemsLeadToTheirPlace()
    {
        const QDir root(m_folder.filePath("unfed"));
        QVERIFY(root.mkpath("metadata") &&
                QFile::copy(Driver::fixture("affine.tflite"), root.filePath("m.tflite")));
        QFile manifest(root.filePath("metadata/MANIFEST"));
        QVERIFY(manifest.open(QIODevice::WriteOnly));
        manifest.write(
            R"({"models": ["m.tflite", "m.tflite"], "pkg-inputs": ["0:0:0"], "pkg-outputs": ["0:0:0", "1:0:0"]})");
        manifest.close();
        Driver driver({root.path()});
        Driver::clickRow(driver.visible<ProblemsPanel>(), "1:0:0");
        QCOMPARE(driver.label("propertiesTitle"), "model1/x");
        driver.click("runButton");
        VERIFY_CONTAINS(driver.label("runMessage"), "1:0:0");
    }

    void hdf5GroupsLoadAsTheyAreUnfolded()
    {
        Driver driver({Driver::fixture("package/metadata/tc/expected.h5")});
        driver.workspace.selectKey("value/0");
        driver.settle();
        QCOMPARE(driver.cells(), (QStringList{"7", "11"}));
        QVERIFY(driver.explorer().currentIndex().isValid());
    }
};

NETLOUPE_SUITE(ContainersTest)
#include "tst_containers.moc"
