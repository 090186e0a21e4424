#include "tests/io/Files.h"

#include "io/Registry.h"
#include "io/Saving.h"
#include "model/tensor/Conversions.h"
#include "tests/io/NoEditSupport.h"

#include "model/document/SourceFiles.h"
#include <QDirIterator>

using namespace netloupe;
using namespace netloupe::test;

/// What holds for every line of the registry. A new format needs only a file among the fixtures, or a writer.
class ContractTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    std::map<const Format*, DocumentPtr> m_samples;

    static bool isSound(const Document& document)
    {
        const Entries tensors = tensorsOf(document);
        return document.problems.empty() && !tensors.empty() &&
               std::ranges::all_of(tensors, [](const EntryPtr& entry) {
                   return entry->feed || (entry->tensor.hasValues() && entry->tensor.count() < 100'000);
               });
    }

    void offer(const QString& path)
    {
        errorOf([&] {
            if (const DocumentPtr document = openDocument(path); isSound(*document))
                m_samples.emplace(document->stored.wrapper ? &formatNamed("c-array") : document->format,
                                  document);
        });
    }

    static void addFormats()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(allFormats()); ++index)
            QTest::newRow(qPrintable(allFormats()[index]->format.name)) << index;
    }

    static const FileFormat& currentFormat()
    {
        QFETCH(const int, index);
        return *allFormats()[index];
    }

    DocumentPtr sample() const { return m_samples.at(&currentFormat().format); }

    static QStringList valueTexts(const DocumentPtr& document)
    {
        QStringList texts;
        for (const EntryPtr& entry : tensorsOf(*document))
            texts << describe(entry->feed ? entry->feed->item(0) : entry->tensor);
        return texts;
    }

private Q_SLOTS:
    void initTestCase()
    {
        QStringList paths;
        for (const char* folder : {"tests/fixtures", "tests/io/fixtures"}) {
            for (QDirIterator each(projectFile(folder), QDir::AllEntries | QDir::NoDotAndDotDot,
                                   QDirIterator::Subdirectories);
                 each.hasNext();)
                paths << each.next();
        }
        paths.sort();
        for (const FileFormat* each : allFormats()) {
            if (each->write) {
                paths << m_scratch.path("written." + each->format.extensions.first());
                writeTensors(paths.last(), {tensorEntry("t", tensorOf<float>({2, 2}, {1, 2, 3, 4.5}))});
            }
        }
        for (const QString& path : paths)
            offer(path);
        for (const FileFormat* each : allFormats()) {
            const auto found = m_samples.find(&each->format);
            for (const QString& extension : found == m_samples.end() ? QStringList() : each->convertsTo) {
                const QString path = m_scratch.path("converted." + extension);
                saveRevision({found->second, found->second}, path);
                offer(path);
            }
        }
        m_scratch.write("pictures/a.png", contentOf(fixture("media/alpha.png")));
        offer(m_scratch.path("pictures"));
        for (const FileFormat* each : allFormats())
            QVERIFY2(m_samples.contains(&each->format), qPrintable("no sample of " + each->format.name));
    }

    void saysWhatItCanDo_data() { addFormats(); }
    void saysWhatItCanDo()
    {
        const FileFormat& registered = currentFormat();
        const Format& format = registered.format;
        QCOMPARE(&formatNamed(format.name.toLower()), &format);
        QVERIFY(!format.title().isEmpty());
        for (const QString& extension : format.extensions)
            QCOMPARE(formatOfExtension("a." + extension.toUpper()), &registered);
        QCOMPARE(format.holds != nullptr, registered.write != nullptr);
        QVERIFY(!format.is(Format::Editable) || registered.save);
        QVERIFY(!format.canBeCreated() || format.is(Format::Editable));
    }

    void isKnownByItsContent_data() { addFormats(); }
    void isKnownByItsContent()
    {
        const DocumentPtr document = sample();
        if (!currentFormat().probe || !document->stored.bytes)
            return;
        const QByteArray content = contentOf(document->path);
        QCOMPARE(m_scratch.open("nameless", content)->format, document->format);
        const DocumentPtr inBlob = openBlob({}, {.name = "blob", .bytes = memoryBytes(content)});
        QCOMPARE(inBlob->format, document->format);
        if (document->sourceFiles->paths().size() == 1)
            QCOMPARE(valueTexts(inBlob), valueTexts(document));
    }

    void findsEachTensorByItsKeyAndReadsItByRange_data() { addFormats(); }
    void findsEachTensorByItsKeyAndReadsItByRange()
    {
        const DocumentPtr document = sample();
        QSet<QString> keys;
        for (const EntryPtr& entry : tensorsOf(*document)) {
            QVERIFY2(!keys.contains(entry->key), qPrintable(entry->key));
            keys.insert(entry->key);
            QCOMPARE(entryOf(document, entry->key)->tensor.shape, entry->tensor.shape);
            const Tensor tensor = entry->feed ? entry->feed->item(0) : entry->tensor;
            const std::int64_t half = tensor.count() / 2;
            const Array whole = tensor.read();
            const Array rest = tensor.readRange(half, tensor.count() - half);
            for (std::int64_t i = 0; i < rest.count(); ++i)
                QCOMPARE(rest.textAt(i), whole.textAt(half + i));
        }
    }

    void savesTheSameBytesWithoutEdits_data() { addFormats(); }
    void savesTheSameBytesWithoutEdits()
    {
        const DocumentPtr document = sample();
        if (!document->stored.bytes)
            return;
        const QString path = m_scratch.path("copy of " + QFileInfo(document->path).fileName());
        saveRevision({document, document}, path);
        QCOMPARE(contentOf(path), contentOf(document->path));
    }

    void refusesEditsUnlessItCanSaveThem_data() { addFormats(); }
    void refusesEditsUnlessItCanSaveThem()
    {
        const DocumentPtr document = sample();
        if (document->format->is(Format::Editable))
            return;
        const edit::ScaleValues doubling{tensorsOf(*document).front()->key, {}, 2};
        VERIFY_CONTAINS(errorOf([&] { applyEdit({document, document}, doubling, NoEditSupport()); }),
                        document->format->name);
    }

    /// Anything but an Error fails the test.
    void namesTheFileWhenItIsCutShort_data() { addFormats(); }
    void namesTheFileWhenItIsCutShort()
    {
        const DocumentPtr document = sample();
        if (!document->stored.bytes)
            return;
        const QByteArray whole = contentOf(document->path);
        const QString name = "cut " + QFileInfo(document->path).fileName();
        for (qsizetype eighths = 0; eighths < 8; ++eighths) {
            DocumentPtr cut;
            const QString refusal =
                errorOf([&] { cut = m_scratch.open(name, whole.left(whole.size() * eighths / 8)); });
            if (cut)
                errorOf([&] { valueTexts(cut); });
            else
                VERIFY_CONTAINS(refusal, name);
        }
    }
};

NETLOUPE_SUITE(ContractTest)
#include "tst_contract.moc"
