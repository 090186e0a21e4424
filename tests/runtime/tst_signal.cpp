#include "tests/runtime/RunnableNetwork.h"

using namespace netloupe;
using namespace netloupe::test;

// Expected values are by hand, and the transform's from numpy.fft.rfft.
class SignalTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<double>;

    static Tensor typed(ElementType type, const Numbers& numbers, const Shape& shape = {})
    {
        return Tensor::fromArray(
            Array::fromDoubles(type, shape.empty() ? Shape{std::ssize(numbers)} : shape, numbers));
    }

    static Tensor shorts(const Numbers& numbers, const Shape& shape = {})
    {
        return typed(ElementType::Int16, numbers, shape);
    }
    static Tensor levels(const Numbers& numbers) { return typed(ElementType::UInt32, numbers); }

    /// All outputs of one node, for each item in turn. After a reset, the first item must give the same
    /// again.
    static Numbers outputsOf(const QString& op, const std::vector<Tensor>& items,
                             const std::vector<ElementType>& types, const Attributes& options = {},
                             const std::vector<Tensor>& constants = {})
    {
        RunnableNetwork net;
        net.input("x", items[0].shape, items[0].type);
        QStringList inputs{"x"};
        QStringList outputs;
        for (const Tensor& constant : constants)
            net.constant(inputs.emplace_back('c' + toText(inputs.size())), constant);
        for (const ElementType type : types)
            net.value(outputs.emplace_back('y' + toText(outputs.size())), type);
        const auto runner = makeRunner(net.node(op, inputs, outputs, options).outputs(outputs).document());
        Numbers all;
        for (const Tensor& item : items) {
            for (const Tensor& output : runner->run({&item, 1}, nullptr))
                std::ranges::copy(numbersOf(output), std::back_inserter(all));
        }
        runner->resetState();
        const Numbers again = numbersOf(runner->run({items.data(), 1}, nullptr)[0]);
        return std::equal(again.begin(), again.end(), all.begin()) ? all : Numbers();
    }

    static constexpr ElementType i16 = ElementType::Int16;
    static constexpr ElementType u32 = ElementType::UInt32;

private Q_SLOTS:
    void framesAreWindowedAndScaled()
    {
        QCOMPARE(outputsOf("SignalWindow", {shorts({100, -3, 30000, 8})}, {i16}, {option("shift", 2)},
                           {shorts({8, 2})}),
                 (Numbers{200, -2, 32767, 4}));
        QCOMPARE(
            outputsOf("SignalFftAutoScale", {shorts({3, -1000}), shorts({0, 0})}, {i16, ElementType::Int32}),
            (Numbers{96, -32000, 5, 0, 0, 0}));
    }

    void theTransformIsNumpysAndComesBack()
    {
        const Numbers values{1000, -2000, 3000, 500, 0, -700, 12000, 9};
        const Numbers bins{13809, 0, -266.43, 9572.05, -14000, 3209, 2266.43, -8427.95, 18191, 0};
        for (const ElementType type : {i16, ElementType::Int32, ElementType::Float32}) {
            const bool isFloat = type == ElementType::Float32;
            const Numbers there =
                outputsOf("SignalRfft", {typed(type, values)}, {type}, {option("fft_length", 8)});
            const Numbers back =
                outputsOf("SignalIrfft", {typed(type, bins)}, {type}, {option("fft_length", 8)});
            for (std::size_t i = 0; i < bins.size(); ++i)
                QVERIFY(std::abs(there.at(i) - bins[i] / (isFloat ? 1 : 8)) < (isFloat ? 0.01 : 2));
            for (std::size_t i = 0; i < values.size(); ++i)
                QVERIFY(std::abs(back.at(i) - values[i] * (isFloat ? 8 : 1)) < (isFloat ? 0.05 : 3));
        }
    }

    void spectraBecomeBands()
    {
        QCOMPARE(outputsOf("SignalEnergy", {shorts({1, 1, 3, -4, 5, 5})}, {u32},
                           {option("start_index", 1), option("end_index", 2)}),
                 (Numbers{0, 25, 0}));
        const auto bandOf = [](double lastBin) {
            return outputsOf(
                "SignalFilterBank", {levels({10, 100, 1000})}, {ElementType::UInt64},
                {option("num_channels", 1)},
                {shorts({1, 2, 3}), shorts({4, 5, 6}), shorts({0, lastBin}), shorts({0, 2}), shorts({2, 1})});
        };
        QCOMPARE(bandOf(2), (Numbers{4 * 10 + 5 * 100 + 3 * 1000}));
        QVERIFY_THROWS_EXCEPTION(Error, bandOf(3));
        QCOMPARE(outputsOf("SignalFilterBankSquareRoot",
                           {typed(ElementType::UInt64, {56, 57, 4294967295, 1e18})}, {u32}, {},
                           {ints({}, {1})}),
                 (Numbers{3, 4, 32767, 5e8}));
        // 64 ln 8 is 133.08, and 64 ln 8000 is 575.18.
        QCOMPARE(outputsOf("SignalFilterBankLog", {levels({0, 1, 1000})}, {i16},
                           {option("input_correction_bits", 3), option("output_scale", 64)}),
                 (Numbers{0, 133, 575}));
        QCOMPARE(outputsOf("SignalPCAN", {levels({64, 192})}, {u32}, {option("snr_shift", 1)},
                           {levels({1, 2}), shorts(Numbers(125, 128))}),
                 (Numbers{16, 128}));
    }

    void noiseIsFollowedFromRunToRun()
    {
        const Attributes halfAndHalf{option("num_channels", 1), option("smoothing", 8),
                                     option("one_minus_smoothing", 8), option("spectral_subtraction_bits", 4),
                                     option("min_signal_remaining", 2)};
        QCOMPARE(outputsOf("SignalFilterBankSpectralSubtraction",
                           {levels({160}), levels({160}), levels({40})}, {u32, u32}, halfAndHalf),
                 (Numbers{80, 80, 40, 120, 5, 80}));
    }

    void samplesWaitForLaterRuns()
    {
        const std::vector items{shorts({1, 2}), shorts({3, 4}), shorts({5, 6})};
        QCOMPARE(outputsOf("SignalDelay", items, {i16}, {option("delay_length", 3)}),
                 (Numbers{0, 0, 0, 1, 2, 3}));
        QCOMPARE(outputsOf("SignalFramer", items, {i16, ElementType::Bool},
                           {option("frame_size", 3), option("frame_step", 2)}),
                 (Numbers{0, 0, 0, 0, 1, 2, 3, 1, 3, 4, 5, 1}));
        QCOMPARE(outputsOf("SignalStacker", items, {i16, ElementType::Bool},
                           {option("num_channels", 2), option("stacker_left_context", 1),
                            option("stacker_step", 1)}),
                 (Numbers{1, 2, 1, 2, 1, 1, 2, 3, 4, 1, 3, 4, 5, 6, 1}));
        QCOMPARE(outputsOf("SignalOverlapAdd", {shorts({1, 2, 30000}, {1, 3}), shorts({30000, 5, 6}, {1, 3})},
                           {i16}, {option("frame_step", 2)}),
                 (Numbers{1, 2, 32767, 5}));
    }
};

NETLOUPE_SUITE(SignalTest)
#include "tst_signal.moc"
