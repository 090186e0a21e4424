#include "tests/io/Files.h"

#include "io/core/InflatedBytes.h"
#include "model/tensor/Conversions.h"
#include <QImage>
#include <QRandomGenerator>

using namespace netloupe;
using namespace netloupe::test;

class FormatsTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

    static void readEverything(const DocumentPtr& document)
    {
        for (const EntryPtr& entry : tensorsOf(*document))
            errorOf([&] { entry->tensor.readRange(0, std::min<std::int64_t>(entry->tensor.count(), 1000)); });
    }

private Q_SLOTS:
    void deflatedBytesReadAlikeInAnyOrder()
    {
        QRandomGenerator random(1);
        QByteArray plain(700'000, 0);
        std::ranges::generate(plain, [&] { return char(random.bounded(16)); });
        // qCompress puts the size before the stream.
        const BytesPtr bytes =
            inflatedBytes(memoryBytes(qCompress(plain).mid(4)), plain.size(), DeflateFraming::Zlib);
        qsizetype offset = 0;
        for (int step = 0; step < 200; ++step) {
            offset = step % 20 == 19 ? random.bounded(plain.size())
                                     : std::min(offset + random.bounded(20'000), plain.size());
            const qsizetype count =
                std::min<qsizetype>(random.bounded(4 << step % 18), plain.size() - offset);
            QVERIFY(bytes->read(offset, count) == plain.mid(offset, count));
        }
    }

    void itemsTakenSlightlyOutOfOrderAreNotInflatedAgainAndAgain()
    {
        struct CountedBytes final : ByteSource {
            BytesPtr bytes;
            mutable std::int64_t taken = 0;

            std::int64_t size() const override { return bytes->size(); }
            void readChecked(std::int64_t offset, std::span<std::byte> out) const override
            {
                taken += std::ssize(out);
                bytes->read(offset, out);
            }
        };
        QRandomGenerator random(1);
        QByteArray plain(12'000'000, 0);
        random.fillRange(reinterpret_cast<quint32*>(plain.data()), plain.size() / 4);
        const BytesPtr stream = memoryBytes(qCompress(plain, 0).mid(4));
        for (const qsizetype size : {3'000, 300'000}) {
            const auto counted = std::make_shared<CountedBytes>();
            counted->bytes = stream;
            const BytesPtr bytes = inflatedBytes(counted, plain.size(), DeflateFraming::Zlib);
            for (qsizetype item = 0; item < plain.size() / size; ++item)
                QVERIFY(bytes->read((item ^ 1) * size, size) == plain.mid((item ^ 1) * size, size));
            QVERIFY2(counted->taken < 2 * stream->size(), qPrintable(toText(counted->taken)));
        }
    }

    void readsOnnxTensors()
    {
        const auto read = [](const char* name) {
            return describe(openDocument(fixture(name))->entries.at(0)->tensor);
        };
        QCOMPARE(valuesOf(openDocument(fixture("raw.pb")), "in:0"), ramp(24));
        QCOMPARE(describe(openDocument(fixture("floats.pb")), "floats"), "complex64[2] 1+2j -0-3j");
        QCOMPARE(read("halves.pb"), "float16[2] 1.5 -2");
        QCOMPARE(read("nibbles.pb"), "int4[3] -8 7 -1");
        QCOMPARE(read("longs.pb"), "int64[2] -4611686018427387905 5");
        QCOMPARE(read("strings.pb"), "string[2] ab c");
    }

    void writesOnnxTensorsAsOnnxDoes()
    {
        for (const char* name : {"raw.pb", "raw_nibbles.pb"}) {
            writeTensors(m_scratch.path(name), openDocument(fixture(name))->entries);
            QCOMPARE(contentOf(m_scratch.path(name)), contentOf(fixture(name)));
        }
    }

    void readsSafetensors()
    {
        const DocumentPtr document = openDocument(fixture("weights.safetensors"));
        QCOMPARE(describe(document->entries.at(0)->tensor), "int64[2] -1 2");
        QCOMPARE(entryOf(document, "layer10")->tensor.type, ElementType::BFloat16);
        QCOMPARE(valuesOf(document, "layer10"), ramp(24));
        QCOMPARE(attributeOf(document->attributes, "format"), "np");
        VERIFY_CONTAINS(problemsOf(m_scratch.open("cut.safetensors", contentOf(document->path).chopped(1))),
                        "error: layer10: ");
    }

    void readsSound()
    {
        const EntryPtr sound = entryOf(openDocument(fixture("sound.wav")), "sound");
        QCOMPARE(describe(sound->tensor), "float32[3,2] 0 0.5 -1 0.25 0.125 -0.5");
        QCOMPARE(sound->tensor.readRange(3, 2).toDoubles(), (Numbers{0.25, 0.125}));
        QCOMPARE(attributeOf(sound->attributes, "sample_rate"), "8000");
        VERIFY_CONTAINS(problemsOf(m_scratch.open("cut.wav", contentOf(fixture("sound.wav")).chopped(4))),
                        "cut short");
    }

    void readsImagesUpright()
    {
        const Tensor turned = entryOf(openDocument(fixture("turned.jpg")), "turned")->tensor;
        QCOMPARE(turned.shape, (Shape{16, 8, 1}));
        QVERIFY(numbersOf(turned)[7] < 5 && numbersOf(turned)[120] > 250);

        QImage image(1, 1, QImage::Format_ARGB32);
        image.setPixel(0, 0, qRgba(1, 2, 3, 128));
        QVERIFY(image.save(m_scratch.path("a.png")));
        QCOMPARE(describe(openDocument(m_scratch.path("a.png")), "a"), "uint8[1,1,4] 1 2 3 128");
        QImage indexed(2, 1, QImage::Format_Indexed8);
        indexed.setColorTable({qRgb(9, 9, 9), qRgb(200, 200, 200)});
        indexed.setPixel(0, 0, 1);
        indexed.setPixel(1, 0, 0);
        QVERIFY(indexed.save(m_scratch.path("a.bmp")));
        QCOMPARE(describe(openDocument(m_scratch.path("a.bmp")), "a"), "uint8[1,2,1] 200 9");
    }

    void readsAFolderOfImagesInNaturalOrder()
    {
        m_scratch.write("frames/notes.txt", "not an image");
        for (const int number : {10, 2, 1}) {
            QImage image(1, 1, QImage::Format_RGB32);
            image.fill(qRgb(number, 0, 0));
            QVERIFY(image.save(m_scratch.path(formatted("frames/f%1.PNG", number))));
        }
        const DocumentPtr document = openDocument(m_scratch.path("frames/"));
        QCOMPARE(describe(document->bundle.at(0)->tensor), "uint8[3,1,1,3] 1 0 0 2 0 0 10 0 0");
        QCOMPARE(document->bundle[0]->key, "frames");
    }

    void typesRawBytesBySpec()
    {
        const QString path = m_scratch.write("r.bin", QByteArray("\1\0\2\1", 4));
        QVERIFY(openDocument(path)->entries.at(0)->isRawBytes);
        QCOMPARE(describe(openRawSource(path, "_,1,i16").entry->tensor), "int16[2,1] 1 258");
        QCOMPARE(describe(openRawSource(path, "u16").entry->tensor), "uint16[2] 1 258");
        VERIFY_CONTAINS(errorOf([&] { openRawSource(path, "3,u8"); }), "needs 3 values, but there are 4");
        VERIFY_CONTAINS(errorOf([&] { openRawSource(path, "f64"); }), "not a whole number");
        VERIFY_CONTAINS(errorOf([&] { openRawSource(fixture("kinds.npz"), "u8"); }),
                        "has a type and shape of its own");
    }

    void everyWriterKeepsEveryValue()
    {
        for (const char* extension :
             {"npy", "npz", "h5", "popef", "safetensors", "pb", "txt", "csv", "tsv"}) {
            const QString path = m_scratch.path(QString("all.") + extension);
            for (int type = int(ElementType::Bool); type <= int(ElementType::Complex128); ++type) {
                const Tensor given =
                    converted(tensorOf<double>({3, 2}, {1, -2, 0.5, 0, 4, 100}), ElementType(type));
                const QString refusal = errorOf([&] { writeTensors(path, {tensorEntry("t", given)}); });
                if (kindOf(given.type) == TypeKind::Complex && refusal.contains("no type for complex"))
                    continue;
                QCOMPARE(refusal, "");
                const Tensor back = tensorsOf(*openDocument(path)).at(0)->tensor;
                QCOMPARE(back.shape, given.shape);
                QVERIFY2(numbersOf(converted(back, ElementType::Float32)) ==
                             numbersOf(converted(given, ElementType::Float32)),
                         qPrintable(path + ' ' + describe(given) + " became " + describe(back)));
            }
        }
    }

    void writesStringsAndSaysWhatItSkips()
    {
        const Entries entries{
            tensorEntry("s", Tensor::fromArray({ElementType::String, {2}, {}, {"가", "bc"}})),
            tensorEntry("n", tensorOf<float>({}, {1})), tensorEntry("n", tensorOf<float>({}, {2}))};
        for (const char* name : {"s.npz", "s.h5"}) {
            VERIFY_CONTAINS(writeTensors(m_scratch.path(name), entries).join('\n'), "written as \"n#2\"");
            QCOMPARE(describe(openDocument(m_scratch.path(name)), "s"), "string[2] 가 bc");
        }
        VERIFY_CONTAINS(writeTensors(m_scratch.path("s.popef"), entries).join('\n'),
                        "\"s\" is skipped. The format has no type for string");
        VERIFY_CONTAINS(errorOf([&] { writeTensors(m_scratch.path("s.npy"), entries); }),
                        "holds one tensor, but there are 3");
        VERIFY_CONTAINS(errorOf([&] { writeTensors(m_scratch.path("s.wav"), entries); }),
                        "names no format that can be written");
    }

    void aFailedWriteLeavesTheOldFile()
    {
        const FeedPtr failing = feedOf(
            3, [](std::int64_t item) { return item < 2 ? tensorOf<float>({}, {1}) : throw Error("gone"); });
        for (const char* name : {"kept/a.npz", "kept/a.h5", "kept/a.popef"}) {
            const QString path = m_scratch.write(name, "old");
            VERIFY_CONTAINS(errorOf([&] { writeTensors(path, {feedEntry("f", failing)}); }),
                            path + ": f: gone");
            const Progress cancelling([](double) { throw Cancelled(); });
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     writeTensors(path, {feedEntry("f", failing)}, {}, cancelling));
            QCOMPARE(contentOf(path), "old");
        }
        QCOMPARE(QDir(m_scratch.path("kept")).entryList(QDir::Files | QDir::Hidden).size(), 3);
    }

    void writesOverItsOwnSource()
    {
        const DocumentPtr document =
            m_scratch.open("own.safetensors", contentOf(fixture("weights.safetensors")));
        const QFile::Permissions permissions = QFile::permissions(document->path);
        writeTensors(document->path, {entryOf(document, "layer2")});
        QCOMPARE(valuesOf(document, "layer10"), ramp(24));
        QCOMPARE(openDocument(document->path)->entries.size(), 1);
        QCOMPARE(QFile::permissions(document->path), permissions);
    }

    void noticesAFileTruncatedWhileOpen()
    {
        const DocumentPtr document = m_scratch.open("live.tflite", contentOf(fixture("model.tflite")));
        QVERIFY(QFile::resize(document->path, 10));
        VERIFY_CONTAINS(errorOf([&] { valuesOf(document, "filter"); }),
                        "live.tflite: The file has changed since it was opened");
    }

    void explainsFilesThatItCannotOpen()
    {
        VERIFY_CONTAINS(m_scratch.refusal("a.tflite", {}), "a.tflite: The file is empty");
        VERIFY_CONTAINS(m_scratch.refusal("a.tflite", "just some text"), "lacks the identifier TFL3");
        VERIFY_CONTAINS(m_scratch.refusal("a.tflite", "version https://git-lfs"), "Git LFS pointer");
        VERIFY_CONTAINS(m_scratch.refusal("a.xyz", "just some text"), "none of the formats");
        VERIFY_CONTAINS(m_scratch.refusal("a.zip", zipOf({{"readme", "x"}})), "neither npy arrays nor");
        VERIFY_CONTAINS(m_scratch.refusal("a.tflite", contentOf(fixture("model.tflite")).left(700)),
                        "damaged or cut short");
        VERIFY_CONTAINS(m_scratch.refusal("a.npz", contentOf(fixture("kinds.npz")).left(700)),
                        "damaged or cut short");
        VERIFY_CONTAINS(m_scratch.refusal("a.h5", contentOf(fixture("sample.h5")).left(700)), "truncated");
        VERIFY_CONTAINS(errorOf([&] { openDocument(m_scratch.path("gone")); }), "gone: No such file");
    }

    void findsTheLongestPathBeforeAKey()
    {
        writeTensors(m_scratch.path("a:b.npz"), {tensorEntry("in:0", tensorOf<float>({}, {3}))});
        m_scratch.write("a", "decoy");
        for (const char* key : {":in:0", ":in:0.npy"})
            QCOMPARE(numbersOf(openSource(m_scratch.path("a:b.npz") + key).entry->tensor), Numbers{3});
        VERIFY_CONTAINS(errorOf([&] { openSource(m_scratch.path("a:b.npz:x")); }), "no tensor or blob \"x\"");
        VERIFY_CONTAINS(errorOf([&] { openSource(fixture("model.tflite:image")); }), "only in a run");
    }

    /// Anything but an Error, or a crash, fails the test. HDF5 is left out: its library does the parsing.
    void damagedFilesGiveOnlyErrors()
    {
        writeTensors(m_scratch.path("a.popef"), tensorsOf(*openDocument(fixture("kinds.npz"))));
        writeTensors(m_scratch.path("a.npy"), {entryOf(openDocument(fixture("kinds.npz")), "text")});
        QRandomGenerator random(7);
        for (const QString& path :
             {fixture("model.tflite"), fixture("kinds.npz"), fixture("weights.safetensors"),
              fixture("nibbles.pb"), fixture("sound.wav"), m_scratch.path("a.popef"),
              m_scratch.path("a.npy")}) {
            const QByteArray whole = contentOf(path);
            int refused = 0;
            for (int trial = 0; trial < 300; ++trial) {
                QByteArray damaged = trial % 4 == 0 ? whole.left(random.bounded(whole.size())) : whole;
                for (int change = 0; change < trial % 4; ++change)
                    damaged[random.bounded(damaged.size())] = char(random.bounded(256));
                refused += errorOf([&] {
                               readEverything(m_scratch.open("damaged." + path.section('.', -1), damaged));
                           }).isEmpty()
                               ? 0
                               : 1;
            }
            QVERIFY2(refused > 0 && refused < 300, qPrintable(path));
        }
    }
};

NETLOUPE_SUITE(FormatsTest)
#include "tst_formats.moc"
