#include "tests/cli/Program.h"
#include "tests/support/Workers.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

using namespace netloupe;
using namespace netloupe::test;

class KillingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKilledProgramLeavesNoWorkerAndNoFile_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("killed") << SIGKILL;
        QTest::newRow("interrupted") << SIGINT;
    }
    void aKilledProgramLeavesNoWorkerAndNoFile()
    {
        QFETCH(int, signal);
        const QTemporaryDir in;
        const QTemporaryDir out;
        QFile zeros(in.filePath("zeros.bin"));
        QVERIFY(zeros.open(QIODevice::WriteOnly) && zeros.resize(std::int64_t(16) << 30));
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/netloupe-cli",
                      {"convert", zeros.fileName(), "--spec", "_,f32", "-o", out.filePath("a.h5")});
        QVERIFY(program.waitForStarted());
        const auto id = pid_t(program.processId());
        const QDir::Filters all = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
        const auto hasWritten = [&] {
            const QDir scratch(out.filePath(QDir(out.path()).entryList(all).value(0)));
            return std::ranges::any_of(scratch.entryInfoList(QDir::Files | QDir::Hidden), &QFileInfo::size);
        };
        QVERIFY(QTest::qWaitFor(hasWritten, 60'000));
        const pid_t worker = workersOf(id).value(0);
        // Even one that is stopped must notice.
        QVERIFY(worker > 0 && ::kill(worker, SIGSTOP) == 0 && ::kill(id, signal) == 0);
        QVERIFY(program.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(worker), 30'000);
        QVERIFY(QDir(out.path()).isEmpty(all));
    }
};

NETLOUPE_SUITE(KillingTest)
#include "tst_killing.moc"
