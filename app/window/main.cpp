#include "app/LocaleWarning.h"
#include "app/window/LocalServices.h"
#include "io/Formats.h"
#include "io/core/DiskFile.h"
#include "io/workspace/SessionFolder.h"
#include "model/core/Error.h"
#include "model/core/Scratch.h"
#include "model/system/ThisProcess.h"
#include "model/workspace/Workspace.h"
#include "translations/Translations.h"
#include "widgets/window/MainWindow.h"
#include "widgets/window/SessionKeeper.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QDir>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QTimer>

#include <deque>

using namespace netloupe;

namespace {

using Steps = std::deque<std::function<void()>>;

/// Takes each step once all work that the one before it started has been done and drawn.
void takeStepsWhenIdle(Steps steps, QObject* context)
{
    auto* timer = new QTimer(context);
    QObject::connect(timer, &QTimer::timeout, context,
                     [timer, steps = std::move(steps), idleTicks = 0]() mutable {
                         // Several ticks, since a result may start more work from the next layout or paint.
                         idleTicks = Job::allIdle() ? idleTicks + 1 : 0;
                         if (steps.empty())
                             return timer->stop();
                         if (idleTicks >= 3) {
                             idleTicks = 0;
                             const std::function<void()> step = std::move(steps.front());
                             steps.pop_front();
                             step();
                         }
                     });
    timer->start(3);
}

void printProblem(const QString& message)
{
    std::fprintf(stderr, "netloupe: %s\n", qUtf8Printable(message));
}

void chooseLanguage()
{
    const QString language = firstKnownLanguage(
        QStringList{qEnvironmentVariable(languageVariable), QSettings().value(languageSetting).toString()} +
        QLocale::system().uiLanguages());
    installTranslations(language);
    // The processes that run models write their messages for this window.
    qputenv(languageVariable, language.toLatin1());
}

void saveScreenshot(QWidget& window, const QString& path)
{
    QBuffer picture;
    if (!window.grab().save(&picture, qPrintable(QFileInfo(path).suffix()), 60))
        fail(Tr::tr("%1 cannot be written."), path);
    writeBytes(path, *memoryBytes(picture.data()));
}

int runWindow(const QCommandLineParser& options)
{
    removeScratchOnSignals();
    clearAbandonedScratch(QDir::tempPath());
    allowManyOpenFiles();
    if (options.isSet("screenshot"))
        rememberFilesRead();
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/netloupe";
    Workspace workspace(localServices(options.isSet("screenshot") ? QString() : data + "/unsaved"));
    MainWindow window(workspace);
    if (options.isSet("size")) {
        const QStringList sides = options.value("size").toLower().split('x');
        const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
        if (sides.size() != 2 || size.isEmpty() || std::max(size.width(), size.height()) > 16384) {
            printProblem(Tr::tr("--size needs a width and a height, such as 1400x900."));
            return 2;
        }
        window.resize(size);
    } else if (!options.isSet("screenshot")) {
        window.resize(window.size().boundedTo(window.screen()->availableSize()));
    }
    workspace.open(options.positionalArguments());
    window.show();
    std::optional<SessionKeeper> session;
    if (!options.isSet("screenshot")) {
        session.emplace(window, workspace, sessionStoreIn(data + "/sessions"));
        const qsizetype fileCount = options.positionalArguments().size();
        fileCount == 0 ? session->resume() : session->startWith(fileCount);
    }

    Steps steps;
    if (options.isSet("input"))
        steps.emplace_back([&] { window.useInputs(options.values("input")); });
    if (options.isSet("run"))
        steps.emplace_back([&] { window.run(); });
    if (options.isSet("select"))
        steps.emplace_back([&] { workspace.selectKey(options.value("select")); });
    int status = 0;
    if (options.isSet("screenshot")) {
        QObject::connect(&workspace, &Workspace::failed, [&](const QString& message) {
            printProblem(message);
            status = 2;
        });
        // Painting is what asks for a table's cells, so paint once before the picture that counts.
        steps.emplace_back([&] { window.grab(); });
        steps.emplace_back([&] {
            try {
                saveScreenshot(window, options.value("screenshot"));
            } catch (const Error& error) {
                Q_EMIT workspace.failed(error.message());
            }
            QCoreApplication::exit(status);
        });
    }
    takeStepsWhenIdle(std::move(steps), &window);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    hideLocaleWarning();
    useBundledFonts();
    // Help and the version need no display.
    const bool onlyPrints = std::any_of(argv + 1, argv + argc, [](const char* word) {
        return QStringList{"-h", "--help", "-v", "--version"}.contains(word);
    });
    const auto application = onlyPrints ? std::make_unique<QCoreApplication>(argc, argv)
                                        : std::make_unique<QApplication>(argc, argv);
    QApplication::setOrganizationName("netloupe");
    QApplication::setApplicationName("netloupe");
    QApplication::setApplicationVersion(NETLOUPE_VERSION);
    QApplication::setDesktopFileName("org.netloupe.Netloupe");
    chooseLanguage();

    QCommandLineParser options;
    options.setApplicationDescription(Tr::tr("Open a model, run it, and look inside."));
    options.addPositionalArgument(
        "FILE", Tr::tr("Models, packages, containers, data files and workspaces to open"), "[FILE...]");
    options.addOptions(
        {{"select", Tr::tr("Select a node or tensor, as a click would"), "KEY"},
         {"run", Tr::tr("Run the first model, as the Run button would")},
         {{"i", "input"}, Tr::tr("An input of that model, as for netloupe-cli run"), "INPUT"},
         {"size", Tr::tr("The size of the window"), "WxH"},
         {"screenshot", Tr::tr("Save a picture of the window when all is drawn, and exit"), "OUT.png"}});
    options.addHelpOption();
    options.addVersionOption();
    if (!options.parse(QApplication::arguments())) {
        printProblem(options.errorText());
        return 2;
    }
    options.process(*application);
    const int status = runWindow(options);
    Job::finishAll();
    return status;
}
