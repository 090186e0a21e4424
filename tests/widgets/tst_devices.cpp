#include "tests/widgets/Driver.h"

#include "model/workspace/WorkspaceState.h"
#include "widgets/fit/FitFindings.h"
#include "widgets/fit/MemoryMap.h"

#include <QFile>
#include <QSettings>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

class DevicesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings().remove("window"); }

    void fitOpensOnItsAnswerAndFollowsTheBudget()
    {
        Driver driver({projectFile("resources/example/shapes_int8.tflite")});
        driver.click("Fit");
        VERIFY_CONTAINS(driver.label("fitVerdict"), "It runs on TFLite Micro");
        driver.type("fitRam", "30K");
        VERIFY_CONTAINS(driver.label("fitVerdict"), "It does not fit");
        driver.type("fitRam", "3,5M");
        VERIFY_CONTAINS(driver.label("fitMistyped"), "is not a size");
        driver.type("fitRam", "40 kb");
        VERIFY_CONTAINS(driver.label("fitVerdict"), "It fits");
        QCOMPARE(driver.window.state().device.ram, "40 kb");
        QVERIFY(driver.workspace.selectedFile()->colouring());
        driver.click("Inspect");
        QVERIFY(!driver.workspace.selectedFile()->colouring() && driver.label("fitVerdict").isEmpty());
    }

    void theMapAndTheFindingsLeadToTheGraph()
    {
        Driver driver({Driver::fixture("targets/chain.tflite")});
        driver.click("Fit");
        auto& map = driver.visible<MemoryMap>();
        // The output lives in the last quarter of the time, and at the bottom.
        QTest::mouseClick(&map, Qt::LeftButton, {}, {map.width() - 30, map.height() * 2 / 3});
        QCOMPARE(driver.workspace.selection().place.value,
                 driver.workspace.selection().document->models[0].graphs[0].outputs[0]);
        driver.chooseFromBox("Edge TPU");
        VERIFY_CONTAINS(driver.label("fitVerdict"), "Nothing of it runs on Edge TPU: 3 nodes fall back");
        auto& findings = driver.visible<FitFindings>();
        findings.setCurrentItem(findings.topLevelItem(0)->child(1));
        driver.settle();
        QCOMPARE(driver.workspace.selection().place.node, 1);
        VERIFY_CONTAINS(driver.label("operatorNote"), "Quantise this part");
    }

    void aBetterPlanIsAnEditAndGoesIntoTheCArray()
    {
        Driver driver({Driver::fixture("targets/chain.tflite")});
        driver.click("Fit");
        driver.click("Store a better plan: 32 bytes less");
        OpenFile* file = driver.workspace.selectedFile();
        QVERIFY(file->isModified());
        QCOMPARE(file->fit()->arena.bytes(), 96);
        const QTemporaryDir folder;
        driver.answerFileDialog(folder.filePath("chain.cc"));
        driver.click("Save as a C array…");
        QVERIFY(QFile::exists(folder.filePath("chain.h")) && !file->isModified());
        QVERIFY(file->fit()->hasOfflinePlan);
        QCOMPARE(file->fit()->arena.bytes(), 96);
    }

    void aRunInFloat16LeadsToItsOverflow()
    {
        Driver driver({Driver::fixture("affine.tflite")});
        driver.window.useInputs({"1,2,f32=1,40000"});
        driver.click("runButton");
        QCOMPARE(driver.label("runMessage"), "");
        driver.chooseFromBox("float16 – a GPU delegate");
        VERIFY_CONTAINS(driver.label("runMessage"), "overflows float16");
        QCOMPARE(driver.workspace.selection().place.node, 0);
        QCOMPARE(driver.window.state().files.at(0).run.arithmetic, Arithmetic::Float16);
    }

    void oneModelIsComparedUnderTwoArithmetics()
    {
        Driver driver({projectFile("resources/example/shapes_int8.tflite")});
        driver.chooseFromMenuBar({"Run", "Compare arithmetics…"});
        driver.click("startComparing");
        VERIFY_CONTAINS(driver.label("compareVerdict"), "They differ");
        QCOMPARE(driver.window.state().comparison.sides[1].arithmetic, Arithmetic::Xnnpack);
    }
};

NETLOUPE_SUITE(DevicesTest)
#include "tst_devices.moc"
