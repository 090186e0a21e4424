#include "tests/cli/Program.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

class LocaleTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;
    QMap<QString, QString> m_german;

    /// FLOAT and INT8 stand for the example's models, FIX/ for the fixtures, and OUT for a scratch file's
    /// stem.
    Finished command(const QString& arguments, const QMap<QString, QString>& variables) const
    {
        return runCli(arguments.split(' ')
                          .replaceInStrings("OUT", m_scratch.filePath("out"))
                          .replaceInStrings("FLOAT", projectFile("resources/example/shapes_float.tflite"))
                          .replaceInStrings("INT8", projectFile("resources/example/shapes_int8.tflite"))
                          .replaceInStrings("FIX/", projectFile("tests/fixtures") + '/'),
                      variables);
    }

    /// Reads and removes what a command wrote.
    QByteArray takeWritten(const QString& arguments) const
    {
        if (!arguments.contains("OUT"))
            return {};
        QFile file(m_scratch.filePath("out") + arguments.section("OUT", 1));
        if (!file.open(QIODevice::ReadOnly))
            fail("%1 was not written.", file.fileName());
        QByteArray content = file.readAll();
        file.remove();
        return content;
    }

private Q_SLOTS:
    void initTestCase()
    {
        // Few systems have this locale generated, and the C library ignores one that is missing.
        QVERIFY2(QProcess::execute("localedef",
                                   {"-i", "de_DE", "-f", "UTF-8", m_scratch.filePath("de_DE.UTF-8")}) == 0,
                 "This test needs the package \"locales\".");
        m_german = {{"LOCPATH", m_scratch.path()},
                    {"LANG", "de_DE.UTF-8"},
                    {"LC_ALL", "de_DE.UTF-8"},
                    {"LANGUAGE", "de"}};
        QProcess probe;
        probe.start("env", {"LOCPATH=" + m_scratch.path(), "LC_ALL=de_DE.UTF-8", "locale", "decimal_point"});
        QVERIFY(probe.waitForFinished());
        QCOMPARE(probe.readAllStandardOutput(), ",\n");
    }

    void aGermanLocaleChangesNothing_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        for (const char* arguments : {
                 "--help",
                 "info INT8 --nodes --constants",
                 "info INT8 --nodes --json",
                 "info FIX/onnx/kinds.onnx --nodes",
                 "verify INT8",
                 "stats FLOAT",
                 "dump INT8:logits/bias --dequantize",
                 "run FLOAT --random 1 --top 3",
                 "run FIX/affine.tflite -i 1,2,f32=1,5 -o OUT.csv",
                 "run FIX/affine.tflite -i 1,2,f32=0.25,1.5e3 -o OUT.txt",
                 "compare FLOAT INT8 --random 1",
                 "compare FLOAT INT8 --random 1 --csv --min cosine=-0.5",
                 "edit INT8 --set-quantization edges 0.125 3 -o OUT.tflite",
                 "render INT8 --colour macs -o OUT.svg",
             })
            QTest::newRow(arguments) << arguments << 0;
        for (const char* arguments : {"info FIX/missing.tflite", "run FLOAT --random 1 --atol 0,5"})
            QTest::newRow(arguments) << arguments << 2;
    }

    void aGermanLocaleChangesNothing()
    {
        const QFETCH(QString, arguments);
        const QFETCH(int, status);
        const Finished plain = command(arguments, {{"LC_ALL", "C.UTF-8"}, {"LANGUAGE", ""}});
        QVERIFY2(plain.status == status, qPrintable(plain.err));
        const QByteArray written = takeWritten(arguments);
        const Finished german = command(arguments, m_german);
        QCOMPARE(german.status, status);
        QCOMPARE(german.out, plain.out);
        QCOMPARE(german.err, plain.err);
        QCOMPARE(takeWritten(arguments), written);
    }

    void thePopefLibrarySpeaksTheLanguageToo()
    {
        QFile whole(projectFile("tests/fuzz/cases/popef/tensor"));
        QFile cut(m_scratch.filePath("out.popef"));
        QVERIFY(whole.open(QIODevice::ReadOnly) && cut.open(QIODevice::WriteOnly) &&
                cut.write(whole.read(60)) == 60);
        cut.close();
        VERIFY_CONTAINS(command("info OUT.popef", {{"NETLOUPE_LANGUAGE", "ko"}}).err,
                        "124바이트 중 60바이트만");
    }

    void wideLettersTakeTwoColumns()
    {
        // Under it stands "DEPTHWISE_CONV_2D", of 17 columns; two spaces part the columns.
        VERIFY_CONTAINS(command("info INT8", {{"NETLOUPE_LANGUAGE", "ko"}}).out,
                        "  연산자" + QString(17 - 6 + 2, ' ') + "개수");
    }

    void aNamedLanguageChangesSentencesButNotJsonOrCsv()
    {
        QMap<QString, QString> variables = m_german;
        variables["NETLOUPE_LANGUAGE"] = "de";
        VERIFY_CONTAINS(command("verify INT8", variables).out, "keine Probleme");
        VERIFY_CONTAINS(command("verify INT8", {{"NETLOUPE_LANGUAGE", "ko"}}).out, "문제 없음");
        for (const char* arguments :
             {"compare INT8 INT8 --random 1 --json", "compare INT8 INT8 --random 1 --csv"}) {
            const QString english = command(arguments, {}).out;
            VERIFY_CONTAINS(english, "identical");
            QCOMPARE(command(arguments, variables).out, english);
        }
    }
};

NETLOUPE_SUITE(LocaleTest)
#include "tst_locale.moc"
