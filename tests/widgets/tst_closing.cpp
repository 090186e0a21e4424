#include "tests/widgets/Driver.h"
#include "tests/widgets/GatedSource.h"

#include "tests/support/Network.h"

#include "io/Formats.h"

#include <QAbstractButton>
#include <QDir>
#include <QMessageBox>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

/// Each job is held in the middle of its work while its file, or the whole window, is closed.
class ClosingTest : public QObject {
    Q_OBJECT

    std::shared_ptr<GatedSource> m_gate;
    std::optional<QTemporaryDir> m_folder;

    DocumentPtr gatedTensors(const QString& name) const
    {
        return std::make_shared<const Document>(
            Document{.name = name,
                     .format = &formatNamed("npz"),
                     .entries = {tensorEntry("values", {ElementType::Float32, {2000, 2000}, {}, m_gate})}});
    }

    void awaitGate() const
    {
        if (!QTest::qWaitFor([&] { return m_gate->isReached.load(); }))
            fail("The job did not start.");
    }

    void startOpening(Driver& driver) const
    {
        driver.open(Driver::fixture("affine.tflite"));
        driver.workspace.reload(driver.workspace.files()[0]);
    }

    void startLayout(Driver& driver) const
    {
        Network net;
        const int one = net.constant("one", {});
        net.node("ADD", OperatorFamily::Arithmetic, "y", {net.input("x"), one});
        Document document = *net.document();
        document.models[0].graphs[0].values[one].tensor.source = m_gate;
        driver.workspace.add(std::make_shared<const Document>(std::move(document)));
        awaitGate();
    }

    void startStatistics(Driver& driver) const
    {
        driver.workspace.add(gatedTensors("large.npz"));
        awaitGate();
    }

    static void startRun(Driver& driver)
    {
        driver.open(Driver::fixture("loop.tflite"));
        driver.chooseFromMenu("inputSource", "Typed values");
        driver.type("typedValues", "-inf"); // The loop then never ends.
        QTest::mouseClick(driver.button("runButton"), Qt::LeftButton);
        Driver::awaitChildProcess();
    }

    void startComparing(Driver& driver) const
    {
        // Their statistics are done first, so that it is the comparison that comes to the gate.
        m_gate->open();
        driver.add(gatedTensors("first.npz"));
        driver.add(gatedTensors("second.npz"));
        m_gate->close();
        driver.activate();
        QTest::keyClick(&driver.window, Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        driver.button("startComparing")->click();
        driver.button("cancelComparing"); // It is there only while the comparison runs.
        awaitGate();
    }

    void startSaving(Driver& driver) const
    {
        Document document = *gatedTensors("values.npy");
        document.format = &formatNamed("npy");
        m_gate->open();
        driver.add(std::make_shared<const Document>(std::move(document)));
        driver.workspace.apply(driver.workspace.documents()[0],
                               edit::SetValues{"values", {{0, 1}, {0, 1}}, {"1"}});
        driver.settle();
        m_gate->close();
        driver.workspace.files()[0]->save(m_folder->filePath("values.npy"), [](const SaveOutcome&) {});
        awaitGate();
    }

    void start(const QString& job, Driver& driver) const
    {
        if (job == "open")
            startOpening(driver);
        else if (job == "layout")
            startLayout(driver);
        else if (job == "statistics")
            startStatistics(driver);
        else if (job == "run")
            startRun(driver);
        else if (job == "compare")
            startComparing(driver);
        else
            startSaving(driver);
        if (Job::allIdle())
            fail("No job is running.");
    }

    /// Without waiting for the job, as Driver::click() would.
    static void discardEditsIfAsked(const Driver& driver)
    {
        if (driver.window.findChild<QMessageBox*>()) {
            driver.button("Discard the edits")->click();
            Driver::deliverEvents();
        }
    }

    static void addJobs()
    {
        QTest::addColumn<QString>("job");
        for (const char* job : {"open", "layout", "statistics", "run", "compare", "save"})
            QTest::newRow(job) << job;
    }

    /// A save leaves the whole file or nothing.
    void verifyFolder() const
    {
        for (const QString& name :
             QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
            QCOMPARE(name, "values.npy");
            QCOMPARE(openDocument(m_folder->filePath(name))->entries.at(0)->tensor.read().count(), 4'000'000);
        }
    }

private Q_SLOTS:
    void init()
    {
        m_gate = std::make_shared<GatedSource>();
        m_folder.emplace();
    }

    void cleanup()
    {
        m_gate->open();
        Job::finishAll();
    }

    void closingTheFile_data() { addJobs(); }
    void closingTheFile()
    {
        QFETCH(const QString, job);
        Driver driver;
        start(job, driver);
        const std::weak_ptr<const Document> closed = driver.workspace.documents()[0];
        for (OpenFile* file : driver.workspace.files())
            driver.workspace.close(file);
        discardEditsIfAsked(driver);
        m_gate->open();
        driver.settle();
        Job::finishAll();
        driver.settle();
        QVERIFY(driver.workspace.documents().empty());
        QCOMPARE(driver.notice(), QString());
        QTRY_VERIFY2(closed.expired(), "Something still holds the closed file.");
        verifyFolder();

        driver.open(Driver::fixture("items.npy"));
        VERIFY_CONTAINS(driver.label("statistics"), "min 0   max 7");
    }

    void closingTheWindow_data() { addJobs(); }
    void closingTheWindow()
    {
        QFETCH(const QString, job);
        std::optional<Driver> driver(std::in_place);
        start(job, *driver);
        const std::weak_ptr<const Document> closed = driver->workspace.documents()[0];
        driver->window.close();
        discardEditsIfAsked(*driver);
        QVERIFY(!driver->window.isVisible());
        driver.reset();
        QVERIFY(Job::allIdle());
        m_gate->open();
        Job::finishAll();
        QTRY_VERIFY2(closed.expired(), "Something still holds the closed file.");
        verifyFolder();
    }
};

NETLOUPE_SUITE(ClosingTest)
#include "tst_closing.moc"
