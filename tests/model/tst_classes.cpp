#include "tests/support/Network.h"
#include "tests/support/Suite.h"

#include "model/compare/Classification.h"
#include "model/compare/Findings.h"
#include "model/run/OutputSummary.h"

using namespace netloupe;
using namespace netloupe::test;

/// Label files, true classes, which outputs are classes, and which layer is blamed.
class ClassesTest : public QObject {
    Q_OBJECT

    static QString namesIn(const QByteArray& text, std::int64_t classes = 3, const TableOptions& options = {})
    {
        const Labels labels = readLabels(*memoryBytes(text), classes, options);
        QStringList names;
        for (std::int64_t index = 0; index <= labels.names.rbegin()->first; ++index)
            names << labels.nameOf(index);
        return names.join('|') + (labels.warning.isEmpty() ? "" : " warned");
    }

    /// Of outputs that an operator of this name computes.
    static std::vector<OutputSummary> summariesOf(const std::vector<Tensor>& outputs,
                                                  const QByteArray& labels = {}, const QString& op = "TANH",
                                                  OperatorFamily family = OperatorFamily::Activation)
    {
        Network net;
        net.node(op, family, "y", {net.input("x")});
        const DocumentPtr document = net.document();
        return OutputReader(*document, std::vector(outputs.size(), portsOf(*document).outputs[0]),
                            {labels.isEmpty() ? nullptr : memoryBytes(labels), "labels"})
            .summaries(outputs);
    }

    static QString textOf(const std::vector<Score>& scores)
    {
        QStringList words;
        for (const Score& score : scores)
            words << score.label + ' ' + QString::number(score.value, 'g', 3);
        return words.join(", ");
    }

    static QString truthIn(const QByteArray& text, const TableOptions& options = {})
    {
        Classification known({}, {}, nullptr);
        known.itemCount = known.classCount = 3;
        known.itemNames = QStringList{"a.png", "b.png", "c.png"};
        known.labels.names = {{0, "cat"}, {1, "dog"}, {2, "owl"}};
        const Shape classes = known.classesInText(*memoryBytes(text), options);
        return toText(classes) + known.warnings.join(' ');
    }

    /// For a chain of two layers and a softmax, with these noise shares and largest errors.
    static QString worstOf(const std::array<std::pair<double, double>, 3>& errors)
    {
        Network net;
        const int first = net.node("CONV_2D", OperatorFamily::Layer, "first", {net.input("x")});
        net.node("SOFTMAX", OperatorFamily::Activation, "softmax",
                 {net.node("CONV_2D", OperatorFamily::Layer, "second", {first})});
        Comparison comparison{ComparedSide::ofModel(net.document()), ComparedSide::ofModel(net.document())};
        comparison.pairUp();
        ComparisonResult result;
        result.rows.resize(4);
        for (std::size_t i = 0; i < errors.size(); ++i) {
            Difference& difference = result.rows[i + 1].difference;
            difference.items = difference.count = 1;
            difference.signal = 1;
            std::tie(difference.noise, difference.largest) = errors[i];
        }
        const Findings findings(comparison, result);
        return findings.memberOf(findings.ranking.at(0)).key;
    }

private Q_SLOTS:
    void listsAndMapsAreParsed()
    {
        for (const char* text :
             {"[\"wren\", \"finch\", \"it's\"]",
              "{\n\t\"2\": \"it\\u0027s\", \"0\": \"wren\", \"1\": \"finch\"}",
              "{0: 'wren',\n 1: 'finch',\n 2: \"it's\"}\n", "{0:'wren',1:'finch',2:'it\\'s',}",
              "# birds\nCLASSES = ('wren', 'finch', \"it's\")", "[wren, finch, it's]",
              "{\"0\": [\"n01\", \"wren\"], \"1\": [\"n02\", \"finch\"], \"2\": [\"n03\", \"it's\"]}",
              "{\"it's\": 2, \"wren\": 0, \"finch\": 1}", "it's: 2\nwren: 0\nfinch: 1\n",
              "{\"model_type\": \"vit\", \"id2label\": {\"0\": \"wren\", \"1\": \"finch\", \"2\": \"it's\"}}",
              "{categories: [{id: 3, name: it's}, {id: 1, name: wren}, {id: 2, name: finch}]}",
              "path: ../d\nnc: 3\nnames:\n  0: wren # small\n  1: finch\n  2: it's\n",
              "nc: 3\r\nnames: ['wren', 'finch', \"it's\"]\r\n", "- wren\n- finch\n- it's\n",
              "```json\n[\"wren\", \"finch\", \"it's\"]\n```\n", "label\nwren\nfinch\nit's\n",
              "wren,finch,it's", "// birds\n[\"wren\", \"finch\", \"it's\"]"}) {
            QString names;
            QVERIFY2(errorOf([&] { names = namesIn(text); }).isEmpty(), text);
            QCOMPARE(names, "wren|finch|it's");
        }
        QCOMPARE(namesIn("[a, b, c]", 3, {.separator = ';'}), "a|b|c");
        QCOMPARE(namesIn("[PAD]\n[UNK]\n{\n"), "[PAD]|[UNK]|{");
        QCOMPARE(namesIn("blank\n0\n1\n"), "blank|0|1");
    }

    void damagedTreesAreRefused()
    {
        VERIFY_CONTAINS(errorOf([] { namesIn("[\"wren\",\n \"finch\"\n"); }),
                        "is not valid JSON, YAML or Python");
        VERIFY_CONTAINS(errorOf([] { namesIn(R"({"size": "large", "kind": "vit"})"); }), "no list of names");
        VERIFY_CONTAINS(errorOf([] { namesIn(R"({"wren": 0, "owl": 0})"); }), "negative or taken");
        VERIFY_CONTAINS(errorOf([] { namesIn("item {\n id: 1\n name: \"owl\"\n}"); }),
                        "label map of TensorFlow");
        VERIFY_CONTAINS(errorOf([] { namesIn("names: &a [*a, *a]"); }), "nests too deeply");
        QVERIFY(!errorOf([] { namesIn("names: " + QByteArray(100000, '[')); }).isEmpty());
    }

    void leadingNumbersAreIndicesOnlyIfTheyCanBe()
    {
        QCOMPARE(namesIn("1 euro\n2 euro\n50 cent\n"), "1 euro|2 euro|50 cent");
        QCOMPARE(namesIn("1 star\n2 stars\n3 stars\n"), "1 star|2 stars|3 stars");
        QCOMPARE(namesIn("2 fingers\n1 finger\n3 fingers"), "2 fingers|1 finger|3 fingers warned");
        QCOMPARE(namesIn("0 wren\n1 finch\n2 owl"), "wren|finch|owl");
        QCOMPARE(namesIn("2 owl\n0 wren\n1 finch"), "wren|finch|owl warned");
        QCOMPARE(namesIn("2 owl\n0 wren\n1 finch", 3, {.separator = '\n'}), "2 owl|0 wren|1 finch");
        QCOMPARE(namesIn("2 b\n1 b\n3 c", 3, {.separator = ' '}), "b|b|c");
        QCOMPARE(namesIn("owl 2\nwren 0\nfinch 1"), "wren|finch|owl warned");
        QCOMPARE(namesIn("level 2\nlevel 0\nlevel 1"), "level 2|level 0|level 1");
        QCOMPARE(namesIn("1,000 won\n5,000 won\n10,000 won"), "1,000 won|5,000 won|10,000 won warned");
        QCOMPARE(namesIn("0 wren\n3 owl", 0), "wren|||owl");
        QCOMPARE(namesIn("label\nwren\nowl\n"), "label|wren|owl warned");
        QCOMPARE(namesIn("Birds\nwren\nfinch\nowl", 3, {.headerLine = 1}), "wren|finch|owl");
        QCOMPARE(namesIn("en;de\nwren;Zaunkönig\nowl;Eule", 2, {.headerLine = 1, .columns = {"de"}}),
                 "Zaunkönig|Eule");
    }

    void whatIsAssumedOfTrueClassesIsSaid()
    {
        QCOMPARE(truthIn("0,0,1\n1,0,0\n0,1,0\n"), "[2,0,1]");
        QCOMPARE(truthIn("0,2\n1,0\n2,1\n"), "[2,0,1]");
        QCOMPARE(truthIn("2,1\n0,1\n1,1\n"), "[1,1,1]The classes are taken from column 2 (--columns).");
        QCOMPARE(truthIn("2,1\n0,1\n1,1\n", {.columns = {"1"}}), "[2,0,1]");
        QCOMPARE(truthIn("image,label,true_label\nb.png,1,0\na.png,1,2\nc.png,1,1\n"), "[2,0,1]");
        VERIFY_CONTAINS(truthIn("label\n-\n2\n0\n1\n"), "[2,0,1]");
        QCOMPARE(errorOf([] { truthIn("label\n2\n\n1\n"); }), "There are 2 classes for 3 items.");
        VERIFY_CONTAINS(truthIn("Birds\nowl\ncat\ndog\n"), "[2,0,1]Line 1: \"Birds\" is taken for a header");
        VERIFY_CONTAINS(truthIn("a.png 2\nz.png 0\nb.png 0\nc.png 1\n"), "1 in all, the first is line 2");
        VERIFY_CONTAINS(truthIn("id,label\n2,1\n0,2\n1,0\n"), "the rows are taken in their order");
        VERIFY_CONTAINS(errorOf([] { truthIn("a.png 2\nb.png 0\nc.png 1\na.png 1\n"); }),
                        "Line 4 gives a.png another");
    }

    void eachRowOfABatchIsRankedByItself()
    {
        const OutputSummary summary = summariesOf({tensorOf<float>({2, 2}, {1, 3, 9, 5})}, "cat\ndog")[0];
        QCOMPARE(textOf(summary.rows.at(0)), "dog 3, cat 1");
        QCOMPARE(textOf(summary.rows.at(1)), "cat 9, dog 5");
    }

    void oneScoreIsThatOfTheSecondLabel()
    {
        const Tensor scores = tensorOf<float>({2, 1}, {0.25, 1});
        const OutputSummary sigmoid = summariesOf({scores}, "cat\ndog", "LOGISTIC")[0];
        QCOMPARE(textOf(sigmoid.rows.at(0)) + "; " + textOf(sigmoid.rows.at(1)),
                 "cat 0.75, dog 0.25; dog 1, cat 0");
        QVERIFY(sigmoid.warnings.isEmpty());
        const OutputSummary logit =
            summariesOf({scores}, "cat\ndog", "FULLY_CONNECTED", OperatorFamily::Layer)[0];
        QCOMPARE(textOf(logit.rows.at(0)), "dog 0.562, cat 0.438");
        VERIFY_CONTAINS(logit.warnings.join(' '), "the logit of \"dog\"");
    }

    void onlyClassesArePresentedAsClasses()
    {
        const Tensor row = tensorOf<float>({1, 5}, {1, 9, 2, 3, 5});
        QCOMPARE(summariesOf({row})[0].values, "1 to 9, mean 4; the largest is at index 1");
        QCOMPARE(summariesOf({row}, {}, "SOFTMAX")[0].rows.at(0).at(0).index, 1);
        const Tensor anchors = tensorOf<float>({1, 3, 1}, {0.25, 0.5, 0.25});
        const Tensor offsets = tensorOf<float>({1, 3, 2}, {1, 2, 3, 4, 5, 6});
        for (const OutputSummary& summary : summariesOf({offsets, anchors}, "a\nb\nc"))
            QVERIFY(summary.rows.empty());
        // The labels go to the output that they fit.
        const std::vector<OutputSummary> heads =
            summariesOf({row, tensorOf<float>({1, 2}, {4, 7})}, "cat\ndog");
        QVERIFY(heads[0].rows.empty() && heads[0].warnings.isEmpty());
        QCOMPARE(textOf(heads[1].rows.at(0)), "dog 7, cat 4");
    }

    void aDetectorsClassesAreNotTakenForScores()
    {
        const std::vector<OutputSummary> summaries =
            summariesOf({tensorOf<float>({1, 3, 4}, {0, 0, 1, 1, 0, 0, 0.5, 0.5, 0.5, 0.5, 1, 1}),
                         tensorOf<float>({1, 3}, {16, 64, 0}), tensorOf<float>({1, 3}, {0.5, 0.25, 0.75}),
                         tensorOf<std::int64_t>({1, 2}, {7, 9})},
                        R"({"16": "cat"})");
        QCOMPARE(textOf(summaries[0].detections), "class 0 0.75, cat 0.5, class 64 0.25");
        QCOMPARE(summaries[1].values, "16, 64, 0");
        QCOMPARE(summaries[2].values, "0.5, 0.25, 0.75");
        QCOMPARE(summaries[3].values, "7, 9");
    }

    void theWorstLayerIsTheOneThatAddsTheError()
    {
        QCOMPARE(worstOf({{{1e-4, 0.01}, {0.01, 0.5}, {0.3, 0.2}}}), "second");
        QCOMPARE(worstOf({{{0.25, 1}, {0.9, 2}, {1.5, 0.9}}}), "first");
        QCOMPARE(worstOf({{{1e-4, 0.01}, {2e-4, 0.02}, {0.3, 0.2}}}), "softmax");
    }
};

NETLOUPE_SUITE(ClassesTest)
#include "tst_classes.moc"
