#include "app/edit/LocalEditSupport.h"
#include "io/Saving.h"
#include "io/codec/flatbuffer/FlatTable.h"
#include "io/codec/zip/ZipArchive.h"
#include "io/core/LittleEndian.h"
#include "io/formats/tflite/Schemas.h"
#include "tests/io/Files.h"

#include <QDir>
#include <flatbuffers/flexbuffers.h>

#include <sys/stat.h>

namespace netloupe::test {
namespace {

/// What a save keeps of the way that a file stores things, and what it says first where it cannot.
class KeepingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static Revision edited(const DocumentPtr& document, const std::vector<Edit>& edits)
    {
        Revision revision{document, document};
        for (const Edit& edit : edits)
            revision = applyEdit(revision, edit, *localEditSupport());
        return revision;
    }

    DocumentPtr savedAs(const QString& name, const DocumentPtr& document, const std::vector<Edit>& edits)
    {
        saveRevision(edited(document, edits), m_scratch.path(name));
        return openDocument(m_scratch.path(name));
    }

    static QString lossesOf(const DocumentPtr& document, const std::vector<Edit>& edits)
    {
        return lossesOfSaving(edited(document, edits), document->path).join("; ");
    }

    /// Our schema with one text replaced, as an older or newer program would have it.
    static QByteArray modelOfOtherSchema(const QString& ours, const QString& theirs, const QByteArray& json,
                                         Flavour format = Flavour::TfLite)
    {
        return flatBufferFromJson(
            QString::fromStdString(schemaTextOf(format)).replace(ours, theirs).toStdString(), json);
    }

    DocumentPtr packageNamed(const QString& name, const QByteArray& manifest)
    {
        for (const char* model : {"/a.tflite", "/b.tflite"})
            m_scratch.write(name + model, contentOf(projectFile("tests/fixtures/affine.tflite")));
        m_scratch.write(name + "/.hidden", "kept");
        m_scratch.write(name + "/metadata/MANIFEST", manifest);
        return openDocument(m_scratch.path(name));
    }

    QByteArray m_manifest = R"({"major-version": "1", "minor-version": "3", "patch-version": "0",
        "models": ["a.tflite", /* the head */ "b.tflite"], "model-types": ["tflite", "tflite"],
        "pkg-inputs": ["0:0:0"], "pkg-outputs": ["1:0:0"], "model-connect": [{"from": "0:0:0", "to": ["1:0:0"]}]})";

private Q_SLOTS:
    void sparseConstantsStaySparse()
    {
        // Four blocks of 2x2, of which the lower left is empty.
        const DocumentPtr file = openDocument(fixture("model.tflite"));
        const auto layoutOf = [](const DocumentPtr& document) {
            return attributeOf(document->valueAt(*findValue(*document, "sparse")).attributes, "sparsity");
        };
        const DocumentPtr filled =
            savedAs("sparse.tflite", file, {edit::SetValues{"sparse", {{3, 1}, {0, 1}}, {"9"}}});
        QCOMPARE(valuesOf(filled, "sparse"), (Numbers{1, 0, 2, 3, 0, 4, 0, 0, 0, 0, 5, 0, 9, 0, 0, 6}));
        QCOMPARE(layoutOf(filled), layoutOf(file).replace("12", "16"));
        const DocumentPtr emptied =
            savedAs("sparse.tflite", file, {edit::SetValues{"sparse", {{0, 2}, {0, 4}}, {"0"}}});
        QCOMPARE(valuesOf(emptied, "sparse"), (Numbers{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 6}));
        QCOMPARE(layoutOf(emptied), layoutOf(file).replace("12", "4"));
        const DocumentPtr reshaped = savedAs("sparse.tflite", file, {edit::Reshape{"sparse", {2, 8}}});
        QCOMPARE(valuesOf(reshaped, "sparse"), valuesOf(file, "sparse"));
        VERIFY_CONTAINS(layoutOf(reshaped), "stored_bytes: 6");
    }

    void ggmlEditsRoundOnlyTheirOwnBlock()
    {
        // The scale is 0.5, and every code 10, which stands for 1. No encoder would choose that scale.
        const QByteArray block = littleBytes(std::uint16_t(0x3800)) + QByteArray(16, '\xAA');
        const DocumentPtr file = m_scratch.open(
            "blocks.circle",
            modelFromJson(
                "{subgraphs: [{tensors: [{name: 'w', buffer: 1, shape: [3, 32], type: GGML_Q4_0}]}],"
                "buffers: [{}, {data: " +
                    jsonBytes(block + block + block) + "}]}",
                Flavour::Circle));
        const Numbers values = valuesOf(savedAs("blocks.circle", file,
                                                {edit::SetValues{"w", {{1, 1}, {0, 1}}, {"-2.5"}},
                                                 edit::SetValues{"w", {{2, 1}, {16, 1}}, {"-8"}}}),
                                        "w");
        QCOMPARE((Numbers{values[32], values[33], values[80], values[81]}), (Numbers{-2.5, 1, -8, 1}));
        const QByteArray second = QByteArray(block).replace(2, 1, "\xA3");
        const QByteArray third = littleBytes(std::uint16_t(0x3C00)) + '\x09' + QByteArray(15, '\x99');
        QVERIFY(contentOf(m_scratch.path("blocks.circle")).contains(block + second + third));

        for (const ElementType type : {ElementType::GgmlQ4_1, ElementType::GgmlQ8_0, ElementType::GgmlQ8_1}) {
            const DocumentPtr copy =
                savedAs("other.circle", file,
                        {edit::ConvertType{"w", type}, edit::SetValues{"w", {{0, 1}, {0, 32}}, {"127"}},
                         edit::ScaleValues{"w", {{0, 1}, {1, 1}}, -1}});
            QCOMPARE(entryOf(copy, "w")->tensor.type, type);
            QVERIFY(std::abs(valuesOf(copy, "w")[0] - 127) < 0.1 && valuesOf(copy, "w")[1] == -127);
        }
        VERIFY_CONTAINS(errorOf([&] { edited(file, {edit::ScaleValues{"w", {{0, 1}, {0, 1}}, 1e9}}); }),
                        "float16");
    }

    void newerFieldsAreAskedAbout()
    {
        const DocumentPtr file =
            m_scratch.open("newer.tflite",
                           modelOfOtherSchema("table AbsOptions {}", "table AbsOptions { later:int; }",
                                              "{operator_codes: [{builtin_code: ABS}], subgraphs: [{tensors: "
                                              "[{name: 'x'}, {name: 'y'}], inputs: [0],"
                                              "operators: [{inputs: [0], outputs: [1], builtin_options_type: "
                                              "AbsOptions, builtin_options: {later: 7}}]}]}"));
        const QByteArray before = contentOf(file->path);
        QCOMPARE(lossesOf(file, {}), "");
        const Revision revision = edited(file, {edit::Rename{"x", "z"}});
        VERIFY_CONTAINS(errorOf([&] { saveRevision(revision, file->path); }),
                        "would lose fields of AbsOptions that are newer");
        QCOMPARE(contentOf(file->path), before);
        saveRevision(revision, file->path, {.force = true});
        QVERIFY(findValue(*openDocument(file->path), "z"));
    }

    void deprecatedFieldsAreKept()
    {
        const DocumentPtr file = m_scratch.open(
            "old.circle",
            modelOfOtherSchema(
                " (deprecated)", "",
                "{subgraphs: [{tensors: [{name: 'x'}], deprecated_data_format: CHANNELS_FIRST}],"
                "signature_defs: [{signature_key: 'main', deprecated_tag: 'serve-me'}]}",
                Flavour::Circle));
        savedAs("kept.circle", file, {edit::Rename{"x", "z"}});
        const QByteArray bytes = contentOf(m_scratch.path("kept.circle"));
        QVERIFY(bytes.contains("serve-me"));
        const FlatTable root = FlatTable::root(schemaOf(Flavour::Circle), std::as_bytes(std::span(bytes)));
        QCOMPARE(root.tables("subgraphs").at(0).integer("deprecated_data_format"), 1);
        VERIFY_CONTAINS(lossesOfSaving({file, file}, "as.tflite").join(' '), "channels come first");
    }

    void buffersPastTheFlatBufferKeepSharingAndAlignment()
    {
        const QByteArray shared(20, '\1');
        const DocumentPtr file = m_scratch.open(
            "past.tflite",
            modelFromJson(
                "{subgraphs: [{tensors: [{name: 'a', buffer: 1, shape: [20], type: INT8}, {name: 'b', "
                "buffer: 2,"
                "shape: [20], type: INT8}, {name: 'c', buffer: 3, shape: [20], type: INT8}]}], buffers: [{},"
                "{offset: 4096, size: 20}, {offset: 4096, size: 20}, {offset: 8192, size: 20}]}")
                    .leftJustified(4096, '\0') +
                shared.leftJustified(4096, '\0') + QByteArray(20, '\2'));
        savedAs("past.tflite", file, {edit::SetValues{"c", {{0, 20}}, {"3"}}});
        const QByteArray bytes = contentOf(file->path);
        QCOMPARE(bytes.count(shared), 1);
        QCOMPARE(bytes.count(QByteArray(20, '\2')), 0);
        QCOMPARE(bytes.indexOf(shared) % 4096 + bytes.indexOf(QByteArray(20, '\3')) % 4096, 0);
        QVERIFY(bytes.endsWith(QByteArray(16, '\0')));
    }

    void aSubgraphGoesWithItsLastCaller()
    {
        const DocumentPtr file = m_scratch.open(
            "called.tflite",
            modelFromJson(
                "{operator_codes: [{builtin_code: ABS}, {builtin_code: IF, deprecated_builtin_code: 118}],"
                "subgraphs: [{tensors: [{name: 'x'}, {name: 'mid'}, {name: 'y'}], inputs: [0], outputs: [2],"
                "operators: [{inputs: [0], outputs: [1]}, {opcode_index: 1, inputs: [1], outputs: [2],"
                "builtin_options_type: IfOptions, builtin_options: {then_subgraph_index: 1, "
                "else_subgraph_index: 1}}]},"
                "{tensors: [{name: 'k', buffer: 1, shape: [6], type: INT8}], outputs: [0]}],"
                "buffers: [{}, {data: " +
                jsonBytes("SECRET") + "}]}"));
        savedAs("renamed.tflite", file, {edit::Rename{"x", "z"}});
        QVERIFY(contentOf(m_scratch.path("renamed.tflite")).contains("SECRET"));
        QCOMPARE(problemsOf(savedAs("cut.tflite", file, {edit::Extract{{}, {"mid"}}})), "");
        QVERIFY(!contentOf(m_scratch.path("cut.tflite")).contains("SECRET"));
    }

    void compiledCodeGoesWithItsNode()
    {
        const auto dispatch = [](int offset) {
            flexbuffers::Builder builder;
            builder.Map([&] {
                builder.Int("bytecode_offset", offset);
                builder.Int("bytecode_size", 100);
            });
            builder.Finish();
            return jsonBytes(
                {reinterpret_cast<const char*>(builder.GetBuffer().data()), qsizetype(builder.GetSize())});
        };
        const DocumentPtr file = m_scratch.open(
            "npu.tflite", modelFromJson("{operator_codes: [{builtin_code: CUSTOM, deprecated_builtin_code: "
                                        "32, custom_code: 'DISPATCH_OP'}],"
                                        "subgraphs: [{tensors: [{name: 'x'}, {name: 'mid'}, {name: 'y'}], "
                                        "inputs: [0], outputs: [2], operators: ["
                                        "{inputs: [0], outputs: [1], custom_options: " +
                                        dispatch(2000) +
                                        "}, {inputs: [1], outputs: [2],"
                                        "custom_options: " +
                                        dispatch(2100) + "}]}]}")
                                  .leftJustified(2000, '\0') +
                              QByteArray(100, 'A') + QByteArray(100, 'B'));
        const DocumentPtr half = savedAs("half.tflite", file, {edit::BypassNode{"1"}});
        const QByteArray bytes = contentOf(half->path);
        QVERIFY(!bytes.contains("BBBB"));
        QCOMPARE(
            bytes.mid(fieldOf<std::int64_t>(half->models[0].graphs[0].nodes[0].attributes, "bytecode_offset"),
                      100),
            QByteArray(100, 'A'));
        QVERIFY(!contentOf(savedAs("none.tflite", half, {edit::BypassNode{"0"}})->path).contains("AAAA"));
    }

    void aZippedPackageKeepsWhatLiesAroundIt()
    {
        const DocumentPtr file = m_scratch.open(
            "around.zip", zipOf({{"LICENSE", "terms"},
                                 {"p/a.tflite", contentOf(projectFile("tests/fixtures/affine.tflite"))},
                                 {"p/metadata/MANIFEST", R"({"models": ["a.tflite"]})"}}));
        QVERIFY(findValue(*savedAs("around.zip", file, {edit::Rename{"two", "factor"}}), "factor"));
        QCOMPARE(ZipArchive(memoryBytes(contentOf(file->path))).names(),
                 (QStringList{"LICENSE", "p/a.tflite", "p/metadata/MANIFEST"}));
    }

    void otherCustomOptionsKeepTheirKinds()
    {
        const auto optionsWith = [](int k) {
            flexbuffers::Builder builder;
            builder.Map([&] {
                builder.UInt("k", k);
                builder.Map("nested", [&] { builder.Blob("bytes", "\0\1", 2); });
                builder.Null("none");
                builder.Vector("untyped", [&] { builder.Int(1); });
            });
            builder.Finish();
            return QByteArray(reinterpret_cast<const char*>(builder.GetBuffer().data()),
                              qsizetype(builder.GetSize()));
        };
        const DocumentPtr file = m_scratch.open(
            "custom.tflite",
            modelFromJson(
                "{operator_codes: [{builtin_code: CUSTOM, deprecated_builtin_code: 32, custom_code: 'Own'}],"
                "subgraphs: [{tensors: [{name: 'x'}, {name: 'y'}], inputs: [0], outputs: [1], operators: "
                "[{inputs: [0],"
                "outputs: [1], custom_options: " +
                jsonBytes(optionsWith(1)) + "}]}]}"));
        savedAs("custom.tflite", file, {edit::SetOption{"0", "k", "2"}});
        QVERIFY(contentOf(file->path).contains(optionsWith(2)));
    }

    void lookUpTablesFollowTheirTensors()
    {
        const QByteArray list = flatBufferFromJson(
            "table L { tensor:int; value_buffer:uint; index_bitwidth:ubyte; } table S { lut_tensors:[L]; }"
            "table C { schema_version:int = 1; subgraphs:[S]; } root_type C;",
            "{subgraphs: [{lut_tensors: [{tensor: 1, value_buffer: 3, index_bitwidth: 4}, {tensor: 2, "
            "value_buffer: 4, index_bitwidth: 4}]}]}");
        const DocumentPtr file =
            m_scratch.open("tables.tflite",
                           modelFromJson("{subgraphs: [{tensors: [{name: 'unused'}, {name: 'a', buffer: 1, "
                                         "shape: [2], type: INT8}, {name: 'b',"
                                         "buffer: 2, shape: [2], type: INT8}], outputs: [1, 2]}], metadata: "
                                         "[{name: 'COMPRESSION_METADATA', buffer: 5}],"
                                         "buffers: [{}, {data: [16]}, {data: [1]}, {data: [5, 6]}, {data: " +
                                         jsonBytes("SECRET") + "}, {data: " + jsonBytes(list) + "}]}"));
        const DocumentPtr copy =
            savedAs("tables.tflite", file, {edit::Prune{}, edit::SetValues{"b", {{0, 2}}, {"9"}}});
        QCOMPARE(valuesOf(copy, "a"), (Numbers{6, 5}));
        QCOMPARE(valuesOf(copy, "b"), (Numbers{9, 9}));
        QVERIFY(!contentOf(file->path).contains("SECRET"));
    }

    void hdf5CompressionIsSwitched()
    {
        const DocumentPtr file = openDocument(fixture("kinds.h5"));
        const DocumentPtr copy =
            savedAs("kinds.h5", file,
                    {edit::SetCompression{"big", true}, edit::SetCompression{"chunked", false},
                     edit::SetCompression{"text", true}});
        QCOMPARE(attributeOf(entryOf(copy, "big")->attributes, "storage"),
                 "{chunks: 2, 3, 4, filters: deflate}");
        QCOMPARE(attributeOf(entryOf(copy, "chunked")->attributes, "storage"), "{chunks: 1, 2, 3}");
        for (const char* key : {"big", "chunked", "text"})
            QCOMPARE(describe(copy, key), describe(file, key));
        VERIFY_CONTAINS(errorOf([&] { edited(file, {edit::SetCompression{"group/scalar", true}}); }),
                        "scalar");
    }

    void hdf5ListsWhatItWouldLose()
    {
        const DocumentPtr file = openDocument(fixture("storage.h5"));
        QCOMPARE(lossesOf(file, {edit::ScaleValues{"packed", {{0, 4}}, 2}}), "");
        QCOMPARE(lossesOf(file, {edit::Reshape{"packed", {2, 2}}}),
                 "any references to \"packed\", which is stored anew");
        const QString retyped =
            lossesOf(file, {edit::Rename{"packed", "a/b"}, edit::ConvertType{"a/b", ElementType::Float32}});
        VERIFY_CONTAINS(retyped, "the fill value of \"a/b\"; the scaleoffset filter of \"a/b\"");
        QCOMPARE(
            lossesOf(openDocument(fixture("kinds.h5")), {edit::SetValues{"fixed", {{1, 1}}, {"longer"}}}),
            "the fixed width of the strings in \"fixed\"");
    }

    void numpyAndTablesListWhatTheyWouldLose()
    {
        const DocumentPtr file = openDocument(fixture("kinds.npz"));
        VERIFY_CONTAINS(lossesOf(file, {edit::Reshape{"big", {24}}}), "the big-endian byte order of \"big\"");
        VERIFY_CONTAINS(lossesOf(file, {edit::Reshape{"fortran", {24}}}), "the Fortran order of \"fortran\"");
        QCOMPARE(lossesOf(file, {edit::Rename{"big", "large"}}), "");

        // The directory's first date, and the length of a comment at the end.
        QByteArray dated = contentOf(fixture("turns.npz"));
        dated.replace(dated.indexOf("PK\1\2") + 12, 4, littleBytes(std::uint32_t(0x5A215A21)));
        savedAs("dated.npz", m_scratch.open("dated.npz", dated), {edit::Rename{"x", "y"}});
        QCOMPARE(ZipArchive(memoryBytes(contentOf(m_scratch.path("dated.npz")))).description(0).date,
                 0x5A215A21U);
        QCOMPARE(lossesOf(m_scratch.open("said.npz", dated.chopped(2) + littleBytes(std::uint16_t(2)) + "hi"),
                          {edit::Rename{"x", "y"}}),
                 "the zip archive's comments");

        const std::vector<Edit> change{edit::SetValues{"t", {{0, 1}, {0, 1}}, {"5"}}};
        QCOMPARE(lossesOf(m_scratch.open("t.csv", "1,2.5\n3,4\n"), change), "");
        VERIFY_CONTAINS(lossesOf(m_scratch.open("t.csv", "1;2,5\n3;4\n"), change), "separators");
    }

    void aManifestKeepsItsTextOrSaysSo()
    {
        const DocumentPtr package = packageNamed("commented", m_manifest);
        QCOMPARE(lossesOf(package, {edit::Remove{"b.tflite"}}), "the comments in the MANIFEST");
        savedAs("commented", package, {edit::Rename{"model1/two", "factor"}});
        QCOMPARE(contentOf(m_scratch.path("commented/metadata/MANIFEST")), m_manifest);
    }

    /// Each report of progress is a moment at which the process might be killed.
    void aPackageFolderIsAllOldOrAllNew()
    {
        const QString folder = m_scratch.path("whole");
        const Revision revision =
            edited(packageNamed("whole", m_manifest),
                   {edit::Rename{"model0/two", "renamed"}, edit::Rename{"model1/two", "renamed"}});
        const auto inodeOf = [](const QString& path) {
            struct stat status{};
            return ::stat(qPrintable(path), &status) == 0 ? status.st_ino : 0;
        };
        const auto newModels = [&] {
            return int(contentOf(folder + "/a.tflite").contains("renamed")) +
                   int(contentOf(folder + "/b.tflite").contains("renamed"));
        };
        const auto inode = inodeOf(folder);
        int momentsAside = 0;
        int seenEarly = 0;
        saveRevision(revision, folder, {}, Progress([&](double) {
                         momentsAside += inodeOf(folder) == inode ? 0 : 1;
                         seenEarly += newModels() + int(contentOf(folder + "/.hidden") != "kept");
                     }));
        QCOMPARE(momentsAside, 2);
        QCOMPARE(seenEarly, 0);
        QCOMPARE(newModels(), 2);
        QCOMPARE(inodeOf(folder), inode);
        QCOMPARE(QDir(folder).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{".hidden", "a.tflite", "b.tflite"}));
        QCOMPARE(QDir(m_scratch.path({})).entryList({".netloupe-*"}, QDir::AllEntries | QDir::Hidden),
                 QStringList());
    }
};

NETLOUPE_SUITE(KeepingTest)

} // namespace
} // namespace netloupe::test

#include "tst_keeping.moc"
