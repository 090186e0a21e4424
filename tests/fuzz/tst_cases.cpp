#include "tests/support/Suite.h"

#include "io/core/FileBytes.h"
#include "tests/fuzz/Targets.h"

#include <QDir>

using namespace netloupe;
using namespace netloupe::test;

/// Replays the seeds and the inputs that once broke a fuzz target. A crash, a sanitizer's report or a foreign
/// exception fails it.
class FuzzCaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachCaseIsTakenOrRefused_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("path");
        for (const QFileInfo& folder :
             QDir(projectFile("tests/fuzz/cases")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList(QDir::Files))
                QTest::newRow(qPrintable(folder.fileName() + '/' + file.fileName()))
                    << folder.fileName() << file.filePath();
        }
    }

    void eachCaseIsTakenOrRefused()
    {
        QFETCH(QString, target);
        QFETCH(QString, path);
        const BytesPtr file = openFile(path);
        QVERIFY_THROWS_NO_EXCEPTION(
            errorOf([&] { fuzz::targets().at(target)(file->read(0, file->size())); }));
    }
};

NETLOUPE_SUITE(FuzzCaseTest)
#include "tst_cases.moc"
