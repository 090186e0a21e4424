#include "tests/cli/Program.h"

#include "app/edit/LocalEditSupport.h"
#include "io/Formats.h"
#include "io/Saving.h"
#include "model/core/Scratch.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

using namespace netloupe;
using namespace netloupe::test;

/// What a save must not take along, replace or leave behind. Each test runs in a folder of its own.
class SafeSavingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_startFolder = QDir::currentPath();

    /// Both streams, with the status first unless it is 0. `''` is an empty word.
    static QString cli(const QString& arguments)
    {
        const Finished done = runCli(arguments.split(' ').replaceInStrings("''", ""));
        return (done.status == 0 ? QString() : "status " + toText(done.status) + ' ') + done.out + done.err;
    }

    static void take(const QString& fixture, const QString& name = {})
    {
        const QString path = name.isEmpty() ? QFileInfo(fixture).fileName() : name;
        QDir().mkpath(QFileInfo(path).path());
        QVERIFY(QFile::copy(projectFile("tests/fixtures/" + fixture), path));
        QVERIFY(::chmod(qPrintable(path), 0644) == 0);
    }

    static void put(const QString& path, const QByteArray& bytes)
    {
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    static QStringList namesIn(const QString& folder)
    {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                                      QDir::Name);
    }

    /// Of a file, or of all that are in a folder.
    static QByteArray bytesIn(const QString& path)
    {
        QByteArray all;
        for (const QString& name : QFileInfo(path).isDir() ? namesIn(path) : QStringList())
            all += bytesIn(path + '/' + name);
        QFile file(path);
        return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll() : all;
    }

    static struct stat statusOf(const char* path)
    {
        struct stat status{};
        ::stat(path, &status);
        return status;
    }

    static Revision editedFile(const QString& path, const Edit& edit)
    {
        const DocumentPtr document = openDocument(path);
        return applyEdit({document, document}, edit, *localEditSupport());
    }

    static void makeNpuPackage()
    {
        take("affine.tflite", "p/a.tflite");
        take("affine.tflite", "p/b.tflite");
        put("p/core.tvn", "compiled code");
        put("p/metadata/MANIFEST",
            R"({"models": ["a.tflite", "core.tvn", "b.tflite"], "pkg-inputs": ["0:0:0"],
            "pkg-outputs": ["2:0:0"], "model-connect": [{"from": "0:0:0", "to": ["1:0:0"]}, {"from": "1:0:0", "to": ["2:0:0"]}]})");
    }

private Q_SLOTS:
    void init() { QVERIFY(QDir::setCurrent(m_folder.emplace().path())); }
    void cleanup() { QDir::setCurrent(m_startFolder); }

    void removedHdf5DataIsNotSaved()
    {
        take("saving/private.h5");
        QCOMPARE(bytesIn("private.h5").count("SECRET"), 35);
        QCOMPARE(cli("edit private.h5 -o private.h5 --remove numbers --set-values words 0 a --set-attribute "
                     "'' owner x "
                     "--rename SECRET4 public"),
                 "");
        QCOMPARE(bytesIn("private.h5").count("SECRET"), 0);
        QCOMPARE(cli("dump private.h5:filled"), "\"one\" \"none\"\n");
        QCOMPARE(cli("dump private.h5:public/a") + cli("dump private.h5:words"), "1 2\n\"a\" \"b\"\n");
    }

    void hdf5LinksLeadToTheirValuesAndStayLinks()
    {
        take("saving/private.h5", "a.h5");
        QCOMPARE(cli("dump a.h5:latest/w") + cli("dump a.h5:view") + cli("dump a.h5:lzf --slice 99:101"),
                 "3 4\n3 4\n0 1\n");
        const Revision revision = editedFile("a.h5", edit::SetValues{"layer/w", {{0, 1}}, {"9"}});
        QCOMPARE(numbersOf(findEntry(*revision.document, "soft")->tensor), (std::vector<double>{9, 4}));
        QCOMPARE(cli("edit a.h5 -o a.h5 --set-values lzf 0 6 --convert lzf int64"), "");
        QCOMPARE(cli("dump a.h5:lzf --slice ::150"), "6 1\n");
        QCOMPARE(cli("edit a.h5 -o a.h5 --set-values soft 1 8"), "");
        QCOMPARE(cli("edit a.h5 -o a.h5 --set-values latest/w 0 7"), "");
        QCOMPARE(cli("dump a.h5:soft") + cli("dump a.h5:layer/w"), "7 8\n7 8\n");
        VERIFY_CONTAINS(cli("edit a.h5 -o a.h5 --remove layer"),
                        "the virtual dataset /view takes from /layer/w");
    }

    void linksThroughLinksShareEditsAndFollowMoves()
    {
        take("saving/private.h5", "a.h5");
        QCOMPARE(cli("edit a.h5 -o a.h5 --remove view --set-values soft 0 1 --set-values far 1 2 --rename "
                     "layer/w v"),
                 "");
        QCOMPARE(cli("dump a.h5:layer/v") + cli("dump a.h5:far") + cli("dump a.h5:soft"), "1 2\n1 2\n1 2\n");
    }

    void onlyDataFilesThatSavesMadeAreRemoved()
    {
        take("saving/m.onnx");
        take("saving/weights.bin");
        put("out/m.onnx.7.data", "somebody's");
        put("out/broken.onnx", "version https://git-lfs");
        if (::setxattr("out/broken.onnx", "user.probe", "", 0, 0) != 0)
            QSKIP("The file system has no extended attributes.");
        QCOMPARE(cli("edit m.onnx -o out/m.onnx"), "");
        QCOMPARE(cli("edit m.onnx -o out/m.onnx --extract-to mid"), "");
        QCOMPARE(namesIn("out"), (QStringList{"broken.onnx", "m.onnx", "m.onnx.7.data", "m.onnx.data"}));
        QCOMPARE(bytesIn("out").count("SECRET"), 0);
        VERIFY_CONTAINS(cli("edit m.onnx -o weights.bin"), "status 2");
    }

    void aCutOnnxModelTakesOnlyItsOwnWeights()
    {
        take("saving/m.onnx");
        take("saving/weights.bin");
        QVERIFY(QDir().mkdir("out"));
        QCOMPARE(cli("edit m.onnx -o out/cut.onnx --extract-to mid"), "");
        QCOMPARE(bytesIn("out").count("SECRET"), 0);
        QCOMPARE(QFileInfo("out/cut.onnx.data").size(), 16);
        QCOMPARE(cli("dump out/cut.onnx:kept"), "1 2 3 4\n");
        QCOMPARE(cli("edit m.onnx -o whole.onnx --rename kept factor"), "");
        QCOMPARE(namesIn("."), (QStringList{"m.onnx", "out", "weights.bin", "whole.onnx"}));
        QCOMPARE(openDocument("whole.onnx")->models[0].graphs.size(), 2U);
        QCOMPARE(openDocument("out/cut.onnx")->models[0].graphs.size(), 1U);
    }

    void dataFilesDoNotPileUpAndSharedOnesStay()
    {
        take("saving/m.onnx");
        take("saving/weights.bin");
        VERIFY_CONTAINS(cli("edit m.onnx -o m.onnx --scale kept : 2"), "no longer uses weights.bin");
        QCOMPARE(cli("edit m.onnx -o m.onnx --scale kept : 2").contains("status"), false);
        QVERIFY(QFile::copy("m.onnx", "backup"));
        for (int save = 0; save < 4; ++save)
            cli("edit m.onnx -o m.onnx --scale kept : 2");
        QCOMPARE(cli("dump m.onnx:kept") + cli("dump backup:kept"), "64 128 192 256\n4 8 12 16\n");
        // One more where the file system has no extended attributes, which tell whose m.onnx.data is.
        QVERIFY(namesIn(".").filter(".data").size() <= 3);
        QVERIFY(QFile::exists("weights.bin"));
    }

    void aSaveKeepsAccessRightsAndGivesThemToNewFiles()
    {
        take("saving/m.onnx");
        take("saving/weights.bin");
        const gid_t group = ::geteuid() == 0 ? 4321 : ::getegid();
        QVERIFY(::chown("m.onnx", uid_t(-1), group) == 0 && ::chmod("m.onnx", 0640) == 0);
        const bool hasAttribute = ::setxattr("m.onnx", "user.origin", "lab", 3, 0) == 0;
        cli("edit m.onnx -o m.onnx --scale kept : 2");
        for (const char* name : {"m.onnx", "m.onnx.data"}) {
            QCOMPARE(statusOf(name).st_mode & 0777, 0640U);
            QCOMPARE(statusOf(name).st_gid, group);
            QCOMPARE(::getxattr(name, "user.origin", nullptr, 0), hasAttribute ? 3 : -1);
        }
        QCOMPARE(cli("edit m.onnx -o copy.onnx"), "");
        QCOMPARE(statusOf("copy.onnx").st_mode & S_IRWXO, 0U);
    }

    void aSaveThroughALinkChangesTheRealModel()
    {
        take("onnx/external/model.onnx", "runs/m.onnx");
        take("onnx/external/weights.bin", "runs/weights.bin");
        QVERIFY(QFile::link("runs/m.onnx", "latest.onnx"));
        cli("edit latest.onnx -o latest.onnx --scale ramp : 2");
        QCOMPARE(namesIn("."), (QStringList{"latest.onnx", "runs"}));
        QVERIFY(QFileInfo("latest.onnx").isSymbolicLink());
        QCOMPARE(cli("dump runs/m.onnx:ramp --slice 299") + cli("dump latest.onnx:ramp --slice 299"),
                 "598\n598\n");
    }

    void revisionsInAHubCacheStayApart()
    {
        for (const auto& [name, hash] :
             {std::pair("model.onnx", QString(40, 'a')), {"weights.bin", QString(64, 'b')}}) {
            take("onnx/external/" + QString(name), "blobs/" + hash);
            for (const QString revision : {"snapshots/1/", "snapshots/2/"})
                QVERIFY(QDir().mkpath(revision) && QFile::link("../../blobs/" + hash, revision + name));
        }
        const QByteArray blobs = bytesIn("blobs");
        if (localEditSupport()->canDeclareOutputs())
            VERIFY_CONTAINS(cli("run snapshots/1/model.onnx -i 1,f32=2"), "[89700]");
        QVERIFY(!cli("edit snapshots/1/model.onnx -o snapshots/1/model.onnx --rename ramp slope")
                     .contains("status"));
        QCOMPARE(bytesIn("blobs"), blobs);
        QCOMPARE(cli("dump snapshots/1/model.onnx:slope --slice 299") +
                     cli("dump snapshots/2/model.onnx:ramp --slice 299"),
                 "299\n299\n");
    }

    void anOutputNeverReplacesAnInput_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"convert a.npy -o a.npy", "convert a.npy -o link.npy", "run m.tflite -i @a.npy --feed -o a.npy",
              "run m.tflite --random 0 --labels l.txt -o l.txt",
              "run m.tflite --random 0 --expect a.npy -o a.npy", "extract p:first.tflite -o p/first.tflite",
              "render m.svg -o m.svg"})
            QTest::newRow(command) << command;
    }

    void anOutputNeverReplacesAnInput()
    {
        QFETCH(const QString, command);
        take("affine.tflite", "m.tflite");
        take("affine.tflite", "m.svg");
        take("items.npy", "a.npy");
        for (const QString name : {"first.tflite", "second.tflite", "metadata/MANIFEST"})
            take("package/" + name, "p/" + name);
        put("l.txt", "one\ntwo\n");
        QVERIFY(QFile::link("a.npy", "link.npy"));
        const QByteArray before = bytesIn(".");
        VERIFY_CONTAINS(cli(command), "one of this command's inputs");
        QCOMPARE(bytesIn("."), before);
    }

    void aWriterHoldsOffASaveAndAReaderDoesNot()
    {
        take("saving/private.h5", "a.h5");
        QFile holder("a.h5");
        QVERIFY(holder.open(QIODevice::ReadWrite) && ::flock(holder.handle(), LOCK_EX) == 0);
        VERIFY_CONTAINS(cli("edit a.h5 -o a.h5 --remove words"), "another program is writing it");
        holder.close();
        QVERIFY(holder.open(QIODevice::ReadOnly) && ::flock(holder.handle(), LOCK_SH) == 0);
        QCOMPARE(cli("edit a.h5 -o a.h5 --remove words"), "");
    }

    void aSaveNoticesAnotherThatCameBetween()
    {
        take("turns.npz", "a.npz");
        const Revision revision = editedFile("a.npz", edit::Rename{"x", "mine"});
        bool hasIntruded = false;
        const Progress intrude([&](double) {
            if (!std::exchange(hasIntruded, true))
                QCOMPARE(cli("edit a.npz -o a.npz --add theirs:1,f32=1"), "");
        });
        VERIFY_CONTAINS(errorOf([&] { saveRevision(revision, "a.npz", {}, intrude); }),
                        "changed it meanwhile");
        VERIFY_CONTAINS(errorOf([&] { saveRevision(revision, "a.npz"); }), "changed it meanwhile");
        QCOMPARE(cli("dump a.npz:theirs"), "1\n");
        QCOMPARE(namesIn("."), QStringList{"a.npz"});
    }

    void aCancelledSaveLeavesNothing_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<QString>("key");
        QTest::newRow("package") << "package" << "model0/y";
        QTest::newRow("onnx") << "saving/m.onnx" << "kept";
        QTest::newRow("hdf5") << "saving/private.h5" << "words";
    }

    void aCancelledSaveLeavesNothing()
    {
        QFETCH(const QString, fixture);
        QFETCH(const QString, key);
        const Revision revision =
            editedFile(projectFile("tests/fixtures/" + fixture), edit::Rename{key, "other"});
        for (int moment = 0;; ++moment) {
            int reports = 0;
            try {
                saveRevision(revision, "out", {}, Progress([&](double) {
                                 if (reports++ >= moment)
                                     throw Cancelled();
                             }));
                QVERIFY(moment > 1);
                return;
            } catch (const Cancelled&) {
                QCOMPARE(namesIn("."), QStringList());
            }
        }
    }

    void aWriteErrorLeavesTheOldDrawing()
    {
        take("affine.tflite");
        put("o.svg", "old");
        QProcess process;
        process.setChildProcessModifier([] {
            const rlimit bytes{500, 500};
            ::setrlimit(RLIMIT_FSIZE, &bytes);
        });
        process.start(QCoreApplication::applicationDirPath() + "/netloupe-cli",
                      {"render", "affine.tflite", "-o", "o.svg"});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 2);
        QCOMPARE(bytesIn("o.svg"), "old");
        QCOMPARE(namesIn("."), (QStringList{"affine.tflite", "o.svg"}));
    }

    void signalsLeaveNothingOrWhatTheNextRunClears_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGKILL") << SIGKILL;
    }

    void signalsLeaveNothingOrWhatTheNextRunClears()
    {
        QFETCH(const int, number);
        QProcess process;
        process.setEnvironment(QProcess::systemEnvironment() << "TMPDIR=" + m_folder->path());
        // A job in a shell's background starts with SIGINT ignored.
        process.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        process.start(QCoreApplication::applicationDirPath() + "/netloupe-cli",
                      {"run", projectFile("tests/fixtures/loop.tflite"), "-i", "f32=-inf"});
        QTRY_VERIFY(namesIn(".").size() == 1 && !namesIn(namesIn(".")[0]).isEmpty());
        clearAbandonedScratch(".");
        QCOMPARE(namesIn(".").size(), 1);
        ::kill(pid_t(process.processId()), number);
        QVERIFY(process.waitForFinished());
        QCOMPARE(namesIn(".").size(), number == SIGKILL ? 1 : 0);
        QCOMPARE(cli("edit --new npz -o a.npz"), "");
        QCOMPARE(namesIn("."), QStringList{"a.npz"});
    }

    void wiringToACompiledModelSurvives()
    {
        makeNpuPackage();
        const QByteArray manifest = bytesIn("p/metadata/MANIFEST");
        const QString verdict = cli("verify p");
        QVERIFY2(verdict.contains("neither checked nor run") && !verdict.contains("status"),
                 qPrintable(verdict));
        QCOMPARE(cli("edit p -o p --scale model0/two : 2"), "");
        QCOMPARE(bytesIn("p/metadata/MANIFEST"), manifest);
        QCOMPARE(cli("edit p -o p --remove b.tflite"), "");
        QCOMPARE(openDocument("p")->package->edges, (std::vector<Package::Edge>{{{0, 0, 0}, {1, 0, 0}}}));
        QVERIFY(bytesIn("p/metadata/MANIFEST").contains("\"tvn\""));
    }

    void aMissingModelComesBackWithItsWiring()
    {
        makeNpuPackage();
        const Package before = *openDocument("p")->package;
        QCOMPARE(before.edges.size(), 2U);
        QVERIFY(QFile::rename("p/b.tflite", "b.tflite"));
        QVERIFY(!cli("edit p -o p --replace-model 2 b.tflite").contains("status"));
        QVERIFY(*openDocument("p")->package == before);
    }

    void aPackageSavedOverAnotherKeepsNoneOfItsParts()
    {
        QCOMPARE(runCli({"edit", projectFile("tests/fixtures/package"), "-o", "p"}).status, 0);
        take("affine.tflite");
        put("p/README", "stays");
        QCOMPARE(cli("edit --new nnpackage -o p --add affine.tflite"), "");
        QCOMPARE(namesIn("p"), (QStringList{"README", "affine.tflite", "metadata"}));
        QCOMPARE(namesIn("p/metadata/tc"), QStringList());
    }

    void aPackagesOtherFilesAreCopiedAndNeverOverwritten()
    {
        makeNpuPackage();
        take("affine.tflite");
        put("p/affine.tflite", "an older model");
        put("p/.config", "hidden");
        put("p/.git/objects", "SECRET");
        QVERIFY(::chmod("p/.config", 0600) == 0 && ::chmod("p/affine.tflite", 0755) == 0);
        QCOMPARE(cli("edit p -o q --add affine.tflite"), "");
        QCOMPARE(namesIn("q"), (QStringList{".config", "a.tflite", "affine.tflite", "affine_2.tflite",
                                            "b.tflite", "core.tvn", "metadata"}));
        QCOMPARE(bytesIn("q/affine.tflite"), "an older model");
        QCOMPARE(statusOf("q/.config").st_mode & 0777, 0600U);
        QVERIFY((statusOf("q/affine.tflite").st_mode & S_IXUSR) != 0);
        VERIFY_CONTAINS(cli("edit p -o p/a.tflite"), "is a part of p");
        put("plain/a.tflite", "somebody's");
        VERIFY_CONTAINS(cli("edit p -o plain"), "has another a.tflite already");
    }

    void aTestCaseFitsItsPackageOrIsReported()
    {
        take("affine.tflite");
        QCOMPARE(cli("edit --new npz -o in.npz --add x:1,2,f64=1,2") +
                     cli("edit --new npz -o out.npz --add y:1,2,f64=3,5"),
                 "");
        QCOMPARE(cli("edit --new nnpackage -o p --add affine.tflite --store-test-case in.npz out.npz"), "");
        QCOMPARE(openSource("p/metadata/tc/input.h5:value/0").entry->tensor.type, ElementType::Float32);
        QCOMPARE(runCli({"verify", "p", "--strict"}).status, 0);
        VERIFY_CONTAINS(cli("edit p -o p --input-shape 3,2"), "would lose the package's test case");
        QCOMPARE(cli("edit p/affine.tflite -o p/affine.tflite --input-shape 3,2"), "");
        VERIFY_CONTAINS(cli("verify p --strict"),
                        "status 1 p: warning: metadata/tc/input.h5: It has float32[1,2]");
    }

    void shapesThatTheReaderWorksOutAreNotSaved()
    {
        take("outputs/packed.onnx");
        QCOMPARE(cli("edit packed.onnx -o renamed.onnx --rename w v"), "");
        QCOMPARE(bytesIn("renamed.onnx").size(), bytesIn("packed.onnx").size());
    }

    void laterArraysOfAnNpyStay()
    {
        take("saving/two.npy");
        const QByteArray second = bytesIn("two.npy").right(131);
        VERIFY_CONTAINS(cli("verify two.npy"), "More arrays follow");
        QCOMPARE(cli("edit two.npy -o two.npy --set-values two 0 5"), "");
        QVERIFY(second.startsWith("\x93NUMPY") && bytesIn("two.npy").endsWith("\5\2" + second));
    }

    void verifyNamesBytesThatFollowTheValues()
    {
        take("saving/two.npz");
        VERIFY_CONTAINS(cli("verify two.npz --values"), "two: More data follows the values");
        QCOMPARE(cli("convert two.npz -o a.safetensors").contains("status"), false);
        QCOMPARE(cli("convert a.safetensors -o a.npy"), "");
        for (const QString name : {"a.safetensors", "a.npy"}) {
            VERIFY_CONTAINS(cli("verify --values " + name), "no problems");
            put(name, bytesIn(name) + "extra");
            VERIFY_CONTAINS(cli("verify --values " + name), "is not read: 5 ");
        }
    }

    void narrowFloatsOfNumpyAreRead()
    {
        take("saving/bfloat16.npy");
        take("saving/float8.npy");
        QCOMPARE(cli("dump bfloat16.npy"), "1 -2 0.5\n");
        QCOMPARE(cli("dump float8.npy --spec 3,float8_e4m3fn"), "1 -2 0.5\n");
    }

    void convertKeepsAttributesOrNamesThem()
    {
        take("saving/private.h5", "a.h5");
        QCOMPARE(cli("convert a.h5 -o b.h5"), "warning: \"latest\" is skipped. It is a link to a group.\n");
        const DocumentPtr copy = openDocument("b.h5");
        QVERIFY(copy->attributes == openDocument("a.h5")->attributes);
        QCOMPARE(fieldOf<std::int64_t>(findEntry(*copy, "layer")->attributes, "units"), 32);
        VERIFY_CONTAINS(cli("convert b.h5 -o c.npz"), "no place for them: layer_names, owner, layer/units.");
        VERIFY_CONTAINS(cli("convert b.h5 -o c.safetensors"), "no place for them: layer/units.");
        QCOMPARE(cli("convert c.safetensors -o d.safetensors"), "");
        QCOMPARE(fieldOf<QString>(openDocument("d.safetensors")->attributes, "layer_names"),
                 R"(["first","second"])");

        take("saving/scales.h5");
        VERIFY_CONTAINS(cli("convert scales.h5 -o e.h5"),
                        "no place for them: t/REFERENCE_LIST, v/DIMENSION_LIST.");
        QVERIFY(!bytesIn("e.h5").contains("1844674407"));
        QVERIFY(!bytesIn("e.h5").contains("DIMENSION_LIST"));

        const QString quantized = projectFile("resources/example/shapes_int8.tflite:edges/weights");
        VERIFY_CONTAINS(runCli({"convert", quantized, "-o", "q.npz"}).err, "without their scales");
        QCOMPARE(runCli({"convert", quantized, "-o", "q.h5"}).err +
                     runCli({"convert", quantized, "-o", "q.npz", "--dequantize"}).err,
                 "");
    }

    void verifyNamesWhatItDidNotRead()
    {
        take("saving/deep.h5");
        const QString verdict = cli("verify deep.h5 --strict");
        QVERIFY2(verdict.startsWith("status 1") && verdict.contains("limit of 256 groups"),
                 qPrintable(verdict));
        take("saving/scales.h5");
        VERIFY_CONTAINS(cli("verify scales.h5"), "exotic was not checked. It needs the HDF5 filter");
        take("items.npy");
        VERIFY_CONTAINS(cli("verify items.npy"), "--values");
        QCOMPARE(cli("verify items.npy --values"), "items.npy: no problems\n");
    }

    void whatIsMadeOfAPrivateFileIsPrivate()
    {
        take("affine.tflite");
        take("items.npy");
        take("items.npy", "secret.npy");
        QVERIFY(::chmod("secret.npy", 0600) == 0);
        const mode_t mask = ::umask(022);
        const auto isPublic = [](const QString& arguments, const QString& output) {
            cli(arguments + " -o " + output);
            return QFileInfo::exists(output) ? int(QFileInfo(output).permission(QFile::ReadOther)) : -1;
        };
        QCOMPARE(isPublic("convert items.npy", "a.npz"), 1);
        QCOMPARE(isPublic("convert secret.npy", "b.npz"), 0);
        QCOMPARE(isPublic("edit --new hdf5 --add secret.npy", "c.h5"), 0);
        QCOMPARE(isPublic("run affine.tflite --random 0", "d.npz"), 1);
        QVERIFY(::chmod("affine.tflite", 0600) == 0);
        QCOMPARE(isPublic("run affine.tflite --random 0", "e.npz"), 0);
        QCOMPARE(isPublic("render affine.tflite", "f.svg"), 0);
        ::umask(mask);
    }

    void columnTitlesAreKeptOrNamed()
    {
        put("t.csv", "time,=x,y\n1,2,3\n4,5,6\n");
        QCOMPARE(cli("convert t.csv -o t.tsv"), "");
        QCOMPARE(bytesIn("t.tsv"), "time\t'=x\ty\n1\t2\t3\n4\t5\t6\n");
        QCOMPARE(cli("convert t.csv --slice :,::-2 -o part.csv"), "");
        QCOMPARE(bytesIn("part.csv"), "y,time\n3,1\n6,4\n");
        VERIFY_CONTAINS(cli("convert t.csv -o t.npy"), "t/columns");
        QCOMPARE(cli("convert part.csv -o t.h5"), "");
        QCOMPARE(cli("convert t.h5 -o back.csv"), "");
        QCOMPARE(bytesIn("back.csv"), bytesIn("part.csv"));
        QCOMPARE(cli("edit part.csv -o part.csv --set-values part 0,0 9"), "");
        QCOMPARE(bytesIn("part.csv"), "y,time\n9,1\n6,4\n");
    }

    void bytesOfNoTensorAreNotDroppedUnasked()
    {
        take("items.npy");
        QCOMPARE(cli("convert items.npy -o a.safetensors"), "");
        put("a.safetensors", bytesIn("a.safetensors") + "signature");
        VERIFY_CONTAINS(cli("edit a.safetensors -o b.safetensors --rename items x"),
                        "belongs to no tensor (9 bytes");
        QVERIFY(!QFile::exists("b.safetensors"));
    }

    void aPackageKeepsItsLinksAndEmptyFolders()
    {
        take("package/metadata/MANIFEST", "p/metadata/MANIFEST");
        take("package/first.tflite", "p/store/real.tflite");
        take("package/second.tflite", "p/second.tflite");
        put("notes.txt", "outside");
        QVERIFY(QFile::link("store/real.tflite", "p/first.tflite") && QFile::link("../notes.txt", "p/notes"));
        QVERIFY(QDir().mkpath("p/custom_op"));
        const QByteArray before = bytesIn("p/store/real.tflite");

        QCOMPARE(cli("edit p -o deeper/q --set-description edited"), "");
        QCOMPARE(QFileInfo("deeper/q/first.tflite").symLinkTarget(),
                 QFileInfo("deeper/q/store/real.tflite").absoluteFilePath());
        QVERIFY(bytesIn("deeper/q/store/real.tflite").contains("edited"));
        QCOMPARE(bytesIn("deeper/q/notes"), "outside");
        QVERIFY(QFileInfo("deeper/q/notes").isSymbolicLink() && QFileInfo("deeper/q/custom_op").isDir());
        QCOMPARE(bytesIn("p/store/real.tflite"), before);

        VERIFY_CONTAINS(cli("edit p -o p.zip"), "the link notes");
        QCOMPARE(cli("edit p -o p.zip --force"), "");
        QCOMPARE(cli("edit p.zip -o r"), "");
        QCOMPARE(namesIn("r"),
                 (QStringList{"custom_op", "first.tflite", "metadata", "second.tflite", "store"}));

        for (const QString output : {"s", "p"}) {
            cli("edit p --remove first.tflite -o " + output);
            QVERIFY(!namesIn(output).contains("first.tflite") && namesIn(output).contains("second.tflite"));
            QCOMPARE(namesIn(output + "/store"), QStringList());
        }
    }
};

NETLOUPE_SUITE(SafeSavingTest)
#include "tst_safesaving.moc"
