#include "tests/io/Files.h"

#include "io/core/LittleEndian.h"
#include "io/formats/popef/library/Model.h"
#include "io/formats/popef/library/Writer.h"
#include <sstream>

using namespace netloupe;
using namespace netloupe::test;

namespace {

using popef::DataType;
using popef::TensorType;

std::string bytesOfDoubles(const Numbers& numbers)
{
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double)};
}

QString popefErrorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const popef::Exception& exception) {
        return QString::fromUtf8(exception.what());
    }
    return {};
}

popef::Reader parsed(const std::string& bytes)
{
    popef::Reader reader;
    reader.parseStream(std::make_shared<std::istringstream>(bytes));
    return reader;
}

/// A blob with a header that is put together by hand from the published offsets.
QByteArray handMadeBlob(std::uint64_t type, const QByteArray& rest)
{
    return QByteArray::fromHex("0000000005000000 0000000002000100") +
           littleBytes(type, std::uint64_t(48 + rest.size())) + QByteArray::fromHex("0100000032000000") +
           QByteArray("1.0.0\0\0\0", 8) + rest;
}

popef::Metadata exampleMetadata()
{
    const popef::TensorInfo scalar(DataType::F32, {});
    return {.executable = "net",
            .anchors = {{"w", TensorType::INPUT, scalar, "h", {0}},
                        {"x", TensorType::INPUT, {DataType::F16, {2, 3}}, "", {1}, true, false, 4},
                        {"y", TensorType::OUTPUT, scalar, "", {1}},
                        {"w", TensorType::OUTPUT, scalar, "", {2}},
                        {"probe", TensorType::OUTPUT, scalar, "", {9}},
                        {"spare", TensorType::UNKNOWN, scalar}},
            .programFlow = {{0}, {1}, {2}},
            .programsMap = {{1, "Forward"}},
            .engineOptions = {{"debug", "on"}},
            .numIpus = 4,
            .isInference = true};
}

QByteArray exampleFile()
{
    std::ostringstream out;
    popef::Writer writer(out);
    writer.createExecutable("net", true)->stream << std::string(100'000, 'e');
    writer.write(exampleMetadata());
    writer.createOpaqueBlob("model", "net")->stream << contentOf(fixture("model.tflite")).toStdString();
    writer.createTensorData({"w", {DataType::F32, {}}})->stream << littleBytes(2.5F).toStdString();
    writer.createFeedData({"f", {DataType::U8, {2}}, 3})->stream << "abcdef";
    writer.close();
    return QByteArray::fromStdString(out.str());
}

} // namespace

class PopefTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

private Q_SLOTS:
    void executableAndOpaqueBlobComeBack()
    {
        for (const bool compress : {false, true}) {
            std::ostringstream out;
            popef::Writer writer(out);
            const std::string program = bytesOfDoubles(ramp(50'000));
            writer.createExecutable("net", compress)->write(program.data(), std::ssize(program));
            writer.createOpaqueBlob("notes", "net")->stream << "hello" << '!';
            writer.close();
            QCOMPARE(out.str().size() < program.size(), compress);

            const popef::Reader reader = parsed(out.str());
            QCOMPARE(reader.executables().at(0).name, "net");
            QVERIFY(reader.executables()[0].readExecutable() == program);
            QCOMPARE(reader.opaqueBlobs().at(0).name, "notes");
            QCOMPARE(reader.opaqueBlobs()[0].executable, "net");
            QCOMPARE(reader.opaqueBlobs()[0].readData(), "hello!");
        }
    }

    void interleavedFeedsComeBackWhole()
    {
        const std::string vectors = bytesOfDoubles(ramp(12));
        const std::string matrices = littleBytes(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12).toStdString();
        std::ostringstream out;
        popef::Writer writer(out);
        const auto feeds = writer.createMultiFeedData();
        feeds->addFeed({"vectors", {DataType::F64, {4}}, 3});
        feeds->addFeed({"matrices", {DataType::S32, {3, 2}}, 2});
        for (std::size_t row = 0; row < 6; ++row) {
            feeds->write("matrices", &matrices[8 * row], 8);
            if (row % 2 == 0)
                feeds->write("vectors", &vectors[16 * row], 32);
        }
        writer.close();

        const popef::Reader reader = parsed(out.str());
        QCOMPARE(reader.feeds().size(), 2);
        QCOMPARE(reader.feeds()[0].info.name(), "vectors");
        QCOMPARE(reader.feeds()[0].info.numTensors(), 3);
        QCOMPARE(reader.feeds()[0].readData(), vectors);
        QCOMPARE(reader.feeds()[1].info.tensorInfo(), popef::TensorInfo(DataType::S32, {3, 2}));
        QCOMPARE(reader.feeds()[1].readData(), matrices);
    }

    void oneReaderListsThreeFiles()
    {
        const auto path = [&](int file) { return m_scratch.path(QString::number(file % 3)).toStdString(); };
        for (int round = 0; round < 2; ++round) {
            using enum popef::FileWriter::Mode;
            const auto mode = round == 0 ? Overwrite : Append;
            popef::FileWriter(path(round), mode).createExecutable("same")->stream << round;
            popef::FileWriter(path(round + 1), mode).createOpaqueBlob("same", "same")->stream << round;
            popef::FileWriter(path(round + 2), mode).createTensorData({"same", {DataType::F32, {}}})->stream
                << littleBytes(float(round)).toStdString();
        }
        popef::Reader reader;
        reader.parseFile(path(0));
        const popef::ExecutableReader early = reader.executables().at(0);
        reader.parseFile(path(1));
        reader.parseFile(path(2));
        QVERIFY(reader.executables().size() == 2 && reader.opaqueBlobs().size() == 2 &&
                reader.tensors().size() == 2);
        QCOMPARE(early.readExecutable() + reader.executables()[1].readExecutable(), "01");
        QCOMPARE(reader.opaqueBlobs()[0].readData() + reader.opaqueBlobs()[1].readData(), "01");
        QCOMPARE(reader.tensors()[0].readData(), littleBytes(1.0F).toStdString());
        QCOMPARE(reader.tensors()[1].info.name(), "same");

        const auto first = reader.tensors()[0].getStandaloneDataStream();
        first->ignore(3);
        QCOMPARE(reader.tensors()[0].getStandaloneDataStream()->get(), 0);
        QCOMPARE(first->get(), 0x3F);
    }

    void refusesMisuse()
    {
        std::ostringstream out;
        popef::Writer writer(out);
        const auto old = writer.createOpaqueBlob("a", "");
        const auto tensor = writer.createTensorData({"t", {DataType::U8, {2}}});
        VERIFY_CONTAINS(popefErrorOf([&] { old->stream << "x"; }), "closed");
        VERIFY_CONTAINS(popefErrorOf([&] { tensor->write("abc", 3); }),
                        "\"t\" takes 2 bytes, but was given 3");
        VERIFY_CONTAINS(popefErrorOf([&] { writer.close(); }), "was given 0");

        popef::Writer other(out);
        const auto feeds = other.createMultiFeedData();
        feeds->addFeed({"f", {DataType::U8, {}}, 2});
        VERIFY_CONTAINS(popefErrorOf([&] { feeds->write("g", "a", 1); }), "No feed \"g\"");
        VERIFY_CONTAINS(popefErrorOf([&] { other.write({}); }), "\"f\" takes 2 bytes");
    }

    void followsThePublishedLayout()
    {
        // Two U8 items of [1] named "f": the struct, its count, two pointers, the name, and the TensorInfo.
        const QByteArray descriptor = QByteArray::fromHex(
            "0000000008000000 0000000001000200 0200000000000000 0500000012000000 0400000001000100"
            "6600000000000000 0600000000000000 010000000d000000 0100000000000000");
        std::ostringstream out;
        popef::Writer(out).createFeedData({"f", {DataType::U8, {1}}, 2})->stream << "ab";
        QCOMPARE(QByteArray::fromStdString(out.str()), handMadeBlob(3, descriptor + "ab"));

        // The six numbers and two flags of Metadata, then its anchors in pointer 1: one, of one data word.
        const QByteArray metadata = QByteArray::fromHex(
            "0000000008000000 0000000003000200 0100000002000000 0300000004000000 0200000006000000"
            "0000000000000000 010000000f000000 0400000001000000 0200020009000000");
        const popef::Metadata expected{
            .anchors = {{.type = TensorType::OUTPUT, .useRemoteBuffers = true, .repeats = 9}},
            .replicationFactor = 1,
            .numIpus = 2,
            .numProcesses = 3,
            .ipuVersion = 4,
            .deviceIterations = 6,
            .isInference = true};
        QVERIFY(expected ==
                popef::Metadata(parsed(handMadeBlob(1, metadata).toStdString()).metadata().at(0)));
    }

    void readsPackedMessages()
    {
        // A header without a version, and an opaque blob named "p". Each word is a mask and its non-zero
        // bytes.
        const QByteArray blob = QByteArray::fromHex("1004 500201 0104 0119 0000"
                                                    "1004 4002 110512 0000 0170") +
                                "xyz";
        QCOMPARE(entryOf(m_scratch.open("a.data", blob + blob), "p#1")->bytes->read(0, 3), "xyz");
    }

    void joinsAModelByName()
    {
        const popef::Reader reader = parsed(exampleFile().toStdString());
        const popef::Model model(reader, reader.metadata().at(0));
        QVERIFY(static_cast<const popef::Metadata&>(model.metadata) == exampleMetadata());
        QCOMPARE(model.executable->name, "net");
        QVERIFY(model.opaqueBlobs.size() == 1 && model.tensors.size() == 1 && model.feeds.empty());
        QCOMPARE(model.userInputs(), std::vector{exampleMetadata().anchors[1]});
    }

    void opensAsADocument()
    {
        const DocumentPtr document = m_scratch.open("a.data", exampleFile());
        QCOMPARE(problemsOf(document), "");
        QCOMPARE(describe(document, "w"), "float32[] 2.5");
        QCOMPARE(describe(entryOf(document, "f")->feed->item(2)), "uint8[2] 101 102");
        QCOMPARE(entryOf(document, "net")->bytes->read(99'998, 2), "ee");
        QCOMPARE(describe(openSource(document->path + ":model:words").entry->tensor), "string[2] ab c");
        QCOMPARE(openDocument(document->path + ":model")->format->name, "tflite");

        const Model& model = document->models.at(entryOf(document, "net/metadata")->model);
        QCOMPARE(attributeOf(model.attributes, "engine_options"), "{debug: on}");
        const Graph& graph = model.graphs.at(0);
        const auto names = [&](const std::vector<int>& values) {
            QStringList all;
            for (const int value : values)
                all << graph.values[value].name;
            return all.join(',');
        };
        QStringList nodes;
        for (const Node& node : graph.nodes)
            nodes << names(node.inputs) + " > " + node.op->name + " > " + names(node.outputs);
        QCOMPARE(nodes, (QStringList{"w > load > (device after load)",
                                     "(device after load),x > main > (device after main),y",
                                     "(device after main) > save > w", " > program 9 > probe"}));
        QCOMPARE(names(graph.inputs) + " / " + names(graph.outputs), "w,x / y,w,probe");
    }

    void showsTheWholeBlobsOfACutFile()
    {
        const DocumentPtr document = m_scratch.open("a.popef", exampleFile().chopped(1));
        QCOMPARE(valuesOf(document, "w"), Numbers{2.5});
        QVERIFY(!findEntry(*document, "f"));
        const std::int64_t offset = parsed(exampleFile().toStdString()).feeds()[0].offset;
        VERIFY_CONTAINS(problemsOf(document), formatted("error: The blob at byte %1 is cut short", offset));
    }

    void keepsWhatItDoesNotKnow()
    {
        const QByteArray strange = handMadeBlob(77, "future");
        const QByteArray squeezed = handMadeBlob(
            0, QByteArray::fromHex(
                   "0000000004000000 0000000001000100 6400000000000000 0100000012000000 6500000000000000") +
                   "LZ??");
        const DocumentPtr document = m_scratch.open("a.popef", strange + squeezed);
        QCOMPARE(entryOf(document, "type 77")->bytes->read(0, 6), "future");
        QCOMPARE(attributeOf(entryOf(document, "e")->attributes, "compression"), "compressed, unknown codec");
        QCOMPARE(entryOf(document, "e")->bytes->read(0, 4), "LZ??");

        const popef::Reader reader = parsed((strange + squeezed).toStdString());
        std::ostringstream out;
        popef::Writer writer(out);
        writer.copy(reader.unknownBlobs().at(0));
        writer.copy(reader.executables().at(0));
        QCOMPARE(QByteArray::fromStdString(out.str()), strange + squeezed);
    }
};

NETLOUPE_SUITE(PopefTest)
#include "tst_popef.moc"
