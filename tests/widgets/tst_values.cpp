#include "tests/widgets/Driver.h"

#include "io/Formats.h"
#include "tests/support/Network.h"
#include "widgets/tensor/HeatMap.h"

#include <QAbstractButton>
#include <QSlider>
#include <QTabBar>
#include <QTemporaryDir>

#include <numeric>

using namespace netloupe;
using namespace netloupe::test;

class ValuesTest : public QObject {
    Q_OBJECT

    static void show(Driver& driver, const Tensor& tensor)
    {
        driver.add(std::make_shared<const Document>(
            Document{.name = "data", .entries = {tensorEntry("t", tensor)}}));
    }

    /// numpy.arange(120).reshape(4, 5, 6)
    static Tensor counting()
    {
        std::vector<float> values(120);
        std::iota(values.begin(), values.end(), 0);
        return tensorOf({4, 5, 6}, values);
    }

    static void enter(Driver& driver, const QString& field, const QString& text)
    {
        driver.type(field, text + '\r');
    }

    static QString pointAtMiddle(Driver& driver)
    {
        QWidget* canvas = driver.visible<Plot>().findChild<QWidget*>();
        QTest::mouseMove(canvas, canvas->rect().center());
        driver.settle();
        return driver.label("pointed");
    }

private Q_SLOTS:
    void aRightClickOnAPlotOpensItsMenu()
    {
        Driver driver;
        show(driver, counting());
        Plot& plot = driver.visible<Plot>();
        const Plot::Range whole = plot.visibleX();
        plot.setVisibleRange({1, 2});
        driver.chooseFromContextMenu(plot, "Show all");
        QVERIFY(plot.visibleX() == whole);
    }

    void aKerasFilterDoesNotOpenAsAPicture()
    {
        Driver driver;
        show(driver, tensorOf({3, 3, 16, 16}, std::vector<float>(2304)));
        QVERIFY(!driver.button("Image")->isChecked());
        show(driver, tensorOf({1, 3, 16, 16}, std::vector<float>(768)));
        QVERIFY(driver.button("Image")->isChecked());
    }

    void aModelsWeightDoesNotOpenAsAPicture()
    {
        Network network;
        network.node("Conv", OperatorFamily{}, "y", {network.input("x"), network.constant("w", {32, 16, 3})});
        Driver driver;
        driver.add(network.document());
        driver.clickValue("w");
        QVERIFY(!driver.button("Image")->isChecked());
    }

    void slicesAreTypedSlidAndSaved()
    {
        Driver driver;
        show(driver, counting());
        const QTemporaryDir folder;
        const auto saved = [&](const char* item) {
            driver.answerFileDialog(folder.filePath(QString(item).remove(' ').left(8) + ".npy"));
            driver.chooseFromMenu("Save a slice, the plot or a difference", item);
            return openDocument(folder.filePath(QString(item).remove(' ').left(8) + ".npy"))
                ->entries[0]
                ->tensor;
        };
        driver.press(Qt::Key_End, &driver.visible<QSlider>());
        QCOMPARE(driver.visible<HeatMap>().grid().values.front(), 90.0);
        const Tensor plane = saved("Save the slice in view…");
        QCOMPARE(plane.shape, (Shape{5, 6}));
        QCOMPARE(numbersOf(plane).back(), 119.0);

        enter(driver, "Slice", "-1, ::-2, 1:3");
        QCOMPARE(driver.cells().join(' '), "115 116 103 104 91 92");
        VERIFY_CONTAINS(driver.label("statistics"), "min 91   max 116");
        QCOMPARE(saved("Save all values…").count(), 120);
        enter(driver, "Slice", "9");
        VERIFY_CONTAINS(driver.label("tensorFailure"), "outside axis 0");
        enter(driver, "Slice", "0,0,:2");
        QCOMPARE(driver.cells().join(' '), "0 1");
    }

    void theTableIsExactAndGoesToAnIndex()
    {
        Driver driver;
        show(driver, tensorOf<std::int64_t>({2}, {9'007'199'254'740'993, -2}));
        QCOMPARE(driver.cells(), (QStringList{"9007199254740993", "-2"}));
        driver.click("Hex");
        QCOMPARE(driver.cells(), (QStringList{"0x0020000000000001", "0xfffffffffffffffe"}));
        show(driver, counting());
        enter(driver, "Go to index", "[2, 3, -1]");
        // struct.pack('>f', 83)
        QCOMPARE(driver.label("pointed"), "[2,3,5] = 0x42a60000");
        enter(driver, "Go to index", "2,5,0");
        VERIFY_CONTAINS(driver.label("pointed"), "has no element");
    }

    void nanAndInfinityAreCountedAndReached()
    {
        Array values = counting().read();
        values.as<float>()[37] = std::nanf("");
        values.as<float>()[119] = -std::numeric_limits<float>::infinity();
        Driver driver;
        show(driver, Tensor::fromArray(values));
        VERIFY_CONTAINS(driver.button("nonFinite")->text(), "NaN 1   infinite 1");
        driver.click("nonFinite");
        QCOMPARE(driver.visible<HeatMap>().picture().pixel(1, 1), nanColour);
        driver.click("Line");
        driver.click("nonFinite");
        QCOMPARE(driver.label("pointed"), "[3,4,5] = -inf");
    }

    void theHeatMapFollowsItsControlsAndIsSaved()
    {
        Driver driver;
        show(driver, tensorOf<float>({5, 5}, {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,      10,
                                              1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 100'000}));
        QCOMPARE(pointAtMiddle(driver), "[2,2] = 10");
        driver.chooseFromBox("Grey");
        driver.click("Log");
        QCOMPARE(driver.visible<HeatMap>().picture().pixel(2, 2), qRgb(51, 51, 51));
        driver.type("The value of the highest colour; leave it empty to follow the data", "10");
        QCOMPARE(driver.visible<HeatMap>().picture().pixel(2, 2), qRgb(255, 255, 255));

        const QTemporaryDir folder;
        for (const auto& [name, content] :
             {std::pair("a.png", "PNG"), {"a.svg", "<image"}, {"a.pdf", "/Image"}}) {
            driver.answerFileDialog(folder.filePath(name));
            driver.chooseFromMenu("Save a slice, the plot or a difference", "Save the plot…");
            QFile file(folder.filePath(name));
            QVERIFY2(file.open(QIODevice::ReadOnly) && file.readAll().contains(content), name);
        }
    }

    void oddTensorsLookRight()
    {
        Driver driver;
        show(driver, tensorOf<double>({}, {0.1}));
        QCOMPARE(driver.cells(), QStringList{"0.1"});
        QCOMPARE(driver.label("statistics"), "a scalar: 0.1");
        show(driver, tensorOf<float>({0, 3}, {}));
        QCOMPARE(driver.label("tensorFailure"), "There are no values: the shape is [0,3].");
        show(driver,
             Tensor::fromArray({.type = ElementType::String, .shape = {3}, .strings = {"", "<b>x", "é"}}));
        QCOMPARE(driver.cells(), (QStringList{"", "<b>x", "é"}));
        VERIFY_CONTAINS(driver.label("statistics"), "empty 1   lengths 0 to 4");
        show(driver, tensorOf<std::complex<float>>({2}, {{3, 4}, {0, -2}}));
        VERIFY_CONTAINS(driver.label("statistics"), "magnitude:   min 2   max 5");
        driver.click("Line");
        QCOMPARE(driver.visible<Plot>().series()[1].curve.y, (std::vector<double>{4, -2}));
        driver.chooseFromBox("Real part");
        QCOMPARE(driver.cells().join(' '), "3 0");
    }

    void channelsShowTheirRangesAndScales()
    {
        Driver driver;
        show(driver, tensorOf<std::int8_t>({2, 4}, {-127, 0, 1, 2, 4, 8, 12, 127}, {{0.5, 2}, {0, 0}, 0}));
        VERIFY_CONTAINS(driver.label("statistics"), "at limits 25%");
        driver.click("Per channel");
        const std::vector<Plot::Series>& series = driver.visible<Plot>().series();
        QCOMPARE(series[0].curve.y, (std::vector<double>{-63.5, 8}));
        QCOMPARE(series[4].curve.y, (std::vector<double>{63.5, 254}));
        driver.chooseFromBox("Scales");
        QCOMPARE(series[0].curve.y, (std::vector<double>{0.5, 2}));
        driver.click("Histogram");
        QVERIFY(driver.visible<Plot>().visibleX().low < -256);
    }

    void aChosenPageHoldsAlongTheGraphAndPinsStay()
    {
        Driver driver;
        driver.click("Try the example");
        driver.click("Over the input");
        const QImage first = driver.visible<Plot>().picture();
        QCOMPARE(first.size(), QImage(projectFile("resources/example/inputs/star.png")).size());
        driver.click("Pin in a tab (Ctrl+T)");
        driver.clickValue("corners");
        QCOMPARE(driver.label("dataName"), "corners");
        QVERIFY(driver.button("Over the input")->isChecked() && driver.visible<Plot>().picture() != first);

        // With nothing of the activation, what is left is the picture that went in.
        driver.press(Qt::Key_Home, &driver.visible<QSlider>());
        const QImage star = QImage(projectFile("resources/example/inputs/star.png")).scaled(64, 64);
        const auto isBrighterInside = [](const QImage& image) {
            return qGray(image.pixel(32, 32)) > qGray(image.pixel(1, 1));
        };
        QCOMPARE(isBrighterInside(driver.visible<Plot>().picture()), isBrighterInside(star));

        const QList<QTabBar*> bars = driver.window.findChildren<QTabBar*>();
        QTabBar* tabs = *std::ranges::find(bars, "Pinned tensors", &QWidget::accessibleName);
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).topLeft() + QPoint(8, 8));
        driver.settle();
        QCOMPARE(driver.label("dataName"), "edges");
        QCOMPARE(driver.visible<Plot>().picture(), first);
        driver.click("Unpin");
        QCOMPARE(driver.label("dataName"), "corners");
    }

    void boxesAndMasksOpenOverTheInput()
    {
        const auto entry = [](const char* key, Tensor tensor) { return tensorEntry(key, std::move(tensor)); };
        std::vector<std::int32_t> mask(64);
        std::fill_n(mask.begin(), 16, 3);
        Driver driver({Driver::fixture("affine.tflite")});
        const DocumentPtr model = driver.workspace.selection().document;
        RunResult run{
            .inputs = {entry("picture", Tensor::fromArray(Array::zeros(ElementType::UInt8, {1, 16, 16, 3})))},
            .outputs = {entry("twice", tensorOf<float>({1, 2, 4}, {0, 0, 1, 1, 0.25, 0.5, 0.75, 1})),
                        entry("scores", tensorOf<float>({1, 2}, {0.125, 0.75})),
                        entry("y", tensorOf({1, 8, 8}, mask))}};
        run.values = {{findValue(*model, "twice").value(), run.outputs[0]},
                      {findValue(*model, "y").value(), run.outputs[2]}};
        driver.workspace.fileOf(model)->setRun(std::make_shared<const RunResult>(run));
        driver.clickValue("twice");
        QCOMPARE(driver.visible<Plot>().boxes().size(), 1U);
        QCOMPARE(driver.visible<Plot>().boxes()[0].rect, QRectF(8, 4, 8, 8));
        driver.clickValue("y");
        QCOMPARE(driver.visible<Plot>().boxes()[0].label, "class 3");
        QVERIFY(qRed(driver.visible<Plot>().picture().pixel(8, 3)) > 100);
        QCOMPARE(driver.visible<Plot>().picture().pixel(8, 4), qRgb(0, 0, 0));
    }
};

NETLOUPE_SUITE(ValuesTest)
#include "tst_values.moc"
