#include "tests/io/Files.h"

#include "model/input/Raster.h"
#include "model/tensor/NamedFeed.h"
#include "model/tensor/ReducibleSource.h"

#include <QImage>

#include <numbers>

using namespace netloupe;
using namespace netloupe::test;

class MediaTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QByteArray media(const QString& name) { return contentOf(fixture("media/" + name)); }

    /// The error, in opening or in reading.
    QString failureOf(const QString& name, const QByteArray& content) const
    {
        return errorOf([&] { m_scratch.open(name, content)->entries.at(0)->tensor.read(); });
    }

private Q_SLOTS:
    void picturesHaveTheValuesThatPillowReads_data()
    {
        QTest::addColumn<QString>("name");
        const DocumentPtr expected = openDocument(fixture("media/expected.npz"));
        for (const EntryPtr& entry : expected->entries)
            QTest::newRow(qPrintable(entry->key)) << entry->key;
    }

    void picturesHaveTheValuesThatPillowReads()
    {
        QFETCH(QString, name);
        const DocumentPtr picture = openDocument(fixture("media/" + name));
        QCOMPARE(describe(picture->entries.at(0)->tensor),
                 describe(openDocument(fixture("media/expected.npz")), name));
        QCOMPARE(picture->problems.empty(), !name.startsWith("mask") && name != "pages.gif");
    }

    void aCutPictureIsAnError_data() { picturesHaveTheValuesThatPillowReads_data(); }

    void aCutPictureIsAnError()
    {
        QFETCH(QString, name);
        const QByteArray whole = media(name);
        // The end of a TIFF may be padding.
        for (const qsizetype size : {whole.size() / 2, whole.size() - (name.endsWith("tif") ? 24 : 5)})
            QVERIFY2(!failureOf(name, whole.left(size)).isEmpty(), qPrintable(toText(size)));
    }

    void aLargePhotoIsScaledUprightFromFewerPixels()
    {
        QImage stored(803, 402, QImage::Format_RGB32);
        for (int y = 0; y < stored.height(); ++y) {
            for (int x = 0; x < stored.width(); ++x)
                stored.setPixel(x, y, qRgb(x / 4, y / 2, 99));
        }
        QVERIFY(stored.save(m_scratch.path("plain.jpg"), nullptr, 98));
        // EXIF's orientation 6: the stored top is the right side.
        const auto exif = QByteArray::fromHex(
            "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        const Tensor photo =
            m_scratch.open("turned.jpg", contentOf(m_scratch.path("plain.jpg")).insert(2, exif))
                ->entries.at(0)
                ->tensor;
        QCOMPARE(dynamic_cast<const ReducibleSource&>(*photo.source).readReduced(8).shape,
                 (Shape{100, 50, 3}));
        for (const bool crops : {false, true}) {
            Assumptions assumptions;
            using enum ImageOptions::Resize;
            const Raster raster = rasterFor(photo, {1, 20, 20, 3}, {crops ? Crop : Stretch}, assumptions);
            for (std::size_t y = 0; y < 20; ++y) {
                for (std::size_t x = 0; x < 20; ++x) {
                    const double down = (double(y) + 0.5) / 20;
                    const double red = (crops ? 200.5 + 402 * down : 803 * down) / 4;
                    const double green = 402 * (1 - (double(x) + 0.5) / 20) / 2;
                    QVERIFY(std::abs(raster.levels[(y * 20 + x) * 3] - red) < 4);
                    QVERIFY(std::abs(raster.levels[(y * 20 + x) * 3 + 1] - green) < 4);
                }
            }
        }
    }

    void aPaletteGivesItsIndicesToo()
    {
        for (const QString name : {"mask.png", "mask.tif", "mask.bmp"}) {
            const DocumentPtr mask = openDocument(fixture("media/" + name));
            QCOMPARE(describe(mask, "indices"), "uint8[2,3,1] 0 1 2 2 1 0");
            VERIFY_CONTAINS(problemsOf(mask), name + ":indices");
            QCOMPARE(tensorsOf(*mask).size(), 1);
        }
    }

    void netpbmAsTextIsScaledAndSaysSo()
    {
        const DocumentPtr grey = m_scratch.open("a.pgm", "P2\n# made by hand\n3 1 5\n0 1 # between\n5\n");
        QCOMPARE(describe(grey, "a"), "uint8[1,3,1] 0 51 255");
        VERIFY_CONTAINS(problemsOf(grey), "go up to 5");
        VERIFY_CONTAINS(failureOf("b.pgm", "P2 3 1 255 10 20   "), "cut short");
        QCOMPARE(m_scratch.open("a.tsv", "P1\tP2\n1\t2\n3\t4\n")->format->name, "tsv");
    }

    void aFolderSaysWhatItSkips()
    {
        for (const QString name :
             {"preview.png", "cat/1.ppm", "cat/2", "dog/1.jfif", "dog/more/3.png", "dog/.hidden.png"})
            m_scratch.write("set/" + name, media("plain.ppm"));
        m_scratch.write("set/cat/notes.txt", "text");
        m_scratch.write("set/dog/2.tif", media("pages.tif"));
        const DocumentPtr set = openDocument(m_scratch.path("set"));
        QCOMPARE(NamedFeed::namesOf(set->bundle.at(0)->feed),
                 (QStringList{"cat/1.ppm", "cat/2", "dog/1.jfif", "dog/2.tif"}));
        for (const char* skipped : {"preview.png", "cat/notes.txt", "dog/more/", "dog/2.tif"})
            VERIFY_CONTAINS(problemsOf(set), skipped);
        QCOMPARE(problemsOf(openDocument(m_scratch.path("set/dog/more"))), "");
    }

    void soundsOfEachFormatHoldTheTone()
    {
        for (const QString extension : {"wav", "flac", "aiff", "caf", "w64", "nist", "ogg", "mp3"}) {
            const DocumentPtr document = openDocument(fixture("media/tone." + extension));
            const EntryPtr sound = entryOf(document, "tone");
            QCOMPARE(problemsOf(document), "");
            QCOMPARE(attributeOf(sound->attributes, "sample_rate"), "16000");
            QCOMPARE(sound->tensor.shape, (Shape{4000, 2}));
            // The converter brings lossy formats to full scale.
            const bool isLossy = extension == "ogg" || extension == "mp3";
            const double tolerance = isLossy ? 0.08 : 1e-4;
            const Numbers samples = sound->tensor.readRange(4000, 200).toDoubles();
            for (int i = 0; i < 200; ++i) {
                const int frame = 2000 + i / 2;
                const double tone =
                    (isLossy ? 1 : 0.5) * std::sin(2 * std::numbers::pi * 440 * frame / 16000);
                QVERIFY2(std::abs(samples[i] - (i % 2 == 0 ? tone : -tone)) < tolerance,
                         qPrintable(extension));
            }
        }
    }

    void aCutSoundIsNotTakenInSilence()
    {
        for (const QString name :
             {"tone.wav", "tone.flac", "tone.aiff", "tone.caf", "tone.w64", "tone.nist", "tone.ogg"}) {
            const QByteArray cut = media(name).chopped(200);
            QVERIFY2(!failureOf(name, cut).isEmpty() ||
                         problemsOf(m_scratch.open(name, cut)).contains("cut short"),
                     qPrintable(name));
        }
    }

    void anUnfinishedWavGivesItsSamples()
    {
        const Numbers whole = valuesOf(openDocument(fixture("media/tone.wav")), "tone");
        for (const QByteArray& size : {QByteArray(4, 0), QByteArray("\x24\0\0\0", 4)}) {
            const DocumentPtr unfinished = m_scratch.open(
                "a.wav", media("tone.wav").replace(4, 4, size).replace(40, 4, QByteArray(4, 0)));
            QCOMPARE(valuesOf(unfinished, "a"), whole);
            VERIFY_CONTAINS(problemsOf(unfinished), "left the length at 0");
        }
    }
};

NETLOUPE_SUITE(MediaTest)
#include "tst_media.moc"
