#include "tests/widgets/StartedWindow.h"

#include "model/workspace/Job.h"
#include "translations/Translations.h"

#include <QApplication>
#include <QLocale>
#include <QTemporaryDir>

int main(int argc, char** argv)
try {
    // The user's own settings and cache stay untouched.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_CACHE_HOME", home.filePath("cache").toLocal8Bit());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("netloupe");
    QApplication::setApplicationName("netloupe");
    QLocale::setDefault(QLocale(QLocale::English));
    qunsetenv(netloupe::languageVariable);
    netloupe::installTranslations();
    int status = 1;
    if (argc == 5 && QString(argv[1]) == "--until-killed")
        netloupe::test::workUntilKilled(argv[2], argv[3], argv[4]);
    else
        status = netloupe::test::runSuites(argc, argv);
    netloupe::Job::finishAll();
    return status;
} catch (const std::exception& exception) {
    std::fprintf(stderr, "%s\n", exception.what());
    return 1;
}
