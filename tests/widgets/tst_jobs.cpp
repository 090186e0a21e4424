#include "tests/widgets/Driver.h"

#include "widgets/graph/GraphView.h"
#include "widgets/panels/ProblemsPanel.h"
#include "widgets/run/ResultPicture.h"

#include "model/workspace/WorkspaceState.h"
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSlider>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

class JobsTest : public QObject {
    Q_OBJECT

    static bool showsRunPanel(const Driver& driver)
    {
        return driver.window.findChild<QWidget*>("run")->isVisible();
    }

private Q_SLOTS:
    void init() { QSettings().remove("window"); }

    void compareHasTheScreenAndOpensOnItsAnswer()
    {
        Driver driver;
        driver.window.resize(1280, 720);
        driver.click("Compare float with int8");
        VERIFY_CONTAINS(driver.label("compareVerdict"), "They agree");
        QVERIFY(!showsRunPanel(driver) && driver.graph().width() > 350);
        driver.click("Inspect");
        QVERIFY(showsRunPanel(driver));
        QCOMPARE(driver.label("compareVerdict"), "");
        driver.press(Qt::CTRL | Qt::Key_2);
        QVERIFY(!showsRunPanel(driver));
        driver.press(Qt::CTRL | Qt::Key_R);
        QVERIFY(showsRunPanel(driver));
    }

    void compareProposesTheLastTwoModelsWithTheInputInView()
    {
        Driver driver({Driver::fixture("affine.tflite"), projectFile("resources/example/shapes_int8.tflite"),
                       projectFile("resources/example/shapes_float.tflite")});
        OpenFile* quantised = driver.workspace.files()[1];
        quantised->apply(edit::Rename{"image", "renamed"});
        const QTemporaryDir folder;
        quantised->save(folder.filePath("renamed.tflite"));
        driver.settle();
        driver.workspace.select({quantised->document()});
        driver.window.useInputs({'@' + projectFile("resources/example/inputs/star.png")});
        driver.settle();
        driver.press(Qt::CTRL | Qt::Key_2);
        VERIFY_CONTAINS(driver.label("compareMessage"), "shapes_float.tflite and renamed.tflite");
        driver.click("Compare these");
        VERIFY_CONTAINS(driver.label("compareVerdict"), "They agree");
        QVERIFY(driver.window.state().comparison.inputs.at(0).data.path.endsWith("star.png"));
    }

    void anEditIsBlamedBesideTheEarlierResult()
    {
        Driver driver;
        driver.click("Compare float with int8");
        const auto files = driver.workspace.files();
        (*std::ranges::find(files, "shapes_int8.tflite", &OpenFile::name))
            ->apply(edit::SetRange{"parts", 0, 0.5});
        driver.settle();
        VERIFY_CONTAINS(driver.label("compareVerdict"), "Node 6 (CONV_2D) adds the most error");
        VERIFY_CONTAINS(driver.label("compareVerdict"), "before the edit it had");
    }

    /// The model gives one box in the middle with a score of 0.9, and one in a corner with 0.3.
    void aDetectorShowsItsBoxesStraightAfterRun()
    {
        Driver driver({Driver::fixture("outputs/detector.onnx")});
        if (const QString missing =
                driver.workspace.services()->missingRuntime(*driver.workspace.selection().document);
            !missing.isEmpty())
            QSKIP(qPrintable(missing));
        driver.click("runButton");
        QCOMPARE(driver.visible<ResultPicture>().marks().size(), 1U);
        QCOMPARE(driver.visible<ResultPicture>().marks()[0].rect, QRectF(0.25, 0.25, 0.5, 0.5));
        QCOMPARE(driver.label("dataName"), "y");
        const QList<QSlider*> sliders = driver.window.findChildren<QSlider*>();
        QSlider* threshold = *std::ranges::find_if(sliders, [](const QSlider* each) {
            return each->isVisible() && each->accessibleName() == "Lowest score";
        });
        driver.press(Qt::Key_Home, threshold);
        QCOMPARE(driver.visible<ResultPicture>().marks().size(), 2U);
        driver.chooseFromMenu("Show this output as", "Numbers");
        QVERIFY(!driver.window.findChild<QWidget*>("resultPicture"));
    }

    void thePaletteFindsACommandByItsWords()
    {
        Driver driver({Driver::fixture("affine.tflite")});
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        driver.type("Find a command", "model run");
        const QList<QLineEdit*> fields = driver.window.findChildren<QLineEdit*>();
        QTest::keyClick(*std::ranges::find(fields, "Find a command", &QWidget::accessibleName),
                        Qt::Key_Return);
        Driver::deliverEvents();
        driver.settle();
        VERIFY_CONTAINS(driver.label("runSummary"), "Done");
    }

    void likeProblemsAreOneRowAndBelongToTheirFile()
    {
        Driver driver({Driver::fixture("affine.tflite")});
        Document faulty{.name = "faulty"};
        for (const char* message : {"Tensor \"a\": 8 scales", "Tensor \"b\": 16 scales", "Something else"})
            faulty.problems.push_back({Problem::Severity::Warning, message});
        driver.add(std::make_shared<const Document>(faulty));
        const auto* panel = driver.window.findChild<ProblemsPanel*>();
        QCOMPARE(panel->topLevelItemCount(), 2);
        QCOMPARE(panel->topLevelItem(0)->childCount(), 1);
        driver.workspace.select({driver.workspace.files()[0]->document()});
        VERIFY_CONTAINS(panel->topLevelItem(0)->text(0), "No problems");
    }
};

NETLOUPE_SUITE(JobsTest)
#include "tst_jobs.moc"
