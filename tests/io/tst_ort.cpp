#include "tests/io/Files.h"

#include "model/tensor/Conversions.h"

using namespace netloupe;
using namespace netloupe::test;

/// ONNX Runtime wrote the fixtures from the ONNX models beside them.
class OrtTest : public QObject {
    Q_OBJECT

    static DocumentPtr open(const QString& name)
    {
        return openDocument(projectFile("tests/fixtures/onnx/" + name));
    }

private Q_SLOTS:
    void readsNodesOptionsAndProperties()
    {
        const DocumentPtr document = open("affine.ort");
        const Graph& graph = document->models.at(0).graphs.at(0);
        QStringList operators;
        for (const Node& node : graph.nodes)
            operators << node.op->name;
        QCOMPARE(operators, (QStringList{"Mul", "Add", "LeakyRelu"}));
        QCOMPARE(attributeOf(graph.nodes[2].attributes, "alpha"), "0.5");
        QCOMPARE(graph.nodes[0].op->inputNames, (QStringList{"A", "B"}));
        QCOMPARE(declaredText(graph.values[graph.inputs.at(0)]), "float32[N,2]");
        QCOMPARE(describe(document, "two"), "float32[1] 2");
        QCOMPARE(attributeOf(entryOf(document, "author")->attributes, "text"), "nobody");
        QCOMPARE(document->models[0].engine(), Dialect::Engine::None);
    }

    void readsBodiesAndWhatTheyTakeFromOutside()
    {
        const DocumentPtr document = open("branches.ort");
        QCOMPARE(problemsOf(document), "");
        QCOMPARE(document->models.at(0).graphs.size(), 4);
        QStringList constants;
        for (const EntryPtr& entry : tensorsOf(*document))
            constants << describe(entry->tensor);
        QVERIFY(constants.contains("float32[2] 3 4") && constants.contains("float32[2] 10 20"));
    }

    void takesScalesFromTheNodesBesideAWeight()
    {
        const Tensor weights = entryOf(open("quantized.ort"), "w")->tensor;
        QCOMPARE(numbersOf(realValues(weights)), (Numbers{1, 0.5, 3, 1}));
    }
};

NETLOUPE_SUITE(OrtTest)
#include "tst_ort.moc"
