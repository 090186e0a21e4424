#include "tests/cli/Program.h"

#include "io/Formats.h"
#include "io/core/FileBytes.h"
#include "io/formats/tflite/Dialects.h"
#include "model/edit/Insertion.h"
#include "model/edit/WorkingEdits.h"
#include "model/graph/Dependencies.h"
#include "model/rules/RuleCheck.h"

#include <QDir>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::test;

/// Expected values are worked out by hand from tests/fixtures/make_edit_models.py.
class ConsequencesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    /// Gives both streams, with the status first unless it is 0.
    static QString cli(const QString& arguments)
    {
        const Finished done = runCli(arguments.split(' '));
        return (done.status == 0 ? QString() : "status " + toText(done.status) + ' ') + done.out + done.err;
    }

    static DocumentPtr edited(const QString& model, const QString& edits)
    {
        const QString output = "e." + QFileInfo(model).suffix();
        if (const QString said = cli("edit " + model + " -o " + output + ' ' + edits); !said.isEmpty())
            throw Error(said);
        return openDocument(output);
    }

    static Tensor tensorIn(const DocumentPtr& document, const QString& key)
    {
        if (const std::optional<Place> place = findValue(*document, key))
            return document->valueAt(*place).tensor;
        fail("There is no %1.", key);
    }

    static QString operatorsOf(const DocumentPtr& document)
    {
        QStringList names;
        for (const Node& node : document->models[0].graphs[0].nodes)
            names << node.op->name + (node.op->version > 1 ? ':' + toText(node.op->version) : QString());
        return names.join(' ');
    }

    static QByteArray metadataOf(const DocumentPtr& document, const QString& name)
    {
        const EntryPtr entry = findEntry(*document, name);
        return entry ? entry->bytes->read(0, entry->bytes->size()) : "none";
    }

    static void addMetadata(const QString& model, const QString& name, const QByteArray& bytes)
    {
        QFile file("bytes");
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush());
        QCOMPARE(cli("edit " + model + " -o " + model + " --set-metadata " + name + " bytes"), "");
    }

    static QByteArray planOf(const std::vector<std::int32_t>& numbers)
    {
        return {reinterpret_cast<const char*>(numbers.data()), 4 * std::ssize(numbers)};
    }

private Q_SLOTS:
    void init()
    {
        QDir::setCurrent(m_folder.emplace().path());
        for (const char* name : {"edits/quantised.tflite", "edits/dense.tflite", "edits/sums.tflite",
                                 "edits/layers.onnx", "edits/batch.onnx"})
            QVERIFY(QFile::copy(projectFile("tests/fixtures/") + name, QFileInfo(name).fileName()));
        QVERIFY(QFile::copy(projectFile("resources/example/shapes_int8.tflite"), "shapes.tflite"));
    }

    void cleanup() { QDir::setCurrent(QDir::rootPath()); }

    void aRangeReachesTheSharingTensorsAndTheBias()
    {
        const DocumentPtr model = edited("quantised.tflite", "--set-range positive 0 25.5");
        for (const char* key : {"positive", "flat"})
            QCOMPARE(tensorIn(model, key).quantization, (Quantization{{0.1F}, {-128}}));
        QCOMPARE(numbersOf(tensorIn(model, "b")), (std::vector<double>{1000, -2000}));
        QCOMPARE(tensorIn(model, "x").quantization.scales, std::vector{0.5F});
        QCOMPARE(runCli({"run", "e.tflite", "-i", "1,1,2,i8=6,10", "--all", "-o", "all.npz"}).status, 0);
        QCOMPARE(numbersOf(openSource("all.npz:logits").entry->tensor), (std::vector<double>{16, 24}));
        VERIFY_CONTAINS(cli("verify --strict e.tflite"), "no problems");
    }

    void aRangeClipsTheChannelsOfWeightsThatExceedIt()
    {
        const DocumentPtr model = edited("quantised.tflite", "--set-range w -1.27 1.27");
        QCOMPARE(tensorIn(model, "w").quantization.scales, (std::vector{0.01F, 0.01F}));
        QCOMPARE(numbersOf(tensorIn(model, "w")), (std::vector<double>{100, 0, 0, 127}));
        QCOMPARE(numbersOf(tensorIn(model, "b")), (std::vector<double>{200, -800}));
    }

    void aScaleThatIsSetCarriesOnUnlessTheSameListSetsTheRest()
    {
        QCOMPARE(numbersOf(tensorIn(edited("quantised.tflite", "--set-quantization flat 0.25 0"), "b")),
                 (std::vector<double>{400, -800}));
        const DocumentPtr both =
            edited("quantised.tflite", "--set-quantization w 0.02,0.04 0 --set-quantization b 0.01,0.02 0");
        QCOMPARE(numbersOf(tensorIn(both, "b")), (std::vector<double>{200, -400}));
    }

    void aScaleFollowsNewWiring()
    {
        const DocumentPtr model = edited("quantised.tflite", "--insert positive LOGISTIC");
        QCOMPARE(operatorsOf(model), "RELU LOGISTIC:2 RESHAPE FULLY_CONNECTED SOFTMAX");
        QCOMPARE(tensorIn(model, "flat").quantization, (Quantization{{1.F / 256}, {-128}}));
        QCOMPARE(numbersOf(tensorIn(model, "b")), (std::vector<double>{25600, -51200}));
    }

    void anEditThatTheRuntimeCannotTakeIsRefused_data()
    {
        QTest::addColumn<QString>("edits");
        QTest::addColumn<QString>("reason");
        QTest::newRow("type") << "--insert logits NEG" << "takes only float32, int32, int64";
        QTest::newRow("count") << "--insert logits ADD" << "needs its input 1";
        QTest::newRow("fixed") << "--set-quantization y 0.01 0" << "always gives the scale 0.00390625";
        QTest::newRow("fixed range") << "--set-range y 0 2" << "a fixed range";
        QTest::newRow("weights") << "--set-quantization w 0.01,0.02 3" << "zero point is not 0";
        QTest::newRow("bias") << "--set-quantization b 0.005,0.5 0" << "the input times that of the weights";
        QTest::newRow("bias type") << "--convert b int64" << "takes only int32";
        QTest::newRow("overflow") << "--set-range flat 0 1e-6" << "do not fit int32";
        QTest::newRow("empty") << "--set-range flat 2 1" << "below the maximum";
        QTest::newRow("no scale") << "--set-range shape 0 1" << "no range to set";
    }

    void anEditThatTheRuntimeCannotTakeIsRefused()
    {
        QFETCH(const QString, edits);
        QFETCH(const QString, reason);
        const QString said = cli("edit quantised.tflite -o e.tflite " + edits);
        QVERIFY2(said.startsWith("status 2") && !QFile::exists("e.tflite"), qPrintable(said));
        VERIFY_CONTAINS(said, reason);
    }

    void aScaleOnFloatsTroublesOnlyKernelsThatCompareIt()
    {
        const auto faultsOf = [](const QString& op) {
            Graph graph{.inputs = {0}, .outputs = {1}};
            graph.values = {{"x", "x", {ElementType::Float32, {2}}},
                            {"y", "y", {ElementType::Float32, {1, 2}}}};
            graph.values[0].tensor.quantization = {{0.3F}, {3}};
            graph.nodes.push_back(
                {.op = std::make_shared<const Operator>(Operator{op}), .inputs = {0}, .outputs = {1}});
            Model model = openDocument("dense.tflite")->models[0];
            model.graphs = {graph};
            return std::ranges::count(brokenRules(tfliteRules(), model, 0), "sharing", &Problem::rule);
        };
        QCOMPARE(faultsOf("PACK"), 1);
        QCOMPARE(faultsOf("RESHAPE"), 0);
    }

    void aLoopsConditionMustStayOneValue()
    {
        VERIFY_CONTAINS(
            cli("edit " + projectFile("tests/fixtures/loop.tflite") + " -o e.tflite --input-shape 2"),
            "make the file invalid");
    }

    void aFaultThatTheFileCameWithBlocksNoSave()
    {
        VERIFY_CONTAINS(cli("edit quantised.tflite -o bad.tflite --force --insert logits NEG"), "takes only");
        VERIFY_CONTAINS(cli("verify bad.tflite"), "status 1");
        QVERIFY(!cli("edit bad.tflite -o e.tflite --bypass 0 --rename logits scores").startsWith("status"));
        VERIFY_CONTAINS(cli("edit bad.tflite -o e.tflite --insert x NEG"), "status 2");
        QCOMPARE(cli("edit bad.tflite -o e.tflite --bypass logits/neg"), "");
    }

    void float16WeightsGetTheirDequantize()
    {
        const DocumentPtr model = edited("dense.tflite", "--convert w float16");
        QCOMPARE(operatorsOf(model), "DEQUANTIZE:3 DEQUANTIZE:3 FULLY_CONNECTED ABS ADD");
        QCOMPARE(tensorIn(model, "b").type, ElementType::Float16);
        VERIFY_CONTAINS(cli("run e.tflite -i 1,2,f32=3,5"), "[7, 11]");
        VERIFY_CONTAINS(cli("edit e.tflite -o f.tflite --add-output w/float32"), "cannot give as an output");
        QCOMPARE(operatorsOf(edited("e.tflite", "--convert b float32")), "FULLY_CONNECTED ABS ADD");
        VERIFY_CONTAINS(cli("run e.tflite -i 1,2,f32=3,5"), "[7, 11]");
    }

    void anInsertedNodeGetsItsTypeAndVersion()
    {
        addMetadata("dense.tflite", "min_runtime_version", "1.5.0");
        const DocumentPtr model = edited(
            "dense.tflite",
            "--insert y BROADCAST_TO --operand 2,i32=3,2 --insert y/broadcast_to ARG_MAX --operand i32=1");
        QCOMPARE(operatorsOf(model), "FULLY_CONNECTED ABS ADD BROADCAST_TO:2 ARG_MAX");
        QCOMPARE(typeAndShapeText(tensorIn(model, "y/broadcast_to/arg_max")), "int64[3]");
        QCOMPARE(metadataOf(model, "min_runtime_version"), QByteArray("2.5.0").leftJustified(16, '\0'));
        QCOMPARE(
            tensorIn(edited("dense.tflite", "--insert y CAST --set-option 3 out_data_type INT32"), "y/cast")
                .type,
            ElementType::Int32);
        QCOMPARE(operatorsOf(edited("dense.tflite", "--set-option 0 keep_num_dims true")),
                 "FULLY_CONNECTED:5 ABS ADD");
    }

    void nodesLeftDeadGoAfterTheLastEdit()
    {
        QCOMPARE(operatorsOf(edited("dense.tflite", "--bypass 2")), "FULLY_CONNECTED");
        QCOMPARE(operatorsOf(edited("dense.tflite", "--rewire 2 0 size --rewire 2 1 layer")),
                 "FULLY_CONNECTED ABS ADD");
    }

    void aBatchSizeCarriesThroughAFixedReshape()
    {
        const DocumentPtr model = edited("quantised.tflite", "--input-shape 3,1,2");
        QCOMPARE(tensorIn(model, "flat").shape, (Shape{3, 2}));
        QCOMPARE(tensorIn(model, "y").shape, (Shape{3, 2}));
        VERIFY_CONTAINS(cli("edit quantised.tflite -o e.tflite --input-shape 1,2,2"), "status 2");
    }

    void aReshapeThatTheBatchDoesNotReachStays()
    {
        QCOMPARE(cli("edit dense.tflite -o m.tflite --insert y SUM --operand i32=0 --insert y/sum "
                     "EXPAND_DIMS --operand i32=0 "
                     "--insert y/sum/expand_dims RESHAPE --operand 2,i32=1,-1"),
                 "");
        QCOMPARE(tensorIn(edited("m.tflite", "--input-shape 2,2"), "y/sum/expand_dims/reshape").shape,
                 (Shape{1, 2}));
    }

    void labelsAndNormalisationFollowTheirPorts()
    {
        const DocumentPtr model = edited("shapes.tflite", "--add-output edges --insert scores RELU");
        const Graph& graph = model->models[0].graphs[0];
        QVERIFY(graph.values[graph.inputs[0]].hints->isImage);
        QVERIFY(graph.values[graph.outputs[0]].hints->labels &&
                !graph.values[graph.outputs[1]].hints->labels);
        const DocumentPtr part = edited("shapes.tflite", "--extract-from edges");
        QVERIFY(!part->valueAt(*findValue(*part, "edges")).hints->isImage);
        QVERIFY(part->valueAt(*findValue(*part, "scores")).hints->labels);
    }

    void aMemoryPlanKeepsTheOffsetsThatStillHold()
    {
        // x, w, b, layer, size, y: y takes the place of x, which is dead by then.
        addMetadata("dense.tflite", "OfflineMemoryAllocation", planOf({1, 0, 6, 0, -1, -1, 16, 32, 0}));
        QCOMPARE(metadataOf(edited("dense.tflite", "--insert size NEG"), "OfflineMemoryAllocation"),
                 planOf({1, 0, 7, 0, -1, -1, 16, 32, 0, -1}));
        QCOMPARE(metadataOf(edited("dense.tflite", "--add-output x"), "OfflineMemoryAllocation"),
                 planOf({1, 0, 6, -1, -1, -1, 16, 32, 0}));
    }

    void controlEdgesBridgeANodeThatIsGone()
    {
        addMetadata("quantised.tflite", "model_control_dependencies",
                    QByteArray::fromHex("01 01 02 0002 0206"));
        QCOMPARE(metadataOf(edited("quantised.tflite", "--bypass 1"), "model_control_dependencies"),
                 QByteArray::fromHex("01 01 01 0004"));
        addMetadata("quantised.tflite", "model_control_dependencies", QByteArray::fromHex("01 01 02 00"));
        VERIFY_CONTAINS(cli("edit quantised.tflite -o e.tflite --bypass 1"),
                        "would lose the metadata model_control_dependencies");
    }

    void aSplitModelStreamsAsTheWhole()
    {
        QCOMPARE(cli("edit sums.tflite -o p --split first"), "");
        QCOMPARE(cli("edit --new npz -o items.npz --add x:3,1,f32=1,2,3"), "");
        QCOMPARE(runCli({"run", "p", "-i", "@items.npz:x", "--feed", "-o", "sums.npz"}).status, 0);
        const EntryPtr sums = findEntry(*openDocument("sums.npz"), "model1/second");
        QVERIFY(sums && sums->feed);
        QCOMPARE(numbersOf(sums->feed->item(2)), std::vector<double>{10});
    }

    void aTestCaseFollowsThePackagesPorts()
    {
        QCOMPARE(cli("edit --new nnpackage -o p --add dense.tflite --add-output layer"), "");
        QCOMPARE(cli("edit --new npz -o in.npz --add x:1,2,f32=3,5"), "");
        QCOMPARE(cli("edit --new npz -o out.npz --add y:1,2,f32=7,11 --add layer:1,2,f32=4,6"), "");
        QCOMPARE(cli("edit p -o p --store-test-case in.npz out.npz"), "");
        VERIFY_CONTAINS(cli("edit p -o q --remove-output y"), "from before these edits");
        QCOMPARE(runCli({"run", "q", "--test-case"}).status, 0);
        VERIFY_CONTAINS(cli("edit p -o r --add-output size"), "would lose the package's test case");
    }

    void menusGetOnlyWhatCanWork()
    {
        const DocumentPtr model = openDocument("quantised.tflite");
        const QStringList operators =
            insertableOperators(model->models[0], model->valueAt(*findValue(*model, "flat")));
        QVERIFY(operators.contains("TANH") && !operators.contains("NEG") &&
                !operators.contains("STABLEHLO_ABS"));
        const Graph& graph = model->models[0].graphs[0];
        QCOMPARE(keysToRewireTo(graph, graph.nodes[0]), (QStringList{"x", "w"}));
        QCOMPARE(workingTypesOf(*model, *findValue(*model, "b")), QStringList{"int32"});
        QVERIFY(hasFixedScale(*model, *findValue(*model, "y")) &&
                !hasFixedScale(*model, *findValue(*model, "logits")));
    }

    void aPartLiesBetweenItsPickedNodes()
    {
        const DocumentPtr model = openDocument("quantised.tflite");
        const PartEdge edge = edgeOfPart(model->models[0].graphs[0], {2, 0});
        QCOMPARE(edge.nodes, (std::vector{0, 1, 2}));
        QCOMPARE(edge.from, std::vector{findValue(*model, "x")->value});
        QCOMPARE(edge.to, std::vector{findValue(*model, "logits")->value});
    }

    void onnxScalesAndBatchesFollowToo()
    {
        if (cli("run batch.onnx --random 0").contains("Install"))
            QSKIP("ONNX Runtime is not installed.");
        const DocumentPtr ranged = edited("layers.onnx", "--set-range x_real 0 25.5");
        QCOMPARE(tensorIn(ranged, "flat_stored").quantization, (Quantization{{0.1F}, {0}}));
        QCOMPARE(numbersOf(tensorIn(ranged, "b")), (std::vector<double>{1000, -2000}));
        VERIFY_CONTAINS(cli("run e.onnx -i 1,1,2,f32=3,5"), "[4, 6]");

        QCOMPARE(tensorIn(edited("batch.onnx", "--input-shape 3,1,2"), "y").shape, (Shape{3, 2}));
        const DocumentPtr open = edited("batch.onnx", "--input-shape N,1,2");
        QCOMPARE(dimensionsText(open->valueAt(*findValue(*open, "y"))), "N×2");
        VERIFY_CONTAINS(cli("edit batch.onnx -o e.onnx --input-shape 1,2,2"), "does not fit its fixed shape");
        VERIFY_CONTAINS(cli("edit batch.onnx -o e.onnx --force --input-shape 1,2,2"), "fixed shape");
        VERIFY_CONTAINS(cli("verify e.onnx"), "status 1");
        QCOMPARE(operatorsOf(edited("batch.onnx", "--convert k float16")).count("Cast"), 1);
        VERIFY_CONTAINS(cli("run e.onnx -i 1,1,2,f32=3,5"), "[6, 10]");
    }
};

NETLOUPE_SUITE(ConsequencesTest)
#include "tst_consequences.moc"
