#include "tests/runtime/RunnableNetwork.h"

#include "io/Formats.h"
#include "model/document/Ports.h"
#include "model/tensor/Conversions.h"

#include "runtime/compute/Simd.h"
#include <cmath>
#include <random>

using namespace netloupe;
using namespace netloupe::test;

class ArithmeticTest : public QObject {
    Q_OBJECT

    struct OverflowListener final : RunObserver {
        bool wants(const Place&) const override { return false; }
        void valueComputed(const Place&, const Tensor&) override {}
        void nodeFinished(const Place&, std::chrono::nanoseconds) override {}
        void overflowed(const NodeError& overflow) override { messages << overflow.message(); }

        QStringList messages;
    };

    /// With the dialect whose tables say which nodes a delegate takes.
    static std::vector<double> inFloat16(const RunnableNetwork& network, const Tensor& input,
                                         RunObserver* observer = nullptr)
    {
        Document document = *network.document();
        document.models[0].dialect =
            openDocument(projectFile("tests/fixtures/affine.tflite"))->models[0].dialect;
        const auto runner =
            makeRunner(std::make_shared<Document>(document), {.arithmetic = Arithmetic::Float16});
        return numbersOf(runner->run(std::span(&input, 1), observer)[0]);
    }

private Q_SLOTS:
    /// TFLite and a build of TFLite Micro gave the outputs, on nodes where the reference kernels give others.
    void equalsTheRuntimesWhereTheyDepartFromTheReference()
    {
        const DocumentPtr cases = openDocument(projectFile("tests/fixtures/targets/arithmetics.npz"));
        int count = 0;
        for (const EntryPtr& stored : cases->entries) {
            if (!stored->key.endsWith(" model"))
                continue;
            const QString name = stored->key.chopped(5);
            const Array bytes = stored->tensor.read();
            const DocumentPtr model = openBlob(
                {},
                {.bytes = memoryBytes({reinterpret_cast<const char*>(bytes.bytes.data()), bytes.count()})});
            std::vector<Tensor> inputs;
            for (const Port& port : portsOf(*model).inputs)
                inputs.push_back(findEntry(*cases, name + port.value.key)->tensor);
            const auto outputIn = [&](Arithmetic arithmetic) {
                return numbersOf(makeRunner(model, {.arithmetic = arithmetic})->run(inputs, nullptr)[0]);
            };
            const std::vector<double> expected = numbersOf(findEntry(*cases, name + "output")->tensor);
            const auto arithmetic =
                Arithmetic(QString(arithmeticWords).split('|').indexOf(name.section(' ', 0, 0)));
            QVERIFY2(outputIn(arithmetic) == expected, qPrintable(name));
            QVERIFY2(outputIn(Arithmetic::Reference) != expected, qPrintable(name));
            ++count;
        }
        QVERIFY(count > 40);
    }

    void float16RoundsInputsWeightsAndResults()
    {
        RunnableNetwork network;
        network.input("x", {3})
            .constant("c", floats({3}, {1, 0.1F, 0}))
            .node("ADD", {"x", "c"}, {"y"})
            .outputs({"y"});
        // 2049 lies midway between 2048 and 2050, and 3e-8 is past half of the smallest float16.
        QCOMPARE(inFloat16(network, floats({3}, {2048, 0, 3e-8F})),
                 (std::vector<double>{2048, 1638.0 / 16384, 0x1p-24}));
    }

    void eachInstructionSetRoundsAsFloat16Does()
    {
        std::mt19937 random(5); // NOLINT(cert-msc32-c,cert-msc51-cpp)
        std::vector<float> values(4001);
        for (float& value : values)
            value = std::ldexp(float(int(random() % 16384) - 8192), int(random() % 48) - 42);
        const std::vector<double> expected =
            numbersOf(converted(floats({4001}, values), ElementType::Float16));
        // Loops read past their input, and must not take what lies there for an overflow.
        values.resize(4001 + 16, 1e9F);
        for (const interpreter::SimdLoops* loops : interpreter::availableSimdLoops()) {
            std::vector<float> rounded(4001);
            QVERIFY(loops->roundToHalves(values.data(), 4001, rounded.data()));
            QCOMPARE(std::vector<double>(rounded.begin(), rounded.end()), expected);
            const std::array<float, 19> edges{-65519, HUGE_VALF, NAN, 65520};
            QVERIFY(!loops->roundToHalves(edges.data(), 3, rounded.data()) && std::isnan(rounded[2]));
            QVERIFY(loops->roundToHalves(edges.data(), 4, rounded.data()));
        }
    }

    void float16NamesTheFirstOverflowAndLeavesOtherNodesAlone()
    {
        RunnableNetwork network;
        network.input("x", {2}).node("SQUARE", {"x"}, {"a"}).node("NEG", {"a"}, {"y"}).outputs({"y"});
        OverflowListener listener;
        QCOMPARE(inFloat16(network, floats({2}, {255, 256}), &listener),
                 (std::vector<double>{-65024, -HUGE_VAL}));
        QCOMPARE(listener.messages.size(), 1);
        VERIFY_CONTAINS(listener.messages[0], "Node 0 (SQUARE");

        // The delegate takes no tensor of five axes.
        RunnableNetwork onCpu;
        onCpu.input("x", {1, 1, 1, 1, 1}).node("SQUARE", {"x"}, {"y"}).outputs({"y"});
        QCOMPARE(inFloat16(onCpu, floats({1, 1, 1, 1, 1}, {257})), std::vector<double>{66049});
    }
};

NETLOUPE_SUITE(ArithmeticTest)
#include "tst_arithmetics.moc"
