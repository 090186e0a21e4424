// Drives the window with a large file, and times its frames and the pauses of its GUI thread.
//
//     bench_views MODEL     pans and zooms the graph, plain and coloured, and walks along it
//     bench_views TENSOR    slides through the first axis of a tensor of rank 3
//     bench_views --rows    scrolls through trees and tables of a million rows

#include "app/window/LocalServices.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/ExplorerTree.h"
#include "widgets/graph/GraphView.h"
#include "widgets/tensor/AxisBar.h"
#include "widgets/window/MainWindow.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QSlider>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

#include <sys/resource.h>

using namespace netloupe;

namespace {

constexpr double frameTarget = 16;
constexpr double pauseTarget = 100;

class ViewBench {
public:
    ViewBench() : workspace(localServices()), window(workspace)
    {
        window.resize(1400, 900);
        window.show();
        settle();
        QObject::connect(&workspace, &Workspace::failed, [this](const QString& message) {
            std::printf("%s\n", qUtf8Printable(message));
            m_hasMissed = true;
        });
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_heartbeat, &QTimer::timeout, [this] { notePause(); });
        m_heartbeat.start(1);
        m_sinceBeat.start();
    }

    /// Until all work is done and drawn.
    void settle()
    {
        do {
            QCoreApplication::processEvents(Job::allIdle() ? QEventLoop::AllEvents
                                                           : QEventLoop::WaitForMoreEvents);
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        } while (!Job::allIdle());
    }

    /// Something that happens once; only its pauses count.
    void once(const char* name, const std::function<void()>& action)
    {
        QElapsedTimer timer;
        timer.start();
        action();
        settle();
        report(name, "done in", double(timer.nsecsElapsed()) / 1e6, false);
    }

    /// A frame lasts from the input until what it asked for has been read and painted.
    void frames(const char* name, int count, const std::function<void(int)>& input)
    {
        std::vector<double> times;
        for (int frame = 0; frame < count; ++frame) {
            QElapsedTimer timer;
            timer.start();
            input(frame);
            settle();
            times.push_back(double(timer.nsecsElapsed()) / 1e6);
            notePause();
        }
        std::ranges::sort(times);
        report(name, "median frame", times[times.size() / 2], true);
    }

    template <class Widget>
    Widget& find(const QString& accessibleName = {}) const
    {
        for (Widget* each : window.findChildren<Widget*>()) {
            if (each->isVisible() && (accessibleName.isEmpty() || each->accessibleName() == accessibleName))
                return *each;
        }
        qFatal("The window shows no %s %s.", Widget::staticMetaObject.className(),
               qUtf8Printable(accessibleName));
    }

    void trigger(const QString& text) const
    {
        const QList<QAction*> actions = window.findChildren<QAction*>();
        (*std::ranges::find(actions, text, &QAction::text))->trigger();
    }

    int finish(double megabytesTarget) const
    {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        const double megabytes = double(usage.ru_maxrss) * 1024 / 1e6;
        std::printf("peak memory of the whole process: %.0f MB (target %.0f)\n", megabytes, megabytesTarget);
        return m_hasMissed || megabytes > megabytesTarget ? 1 : 0;
    }

    Workspace workspace;
    MainWindow window;

private:
    void notePause()
    {
        m_longestPause = std::max(m_longestPause, double(m_sinceBeat.nsecsElapsed()) / 1e6);
        m_sinceBeat.start();
    }

    void report(const char* name, const char* what, double milliseconds, bool isFrame)
    {
        notePause();
        const bool misses = (isFrame && milliseconds > frameTarget) || m_longestPause > pauseTarget;
        std::printf("%-34s %12s %7.1f ms, longest pause %5.1f ms%s\n", name, what, milliseconds,
                    std::exchange(m_longestPause, 0), misses ? "  MISSED" : "");
        m_hasMissed = m_hasMissed || misses;
    }

    QTimer m_heartbeat;
    QElapsedTimer m_sinceBeat;
    double m_longestPause = 0;
    bool m_hasMissed = false;
};

void turnWheel(QWidget* widget, int angle, Qt::KeyboardModifiers modifiers = {})
{
    const QPointF at = widget->rect().center();
    QWheelEvent event(at, widget->mapToGlobal(at), {}, {0, angle}, Qt::NoButton, modifiers, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(widget, &event);
}

void scrollThrough(ViewBench& bench, const char* name, const QAbstractScrollArea& view)
{
    QScrollBar* bar = view.verticalScrollBar();
    bench.frames(name, 100,
                 [&](int frame) { bar->setValue(int(std::int64_t(bar->maximum()) * (frame + 1) / 100)); });
}

int benchGraph(ViewBench& bench)
{
    auto& view = bench.find<GraphView>();
    const auto pan = [&](int) { turnWheel(view.viewport(), -120); };
    // From actual size to the whole graph and back.
    const auto zoom = [&](int frame) {
        turnWheel(view.viewport(), frame < 100 ? -60 : 60, Qt::ControlModifier);
    };
    bench.frames("pan at 100%", 200, pan);
    for (const auto& [name, factor] :
         {std::pair("pan at 50%", 0.5), {"pan at 15%", 0.15}, {"pan at 1%", 0.01}}) {
        view.zoomBy(factor / view.camera().zoom);
        bench.frames(name, 200, pan);
    }
    view.zoomBy(1 / view.camera().zoom);
    bench.frames("zoom", 200, zoom);
    bench.once("list the operators", [&] { bench.trigger("Operators"); });
    bench.once("colour by a column", [&] {
        QTest::keyClick(&bench.find<QComboBox>("Colour the graph by a column"), Qt::Key_Down);
    });
    bench.once("hide the operators", [&] { bench.trigger("Operators"); });
    bench.frames("zoom, coloured", 200, zoom);
    bench.once("select", [&] { QTest::keyClick(&view, Qt::Key_Down); });
    bench.frames("walk by keys", 100, [&](int) { QTest::keyClick(&view, Qt::Key_Down); });
    bench.once("highlight the lineage", [&] { bench.trigger("Highlight ancestors and descendants"); });
    bench.once("search", [&] { bench.find<ExplorerTree>().searchField()->setText("e"); });
    bench.once("fold all", [&] { bench.trigger("Fold all scopes"); });
    bench.once("unfold all", [&] { bench.trigger("Unfold all scopes"); });
    return bench.finish(1000);
}

int benchTensor(ViewBench& bench)
{
    const auto slide = [&](const char* name) {
        auto& slider = bench.find<QSlider>("axis 0");
        bench.frames(name, slider.maximum(),
                     [&](int) { slider.setValue((slider.value() + 1) % (slider.maximum() + 1)); });
    };
    const auto show = [&](const char* page) {
        bench.once(page, [&] { bench.find<QAbstractButton>(page).click(); });
    };
    slide("slide in the heat map");
    show("Table");
    slide("slide in the table");
    for (const char* page : {"Line", "Histogram", "Per channel", "All channels"})
        show(page);
    return bench.finish(300);
}

DocumentPtr chainOfAMillion()
{
    constexpr int count = 1'000'000;
    const auto relu = std::make_shared<const Operator>(Operator{"RELU", OperatorFamily::Activation});
    Graph graph{.inputs = {0}, .outputs = {count}};
    for (int index = 0; index <= count; ++index) {
        const QString name = "value" + QString::number(index);
        graph.values.push_back({name, name, {ElementType::Float32, {1 + index % 977}}});
        if (index < count)
            graph.nodes.push_back({.op = relu, .inputs = {index}, .outputs = {index + 1}});
    }
    static const Dialect dialect;
    Document document{.name = "chain", .models = {{.dialect = &dialect}}};
    document.models[0].graphs.push_back(std::move(graph));
    document.entries = {
        tensorEntry("matrix", Tensor::fromArray(Array::zeros(ElementType::Float32, {count, 8})))};
    return std::make_shared<const Document>(std::move(document));
}

int benchRows(ViewBench& bench, const DocumentPtr& document)
{
    bench.once("open", [&] { bench.workspace.add(document); });
    bench.once("select the last node", [&] { bench.workspace.select({document, {0, 0, 999'999}}); });
    scrollThrough(bench, "scroll the explorer", bench.find<ExplorerTree>());
    bench.once("list the operators", [&] { bench.trigger("Operators"); });
    auto& operators = bench.find<QTableView>("Operators");
    bench.once("sort them", [&] { operators.sortByColumn(5, Qt::DescendingOrder); });
    scrollThrough(bench, "scroll the operators", operators);
    bench.once("show a matrix", [&] { bench.workspace.select({document, {}, document->entries[0]}); });
    bench.once("as a table", [&] { bench.find<QAbstractButton>("Table").click(); });
    auto& values = bench.find<QTableView>("Values");
    scrollThrough(bench, "scroll the values", values);
    bench.once("select a column", [&] { values.selectColumn(1); });
    scrollThrough(bench, "scroll them so", values);
    bench.once("search, finding all", [&] { bench.find<ExplorerTree>().searchField()->setText("value"); });
    scrollThrough(bench, "scroll the matches", bench.find<ExplorerTree>());
    return bench.finish(4000);
}

int runViewBench(const QString& subject)
{
    const DocumentPtr chain = subject == "--rows" ? chainOfAMillion() : nullptr;
    ViewBench bench;
    if (chain)
        return benchRows(bench, chain);
    bench.once("open", [&] { bench.workspace.open({subject}); });
    if (bench.workspace.documents().empty())
        return 2;
    return bench.workspace.documents()[0]->models.empty() ? benchTensor(bench) : benchGraph(bench);
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toLocal8Bit());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("netloupe");
    if (argc != 2) {
        std::fputs("usage: bench_views MODEL | TENSOR | --rows\n", stderr);
        return 2;
    }
    const int status = runViewBench(QApplication::arguments().at(1));
    Job::finishAll();
    return status;
}
