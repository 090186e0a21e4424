#include "tests/widgets/Driver.h"

#include "widgets/run/InputRow.h"

#include <QAbstractButton>
#include <QFile>
#include <QImage>
#include <QLabel>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

/// The models are those of make_input_models.py.
class InputRowsTest : public QObject {
    Q_OBJECT

    static std::vector<double> valuesOf(Driver& driver, const QString& key)
    {
        const DocumentPtr document = driver.workspace.documents()[0];
        return numbersOf(driver.workspace.runOf(document)->values.at(*findValue(*document, key))->tensor);
    }

    static bool offersReset(const Driver& driver)
    {
        return errorOf([&] { driver.button("Reset the state for each item"); }).isEmpty();
    }

    static void chooseFile(Driver& driver, const QString& menuItem, const QString& path)
    {
        driver.answerFileDialog(path);
        driver.chooseFromMenu("inputSource", menuItem);
    }

private Q_SLOTS:
    void stateIsProposedAndCarried()
    {
        Driver driver({Driver::fixture("inputs/sum.onnx")});
        chooseFile(driver, "Another file…", Driver::fixture("items.npy"));
        driver.click("First axis is a feed");
        VERIFY_CONTAINS(driver.label("inputWarnings"), "carried from \"state_out\"");
        QVERIFY(offersReset(driver));
        driver.click("runButton");
        QCOMPARE(valuesOf(driver, "y"), (std::vector<double>{0, 1, 2, 4, 6, 9, 12, 16}));
        QCOMPARE(valuesOf(driver, "state"), (std::vector<double>{0, 0, 0, 1, 2, 4, 6, 9}));

        driver.chooseFromBox("The same for every item");
        QVERIFY(!offersReset(driver));
    }

    void anInputWithADefaultCanBeGiven()
    {
        Driver driver({Driver::fixture("inputs/sum.onnx")});
        driver.chooseFromMenu("defaultedInputs", "gain");
        driver.click("runButton");
        QCOMPARE(valuesOf(driver, "y"), (std::vector<double>{0, 0}));
    }

    void aSoundGetsItsRate()
    {
        Driver driver({Driver::fixture("inputs/echo_with_rate.onnx")});
        chooseFile(driver, "Sound…", projectFile("tests/io/fixtures/media/tone.flac"));
        VERIFY_CONTAINS(driver.label("inputWarnings"), "mixed to one");
        driver.open(projectFile("tests/io/fixtures/media/tone.aiff"));
        QCOMPARE(driver.button("inputSource")->text().trimmed(), "tone.aiff");
        driver.type("sampleRate", "8000");
        driver.click("runButton");
        QCOMPARE(valuesOf(driver, "y").size(), 2000);
        QCOMPARE(valuesOf(driver, "rate"), std::vector<double>{8000});
    }

    void oneClickTriesEachPixelConvention()
    {
        const QTemporaryDir folder;
        QImage orange(4, 2, QImage::Format_RGB32);
        orange.fill(qRgb(255, 51, 0));
        QVERIFY(orange.save(folder.filePath("orange.png")));
        Driver driver({Driver::fixture("inputs/means.onnx")});
        chooseFile(driver, "Image…", folder.filePath("orange.png"));
        VERIFY_CONTAINS(driver.label("inputWarnings"), "0..1, RGB is a guess");
        driver.click("Try each pixel convention");
        const QList<QLabel*> answers = driver.window.findChildren<QLabel*>("conventionAnswer");
        QCOMPARE(answers.size(), 7);
        QCOMPARE(answers[2]->text(), "255, 51, 0");
        QCOMPARE(answers[5]->text(), "0, 51, 255");

        driver.click("BGR 0..255");
        QCOMPARE(driver.label("inputWarnings"), "");
        driver.click("runButton");
        QCOMPARE(valuesOf(driver, "y"), (std::vector<double>{0, 51, 255}));
    }

    void dataFromAnotherModelsRunFollowsThatRun()
    {
        Driver driver({Driver::fixture("affine.tflite"), Driver::fixture("inputs/sum.onnx")});
        const DocumentPtr source = driver.workspace.documents()[0];
        const auto runSource = [&](const QString& value) {
            driver.workspace.select({source});
            driver.chooseFromMenu("inputSource", "Typed values");
            driver.type("typedValues", value);
            driver.click("runButton");
            driver.workspace.select({driver.workspace.documents()[1]});
            driver.settle();
        };
        runSource("1");
        InputRow& row = driver.visible<InputRow>();
        row.useData({source, {}, driver.workspace.runOf(source)->values.at(*findValue(*source, "twice"))});
        runSource("5");
        QCOMPARE(numbersOf(row.recipe().entry->tensor), (std::vector<double>{10, 10}));
        driver.workspace.fileOf(source)->setRun(nullptr);
        driver.settle();
        VERIFY_CONTAINS(driver.label("inputStatus"), "Run that again");
    }

    void aTablesWarningStandsBesideItsInput()
    {
        const QTemporaryDir folder;
        QFile table(folder.filePath("gap.csv"));
        QVERIFY(table.open(QIODevice::WriteOnly) && table.write("1,NA\n2,3\n") > 0 && table.flush());
        Driver driver({Driver::fixture("affine.tflite")});
        chooseFile(driver, "Another file…", table.fileName());
        VERIFY_CONTAINS(driver.label("inputWarnings"), "NaN");
    }
};

NETLOUPE_SUITE(InputRowsTest)
#include "tst_inputrows.moc"
