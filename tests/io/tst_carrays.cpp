#include "tests/io/Files.h"

#include "app/edit/LocalEditSupport.h"
#include "io/Saving.h"

#include <QFile>

using namespace netloupe;
using namespace netloupe::test;

class CArrayTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

    static QByteArray model() { return contentOf(projectFile("tests/fixtures/affine.tflite")); }
    static QByteArray bytesIn(const DocumentPtr& document)
    {
        return document->stored.bytes->read(0, document->stored.bytes->size());
    }

    static QByteArray listed(const std::function<QByteArray(char)>& spell, const QByteArray& bytes = model())
    {
        QByteArrayList items;
        for (const char byte : bytes)
            items << spell(byte);
        return items.join(',');
    }

    static QByteArray inDecimal(const QByteArray& bytes = model())
    {
        return listed([](char byte) { return QByteArray::number(uchar(byte)); }, bytes);
    }

    static Revision renamed(const DocumentPtr& document)
    {
        return applyEdit({document, document}, edit::Rename{"two", "a_much_longer_name_than_before"},
                         *localEditSupport());
    }

private Q_SLOTS:
    void readsTheWaysThatArraysAreWritten()
    {
        const QByteArray hex = listed(
            [](char byte) { return "0X" + QByteArray::number(uchar(byte), 16).toUpper() + "u /* } */\r\n"; });
        const QByteArray withSigns =
            listed([](char byte) { return QByteArray::number(static_cast<signed char>(byte)); });
        const QByteArray octal = listed([](char byte) { return '0' + QByteArray::number(uchar(byte), 8); });
        const QByteArrayList sources{
            "\xEF\xBB\xBF// it's {1, 2}\r\n#define A __attribute__((aligned(16)))\r\nconst uint8_t m[] A = "
            "{" +
                hex + "};",
            "int shape[] = {1, 2, 3, 4, 5, 6, 7, 8, 999}; const char* s = \"x[] = {\"; signed char m[N]{" +
                withSigns + ",};",
            "extern \"C\" {\nunsigned char m[] =\n{" + octal + "};}",
            "/*" + QByteArray(100'000, ' ') + "*/ char m[] = {" + inDecimal() + "};"};
        for (const QByteArray& source : sources)
            QCOMPARE(bytesIn(m_scratch.open("model.CPP", source)), model());
        QCOMPARE(bytesIn(m_scratch.open("model.txt", sources[0])), model());
    }

    void saysWhyItFindsNoModel()
    {
        VERIFY_CONTAINS(m_scratch.refusal("a.h", "extern unsigned char m[];"), "only declares");
        VERIFY_CONTAINS(m_scratch.refusal("a.h", "char m[] = {" + inDecimal().left(200)), "cut short");
        VERIFY_CONTAINS(m_scratch.refusal("a.h", "char m[] = {\n" + inDecimal() + ",\n#if X\n1};"), "Line 3");
        VERIFY_CONTAINS(m_scratch.refusal("a.h", "char m[] = {" + inDecimal() + ", 256};"), "\"256\"");
    }

    void furtherModelsOpenByName()
    {
        const QByteArray program = contentOf(projectFile("tests/fixtures/targets/add.pte"));
        const QString path = m_scratch.write("two.c", "char a[] = {" + inDecimal() + "}; char b[] = {" +
                                                          inDecimal(program) + "};");
        VERIFY_CONTAINS(problemsOf(openDocument(path)), "2 models");
        saveRevision(renamed(openDocument(path)), path);
        QVERIFY(findValue(*openDocument(path), "a_much_longer_name_than_before"));
        QCOMPARE(bytesIn(openDocument(path + ":b")), program);
    }

    void anEditKeepsTheSourceAroundTheArray()
    {
        const QByteArray size = QByteArray::number(model().size());
        const QString path =
            m_scratch.write("own.cc", "// " + size + "\r\nchar m[" + size + "] = {" + inDecimal() +
                                          "};\r\nint m_len = " + size + ", other = " + size + ";\r\n");
        saveRevision(renamed(openDocument(path)), path);
        const QByteArray now = QByteArray::number(bytesIn(openDocument(path)).size());
        QVERIFY(now != size);
        QVERIFY(contentOf(path).startsWith("// " + size + "\r\nchar m[" + now + "] = {\r\n"));
        QVERIFY(contentOf(path).endsWith("};\r\nint m_len = " + now + ", other = " + size + ";\r\n"));
        QVERIFY(!QFile::exists(m_scratch.path("own.h")));
    }

    void aNewArrayHasItsResolverAndArena()
    {
        const DocumentPtr example = openDocument(projectFile("resources/example/shapes_int8.tflite"));
        saveRevision({example, example}, m_scratch.path("2 shapes.cc"));
        const DocumentPtr saved = openDocument(m_scratch.path("2 shapes.cc"));
        QCOMPARE(bytesIn(saved), bytesIn(example));
        const QString header = contentOf(m_scratch.path("2 shapes.h"));
        VERIFY_CONTAINS(header, "resolver.AddDepthwiseConv2D()");
        // The least that TFLite Micro with CMSIS-NN starts in.
        const int arena = header.section("MODEL_2_SHAPES_ARENA_SIZE ", 1).section('\n', 0, 0).toInt();
        QVERIFY(arena >= 32150 && arena < 34000);
        saveRevision({saved, saved}, m_scratch.path("back.tflite"));
        QCOMPARE(contentOf(m_scratch.path("back.tflite")), bytesIn(example));
    }

    void someoneElsesHeaderIsNotReplacedUnasked()
    {
        const DocumentPtr document = m_scratch.open("m.tflite", model());
        m_scratch.write("mine.h", "int mine;");
        VERIFY_CONTAINS(errorOf([&] { saveRevision({document, document}, m_scratch.path("mine.c")); }),
                        "mine.h");
        QCOMPARE(contentOf(m_scratch.path("mine.h")), "int mine;");
        QVERIFY(!QFile::exists(m_scratch.path("mine.c")));
    }

    void namesFromTheFileStayOutOfTheCode()
    {
        const DocumentPtr document = m_scratch.open(
            "m.tflite",
            modelFromJson(
                "{version:3,operator_codes:[{builtin_code:'CUSTOM',custom_code:'*/ evil(); /*\\n#error'}],"
                "subgraphs:[{tensors:[{shape:[1]},{shape:[1]}],inputs:[0],outputs:[1],operators:[{inputs:[0],"
                "outputs:[1]}]}]}"));
        QCOMPARE(saveRevision({document, document}, m_scratch.path("evil.h")).size(), 2);
        VERIFY_CONTAINS(contentOf(m_scratch.path("evil.h")),
                        "/* Add a kernel of your own for _evil_error. */");
    }

    void anExecuTorchProgramHasItsGraphAndWeights()
    {
        const DocumentPtr document = openDocument(projectFile("tests/fixtures/targets/add.pte"));
        const Graph& graph = document->models.at(0).graphs.at(0);
        const Node& node = graph.nodes.at(0);
        QCOMPARE(node.op->name, "add");
        QCOMPARE(node.inputs.size(), 2);
        QCOMPARE(node.inputs[0], graph.inputs.at(0));
        QCOMPARE(node.outputs, graph.outputs);
        QCOMPARE(attributeOf(node.attributes, "argument2"), "2");
        QCOMPARE(describe(document, "value1"), "float32[2,3] 1 2 3 4 5 6");
    }
};

NETLOUPE_SUITE(CArrayTest)
#include "tst_carrays.moc"
