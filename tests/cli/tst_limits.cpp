#include "tests/cli/Program.h"

#include "io/codec/protobuf/Protobuf.h"
#include "io/codec/zip/ZipWriter.h"
#include "io/core/FileBytes.h"
#include "io/core/LittleEndian.h"
#include "io/formats/onnx/Fields.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include "io/codec/zip/ZipArchive.h"
#include <random>

using namespace netloupe;
using namespace netloupe::test;

/// Each limit of docs/limits.md is passed, and each way out of a file's folder is tried.
class LimitsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    /// A file that is longer than its content is sparse.
    static QString write(const QString& name, const QByteArray& content, std::int64_t size = 0)
    {
        QFile file(name);
        if (!QDir().mkpath(QFileInfo(name).path()) || !file.open(QIODevice::WriteOnly) ||
            file.write(content) != content.size() ||
            !file.resize(std::max<std::int64_t>(size, content.size())))
            fail("%1 cannot be written.", name);
        return name;
    }

    static QByteArray bytesOf(const BytesPtr& source) { return source->read(0, source->size()); }
    static QByteArray model() { return bytesOf(openFile(projectFile("tests/fixtures/affine.tflite"))); }

    static QByteArray manifestOf(const QStringList& models)
    {
        return QJsonDocument(QJsonObject{{"models", QJsonArray::fromStringList(models)}}).toJson();
    }

    static QString writeZip(const QString& name, const std::map<QString, QByteArray>& members)
    {
        OutputFile file(name);
        ZipWriter zip(file);
        for (const auto& member : members)
            zip.add(
                member.first, [&](const ZipWriter::Sink& sink) { sink(member.second); }, /*deflates=*/true);
        zip.finish();
        file.commit();
        return name;
    }

    static QString writeNpy(const QByteArray& type, const QByteArray& shape)
    {
        const QByteArray header =
            "{'descr': " + type + ", 'fortran_order': False, 'shape': (" + shape + ")}\n";
        return write("a.npy", QByteArray("\x93NUMPY\2\0", 8) + littleBytes(std::uint32_t(header.size())) +
                                  header + "1234");
    }

    static QString writeOnnx(const protobuf::MessageWriter& graph)
    {
        return write("a.onnx", bytesOf(wrapped(onnx::ModelField::Graph, graph).bytes()));
    }

    static protobuf::MessageWriter wrapped(std::uint32_t field, const protobuf::MessageWriter& inner)
    {
        protobuf::MessageWriter outer;
        outer.addMessage(field, inner);
        return outer;
    }

    /// What a command that exits by itself, and not with 0, says.
    static QString refusalOf(const QStringList& arguments)
    {
        const Finished done = runCliCapped(arguments);
        return done.status > 0 ? done.out + done.err : "status " + toText(done.status);
    }

    static QString refusalOfFile(const QString& path) { return refusalOf({"verify", "--values", path}); }

    static QStringList allPaths()
    {
        QStringList paths;
        for (QDirIterator each(".", QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
             each.hasNext();)
            paths << each.next();
        paths.sort();
        return paths;
    }

private Q_SLOTS:
    void init() { QVERIFY(QDir::setCurrent(m_folder.emplace().path())); }

    void rankAndElementCount()
    {
        QCOMPARE(
            runCliCapped({"verify", "--values", writeNpy("'<f4'", QByteArray("1,").repeated(64))}).status, 0);
        VERIFY_CONTAINS(refusalOfFile(writeNpy("'<f4'", QByteArray("1,").repeated(65))), "the limit is 64");
        VERIFY_CONTAINS(refusalOfFile(writeNpy("'<f4'", "16777216, 16777217")), "elements");
        VERIFY_CONTAINS(refusalOfFile(write("a.pgm", "P5 16385 16384 255\n", 300 << 20)), "pixels");
    }

    void sizesOfWhatIsReadWhole()
    {
        VERIFY_CONTAINS(refusalOfFile(write("a.csv", "1,2\n", (16LL << 30) + 1)), "up to 16.0 GiB");
        VERIFY_CONTAINS(refusalOfFile(write("a.csv", "1,2\n", (256 << 20) + 1)), "A line is longer");
        VERIFY_CONTAINS(refusalOfFile(write("a.input", "2,f32\n", (256 << 20) + 1)), "up to 256.0 MiB");
        VERIFY_CONTAINS(refusalOfFile(writeNpy("'<f4'", QByteArray(1 << 20, ' '))), "limit of 1.0 MiB");
        VERIFY_CONTAINS(
            refusalOfFile(write("a.safetensors", littleBytes(std::uint64_t(1) << 30) + '{', 2LL << 30)),
            "header");
        VERIFY_CONTAINS(refusalOfFile(write("p/metadata/MANIFEST", "{", 1 << 30)), "up to 4.0 MiB");
        const QByteArray many = manifestOf(QStringList(513, "a.tflite"));
        VERIFY_CONTAINS(refusalOfFile(write("p/metadata/MANIFEST", many)), "the limit is 512");
    }

    void nesting()
    {
        VERIFY_CONTAINS(refusalOfFile(writeNpy(QByteArray(100000, '['), "1,")), "header");
        VERIFY_CONTAINS(refusalOfFile(write("p/metadata/MANIFEST", QByteArray(1 << 20, '['))), "JSON");
        const QByteArray deepJson = "{\"a\":" + QByteArray(1 << 20, '[');
        VERIFY_CONTAINS(
            refusalOfFile(write("a.safetensors", littleBytes(std::uint64_t(deepJson.size())) + deepJson)),
            "too deeply nested");

        protobuf::MessageWriter graph;
        protobuf::MessageWriter type;
        for (int depth = 0; depth < 2000; ++depth) {
            graph = wrapped(onnx::GraphField::Node,
                            wrapped(onnx::NodeField::Attribute, wrapped(onnx::AttributeField::Graph, graph)));
            type = wrapped(onnx::TypeField::Sequence, wrapped(onnx::TypePartField::Element, type));
        }
        VERIFY_CONTAINS(refusalOfFile(writeOnnx(graph)), "nested more than 64 deep");
        VERIFY_CONTAINS(refusalOfFile(writeOnnx(
                            wrapped(onnx::GraphField::Input, wrapped(onnx::ValueInfoField::Type, type)))),
                        "nested more than 32 deep");

        VERIFY_CONTAINS(refusalOfFile(projectFile("tests/io/fixtures/deep.h5")), "the limit of 256 groups");
    }

    void decompressedSize()
    {
        QByteArray noise(4 << 20, 0);
        std::ranges::generate(noise, [random = std::mt19937(1)]() mutable { return char(random()); });
        const QByteArray content = model() + noise;
        const QByteArray archive = bytesOf(openFile(
            writeZip("a.zip", {{"a.tflite", content}, {"metadata/MANIFEST", manifestOf({"a.tflite"})}})));
        const auto claiming = [&](std::int64_t size) {
            return write("b.zip", QByteArray(archive).replace(littleBytes(std::int64_t(content.size())),
                                                              littleBytes(size)));
        };
        VERIFY_CONTAINS(refusalOfFile(claiming(3LL << 30)), "may unpack to at most 2");
        VERIFY_CONTAINS(refusalOfFile(claiming(1LL << 40)), "cannot hold");
    }

    void runMemory()
    {
        const QString example = projectFile("resources/example/shapes_int8.tflite");
        VERIFY_CONTAINS(refusalOf({"run", example, "--random", "0", "--input-shape", "100000000,64,64,3"}),
                        "but the limit is");
        VERIFY_CONTAINS(refusalOf({"run", example, "--random", "0", "--input-shape", "100000,64,64,3",
                                   "--memory-limit", "100"}),
                        "but the limit is 100");
    }

    void aPackageReadsNothingOutsideItsFolder()
    {
        const QString outside = QDir().absoluteFilePath(write("secret.tflite", model()));
        const QString manifest = write("p/metadata/MANIFEST", "");
        QVERIFY(QFile::link(outside, "p/link.tflite") && QFile::link(QDir::currentPath(), "p/up"));
        for (const QString& name : QStringList{"../secret.tflite", "metadata/../../secret.tflite", outside,
                                               "link.tflite", "up/secret.tflite"}) {
            const QByteArray text = manifestOf({name});
            VERIFY_CONTAINS(refusalOfFile(write(manifest, text)), name + "\" leads outside the folder");
        }
        write("p/a.tflite", model());
        write(manifest, manifestOf({"a.tflite"}));
        VERIFY_CONTAINS(refusalOf({"edit", "p", "-o", "copy.zip"}), "would lose the link link.tflite");
        QCOMPARE(runCli({"edit", "p", "-o", "copy.zip", "--force"}).status, 0);
        QCOMPARE(ZipArchive(openFile("copy.zip")).names(), (QStringList{"a.tflite", "metadata/MANIFEST"}));
    }

    void aSaveWritesNothingOutsideItsFolder()
    {
        QVERIFY(QDir().mkpath("out/p"));
        for (const QString& name : QStringList{"../new/evil", "..\\evil", QDir().absoluteFilePath("evil")}) {
            writeZip("a.zip",
                     {{"a.tflite", model()}, {name, "x"}, {"metadata/MANIFEST", manifestOf({"a.tflite"})}});
            const QStringList before = allPaths();
            VERIFY_CONTAINS(refusalOf({"edit", "a.zip", "-o", "out/p"}), "leads out");
            QCOMPARE(allPaths(), before);
        }
    }
};

NETLOUPE_SUITE(LimitsTest)
#include "tst_limits.moc"
