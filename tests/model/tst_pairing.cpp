#include "tests/support/Network.h"
#include "tests/support/Suite.h"

#include "model/compare/Classification.h"
#include "model/compare/ModelDiff.h"

using namespace netloupe;
using namespace netloupe::test;

class PairingTest : public QObject {
    Q_OBJECT

    using Family = OperatorFamily;

    static Comparison paired(const DocumentPtr& a, const DocumentPtr& b,
                             const std::vector<KeyPair>& byHand = {})
    {
        Comparison comparison{ComparedSide::ofModel(a), ComparedSide::ofModel(b)};
        comparison.pairUp(byHand);
        return comparison;
    }

    static QStringList pairsIn(const Comparison& comparison)
    {
        QStringList lines;
        for (const TensorPair& pair : comparison.pairs)
            lines << formatted("%1 %2 %3", comparison.a.members[pair.a].key, comparison.b.members[pair.b].key,
                               keyOf(pair.how));
        return lines;
    }

    /// The sum of a tanh and a softmax of the input, with the two listed in either order.
    static DocumentPtr fork(const QString& prefix, bool isSwapped)
    {
        Network net;
        const int x = net.input(prefix + "x");
        std::vector<int> branches;
        for (const QString op : {isSwapped ? "SOFTMAX" : "TANH", isSwapped ? "TANH" : "SOFTMAX"})
            branches.push_back(net.node(op, Family::Activation, prefix + op.toLower(), {x}));
        net.node("ADD", Family::Arithmetic, prefix + "y", branches);
        return net.document();
    }

    /// For three items, and eight classes of which the first three have names.
    static Shape classesIn(const QByteArray& text, const QStringList& files = {"a.png", "b.png", "c d.png"})
    {
        Comparison comparison = paired(fork("", false), fork("", false));
        comparison.feedLength = 3;
        Classification classification(comparison, {}, memoryBytes("cat\ndog\nsea lion\n"));
        classification.itemNames = files;
        return classification.classesInText(*memoryBytes(text));
    }

private Q_SLOTS:
    void namesComeFirst()
    {
        QCOMPARE(pairsIn(paired(fork("", false), fork("", true))),
                 (QStringList{"x x name", "tanh tanh name", "softmax softmax name", "y y name"}));
    }

    void structureTellsBranchesApartInAnyOrder()
    {
        QCOMPARE(pairsIn(paired(fork("a/", false), fork("b/", true))),
                 (QStringList{"a/x b/x position", "a/tanh b/tanh structure", "a/softmax b/softmax structure",
                              "a/y b/y structure"}));
    }

    void aFusedLayerPairsWithTheEndOfAnUnfusedOne()
    {
        Network fused;
        const int layer =
            fused.node("CONV_2D", Family::Layer, "fused",
                       {fused.input("in", {1, 4, 4, 3}), fused.constant("w", {2, 1, 1, 3})}, {1, 4, 4, 2});
        fused.node("LOGISTIC", Family::Activation, "out", {layer}, {1, 4, 4, 2});
        Network plain;
        int x =
            plain.node("Transpose", Family::Shape, "moved", {plain.input("x", {1, 4, 4, 3})}, {1, 3, 4, 4});
        x = plain.node("Conv", Family::Layer, "conv", {x, plain.constant("k", {2, 3, 1, 1})}, {1, 2, 4, 4});
        x = plain.node("Relu", Family::Activation, "relu", {x}, {1, 2, 4, 4});
        plain.node("Sigmoid", Family::Activation, "y", {x}, {1, 2, 4, 4});

        const Comparison comparison = paired(fused.document(), plain.document());
        QCOMPARE(pairsIn(comparison),
                 (QStringList{"in x position", "fused relu structure", "out y structure"}));
        QVERIFY(comparison.unpaired(0).empty());
        QStringList left;
        for (const int member : comparison.unpaired(1))
            left << comparison.b.members[member].key;
        QCOMPARE(left, (QStringList{"moved", "conv"}));
    }

    void aNameLeftBeforeASplitReluMovesBehindIt()
    {
        Network fused;
        const int layer = fused.node("FULLY_CONNECTED", Family::Layer, "layer", {fused.input("x")}, {1, 8},
                                     {{"fused_activation_function", QString("RELU")}});
        fused.node("NEG", Family::Arithmetic, "y", {layer});
        Network split;
        const int product = split.node("Gemm", Family::Layer, "layer", {split.input("x")});
        split.node("Neg", Family::Arithmetic, "y",
                   {split.node("Relu", Family::Activation, "relu", {product})});
        QCOMPARE(pairsIn(paired(fused.document(), split.document()))[1], "layer relu structure");
        QCOMPARE(pairsIn(paired(split.document(), fused.document()))[1], "relu layer structure");
    }

    void aPairByHandOverridesTheNames()
    {
        const DocumentPtr model = fork("", false);
        QCOMPARE(pairsIn(paired(model, model, {{"tanh", "softmax"}}))[1], "tanh softmax hand");
        QCOMPARE(errorOf([&] { paired(model, model, {{"tanh", "nothing"}}); }),
                 "network has no tensor \"nothing\" to compare.");
    }

    void aDiffNamesWhatWasAddedRemovedAndChanged()
    {
        const auto chain = [](const QString& middle, std::int64_t axis) {
            Network net;
            int x =
                net.node("SOFTMAX", Family::Activation, "first", {net.input("x")}, {1, 8}, {{"axis", axis}});
            x = net.node(middle, Family::Activation, middle.toLower(), {x});
            net.node("NEG", Family::Arithmetic, "y", {x});
            return net.document();
        };
        QStringList lines;
        for (const ModelChange& change : changesBetween(chain("TANH", 0), chain("ELU", 1)))
            lines << formatted("%1 %2 %3", keyOf(change.kind), change.op, change.detail);
        QCOMPARE(lines, (QStringList{"option SOFTMAX axis: 0 → 1", "removed TANH float32[1,8]",
                                     "wiring NEG input: tanh → elu", "added ELU float32[1,8]"}));
        QVERIFY(changesBetween(Network::blocks(20), Network::blocks(20)).empty());
    }

    void trueClassesAreReadAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("indices") << QByteArray("2\n0\n1\n");
        QTest::newRow("one line") << QByteArray("2, 0, 1");
        QTest::newRow("names") << QByteArray("Sea_Lion\ncat\nDOG");
        QTest::newRow("Windows") << QByteArray("\xEF\xBB\xBF"
                                               "2.0\r\n\r\n0.0\r\n1.0\r\n");
        QTest::newRow("title and header") << QByteArray("My test set\nlabel\n2\n0\n1\n");
        QTest::newRow("by file") << QByteArray("b.png 0\nc d.png 1\na.png 2\n");
        QTest::newRow("spreadsheet") << QByteArray(
            "file;class\nB.PNG;cat\n\"c d\";dog\nset\\a.png;sea lion\n");
        QTest::newRow("class first") << QByteArray("cat,b.png\ndog,c d.png\n2,a.png\n");
        QTest::newRow("other columns")
            << QByteArray("file,fold,label,note\nb.png,1,0,x;y\nc d.png,0,1,\na.png,1,2,\n");
        QTest::newRow("pandas") << QByteArray(
            ",size,file,true_class\n0,,a.png,2\n1,5,b.png,0\n2,5,c d.png,1\n");
        QTest::newRow("no files") << QByteArray("Label\tpredicted\n2\t1\n0\t1\n1\t1\n");
    }

    void trueClassesAreReadAsPeopleSaveThem()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(classesIn(text), (Shape{2, 0, 1}));
    }

    void picturesMayBeNamedAfterClasses()
    {
        QCOMPARE(classesIn("dog,cat.png\ncat,dog.png\ncat,b.png\n", {"cat.png", "dog.png", "b.png"}),
                 (Shape{1, 0, 0}));
    }

    void badTrueClassesNameTheCause()
    {
        QCOMPARE(errorOf([] { classesIn("0\n1\n"); }), "There are 2 classes for 3 items.");
        VERIFY_CONTAINS(errorOf([] { classesIn("0\n1\n8\n"); }), "\"8\" of item c d.png");
        VERIFY_CONTAINS(errorOf([] { classesIn("cat\ncow\ndog\n"); }), "\"cow\" of item b.png");
    }
};

NETLOUPE_SUITE(PairingTest)
#include "tst_pairing.moc"
