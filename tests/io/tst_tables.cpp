#include "tests/io/Files.h"

#include "io/formats/text/CellValues.h"
#include "model/table/Table.h"

#include <QStringEncoder>

using namespace netloupe;
using namespace netloupe::test;

class TableTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

    QString readWith(const QByteArray& text, const QStringList& flags) const
    {
        TableOptions options;
        for (const QString& flag : flags)
            options.set(flag.section('=', 0, 0), flag.section('=', 1));
        chooseTableOptions(m_scratch.write("chosen.csv", text), options);
        const DocumentPtr document = openDocument(m_scratch.path("chosen.csv"));
        return describe(document, "chosen") + problemsOf(document);
    }

private Q_SLOTS:
    void nothingIsLostInSilence_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QByteArray& text, const QString& values,
                            const QString& warning = {}) {
            QTest::newRow(name) << text << values << warning;
        };
        const QString square = "float64[2,2] 1.5 2.5 3.5 4.5";
        row("plain", "a,b\n1.5,2.5\n3.5,4.5\n", square);
        row("title", "My results\n\na,b\n1.5,2.5\n3.5,4.5\n,\n", square);
        row("markdown", "| a | b |\n|---|--:|\n| 1.5 | 2.5 |\n| 3.5 | 4.5 |\n", square);
        const QString wide = "a,b\r\n1.5,2.5\r\n3.5,4.5\r\n";
        row("utf-16 without a mark", QByteArray(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size()),
            square);
        row("python", "[[1.5, 2.5], [3.5, 4.5]]\n", square);
        row("numpy's repr", "array([[1.5, 2.5],\n       [3.5, 4.5]], dtype=float32)\n", square);
        row("numpy's print", "[[[1 2]]\n\n [[3 4]]]", "int64[2,1,2] 1 2 3 4");
        row("a list on each line", "[1.5, 2.5]\n[3.5, 4.5]\n", square);
        row("uint64", "18446744073709551615\n9007199254740993\n",
            "uint64[2] 18446744073709551615 9007199254740993");
        row("rounded", "9007199254740993\n0.5\n", "float64[2] 9007199254740992 0.5",
            "Line 1 has a whole number");
        row("one heading", "Wert\n0,5\n-3,75\n", "float64[2] 0.5 -3.75", "Line 1 has one cell");
        row("a whole number", "0,5\n2\n-3,75\n", "float64[3] 0.5 2 -3.75", "Line 2 has one cell");
        row("two columns", "0,5\n1,25\n", "int64[2,2] 0 5 1 25", "separating two columns");
        row("two headings", "a,b\n0,5\n1,25\n", "int64[2,2] 0 5 1 25");
        row("NA", "1,NA,3\n4,NA,6\n", "float64[2,3] 1 nan 3 4 nan 6", "2 in all");
        row("empty column", "1,,3\n4,,6\n", "float64[2,3] 1 nan 3 4 nan 6", "2 in all");
        row("errors", "a,b\n#DIV/0!,#REF!\n1,2\n", "float64[2,2] nan nan 1 2", "the first on line 2");
        row("R", "\"a\" \"b\"\n\"1\" 1.5 2.5\n\"2\" 3.5 4.5\n", square, "the rows' index");
        row("data frame", "     0    1\n0  1.5  2.5\n1  3.5  4.5\n", square, "the rows' index");
        row("unnamed", "Unnamed: 0,a,b\n0,1.5,2.5\n1,3.5,4.5\n", square, "the rows' index");
        row("series", "0\n0.5\n1.5\n", "float64[3] 0 0.5 1.5", "may only number the columns");
        row("years", "land,2019,2020\nDE,1.5,2.5\nFR,3.5,4.5\n", square, "is taken for a header");
        row("empty cells", "a,b\n1.5,2.5\n,\n3.5,4.5\n", square, "Line 3 has no value");
        row("units", "a,b\n-,-\n1.5,2.5\n3.5,4.5\n", square, "Line 2: \"-,-\" is passed over");
        row("commented", "1.5,2.5\n#7,8\n3.5,4.5\n", square, "Line 2 starts with #");
        row("two rows of words", "a,b\nx,y\n1.5,2.5\n3.5,4.5\n", square, "is passed over");
        row("marks", "?,?\n1.5,2.5\n3.5,4.5\n", square, "is taken for a header");
        row("named index", "name,0,1\ncat,1.5,2.5\ndog,3.5,4.5\n", square, "is taken for a header");
        row("first value empty", "a\n\n1.5\n2.5\n", "float64[2] 1.5 2.5", "Line 2 has no value");
        row("totals", "x,1.5\nTotal,1.5\n", "float64[2] 1.5 1.5", "Line 2 is read as data");
        row("stray quote", "\"a,1.5,2.5\nb,3.5,4.5\n", square, "Column 1 is left out");
    }

    void nothingIsLostInSilence()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, values);
        QFETCH(QString, warning);
        const DocumentPtr document = m_scratch.open("t.csv", text);
        QCOMPARE(describe(document, "t"), values);
        QCOMPARE(document->problems.empty(), warning.isEmpty());
        VERIFY_CONTAINS(problemsOf(document), warning);
    }

    void optionsOverruleEachGuess()
    {
        QCOMPARE(readWith("0,5\n1,25\n", {"decimal=comma"}), "float64[2] 0.5 1.25");
        QCOMPARE(readWith("0,5\n1,25\n", {"separator=,"}), "int64[2,2] 0 5 1 25");
        QCOMPARE(readWith("1,234;2\n3;4\n", {"decimal=point"}), "int64[2,2] 1234 2 3 4");
        QCOMPARE(readWith("0\n0.5\n1.5\n", {"header=yes"}), "float64[2] 0.5 1.5");
        QCOMPARE(readWith("2019,2020\n1.5,2\n", {"header=no"}), "float64[2,2] 2019 2020 1.5 2");
        QCOMPARE(readWith("7,8\n1,2,3\n4,5,6\n", {"header=1"}), "int64[2,3] 1 2 3 4 5 6");
        QCOMPARE(readWith("id,a,b,c\nx,1,2,3\n", {"columns=C,2-3"}), "int64[1,3] 3 1 2");
        QCOMPARE(readWith(",a\n5,6\n", {"columns=1-"}), "int64[1,2] 5 6");
        VERIFY_CONTAINS(errorOf([&] { readWith("a,b\n1,2\n", {"columns=c"}); }), "The table has: a, b.");
        VERIFY_CONTAINS(errorOf([&] { readWith("1", {"header=maybe"}); }), "yes|no|LINE");
    }

    void piecesOfAnySizeGiveTheSameRows()
    {
        const QString text = "name;v\r\né;1\r\n\"two\r\nlines\";2\r\n\r\n가;3\r\"open;4\nlast;5";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16BE}) {
            const BytesPtr bytes =
                memoryBytes(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
            for (std::int64_t size = 1; size <= bytes->size(); ++size) {
                TextPieces pieces(*bytes, 1000, size);
                const QString first = pieces.next(2);
                QString rows;
                Table(first, Table::Content::Numbers, {})
                    .forEachRow(
                        [&](const TableRow& row) {
                            rows +=
                                formatted("%1:%2=%3 ", row.line, wordOf(row.cell(0)), wordOf(row.cell(1)));
                        },
                        {}, &pieces);
                QCOMPARE(rows, "2:é=1 3:two\nlines=2 6:가=3 7:\"open=4 8:last=5 ");
            }
        }
    }

    void aLongTableIsReadToItsEnd()
    {
        const QByteArray text = "a,b\n" + QByteArray("1234567,-89\n").repeated(400000);
        const Tensor table = m_scratch.open("long.csv", text + "1,2.5\n")->entries.at(0)->tensor;
        QCOMPARE(table.shape, (Shape{400001, 2}));
        QCOMPARE(table.readRange(799998, 4).toDoubles(), (Numbers{1234567, -89, 1, 2.5}));
        VERIFY_CONTAINS(m_scratch.refusal("bad.csv", text + "1,x\n"), "Line 400002, column 2");
    }

    void valuesInATemporaryFileKeepTheirType()
    {
        const auto read = [](const QStringList& cells) {
            CellValues values(2);
            for (const QString& cell : cells)
                values.add(parseCell(cell, '.'), 1);
            return values.tensor({cells.size()});
        };
        QCOMPARE(describe(read({"1", "-2", "3", "9007199254740993"})), "int64[4] 1 -2 3 9007199254740993");
        QCOMPARE(describe(read({"1", "-2", "3", "0.5", "7"})), "float64[5] 1 -2 3 0.5 7");
        QCOMPARE(numbersOf(read({"1", "9223372036854775808", "3", "-1"})), (Numbers{1, 0x1p63, 3, -1}));
    }

    void unevenListsAreRefused()
    {
        VERIFY_CONTAINS(m_scratch.refusal("t.txt", "[[1, 2],\n [3]]"), "Line 2: the lists differ");
        VERIFY_CONTAINS(m_scratch.refusal("t.txt", "[1, [2]]"), "Line 1: the lists differ");
        VERIFY_CONTAINS(m_scratch.refusal("t.txt", "[[1, 2], 3]"), "Line 1: the lists differ");
        VERIFY_CONTAINS(m_scratch.refusal("t.txt", "[1, 2, ..., 9]"), "\"...\" is not a number");
        VERIFY_CONTAINS(m_scratch.refusal("t.txt", "[[1, 2]"), "not closed");
    }
};

NETLOUPE_SUITE(TableTest)
#include "tst_tables.moc"
