#include "tests/runtime/RunnableNetwork.h"

using namespace netloupe;
using namespace netloupe::test;

class PackageTest : public QObject {
    Q_OBJECT

    using Values = std::vector<double>;

    static Model unary(const QString& op, const Shape& shape = {2}, ElementType type = ElementType::Float32,
                       const Quantization& quantization = {})
    {
        Model model = RunnableNetwork()
                          .input("x", shape, type, quantization)
                          .value("y", type, quantization)
                          .node(op, {"x"}, {"y"})
                          .outputs({"y"})
                          .model();
        model.graphs[0].values[1].tensor.shape = shape;
        return model;
    }

    static std::unique_ptr<Runner> runnerOf(const std::vector<Model>& models, const Package& package,
                                            const RunnerOptions& options = {})
    {
        return makeRunner(std::make_shared<Document>(Document{.models = models, .package = package}),
                          options);
    }

    /// The models run from the last to the first, which onert would refuse.
    static Package backwards(int count)
    {
        Package package{{{count - 1, 0, 0}}, {{0, 0, 0}}};
        for (int model = count - 1; model > 0; --model)
            package.edges.push_back({{model, 0, 0}, {model - 1, 0, 0}});
        return package;
    }

private Q_SLOTS:
    void modelsRunInTheOrderOfTheirEdges()
    {
        Recorder recorder;
        const auto outputs = runnerOf({unary("NEG"), unary("SQUARE")}, backwards(2))
                                 ->run(std::vector{floats({2}, {2, 3})}, &recorder);
        QCOMPARE(numbersOf(outputs[0]), (Values{-4, -9}));
        QCOMPARE(recorder.nodes, (std::vector<Place>{{1, 0, 0}, {0, 0, 0}}));
        QCOMPARE((recorder.values[{1, 0, -1, 1}].at(0)), (Values{4, 9}));
    }

    void edgesQuantiseAndDequantise()
    {
        const Model bytes = unary("RELU", {4}, ElementType::UInt8, {{0.5F}, {10}});
        Recorder recorder;
        const auto outputs = runnerOf({unary("NEG", {4}), bytes, unary("NEG", {4})}, backwards(3))
                                 ->run(std::vector{floats({4}, {-0.25F, -1.1F, 3, -1000})}, &recorder);
        QCOMPARE((recorder.values[{1, 0, -1, 1}].at(0)), (Values{11, 12, 10, 255}));
        QCOMPARE(numbersOf(outputs[0]), (Values{-0.5, -1, 0, -122.5}));
    }

    void shapesFollowTheEdges()
    {
        const auto shapeFor = [](const Shape& consumer, const Shape& given) {
            const Tensor input = Tensor::fromArray(Array::zeros(ElementType::Float32, given));
            return runnerOf({unary("NEG", consumer), unary("NEG", {1, 2, 3})}, backwards(2))
                ->run(std::vector{input}, nullptr)[0]
                .shape;
        };
        QCOMPARE(shapeFor({1, 2, 3}, {1, 3, 2}), (Shape{1, 3, 2}));
        QCOMPARE(shapeFor({1, 6}, {1, 2, 3}), (Shape{1, 6}));
        QCOMPARE(shapeFor({1, 6}, {4, 2, 3}), (Shape{4, 6}));
        VERIFY_CONTAINS(errorOf([&] { shapeFor({5}, {1, 2, 3}); }),
                        "carries the shape [1,2,3] to an input of the shape [5]");
    }

    void wrongWiringIsRefused()
    {
        const std::vector models{unary("NEG"), unary("NEG")};
        const auto errorFor = [&](const Package& package) {
            return errorOf([&] { runnerOf(models, package); });
        };
        VERIFY_CONTAINS(errorFor({{{0, 0, 0}}, {{1, 0, 0}}}), "1:0:0 is neither a package input nor");
        VERIFY_CONTAINS(errorFor({{{0, 0, 0}, {1, 0, 0}}, {}, {{{0, 0, 0}, {1, 0, 0}}}}),
                        "1:0:0 is fed twice");
        VERIFY_CONTAINS(errorFor({{}, {}, {{{0, 0, 0}, {1, 0, 0}}, {{1, 0, 0}, {0, 0, 0}}}}), "cycle");
        VERIFY_CONTAINS(
            errorOf([] { runnerOf({unary("NEG", {2}, ElementType::Int32), unary("NEG")}, backwards(2)); }),
            "cannot convert float32 to int32");
    }

    void aModelThatFailsLeavesTheOthersRunning()
    {
        const Package package{{{0, 0, 0}, {2, 0, 0}}, {{1, 0, 0}, {2, 0, 0}}, {{{0, 0, 0}, {1, 0, 0}}}};
        const auto runner = runnerOf({unary("Mystery"), unary("NEG"), unary("NEG")}, package);
        Recorder recorder;
        VERIFY_CONTAINS(errorOf([&] { runner->run(std::vector(2, floats({2}, {1, 2})), &recorder); }),
                        "model: Node 0 (Mystery");
        QCOMPARE(recorder.nodes, (std::vector<Place>{{2, 0, 0}}));
    }

    void aRunEndsAtANodeOfAnyModel()
    {
        Recorder recorder;
        const auto runner =
            runnerOf({unary("NEG"), unary("NEG")}, backwards(2), {.lastNode = Place{1, 0, 0}});
        QVERIFY(!runner->run(std::vector{floats({2}, {1, 2})}, &recorder)[0].hasValues());
        QCOMPARE(recorder.nodes, (std::vector<Place>{{1, 0, 0}}));
    }
};

NETLOUPE_SUITE(PackageTest)
#include "tst_package.moc"
