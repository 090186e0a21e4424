#include "tests/cli/Program.h"

#include "io/Formats.h"
#include "io/run/RunRequest.h"
#include "model/core/Scratch.h"
#include "tests/support/Workers.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

using namespace netloupe;
using namespace netloupe::test;

class KillingTest : public QObject {
    Q_OBJECT

    static constexpr int itemCount = 40;

    /// y = 2x + 1, where item i is [i, 0]. The signal comes once, past the middle.
    static RunResult runWithSignal(int signal)
    {
        const DocumentPtr model = openDocument(projectFile("tests/fixtures/affine.tflite"));
        const FeedPtr items =
            feedOf(itemCount, [](std::int64_t i) { return tensorOf<float>({1, 2}, {float(i), 0}); });
        int signalled = 0;
        const Progress progress([&](double share) {
            if (share > 0.6 && signalled == 0)
                signalled = signalWorkers(signal);
        });
        RunResult result =
            runInWorker(*model, model->path, {.inputs = {items}, .isFeed = true, .itemCount = itemCount},
                        ScratchFolder().path(), progress);
        if (signalled == 0)
            fail("No worker got the signal.");
        return result;
    }

private Q_SLOTS:
    void aRunWhoseWorkerIsKilledOrStoppedIsMadeAgain()
    {
        for (const int signal : {SIGKILL, SIGSTOP}) {
            const RunResult result = runWithSignal(signal);
            QCOMPARE(result.error, "");
            QCOMPARE(result.outputs.at(0)->feed->count(), itemCount);
            for (int i = 0; i < itemCount; ++i)
                QCOMPARE(numbersOf(result.outputs[0]->feed->item(i)), (std::vector{2.0 * i + 1, 1.0}));
        }
    }

    void aRunThatCrashesKeepsItsFinishedItems()
    {
        const RunResult result = runWithSignal(SIGABRT);
        VERIFY_CONTAINS(result.error, "ended unexpectedly");
        QVERIFY(result.finishedItems > 10 && result.finishedItems < itemCount);
        QCOMPARE(numbersOf(result.outputs.at(0)->feed->item(10)), (std::vector{21.0, 1.0}));
    }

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
