#include "tests/widgets/Driver.h"

#include "model/items/DistinctName.h"
#include "widgets/graph/GraphView.h"
#include "widgets/tensor/BlobView.h"
#include "widgets/tensor/Plot.h"

#include <QClipboard>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeView>

using namespace netloupe;
using namespace netloupe::test;

class ExploringTest : public QObject {
    Q_OBJECT

    static QString exampleModel() { return projectFile("resources/example/shapes_int8.tflite"); }

private Q_SLOTS:
    void oneSelectionDrivesAllViews()
    {
        Driver driver({Driver::fixture("affine.tflite")});
        driver.clickValue("two");
        QCOMPARE(driver.explorer().currentIndex().data().toString(), "two");
        QCOMPARE(driver.label("propertiesTitle"), "two");
        QCOMPARE(driver.cells(), QStringList{"2"});

        Driver::clickRow(driver.explorer(), "one");
        driver.settle();
        QCOMPARE(driver.cells(), QStringList{"1"});
        driver.clickInGraph({0, 0, 0});
        QCOMPARE(driver.label("propertiesTitle"), "MUL");
        QTest::keyClick(&driver.graph(), Qt::Key_Down);
        QCOMPARE(driver.label("propertiesTitle"), "twice");
        VERIFY_CONTAINS(driver.label("dataHint"), "Run the model");
    }

    void searchFindsByNameTypeAndShape()
    {
        Driver driver({exampleModel()});
        driver.type("Search", "INT32 [24] corn");
        QCOMPARE(driver.explorer().model()->rowCount(), 1);
        Driver::clickRow(driver.explorer(), "corners/bias");
        QCOMPARE(driver.label("dataName"), "corners/bias");
    }

    void stepsIntoAndOutOfSubgraphs()
    {
        Driver driver({Driver::fixture("loop.tflite")});
        driver.clickInGraph({0, 0, 0}, true);
        QCOMPARE(driver.label("propertiesTitle"), "test");
        QCOMPARE(driver.graph().scene()->diagram.boxes[1].title, "LESS");
        driver.click("Step out (Backspace)");
        QCOMPARE(driver.label("propertiesTitle"), "WHILE");
    }

    void everyPageDrawsAWeight()
    {
        Driver driver({exampleModel()});
        driver.clickValue("edges/weights");
        for (const char* page : {"Line", "Heat map", "All channels", "Histogram"}) {
            driver.click(page);
            const QImage picture = driver.visible<Plot>().grab().toImage();
            int coloured = 0;
            for (int y = 0; y < picture.height(); y += 2) {
                for (int x = 0; x < picture.width() - 100; x += 2)
                    coloured += picture.pixelColor(x, y).hsvSaturation() > 90 ? 1 : 0;
            }
            QVERIFY2(coloured > 300, page);
        }
        // The converter scales each filter so that its largest weight is stored as 127.
        driver.chooseFromBox("Stored");
        VERIFY_CONTAINS(driver.label("statistics"), "min -127   max 127");
    }

    void dataFilesFillTheCentreAndCopyCells()
    {
        Driver driver({Driver::fixture("items.npy")});
        QVERIFY(!driver.window.findChild<GraphView*>()->isVisible());
        QCOMPARE(driver.cells().join(' '), "0 1 2 3 4 5 6 7");
        VERIFY_CONTAINS(driver.label("statistics"), "mean 3.5   std 2.291");
        auto& table = driver.visible<QTableView>();
        table.setFocus();
        QTest::keyClick(&table, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
        driver.settle();
        QCOMPARE(QGuiApplication::clipboard()->text(), "0\t1\n2\t3\n4\t5\n6\t7\n");

        driver.click("Step through the first axis as a feed");
        driver.workspace.setCurrentItem(2);
        driver.settle();
        QCOMPARE(driver.cells().join(' '), "4 5");
    }

    void attachedFilesShowAsText()
    {
        Driver driver({exampleModel()});
        driver.workspace.selectKey("labels.txt");
        driver.settle();
        QCOMPARE(driver.visible<BlobView>().visibleLines().mid(0, 2), (QStringList{"circle", "square"}));
        driver.chooseFromBox("Hex");
        VERIFY_CONTAINS(driver.visible<BlobView>().visibleLines().value(0), "63 69 72 63 6c 65 0a");
    }

    void badFilesLeaveTheOthersUsable()
    {
        const QTemporaryDir folder;
        QFile model(exampleModel());
        QVERIFY(model.open(QIODevice::ReadOnly));
        Driver driver({Driver::fixture("affine.tflite")});
        const std::pair<const char*, QByteArray> files[] = {
            {"empty.tflite", {}},
            {"cut.tflite", model.read(9000)},
            {"foreign.tflite", "%PDF-1.7 \x01\x02 not a model"}};
        for (const auto& [name, bytes] : files) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush());
            driver.open(file.fileName());
            VERIFY_CONTAINS(driver.notice(), name);
            QCOMPARE(driver.workspace.documents().size(), 1U);
        }
        driver.clickValue("two");
        QCOMPARE(driver.cells(), QStringList{"2"});
    }

    void survivesAFileTruncatedWhileOpen()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("model.tflite");
        QVERIFY(QFile::copy(exampleModel(), path));
        Driver driver({path});
        QVERIFY(QFile::resize(path, 100));
        QTRY_VERIFY(driver.notice().contains("has changed on disk"));
        driver.clickValue("edges/weights");
        VERIFY_CONTAINS(driver.label("tensorFailure"), "changed since it was opened");
        driver.click("runButton");
        VERIFY_CONTAINS(driver.label("runMessage"), "model.tflite");

        QVERIFY(QFile::remove(path) && QFile::copy(Driver::fixture("affine.tflite"), path));
        driver.click("Reload");
        driver.clickValue("one");
        QCOMPARE(driver.cells(), QStringList{"1"});
    }

    void closingTheLastFileShowsItAmongTheRecent()
    {
        Driver driver({Driver::fixture("loop.tflite")});
        driver.click("Close (Ctrl+W)");
        QVERIFY(driver.workspace.documents().empty());
        driver.click("loop.tflite");
        QCOMPARE(driver.label("propertiesTitle"), "loop.tflite");
    }

    void theSelectionStaysInViewAfterAnEdit()
    {
        Driver driver({projectFile("resources/example/shapes_float.tflite")});
        driver.window.resize(1280, 720);
        driver.click("Operators");
        const DocumentPtr document = driver.workspace.documents()[0];
        driver.workspace.select({document, {0, 0, 0}});
        driver.workspace.select({document, {0, 0, -1, document->graphAt({0, 0}).nodes[9].inputs[1]}});
        driver.settle();
        driver.workspace.apply(document, edit::SetAttribute{{}, "description", "edited"});
        driver.settle();
        const QTreeView& tree = driver.explorer();
        QVERIFY(driver.workspace.documents()[0] != document);
        QVERIFY(tree.viewport()->rect().intersects(tree.visualRect(tree.currentIndex())));
    }

    void theOperatorsPanelSaysWhyItIsEmpty()
    {
        Driver driver({Driver::fixture("items.npy")});
        driver.click("Operators");
        VERIFY_CONTAINS(driver.label("costHint"), "Select a model");
        driver.open(Driver::fixture("affine.tflite"));
        QCOMPARE(driver.label("costHint"), "");
    }

    void aLongWordThatSetsANameApartIsCutShort()
    {
        const auto fits = [](const QString& text) { return text.size() <= 18; };
        QStringList names;
        for (const char* layer : {"Predictor_0/", "Predictor_1/"}) {
            for (const char* head : {"BoxEncodingPredictor/", "ClassificationPredictor/"})
                names << QString(layer) + head + "bias" << QString(layer) + head + "weights/FakeQuant";
        }
        QStringList shortened;
        for (const QString& name : names) {
            QStringList others = names;
            others.removeOne(name);
            shortened << distinctName(name, others, fits);
        }
        QCOMPARE(shortened[0], "…0/BoxEncodin…bias");
        QCOMPARE(shortened[7], "…1/Classi…weights…");
        QCOMPARE(shortened.removeDuplicates(), 0);
    }
};

NETLOUPE_SUITE(ExploringTest)
#include "tst_exploring.moc"
