#include "tests/widgets/Driver.h"

#include "model/edit/Quantizing.h"
#include "model/workspace/WorkspaceState.h"
#include "widgets/evaluate/ConfusionView.h"
#include "widgets/evaluate/Gallery.h"
#include "widgets/quantize/NodeTypes.h"

#include <QFile>
#include <QSettings>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

class QuantizingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;

    static bool isQuantized(const Driver& driver)
    {
        return hasQuantizedActivations(driver.workspace.selectedFile()->document()->models[0]);
    }

private Q_SLOTS:
    void init() { QSettings().remove("window"); }

    void theExampleIsQuantisedMeasuredAndSavedInAFewClicks()
    {
        Driver driver;
        driver.click("Try the example");
        driver.click("Quantise");
        driver.click("startQuantizing");
        VERIFY_CONTAINS(driver.label("quantizeVerdict"), "Its accuracy is");
        OpenFile* file = driver.workspace.selectedFile();
        QCOMPARE(file->name(), "shapes_float.tflite");
        QVERIFY(isQuantized(driver));

        // Another choice takes the place of the edit, and one undo gives the float model.
        auto& nodes = driver.visible<NodeTypes>();
        nodes.findItems("parts", Qt::MatchExactly).at(0)->setCheckState(5, Qt::Checked);
        driver.settle();
        QCOMPARE(nodes.findItems("parts", Qt::MatchExactly).at(0)->text(3), "float32");
        QCOMPARE(file->history().position, 1U);
        driver.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!isQuantized(driver) && driver.label("quantizeVerdict").isEmpty());
        file->step(1);
        driver.settle();

        driver.click("Compare with the original");
        VERIFY_CONTAINS(driver.label("compareVerdict"), "They agree");
        driver.click("Quantise");
        driver.answerFileDialog(m_scratch.filePath("report.html"));
        driver.chooseFromMenuBar({"File", "Export report…"});
        QFile report(m_scratch.filePath("report.html"));
        QVERIFY(report.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(report.readAll(), "--keep-float parts -o shapes_float_edited.tflite");

        // A plain save must not write over the float model.
        driver.answerFileDialog(m_scratch.filePath("int8.tflite"));
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(file->path(), m_scratch.filePath("int8.tflite"));
        driver.click("Evaluate both");
        VERIFY_CONTAINS(driver.label("evaluateVerdict"), "shapes_float.tflite");
    }

    void oneChoiceEvaluatesAndAMistakeLeadsToItsRun()
    {
        Driver driver({projectFile("resources/example/shapes_int8.tflite")});
        driver.click("Evaluate");
        driver.answerFileDialog(projectFile("resources/example/shapes_samples.npz"));
        driver.click("A file of samples…");
        VERIFY_CONTAINS(driver.label("evaluateVerdict"), "of 150 items are right");
        QCOMPARE(driver.window.state().panel, WorkspaceState::Panel::Evaluate);

        auto& gallery = driver.visible<Gallery>();
        auto& confusion = driver.visible<ConfusionView>();
        QTest::mouseClick(&confusion, Qt::LeftButton, {}, confusion.cellRect(5, 4).center().toPoint());
        QCOMPARE(gallery.item(0)->text(), "ring, taken for cross");
        QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {},
                          gallery.visualItemRect(gallery.item(0)).center());
        driver.settle();
        const RunResultPtr run = driver.workspace.selectedFile()->run();
        QVERIFY(run && driver.label("evaluateVerdict").isEmpty());
        QCOMPARE(topScores(run->outputs[0]->tensor, 1, {})[0].index, 4);
    }

    void anEditIsNotMadeInAnotherModel()
    {
        Driver driver({Driver::fixture("labelled/uneven.tflite")});
        driver.click("Quantise");
        driver.chooseFromBox("float16 weights alone");
        driver.click("startQuantizing");
        const Edit edit = driver.workspace.selectedFile()->history().steps.at(0).edit;
        driver.open(Driver::fixture("labelled/heads.tflite"));
        driver.workspace.selectedFile()->apply(edit);
        driver.settle();
        VERIFY_CONTAINS(driver.notice(), "found for other weights");
    }
};

NETLOUPE_SUITE(QuantizingTest)
#include "tst_quantizing.moc"
