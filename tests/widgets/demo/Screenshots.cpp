// Takes the pictures of the manual from the real window: make_screenshots FOLDER

#include "tests/widgets/Driver.h"
#include "tests/widgets/demo/DemoContainer.h"

#include "translations/Translations.h"
#include "widgets/graph/GraphView.h"

#include "model/document/Keys.h"
#include "widgets/edit/EditDialog.h"
#include "widgets/series/SeriesLanes.h"
#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QStatusBar>
#include <QTemporaryDir>
#include <cmath>

using namespace netloupe;
using namespace netloupe::test;

namespace {

QString example(const QString& name)
{
    return projectFile("resources/example/" + name);
}

void select(Driver& driver, const QString& key)
{
    driver.workspace.selectKey(key);
    driver.settle();
}

void runOnPicture(Driver& driver, const QString& picture)
{
    driver.window.useInputs({'@' + example("inputs/" + picture)});
    driver.settle();
    driver.click("runButton");
}

void activation(Driver& driver)
{
    driver.open(example("shapes_int8.tflite"));
    runOnPicture(driver, "star.png");
    select(driver, "edges");
}

void graph(Driver& driver)
{
    driver.open(example("shapes_int8.tflite"));
    runOnPicture(driver, "star.png");
    driver.click("Operators");
    driver.chooseFromBox("Colour by MACs");
    select(driver, "mix");
    driver.workspace.select({driver.workspace.selection().document});
    driver.settle();
    driver.graph().zoomBy(0.8);
}

void compare(Driver& driver)
{
    driver.click("Compare float with int8");
}

void fit(Driver& driver)
{
    driver.open(example("shapes_int8.tflite"));
    driver.click("Fit");
    driver.type("fitRam", "28K");
    select(driver, "parts");
}

void arithmetics(Driver& driver)
{
    driver.open(example("shapes_int8.tflite"));
    runOnPicture(driver, "star.png");
    driver.chooseFromMenuBar({"Run", "Compare arithmetics…"});
    driver.click("startComparing");
}

void range(Driver& driver)
{
    driver.click("Compare float with int8");
    const std::vector<OpenFile*> files = driver.workspace.files();
    OpenFile* quantised = *std::ranges::find(files, "shapes_int8.tflite", &OpenFile::name);
    quantised->apply(edit::SetRange{"parts", 0, 1});
    driver.settle();
    driver.workspace.select({quantised->document(), {0, 0, 6}});
    driver.settle();
    driver.chooseInGraph({0, 0, 6}, "Set the range…");
}

void overlay(Driver& driver)
{
    driver.open(example("shapes_float.tflite"));
    runOnPicture(driver, "triangle.png");
    select(driver, "corners");
    driver.click("Over the input");
}

void package(Driver& driver)
{
    driver.open(example("shapes_float.tflite"));
    driver.workspace.apply(driver.workspace.selection().document, edit::Split{{"edges"}});
    driver.settle();
    driver.workspace.selectedFile()->save(QDir::current().filePath("shapes"));
    driver.settle();
    runOnPicture(driver, "cross.png");
    driver.clickValue("model0/edges");
    driver.graph().fit();
}

void popefFeed(Driver& driver)
{
    writeDemoContainer("detector.popef", "recordings.popef", "none");
    driver.open("recordings.popef");
    driver.open("detector.popef");
    select(driver, "detector/metadata/vibration");
    driver.click("Across items");
    driver.chooseFromMenu("Overlay…", "baseline in recordings.popef");
    driver.workspace.setCurrentItem(73);
}

void quantize(Driver& driver)
{
    driver.click("Try the example");
    driver.click("Quantise");
    driver.type("Goal", "48 dB");
    driver.click("startQuantizing");
}

void series(Driver& driver)
{
    constexpr int rows = 6000;
    std::vector<double> values;
    for (int row = 0; row < rows; ++row) {
        const double time = row / 100.0 + (row < rows / 2 ? 0 : 10);
        values.insert(values.end(), {time, std::sin(time) + 0.2 * std::sin(31 * time),
                                     0.5 * std::sin(time * time / 9), 2 + 0.2 * std::sin(17 * time)});
    }
    const Entry table{.name = "acceleration",
                      .key = "acceleration",
                      .attributes = {{columnsAttribute, QString("time (s), x (g), y (g), z (g)")}},
                      .tensor = Tensor::fromArray(Array::of({rows, 4}, values))};
    driver.add(
        std::make_shared<const Document>(Document{.name = "walk.csv", .entries = {sharedEntry(table)}}));
    for (const double time : {31.0, 39.0})
        driver.visible<SeriesLanes>().placeCursor(time);
    driver.chooseFromBox("Spectrogram");
}

void evaluate(Driver& driver)
{
    driver.click("Try the example");
    driver.click("Evaluate");
}

void take(const QString& path, void (*prepare)(Driver&))
{
    QSettings().clear();
    Driver driver;
    driver.window.resize(1280, 720);
    driver.settle();
    prepare(driver);
    driver.settle();
    if (!driver.notice().isEmpty())
        throw Error(driver.notice());
    driver.window.statusBar()->clearMessage();
    // Painting is what asks for a table's cells, and plots follow their size after a moment.
    driver.window.grab();
    driver.awaitTimers();
    auto* dialog = driver.window.findChild<EditDialog*>();
    if (!(dialog ? dialog->grab() : driver.window.grab()).save(path, nullptr, 0))
        fail("It cannot be written.");
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_CACHE_HOME", home.filePath("cache").toLocal8Bit());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("netloupe");
    installTranslations();
    if (argc != 2) {
        std::fputs("usage: make_screenshots FOLDER\n", stderr);
        return 2;
    }
    const QDir folder(QDir(QApplication::arguments().at(1)).absolutePath());
    QDir::setCurrent(home.path());
    const std::pair<const char*, void (*)(Driver&)> pictures[] = {{"activation.png", activation},
                                                                  {"arithmetics.png", arithmetics},
                                                                  {"compare.png", compare},
                                                                  {"evaluate.png", evaluate},
                                                                  {"fit.png", fit},
                                                                  {"graph.png", graph},
                                                                  {"overlay.png", overlay},
                                                                  {"package.png", package},
                                                                  {"popef-feed.png", popefFeed},
                                                                  {"quantize.png", quantize},
                                                                  {"range.png", range},
                                                                  {"series.png", series}};
    int status = 0;
    for (const auto& [name, prepare] : pictures) {
        try {
            take(folder.filePath(name), prepare);
        } catch (const Error& error) {
            std::fprintf(stderr, "%s: %s\n", name, qUtf8Printable(error.message()));
            status = 1;
        }
    }
    Job::finishAll();
    return status;
}
