#include "tests/widgets/Driver.h"

#include <QFile>
#include <QPushButton>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

class TableDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTableIsReadAgainAsChosen()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("t.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("0,5\n1,25\n") > 0 && file.flush());
        Driver driver({file.fileName()});
        VERIFY_CONTAINS(driver.notice(), "separating two columns");

        driver.chooseFromMenuBar({"File", "Read a table as…"});
        QCOMPARE(driver.visible<QTableWidget>().item(1, 1)->text(), "25");
        driver.type("columns", "3");
        QVERIFY(!driver.button("readTable")->isEnabled());
        driver.type("columns", "2");
        driver.chooseFromBox("Semicolon");
        QVERIFY(!driver.button("readTable")->isEnabled());
        driver.type("columns", "1");
        driver.click("readTable");
        const DocumentPtr document = driver.workspace.documents()[0];
        QCOMPARE(numbersOf(document->entries[0]->tensor), (std::vector<double>{0.5, 1.25}));
        QCOMPARE(driver.notice(), "");
        QVERIFY(document->problems.empty());
    }
};

NETLOUPE_SUITE(TableDialogTest)
#include "tst_tabledialog.moc"
