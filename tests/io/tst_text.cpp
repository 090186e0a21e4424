#include "tests/io/Files.h"

using namespace netloupe;
using namespace netloupe::test;

class TextTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

private Q_SLOTS:
    void readsTablesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("plain", "1.5,-2\n3,4000\n");
        row("windows", "\xEF\xBB\xBF"
                       "a,b\r\n1.5,-2\r\n3,4000");
        row("old mac", "1.5,-2\r3,4000\r");
        const QString wide = QChar(QChar::ByteOrderMark) + QString("a\tb\r\n1.5\t-2\r\n3\t4000\r\n");
        row("utf-16", QByteArray(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size()));
        row("decimal comma", "sep=;\na;b\n1,5;-2\n3;4.000,0\n");
        row("quoted", "\"a, b\",\"c\nd\"\n\"1.5\",\"-2\"\n\"3\",\"4,000\"\n");
        row("title and gaps", "Results of run 7\nRun,42\n\na,b\n1.5,-2\n,\n\n3,4000\n\n");
        row("padded", " 1.5 , -2 ,\n +3 , 4E3 ,\n");
        row("numpy", "# a b\n1.5e+00 -2.0e+00\n3.0e+00   4.0e+03\n");
        row("units", "a,b\n-,-\n1.5,-2\n3,4000\n");
        row("a unit", "a,b\n,kg\n1.5,-2\n3,4000\n");
        row("pipes", "1.5|\u22122\n3|4000\n");
        row("pandas", ",0,1\n0,1.5,-2\n1,3,4000\n");
        row("labelled rows", "name,a,b\ncat,1.5,-2\nbig dog,3,4000\n");
    }

    void readsTablesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, text);
        for (const char* name : {"t.csv", "t.TSV", "t.txt"})
            QCOMPARE(describe(m_scratch.open(name, text), "t"), "float64[2,2] 1.5 -2 3 4000");
    }

    void keepsWholeNumbersExact()
    {
        QCOMPARE(describe(m_scratch.open("t.csv", "n\n9007199254740993\n-1\n"), "t"),
                 "int64[2] 9007199254740993 -1");
        QCOMPARE(describe(m_scratch.open("t.csv", "1,2,3"), "t"), "int64[1,3] 1 2 3");
    }

    void saysWhatItFillsInOrLeavesOut()
    {
        const DocumentPtr document = m_scratch.open("t.csv", "id,x,y\nA,,inf\nB,2,NaN\n");
        QCOMPARE(describe(document, "t"), "float64[2,2] nan inf 2 nan");
        QCOMPARE(attributeOf(document->entries[0]->attributes, "columns"), "x, y");
        VERIFY_CONTAINS(problemsOf(document), "Column 1 is left out");
        VERIFY_CONTAINS(problemsOf(document), "1 in all, the first on line 2");
        VERIFY_CONTAINS(problemsOf(m_scratch.open("t.csv", "1;2\n3.000;4\n")),
                        "the point in \"3.000\" is read as a decimal mark");
        VERIFY_CONTAINS(problemsOf(m_scratch.open("t.csv", "about 1\n2\n3\n")),
                        "\"about 1\" is taken for a header");
        VERIFY_CONTAINS(problemsOf(m_scratch.open("t.csv", "1\n\n3\n")), "Line 2 has no value");
    }

    void refusesWhatItWouldHaveToGuess()
    {
        VERIFY_CONTAINS(m_scratch.refusal("t.csv", "1,2x\n3,4\n5,6\n"),
                        "Line 1, column 2: \"2x\" is not a number");
        VERIFY_CONTAINS(m_scratch.refusal("t.csv", "1;2\n3\n5;6\n"), "Line 2 has 1 cells");
        VERIFY_CONTAINS(m_scratch.refusal("t.csv", "1,2\n3,4,9\n5,6\n"), "Line 2 has 3 cells");
        VERIFY_CONTAINS(m_scratch.refusal("t.csv", "1,234;2\n3;4\n"),
                        "\"1,234\" may be a decimal mark or group thousands");
        VERIFY_CONTAINS(m_scratch.refusal("t.csv", "1,5;2\n3.5;4\n"),
                        "Line 2, column 1: \"3.5\" has another decimal mark");
        VERIFY_CONTAINS(m_scratch.refusal("t.txt", "cat\ndog\n"), "no table of numbers");
    }

    void readsTextTensors()
    {
        QCOMPARE(describe(m_scratch.open("t.input", "Sx3xf32\n1 2 3\n4\t5 inf"), "t"),
                 "float32[2,3] 1 2 3 4 5 inf");
        QCOMPARE(describe(m_scratch.open("t.txt", "\xEF\xBB\xBF\r\n2, BOOL\r\n\r\ntrue FALSE\r\n"), "t"),
                 "bool[2] true false");
        VERIFY_CONTAINS(m_scratch.refusal("t.txt", "S,3,f32\n1 2 3 4 5 6 7"),
                        "multiple of 3 values, but there are 7");
        VERIFY_CONTAINS(m_scratch.refusal("t.txt", "S,_,f32\n1"), "two unknown");
        VERIFY_CONTAINS(m_scratch.refusal("t.txt", "2,u8\n1\n256"), "Line 3: 256 is out of range");
        VERIFY_CONTAINS(m_scratch.refusal("t.input", "2\n1 2"), "Line 1: A text tensor starts with");
    }

    void writesPlainText()
    {
        const Entries matrix{tensorEntry("m", tensorOf<float>({2, 2}, {0.1F, -2, 3, 1e20F}))};
        writeTensors(m_scratch.path("m.csv"), matrix);
        QCOMPARE(contentOf(m_scratch.path("m.csv")), "0.1,-2\n3,1e+20\n");
        writeTensors(m_scratch.path("m.txt"), matrix);
        QCOMPARE(contentOf(m_scratch.path("m.txt")), "2,2,f32\n0.1 -2\n3 1e+20\n");
    }
};

NETLOUPE_SUITE(TextTest)
#include "tst_text.moc"
