#include "app/edit/LocalEditSupport.h"
#include "io/Saving.h"
#include "io/journal/EditFile.h"
#include "io/journal/JournalFolder.h"
#include "tests/io/Files.h"

#include <QDir>

#include "model/edit/EditHistory.h"
#include "model/edit/EditKind.h"
#include "model/edit/EditWords.h"
#include <csignal>
#include <set>
#include <sys/wait.h>
#include <unistd.h>

namespace netloupe::test {
namespace {

class JournalTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static DocumentPtr openFixture(const QString& name)
    {
        return openDocument(projectFile("tests/fixtures/" + name));
    }

    QByteArray storedBytesOf(const Edit& edit) const
    {
        OutputFile file(m_scratch.path("edit"));
        writeEditFile(edit, file, {});
        file.commit();
        return contentOf(m_scratch.path("edit"));
    }

    QByteArray savedWith(const DocumentPtr& document, const std::vector<Edit>& edits) const
    {
        Revision revision{document, document};
        for (const Edit& edit : edits)
            revision = applyEdit(revision, edit, *localEditSupport());
        const QString path = m_scratch.path(revision.document->package ? "saved.zip" : "saved");
        saveRevision(revision, path, {.force = true});
        return contentOf(path);
    }

    /// Between them, they hold every kind of edit that needs no ONNX Runtime.
    static std::vector<std::pair<DocumentPtr, std::vector<Edit>>> sessions()
    {
        using namespace edit;
        const DocumentPtr model = openFixture("affine.tflite");
        const DocumentPtr kinds = openDocument(fixture("kinds.npz"));
        const Tensor pair = tensorOf<float>({1, 2}, {1, 2});
        const Tensor scaled = tensorOf<std::int8_t>({2}, {1, -1}, {{0.5F}, {3}});
        Entries tensors = tensorsOf(*kinds);
        std::erase_if(tensors, [](const EntryPtr& entry) { return !entry->tensor.hasValues(); });
        return {
            {model,
             {SetValues{"two", {{0, 1, -1}}, {"7"}, true}, ScaleValues{"one", {{0, 1}}, -0.1},
              Rename{"two", "größe"}, ReplaceTensor{"one", tensorOf<float>({1}, {4})}, Reshape{"one", {1, 1}},
              SetQuantization{"x", {0.25F}, {-3}, 0}, SetOption{"0", "fused_activation_function", "RELU"},
              SetInputShape{"x", {3, 2}}, InsertNode{"y", "ADD", {"f32=2"}}, Rewire{"2", 1, "one"},
              SetOutput{"y", true}, InsertNode{"x", "ABS"}, BypassNode{"0"}, RemoveNode{"2"},
              Extract{{"x"}, {"y"}}, Prune{}, SetMetadata{"note", memoryBytes("text")},
              PlanMemory{"cmsis-nn"}, SetAttribute{{}, "description", "edited"}}},
            {model,
             {Split{{model->models[0].graphs[0].values[model->models[0].graphs[0].nodes[0].outputs[0]].key}},
              AddModel{model}, Connect{{1, 0, 0}, {2, 0, 0}}, Disconnect{{1, 0, 0}, {2, 0, 0}},
              SetPackagePort{{2, 0, 0}, false, false}, StoreTestCase{{pair, pair}, {pair}}}},
            {newDocument(formatNamed("npz"), "a.npz"),
             {AddEntries{tensors, kinds, "group"},
              AddEntries{{feedEntry("feed", firstAxisFeed(pair)), tensorEntry("q", scaled)}},
              AppendItems{"feed", firstAxisFeed(tensorOf<float>({2, 2}, {3, 4, 5, 6}))},
              MoveItem{"feed", 0, 2}, RemoveItems{"feed", 1, 1}, ConvertType{"q", ElementType::Float16},
              SetCompression{"q", true}, Remove{"group/big"}}},
            {openFixture("onnx/external/model.onnx"), {SetExternalData{false}}},
        };
    }

private Q_SLOTS:
    void storedEditsGiveTheSameFile()
    {
        for (const auto& [document, edits] : sessions()) {
            std::vector<Edit> readBack;
            for (const Edit& edit : edits)
                readBack.push_back(readEditFile(memoryBytes(storedBytesOf(edit))));
            QCOMPARE(savedWith(document, readBack), savedWith(document, edits));
        }
    }

    void flagsReadBackAsTheSameEdit()
    {
        int spelledOut = 0;
        for (const auto& [document, edits] : sessions()) {
            Revision revision{document, document};
            std::vector<Edit> readBack;
            for (const Edit& edit : edits) {
                QStringList words = editKindOf(edit).flags(edit);
                spelledOut += words.isEmpty() ? 0 : 1;
                readBack.push_back(edit);
                for (bool isFirst = true; !words.isEmpty(); isFirst = false) {
                    const EditForm form = editFormNamed(words.takeFirst().mid(2));
                    const auto count = std::ranges::count_if(
                        form.parameters, [](const EditParameter& each) { return !each.word.isEmpty(); });
                    const EditWords given(*revision.document, words.first(count));
                    words.remove(0, count);
                    if (isFirst)
                        readBack.back() = form.parse(given);
                    else
                        form.extend(readBack.back(), given);
                }
                revision = applyEdit(revision, edit, *localEditSupport());
            }
            QCOMPARE(savedWith(document, readBack), savedWith(document, edits));
        }
        QCOMPARE(spelledOut, 27);
    }

    void theCommandQuotesNamesAndNamesNodesByTheirOutputs()
    {
        EditHistory history = EditHistory::startingAt(openFixture("affine.tflite"));
        history.add(edit::Rename{"y", "it's $(x)"}, *localEditSupport());
        history.add(edit::SetOption{"1", "fused_activation_function", "RELU"}, *localEditSupport());
        QVERIFY2(
            history.command().endsWith(
                R"( -o OUT --rename y 'it'\''s $(x)' --set-option 'it'\''s $(x)' fused_activation_function RELU)"),
            qPrintable(history.command()));
        history.add(edit::ReplaceTensor{"one", tensorOf<float>({1}, {4})}, *localEditSupport());
        VERIFY_CONTAINS(errorOf([&] { history.command(); }), "Replace one");
    }

    void aReplayedEditFindsItsNodeByAnOutputThatIsANumber()
    {
        const DocumentPtr model = openFixture("affine.tflite");
        const DocumentPtr numbered =
            applyEdit({model, model}, edit::Rename{"y", "0"}, *localEditSupport()).document;
        EditHistory first = EditHistory::startingAt(numbered);
        first.add(edit::SetOption{"1", "fused_activation_function", "RELU"}, *localEditSupport());
        EditHistory second = EditHistory::startingAt(numbered);
        QVERIFY(second.replay(first.steps, *localEditSupport(), {}).isEmpty());
        QCOMPARE(std::get<edit::SetOption>(second.steps[0].edit).node, "1");
    }

    void popefMetadataKeepsItsAnchors()
    {
        const DocumentPtr source = openDocument(projectFile("tests/fuzz/cases/popef/model"));
        const std::vector<Edit> edits{edit::AddEntries{source->entries, source}};
        const DocumentPtr empty = newDocument(formatNamed("popef"), "a.popef");
        QVERIFY(!source->models.empty());
        QCOMPARE(savedWith(empty, {readEditFile(memoryBytes(storedBytesOf(edits[0])))}),
                 savedWith(empty, edits));
    }

    void versionOneIsRead()
    {
        // [1, ["set-tensor", ["k", ["int8", [2], [[0.5], [3], 0, null], 0]]]] after two values, encoded by
        // hand.
        const QByteArray bytes = QByteArray::fromHex("05fb"
                                                     "8201"
                                                     "82"
                                                     "6a7365742d74656e736f72"
                                                     "82"
                                                     "616b"
                                                     "84"
                                                     "64696e7438"
                                                     "8102"
                                                     "84"
                                                     "81f93800"
                                                     "8103"
                                                     "00"
                                                     "f6"
                                                     "00"
                                                     "0200000000000000");
        const auto edit = std::get<edit::ReplaceTensor>(readEditFile(memoryBytes(bytes)));
        QCOMPARE(edit.key + ' ' + describe(edit.tensor), "k int8[2] 5 -5");
        QVERIFY(edit.tensor.quantization == (Quantization{{0.5F}, {3}}));
        VERIFY_CONTAINS(errorOf([&] { readEditFile(memoryBytes(QByteArray(bytes).replace(3, 1, "\2"))); }),
                        "newer");
        for (qsizetype size = 0; size < bytes.size(); ++size)
            QVERIFY(!errorOf([&] { readEditFile(memoryBytes(bytes.first(size))); }).isEmpty());
    }

    void aJournalInUseIsNotOfferedAndAnErasedOneIsGone()
    {
        const QString root = m_scratch.path("live");
        EditHistory history = EditHistory::startingAt(openFixture("affine.tflite"));
        history.add(edit::Rename{"x", "z"}, *localEditSupport());
        const std::shared_ptr<Journal> journal = newJournalIn(root);
        journal->record(history, {});
        QVERIFY(!QDir(root).isEmpty());
        QVERIFY(abandonedJournalsIn(root).empty());
        journal->erase();
        journal->record(history, {});
        QVERIFY(QDir(root).isEmpty());
    }

    /// A child records one edit after another, and tells of each that it would have shown.
    void aKillAtAnyMomentLosesNoEditThatWasShown()
    {
        const DocumentPtr document = openFixture("turns.npz");
        for (int round = 0; round < 8; ++round) {
            const QString root = m_scratch.path("killed" + toText(round));
            std::array<int, 2> shown{};
            QCOMPARE(::pipe(shown.data()), 0);
            const pid_t child = ::fork();
            if (child == 0) {
                EditHistory history = EditHistory::startingAt(document);
                for (const auto journal = newJournalIn(root); history.position < 100;) {
                    const auto number = float(history.position);
                    history.add(edit::AddEntries{{tensorEntry("n" + toText(history.position),
                                                              tensorOf<float>({1}, {number}))}},
                                *localEditSupport());
                    journal->record(history, {});
                    if (::write(shown[1], "!", 1) != 1)
                        break;
                }
                ::_exit(0);
            }
            ::close(shown[1]);
            qsizetype count = 0;
            for (char mark = 0; ::read(shown[0], &mark, 1) == 1;) {
                if (++count == 1 + round / 2) {
                    ::usleep(round * 300);
                    ::kill(child, SIGKILL);
                }
            }
            ::close(shown[0]);
            ::waitpid(child, nullptr, 0);

            const std::vector<AbandonedJournal> left = abandonedJournalsIn(root);
            QCOMPARE(left.size(), 1U);
            QVERIFY(count > 0 && left[0].editCount >= count && !left[0].hasFileChanged);
            EditHistory restored = EditHistory::startingAt(document);
            QCOMPARE(restored.replay(left[0].read(), *localEditSupport(), {}), QStringList());
            QCOMPARE(valuesOf(restored.revision.document, "n" + toText(count - 1)),
                     Numbers{double(count - 1)});
        }
    }

    void eachEditHasOneRow()
    {
        std::set<std::size_t> alternatives;
        QStringList kindNames;
        QStringList formNames;
        for (const EditKind& kind : editKinds()) {
            // Quantising is measured on samples, so nobody types it.
            const bool isTyped = !std::holds_alternative<edit::Quantize>(kind.blank);
            QVERIFY2(alternatives.insert(kind.blank.index()).second && kind.forms.empty() != isTyped,
                     qPrintable(kind.name));
            kindNames << kind.name;
            for (const EditForm& form : kind.forms) {
                QVERIFY2(form.parse && !(form.help.isEmpty() && form.action.isEmpty()),
                         qPrintable(form.name));
                formNames << form.name;
            }
        }
        QCOMPARE(alternatives.size(), std::variant_size_v<Edit>);
        QCOMPARE(kindNames.removeDuplicates() + formNames.removeDuplicates(), 0);
    }
};

NETLOUPE_SUITE(JournalTest)

} // namespace
} // namespace netloupe::test

#include "tst_journal.moc"
