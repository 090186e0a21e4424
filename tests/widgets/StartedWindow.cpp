#include "tests/widgets/StartedWindow.h"

#include <QDir>

#include <csignal>
#include <sys/resource.h>

namespace netloupe::test {
namespace {

void killThisProcess(int = 0)
{
    std::raise(SIGKILL);
}

/// The kill then comes in the middle of the first write that goes past this size.
void dieWhenAFileReaches(rlim_t bytes)
{
    std::signal(SIGXFSZ, killThisProcess);
    const rlimit limit{bytes, bytes};
    ::setrlimit(RLIMIT_FSIZE, &limit);
}

} // namespace

StartedWindow::StartedWindow(const QString& data, const QStringList& files) : Driver(files, data + "/unsaved")
{
    session.emplace(window, workspace, sessionStoreIn(data + "/sessions"));
    files.isEmpty() ? session->resume() : session->startWith(files.size());
    awaitStoring();
}

void StartedWindow::awaitStoring()
{
    settle();
    if (!QTest::qWaitFor([&] { return session->isIdle() && Job::allIdle(); }, 60'000))
        fail("The session was not stored.");
}

QStringList StartedWindow::fileNames() const
{
    QStringList names;
    for (const OpenFile* file : workspace.files())
        names << file->label();
    return names;
}

QByteArray contentOf(const QString& path)
{
    if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly))
        return file.readAll();
    QByteArray content;
    for (const QFileInfo& each :
         QDir(path).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name))
        content += each.fileName().toUtf8() + ':' + contentOf(each.filePath());
    return content;
}

void copyFixture(const QString& name, const QString& target)
{
    const QString source = Driver::fixture(name);
    if (QFileInfo(source).isFile() ? !QFile::copy(source, target) : !QDir().mkpath(target))
        fail("%1 cannot be copied.", source);
    for (const QString& each : QDir(source).entryList(QDir::AllEntries | QDir::NoDotAndDotDot))
        copyFixture(name + '/' + each, target + '/' + each);
}

void workUntilKilled(const QString& moment, const QString& data, const QString& path)
{
    if (moment == "restoring") {
        Driver driver({}, data + "/unsaved");
        SessionKeeper session(driver.window, driver.workspace, sessionStoreIn(data + "/sessions"));
        QObject::connect(&driver.workspace, &Workspace::fileAdded, [] { killThisProcess(); });
        session.resume();
        return driver.settle();
    }
    if (moment == "restoring the edits") {
        StartedWindow driver(data);
        driver.session.reset();
        dieWhenAFileReaches(200);
        return driver.click("Restore the edits");
    }
    StartedWindow driver(data, {path});
    OpenFile& file = *driver.workspace.files().at(0);
    const auto setValue = [&](std::int64_t index, const QString& value) {
        file.apply(edit::SetValues{"x", {{index, 1}}, {value}});
    };
    driver.workspace.selectKey("x");
    setValue(0, "5");
    setValue(1, "6");
    driver.awaitStoring();
    if (moment == "storing the session") {
        dieWhenAFileReaches(20);
        driver.click("Histogram");
        return driver.awaitStoring();
    }
    driver.session.reset();
    if (moment == "journalling") {
        // The edit's own file is smaller than this, and the journal's index larger.
        dieWhenAFileReaches(200);
        setValue(2, "7");
    } else if (moment != "edited") {
        if (moment == "saving")
            dieWhenAFileReaches(10'000);
        driver.press(Qt::CTRL | Qt::Key_S);
        if (moment == "undoing past a save")
            dieWhenAFileReaches(10'000);
        driver.press(Qt::CTRL | Qt::Key_Z);
    }
    driver.settle();
    if (moment == "edited" || moment == "undone past a save")
        killThisProcess();
}

} // namespace netloupe::test
