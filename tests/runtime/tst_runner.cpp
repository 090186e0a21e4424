#include "tests/runtime/RunnableNetwork.h"

#include "runtime/ShapeInference.h"

#include <cmath>

using namespace netloupe;
using namespace netloupe::test;
using Numbers = std::vector<double>;

class RunnerTest : public QObject {
    Q_OBJECT

    /// y = (x + 1) * 2, and z = -y
    static RunnableNetwork chain()
    {
        return RunnableNetwork()
            .input("x", {2})
            .constant("one", floats({}, {1}))
            .constant("two", floats({}, {2}))
            .node("ADD", {"x", "one"}, {"sum"})
            .node("MUL", {"sum", "two"}, {"y"})
            .node("NEG", {"y"}, {"z"})
            .outputs({"y", "z"});
    }

    /// Appends the vector to itself until it has `limit` elements or more.
    static RunnableNetwork doublingLoop(std::int32_t limit)
    {
        return RunnableNetwork()
            .input("x", {1})
            .node("WHILE", {"x"}, {"y"}, {option("cond_subgraph_index", 1), option("body_subgraph_index", 2)})
            .outputs({"y"})
            .subgraph()
            .input("x", {1})
            .constant("limit", ints({}, {limit}))
            .value("size", ElementType::Int32)
            .value("goOn", ElementType::Bool)
            .node("SHAPE", {"x"}, {"size"})
            .node("LESS", {"size", "limit"}, {"goOn"})
            .outputs({"goOn"})
            .subgraph()
            .input("x", {1})
            .node("CONCATENATION", {"x", "x"}, {"twice"})
            .outputs({"twice"});
    }

    /// Adds its input to a variable that starts at 10.
    static RunnableNetwork accumulator()
    {
        const Attributes name{{"shared_name", QString("total")}};
        return RunnableNetwork()
            .input("x", {})
            .value("handle", ElementType::Resource)
            .node("CALL_ONCE", {}, {}, {option("init_subgraph_index", 1)})
            .node("VAR_HANDLE", {}, {"handle"}, name)
            .node("READ_VARIABLE", {"handle"}, {"before"})
            .node("ADD", {"before", "x"}, {"after"})
            .node("ASSIGN_VARIABLE", {"handle", "after"}, {})
            .outputs({"after"})
            .subgraph()
            .constant("ten", floats({}, {10}))
            .value("handle", ElementType::Resource)
            .node("VAR_HANDLE", {}, {"handle"}, name)
            .node("ASSIGN_VARIABLE", {"handle", "ten"}, {});
    }

    static NodeError nodeErrorOf(const std::function<void()>& action)
    {
        try {
            action();
        } catch (const NodeError& error) {
            return error;
        }
        return {{}, {}};
    }

private Q_SLOTS:
    void theObserverSeesEveryValueAndNode()
    {
        Recorder recorder;
        const auto outputs = chain().run({floats({2}, {1, 2})}, {}, &recorder);
        QCOMPARE(numbersOf(outputs[1]), (Numbers{-4, -6}));
        QCOMPARE(recorder.values[chain().place("sum")].at(0), (Numbers{2, 3}));
        QCOMPARE(recorder.nodes, (std::vector<Place>{{0, 0, 0}, {0, 0, 1}, {0, 0, 2}}));
    }

    void aNewInputShapeIsCarriedThrough()
    {
        const auto runner = makeRunner(chain().document());
        runner->run(std::vector{floats({2}, {1, 2})}, nullptr);
        const Tensor y = runner->run(std::vector{floats({3, 1}, {0, 1, 2})}, nullptr)[0];
        QCOMPARE(y.shape, (Shape{3, 1}));
        QCOMPARE(numbersOf(y), (Numbers{2, 4, 6}));
    }

    void wrongInputsAreNamed()
    {
        VERIFY_CONTAINS(errorOf([] { chain().run({ints({2}, {1, 2})}); }),
                        "\"x\" takes float32, but was given int32");
        VERIFY_CONTAINS(errorOf([] { chain().run({}); }), "number of inputs is 0, but must be 1");
    }

    void aRunGoesAroundOperatorsThatWeLack()
    {
        const RunnableNetwork network = RunnableNetwork()
                                            .input("x", {1})
                                            .node("Mystery", {"x"}, {"a"})
                                            .node("NEG", {"a"}, {"b"})
                                            .node("NEG", {"x"}, {"c"})
                                            .node("Riddle", {"c"}, {"d"})
                                            .outputs({"b", "d"});
        QCOMPARE(unsupportedOperators(*network.document()), (QStringList{"Mystery", "Riddle"}));
        Recorder recorder;
        const NodeError error = nodeErrorOf([&] { network.run({floats({1}, {5})}, {}, &recorder); });
        VERIFY_CONTAINS(error.message(), "Node 0 (Mystery \"a\")");
        VERIFY_CONTAINS(error.message(), "Mystery, Riddle");
        QCOMPARE(recorder.values.size(), 1U);
        QCOMPARE(recorder.values[network.place("c")].at(0), Numbers{-5});
    }

    void wiringFaultsNameTheNode()
    {
        const auto errorWith = [](const QStringList& inputs, const QString& output) {
            return errorOf([&] {
                RunnableNetwork()
                    .input("x", {})
                    .node("NEG", inputs, {output})
                    .outputs({output})
                    .run({floats({}, {1})});
            });
        };
        VERIFY_CONTAINS(errorWith({"ghost"}, "y"),
                        "Node 0 (NEG \"y\"): Its input \"ghost\" is not a constant");
        VERIFY_CONTAINS(errorWith({"x"}, "x"), "Its output \"x\" already has values");
        VERIFY_CONTAINS(errorWith({"x", "x"}, "y"), "number of inputs is 2, but must be 1");
        VERIFY_CONTAINS(errorWith({""}, "y"), "Input 0 is missing");
    }

    void shapesThatDependOnDataFollowIt()
    {
        const auto runner = makeRunner(RunnableNetwork()
                                           .input("size", {1}, ElementType::Int32)
                                           .constant("seven", floats({}, {7}))
                                           .node("FILL", {"size", "seven"}, {"y"})
                                           .outputs({"y"})
                                           .document());
        for (const std::int32_t size : {2, 0, 3})
            QCOMPARE(numbersOf(runner->run(std::vector{ints({1}, {size})}, nullptr)[0]), Numbers(size, 7));
    }

    void aLoopReportsEachPass()
    {
        Recorder recorder;
        QCOMPARE(numbersOf(doublingLoop(5).run({floats({1}, {3})}, {}, &recorder)[0]), Numbers(8, 3));
        const Place twice{.model = 0, .graph = 2, .value = 1};
        QCOMPARE(recorder.values[twice], (std::vector{Numbers(2, 3), Numbers(4, 3), Numbers(8, 3)}));
    }

    void aBranchGivesItsOwnShape()
    {
        const auto runner = makeRunner(
            RunnableNetwork()
                .input("flag", {}, ElementType::Bool)
                .input("x", {1})
                .node("IF", {"flag", "x"}, {"y"},
                      {option("then_subgraph_index", 1), option("else_subgraph_index", 2)})
                .outputs({"y"})
                .subgraph()
                .input("x", {1})
                .node("CONCATENATION", {"x", "x"}, {"y"})
                .outputs({"y"})
                .subgraph()
                .input("x", {1})
                .node("STABLEHLO_COMPOSITE", {"x"}, {"y"}, {option("decomposition_subgraph_index", 3)})
                .outputs({"y"})
                .subgraph()
                .input("x", {1})
                .node("NEG", {"x"}, {"y"})
                .outputs({"y"})
                .document());
        const auto resultFor = [&](double flag) {
            const Tensor condition =
                Tensor::fromArray(Array::fromDoubles(ElementType::Bool, {}, Numbers{flag}));
            return numbersOf(runner->run(std::vector{condition, floats({1}, {3})}, nullptr)[0]);
        };
        QCOMPARE(resultFor(1), (Numbers{3, 3}));
        QCOMPARE(resultFor(0), Numbers{-3});
    }

    void aRecurrentStateFollowsTheBatchSizeAndIsReset()
    {
        const auto runner = makeRunner(RunnableNetwork()
                                           .input("x", {1, 1})
                                           .constant("one", floats({1, 1}, {1}))
                                           .constant("zero", floats({1}, {0}))
                                           .variable("state", {1, 1})
                                           .node("RNN", {"x", "one", "one", "zero", "state"}, {"y"})
                                           .outputs({"y"})
                                           .document());
        const auto add = [&](const std::vector<float>& x) {
            return numbersOf(runner->run(std::vector{floats({std::ssize(x), 1}, x)}, nullptr)[0]);
        };
        add({1});
        QCOMPARE(add({2}), Numbers{3});
        runner->resetState();
        QCOMPARE(add({2}), Numbers{2});
        add({1, 10});
        QCOMPARE(add({1, 10}), (Numbers{2, 20}));
    }

    void stringsAreMovedAndCompared()
    {
        const Tensor words = Tensor::fromArray({ElementType::String, {3}, {}, {"a", "bb", "a"}});
        const auto outputs = RunnableNetwork()
                                 .input("x", {3}, ElementType::String)
                                 .constant("order", ints({3}, {2, 2, 1}))
                                 .value("picked", ElementType::String)
                                 .value("same", ElementType::Bool)
                                 .node("GATHER", {"x", "order"}, {"picked"})
                                 .node("EQUAL", {"x", "picked"}, {"same"})
                                 .outputs({"picked", "same"})
                                 .run({words});
        QCOMPARE(outputs[0].read().strings, (std::vector<QByteArray>{"a", "a", "bb"}));
        QCOMPARE(numbersOf(outputs[1]), (Numbers{1, 0, 0}));
    }

    void aGraphThatCallsItselfIsRefused()
    {
        const RunnableNetwork network =
            RunnableNetwork().input("x", {}).node("STABLEHLO_COMPOSITE", {"x"}, {"y"}).outputs({"y"});
        VERIFY_CONTAINS(errorOf([&] { network.run({floats({}, {1})}); }), "Subgraph 0 calls itself");
    }

    void stateIsKeptUntilItIsReset()
    {
        const auto runner = makeRunner(accumulator().document());
        const auto add = [&](float x) {
            return numbersOf(runner->run(std::vector{floats({}, {x})}, nullptr)[0]);
        };
        QCOMPARE(add(1), Numbers{11});
        QCOMPARE(add(2), Numbers{13});
        runner->resetState();
        QCOMPARE(add(5), Numbers{15});
    }

    void anObserverCanEndTheRunFromInsideALoop()
    {
        struct Impatient final : RunObserver {
            bool wants(const Place&) const override { return false; }
            void valueComputed(const Place&, const Tensor&) override {}
            void nodeFinished(const Place&, std::chrono::nanoseconds) override { throw Error("disk full"); }
        } observer;
        const auto runner = makeRunner(doublingLoop(4).document());
        const std::vector inputs{floats({1}, {3})};
        QCOMPARE(errorOf([&] { runner->run(inputs, &observer); }), "disk full");
        QCOMPARE(runner->run(inputs, nullptr)[0].count(), 4);
    }

    void aRunEndsAtTheChosenNode()
    {
        const auto outputs = chain().run({floats({2}, {1, 2})}, {.lastNode = Place{0, 0, 1}});
        QCOMPARE(numbersOf(outputs[0]), (Numbers{4, 6}));
        QVERIFY(!outputs[1].hasValues());
    }

    void overridesReplaceActivationsAndConstants()
    {
        const RunnableNetwork network = chain();
        const auto y = [&](const QString& name, const Tensor& tensor) {
            return numbersOf(
                network.run({floats({2}, {1, 2})}, {.overrides = {{network.place(name), tensor}}})[0]);
        };
        QCOMPARE(y("sum", floats({3}, {5, 6, 7})), (Numbers{10, 12, 14}));
        QCOMPARE(y("two", floats({}, {10})), (Numbers{20, 30}));
        QCOMPARE(y("x", floats({1}, {0})), Numbers{2});
        VERIFY_CONTAINS(errorOf([&] { y("sum", ints({}, {1})); }), "int32 values cannot replace it");
    }

    void anOverrideStandsInForAnOperatorThatWeLack()
    {
        const RunnableNetwork network = RunnableNetwork()
                                            .input("x", {})
                                            .node("Mystery", {"x"}, {"a"})
                                            .node("NEG", {"a"}, {"y"})
                                            .outputs({"y"});
        QCOMPARE(numbersOf(network.run({floats({}, {1})},
                                       {.overrides = {{network.place("a"), floats({}, {4})}}})[0]),
                 Numbers{-4});
    }

    void theFirstInfinityStopsTheRunAtItsNode()
    {
        Recorder recorder;
        const NodeError error = nodeErrorOf(
            [&] { chain().run({floats({2}, {1, 3e38F})}, {.stopAtNonFinite = true}, &recorder); });
        QCOMPARE(error.node(), (Place{0, 0, 1}));
        VERIFY_CONTAINS(error.message(), "NaN: 0, infinite: 1, of 2");
        QVERIFY(std::isinf(recorder.values[chain().place("y")].at(0)[1]));
        QVERIFY(!recorder.values.contains(chain().place("z")));
    }

    void anInfiniteInputGivesTheLargestFloatAsInTflite()
    {
        constexpr float largest = std::numeric_limits<float>::max();
        Recorder recorder;
        chain().run({floats({2}, {-std::numeric_limits<float>::infinity(), 1})}, {}, &recorder);
        QCOMPARE(recorder.values[chain().place("sum")].at(0), (Numbers{-largest, 2}));
    }

    void aRunPastTheMemoryLimitIsRefusedBeforeItStarts()
    {
        const RunnableNetwork network = RunnableNetwork()
                                            .input("x", {})
                                            .constant("size", ints({2}, {1024, 1024}))
                                            .node("NEG", {"x"}, {"minus"})
                                            .node("FILL", {"size", "minus"}, {"large"})
                                            .node("NEG", {"large"}, {"y"})
                                            .outputs({"y"});
        Recorder recorder;
        VERIFY_CONTAINS(errorOf([&] { network.run({floats({}, {1})}, {.memoryLimit = 5 << 20}, &recorder); }),
                        bytesText(8 << 20));
        QVERIFY(recorder.nodes.empty());
        QCOMPARE(network.run({floats({}, {1})}, {.memoryLimit = 9 << 20})[0].count(), 1 << 20);
    }

    void aLoopThatOutgrowsTheMemoryLimitIsStopped()
    {
        const QString error =
            errorOf([] { doublingLoop(INT32_MAX).run({floats({1}, {3})}, {.memoryLimit = 1 << 20}); });
        QVERIFY2(error.startsWith("Node 0 of subgraph 2 (CONCATENATION") &&
                     error.contains("the limit is " + bytesText(1 << 20)),
                 qPrintable(error));
    }

    void shapesAreInferredThroughShapeArithmetic()
    {
        const RunnableNetwork network = RunnableNetwork()
                                            .input("x", {2, 3, 4})
                                            .input("size", {2}, ElementType::Int32)
                                            .constant("first", ints({1}, {0}))
                                            .value("shape", ElementType::Int32)
                                            .value("reversed", ElementType::Int32)
                                            .node("SHAPE", {"x"}, {"shape"})
                                            .node("REVERSE_V2", {"shape", "first"}, {"reversed"})
                                            .node("RESHAPE", {"x", "reversed"}, {"y"})
                                            .node("EQUAL", {"y", "y"}, {"same"})
                                            .node("RESHAPE", {"x", "size"}, {"open"})
                                            .node("ADD", {"x", "y"}, {"bad"});
        const InferredShapes inferred = inferShapes(network.model());
        const auto of = [&](const char* name) { return inferred.values[0][network.place(name).value]; };
        QCOMPARE(of("y").value().shape, (Shape{4, 3, 2}));
        QCOMPARE(of("same").value().type, ElementType::Bool);
        QVERIFY(!of("open") && !of("bad"));
        QCOMPARE(inferred.problems.size(), 1U);
        QCOMPARE(inferred.problems[0].place, (Place{0, 0, 5}));
        VERIFY_CONTAINS(inferred.problems[0].message, "[2,3,4] and [4,3,2] cannot be broadcast");
    }

    void aLoopVariableThatGrowsHasNoInferredShape()
    {
        const InferredShapes inferred = inferShapes(doublingLoop(5).model());
        QVERIFY(inferred.values[0][0] && !inferred.values[0][1]);
        QVERIFY(inferred.problems.empty());
    }
};

NETLOUPE_SUITE(RunnerTest)
#include "tst_runner.moc"
