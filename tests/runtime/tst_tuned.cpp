#include "tests/support/Suite.h"

#include "runtime/compute/StoredProduct.h"

#include <random>

using namespace netloupe;
using namespace netloupe::interpreter;

/// Compares the vector loops of every processor that this one can stand in for with plain ones, on odd sizes.
class TunedTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random{1};

    std::int32_t between(std::int32_t low, std::int32_t high)
    {
        return low + std::int32_t(m_random() % (high - low + 1));
    }

    WindowAxis someAxis(bool isSingleTap)
    {
        if (isSingleTap)
            return WindowAxis::of(Padding::Valid, between(1, 9), 1, 1);
        const std::int64_t taps = between(1, 4);
        const std::int64_t dilation = between(0, 3) == 0 ? 2 : 1;
        return WindowAxis::of(Padding(between(0, 1)), (taps - 1) * dilation + between(1, 11), taps,
                              between(1, 3), dilation);
    }

    ConvolutionShape someShape()
    {
        const int kind = between(0, 4);
        ConvolutionShape shape{between(1, 2), someAxis(kind == 0), someAxis(kind == 0)};
        shape.groups = kind == 1 ? between(2, 37) : kind == 2 ? between(2, 3) : 1;
        shape.inputChannels = shape.groups * (kind == 1 ? 1 : between(1, kind == 0 ? 300 : 13));
        shape.outputChannels = shape.groups * between(1, kind == 1 ? 2 : 41);
        return shape;
    }

    std::vector<std::int32_t> someNumbers(std::int64_t count, std::int32_t low, std::int32_t high)
    {
        std::vector<std::int32_t> numbers(count);
        for (std::int32_t& number : numbers)
            number = between(low, high);
        return numbers;
    }

    static std::int64_t inputCount(const ConvolutionShape& shape)
    {
        return shape.batches * shape.rows.input * shape.columns.input * shape.inputChannels;
    }

    static Shape plainSums(const ConvolutionShape& shape, const std::vector<std::int32_t>& input,
                           std::int32_t zero, const std::vector<std::int32_t>& weights)
    {
        const auto& [batches, rows, columns, inputChannels, outputChannels, groups] = shape;
        const std::int64_t length = inputChannels / groups;
        Shape sums(batches * rows.output * columns.output * outputChannels);
        for (std::int64_t i = 0; i < std::ssize(sums); ++i) {
            const Shape at = indexAt({batches, rows.output, columns.output, outputChannels}, i);
            for (std::int64_t tap = 0; tap < rows.taps * columns.taps; ++tap) {
                const std::int64_t y =
                    at[1] * rows.stride - rows.padding + tap / columns.taps * rows.dilation;
                const std::int64_t x =
                    at[2] * columns.stride - columns.padding + tap % columns.taps * columns.dilation;
                if (y < 0 || y >= rows.input || x < 0 || x >= columns.input)
                    continue;
                const std::int64_t first = ((at[0] * rows.input + y) * columns.input + x) * inputChannels +
                                           at[3] / (outputChannels / groups) * length;
                for (std::int64_t k = 0; k < length; ++k)
                    sums[i] += std::int64_t(input[first + k] - zero) *
                               weights[at[3] * shape.depth() + tap * length + k];
            }
        }
        return sums;
    }

    /// Each kind of loop, also with four bytes to a word, which only some processors choose.
    static std::vector<SimdLoops> allLoops()
    {
        std::vector<SimdLoops> all;
        for (const SimdLoops* loops : availableSimdLoops()) {
            all.insert(all.end(), 2, *loops);
            all.back().prefersQuads = !loops->prefersQuads;
        }
        return all;
    }

    static Buffer bytesOf(const std::vector<std::int32_t>& numbers, Machine& machine)
    {
        Buffer buffer = machine.memory.zeros(std::ssize(numbers));
        std::ranges::transform(numbers, buffer.get(), [](std::int32_t number) { return std::byte(number); });
        return buffer;
    }

    static std::vector<std::int32_t> numbersIn(const Buffer& bytes, ElementType type, std::int64_t count)
    {
        std::vector<std::int32_t> numbers(count);
        widen(type, bytes.get(), count, numbers.data());
        return numbers;
    }

private Q_SLOTS:
    void floatConvolutionsEqualThePlainLoop()
    {
        // Small whole numbers add up exactly in any order.
        for (int round = 0; round < 60; ++round) {
            Machine machine(1 + round % 3, 0);
            const ConvolutionShape shape = someShape();
            const auto input = someNumbers(inputCount(shape), -9, 9);
            const auto weights = someNumbers(shape.outputChannels * shape.depth(), -9, 9);
            const auto bias = someNumbers(shape.outputChannels, -99, 99);
            std::vector<float> expected;
            for (const std::int64_t sum : plainSums(shape, input, 0, weights))
                expected.push_back(
                    float(std::clamp<std::int64_t>(sum + bias[expected.size() % bias.size()], -300, 400)));
            const Buffer reals = machine.memory.zeros(std::ssize(input) * 4);
            std::ranges::copy(input, elementsOf<float>(reals));
            for (const SimdLoops* loops : availableSimdLoops()) {
                Convolution convolution(shape, machine, *loops);
                convolution.setWeights(
                    {std::vector<float>(weights.begin(), weights.end()).data(), shape.depth()},
                    std::vector<float>(bias.begin(), bias.end()).data(), {-300, 400});
                std::vector<float> actual(expected.size());
                convolution.run(reals.get(), reinterpret_cast<std::byte*>(actual.data()));
                QVERIFY2(actual == expected, qPrintable(QString("%1, round %2").arg(loops->name).arg(round)));
            }
        }
    }

    void integerConvolutionsEqualThePlainLoop()
    {
        for (int round = 0; round < 60; ++round) {
            Machine machine(1 + round % 3, 0);
            const ConvolutionShape shape = someShape();
            const ElementType type = round % 2 == 0 ? ElementType::Int8 : ElementType::UInt8;
            const auto [low, high] = storedRange(type);
            const auto input = someNumbers(inputCount(shape), low, high);
            const std::int32_t reach = round % 4 == 1 ? 255 : 127;
            const auto weights = someNumbers(shape.outputChannels * shape.depth(), -reach, reach);
            Requantization finish{type, type, between(low, high)};
            finish.outputZero = between(low, high);
            finish.range = {round % 3 == 0 ? finish.outputZero : low + between(0, 9),
                            std::max(high - between(0, 9), finish.outputZero)};
            for (std::int64_t channel = 0; channel < shape.outputChannels; ++channel) {
                finish.bias.push_back(between(-9999, 9999));
                // A mantissa of one half meets many ties.
                finish.multipliers.push_back({between(0, 1) == 0 ? 1 << 30 : between(1 << 30, INT32_MAX),
                                              between(-13, round % 5 == 0 ? 1 : -6)});
            }
            const Shape sums = plainSums(shape, input, finish.inputZero, weights);
            std::vector<std::int32_t> expected(sums.begin(), sums.end());
            for (std::size_t i = 0; i < expected.size(); ++i) {
                const std::size_t channel = i % shape.outputChannels;
                expected[i] = finish.range(
                    finish.multipliers[channel](expected[i] + std::int32_t(finish.bias[channel])) +
                    finish.outputZero);
            }
            for (const SimdLoops& loops : allLoops()) {
                Convolution convolution(shape, machine, loops);
                convolution.setWeights({weights.data(), shape.depth()}, finish);
                const Buffer actual = machine.memory.zeros(std::ssize(expected));
                convolution.run(bytesOf(input, machine).get(), actual.get());
                QVERIFY2(numbersIn(actual, type, std::ssize(expected)) == expected,
                         qPrintable(QString("%1, round %2").arg(loops.name).arg(round)));
            }
        }
    }

    void sixteenBitConvolutionsEqualThePlainLoop()
    {
        for (int round = 0; round < 40; ++round) {
            Machine machine(1 + round % 3, 0);
            const ConvolutionShape shape = someShape();
            const auto input = someNumbers(inputCount(shape), INT16_MIN, INT16_MAX);
            const std::int32_t reach = round % 2 == 0 ? INT16_MAX : 127;
            const auto weights = someNumbers(shape.outputChannels * shape.depth(), -reach, reach);
            const Multiplier scale = Multiplier::of(0.1 / reach);
            const Requantization finish{ElementType::Int16,
                                        ElementType::Int16,
                                        round % 3 == 0 ? between(-9999, 9999) : 0,
                                        Shape(shape.outputChannels, 77777),
                                        std::vector(shape.outputChannels, scale),
                                        true,
                                        0,
                                        storedRange(ElementType::Int16)};
            std::vector<std::int16_t> expected;
            for (const std::int64_t sum : plainSums(shape, input, finish.inputZero, weights))
                expected.push_back(std::int16_t(finish.range(scale.wide(sum + 77777))));
            const std::vector<std::int16_t> stored(input.begin(), input.end());
            for (const SimdLoops* loops : availableSimdLoops()) {
                Convolution convolution(shape, machine, *loops);
                convolution.setWeights({weights.data(), shape.depth()}, finish);
                std::vector<std::int16_t> actual(expected.size());
                convolution.run(reinterpret_cast<const std::byte*>(stored.data()),
                                reinterpret_cast<std::byte*>(actual.data()));
                QVERIFY2(actual == expected, qPrintable(QString("%1, round %2").arg(loops->name).arg(round)));
            }
        }
    }

    void vectorsRoundAsTheMultiplierDoes()
    {
        // One weight of 1 makes each sum its bias, which may then be any int32.
        Machine machine(1, 0);
        constexpr std::int64_t channels = 256;
        const std::vector<std::int32_t> weights(channels, 1);
        for (int round = 0; round < 200; ++round) {
            Requantization finish{.outputZero = between(-128, 127), .upwardChannels = 100};
            finish.range = {round % 2 == 0 ? finish.outputZero : -128, 127};
            std::vector<std::int32_t> expected;
            for (std::int64_t channel = 0; channel < channels; ++channel) {
                const Multiplier scale{between(0, 1) == 0 ? 1 << 30 : between(1 << 30, INT32_MAX),
                                       between(-31, round % 4 < 2 ? -1 : 12)};
                // Next to the sum that would give half a step.
                const double half =
                    std::ldexp(between(-130, 130) + 0.5, 31 - scale.exponent) / scale.mantissa;
                const auto sum =
                    std::int32_t(std::clamp<double>(half + between(-2, 2), INT32_MIN, INT32_MAX));
                finish.multipliers.push_back(scale);
                finish.bias.push_back(sum);
                expected.push_back(
                    finish.range((channel < 100 ? scale.upward(sum) : scale(sum)) + finish.outputZero));
            }
            for (const SimdLoops* loops : availableSimdLoops()) {
                Convolution convolution(ConvolutionShape::product(1, 1, channels), machine, *loops);
                convolution.setWeights({weights.data(), 1}, finish);
                const Buffer actual = machine.memory.zeros(channels);
                convolution.run(machine.memory.zeros(1).get(), actual.get());
                QVERIFY2(numbersIn(actual, ElementType::Int8, channels) == expected, loops->name);
            }
        }
    }

    void productsOfStoredWeightsEqualThePlainLoop()
    {
        for (int round = 0; round < 30; ++round) {
            Machine machine(1 + round % 3, 0);
            const std::int64_t rows = between(1, 19);
            const std::int64_t depth = between(2, 300);
            const std::int64_t units = between(1, 270);
            const auto shape = ConvolutionShape::product(rows, depth, units);
            auto input = someNumbers(rows * depth, -127, 127);
            // The grid of each row of floats is then the whole numbers.
            for (std::int64_t row = 0; row < rows; ++row)
                input[row * depth] = 127;
            const auto weights = someNumbers(units * depth, -128, 127);
            const Multiplier scale = Multiplier::of(0.001);
            const Requantization finish{.inputZero = between(-128, 127),
                                        .bias = Shape(units, 555),
                                        .multipliers = std::vector(units, scale),
                                        .outputZero = 3,
                                        .range = {-128, 127}};
            std::vector<std::int32_t> bytes;
            for (const std::int64_t sum : plainSums(shape, input, finish.inputZero, weights))
                bytes.push_back(finish.range(scale(std::int32_t(sum) + 555) + 3));
            std::vector<float> reals;
            for (const std::int64_t sum : plainSums(shape, input, 0, weights))
                reals.push_back(std::max(float(sum) / 4 + 1, 0.0F));
            const Buffer matrix = bytesOf(weights, machine);
            for (const SimdLoops* loops : availableSimdLoops()) {
                const StoredProduct product(rows, depth, units, machine, *loops);
                const Buffer actual = machine.memory.zeros(rows * units);
                product.ofBytes(bytesOf(input, machine).get(), elementsOf<std::int8_t>(matrix), finish,
                                actual.get());
                QVERIFY2(numbersIn(actual, ElementType::Int8, rows * units) == bytes, loops->name);
                std::vector<float> computed(reals.size());
                product.ofFloats(std::vector<float>(input.begin(), input.end()).data(), false,
                                 elementsOf<std::int8_t>(matrix), std::vector(units, 0.25F),
                                 std::vector(units, 1.0F).data(), {.low = 0}, computed.data());
                QVERIFY2(computed == reals, loops->name);
            }
        }
    }

    void eachBlockOfWeightsHasItsOwnScale()
    {
        // Two rows and two units, of two blocks of 64.
        Machine machine(1, 0);
        const auto input = someNumbers(256, -9, 9);
        const auto weights = someNumbers(256, -8, 7);
        const std::vector<float> scales{0.5F, 2, 4, 0.25F};
        std::vector<float> expected(4, 1);
        for (std::size_t i = 0; i < 512; ++i)
            expected[i / 128] +=
                float(input[i / 256 * 128 + i % 128] * weights[i % 256]) * scales[i % 256 / 64];
        for (const SimdLoops* loops : availableSimdLoops()) {
            std::vector<float> actual(4);
            StoredProduct(2, 128, 2, machine, *loops)
                .ofFloatsByBlocks(std::vector<float>(input.begin(), input.end()).data(),
                                  elementsOf<std::int8_t>(bytesOf(weights, machine)), 64, scales.data(),
                                  std::vector(2, 1.0F).data(), {}, actual.data());
            QVERIFY2(actual == expected, loops->name);
        }
    }

    void aNanReachesOnlyItsOwnRowOfAProduct()
    {
        Machine machine(1, 0);
        const std::vector<float> input{1, NAN, 127, 1};
        std::vector<float> output(2);
        StoredProduct(2, 2, 1, machine)
            .ofFloats(input.data(), false, elementsOf<std::int8_t>(bytesOf({2, 3}, machine)),
                      std::vector{1.0F}, nullptr, {}, output.data());
        QVERIFY(std::isnan(output[0]));
        QCOMPARE(output[1], 257.0F);
    }

    void softmaxEqualsItsDefinition()
    {
        Machine machine(1, 0);
        for (std::int64_t length = 1; length < 70; ++length) {
            const Buffer buffer = machine.memory.zeros(4 * length);
            const std::span row(elementsOf<float>(buffer), length);
            double total = 0;
            for (float& x : row) {
                x = &x == &row[length / 2] && length > 1 ? -INFINITY : float(between(-999, -700)) / 8;
                total += std::exp(0.5 * x);
            }
            for (const SimdLoops* loops : availableSimdLoops()) {
                std::vector<float> actual(length);
                loops->softmax(row.data(), length, 0.5F, actual.data());
                for (std::int64_t i = 0; i < length; ++i)
                    QVERIFY2(std::abs(actual[i] - std::exp(0.5 * row[i]) / total) <= 1e-6 * actual[i],
                             loops->name);
            }
        }
    }

    void theTangentIsWithinFourUnitsInTheLastPlace()
    {
        for (int step = -12000; step <= 12000; ++step) {
            const float x = float(step) / 1000;
            QVERIFY(std::abs(tanhOf(x) - std::tanh(double(x))) <=
                    4 * 0x1p-23 * std::abs(std::tanh(double(x))));
        }
        QVERIFY(tanhOf(INFINITY) == 1 && tanhOf(-1e30F) == -1 && std::isnan(tanhOf(NAN)));
    }

    void theExponentialIsWithinThreeUnitsInTheLastPlace()
    {
        for (int step = -8700; step <= 8800; ++step) {
            const float x = float(step) / 100;
            QVERIFY(std::abs(exponentialOf(x) / std::exp(double(x)) - 1) < 3 * 0x1p-23);
        }
        QCOMPARE(exponentialOf(-INFINITY), 0.0F);
        QVERIFY(std::isinf(exponentialOf(INFINITY)) && std::isnan(exponentialOf(NAN)));
    }

    void quantisedSumsEqualThePlainLoop()
    {
        Machine machine(1, 0);
        for (int round = 0; round < 200; ++round) {
            const ElementType type = round % 2 == 0 ? ElementType::Int8 : ElementType::UInt8;
            const auto [low, high] = storedRange(type);
            const std::int64_t count = between(1, 300);
            const auto a = someNumbers(count, low, high);
            const auto b = someNumbers(count, low, high);
            const auto someScale = [&](int exponent) {
                return Multiplier{between(0, 1) == 0 ? 1 << 30 : between(1 << 30, INT32_MAX), exponent};
            };
            const QuantisedSum sum{between(low, high),
                                   between(low, high),
                                   20,
                                   someScale(between(-3, -1)),
                                   someScale(between(-24, -1)),
                                   someScale(between(-21, -17)),
                                   round % 3 == 0 ? -1 : 1,
                                   between(low, high),
                                   low + 3,
                                   high - 2};
            std::vector<std::int32_t> expected;
            for (std::int64_t i = 0; i < count; ++i) {
                const std::int32_t total =
                    sum.scaleA((a[i] - sum.zeroA) << 20) + sum.signB * sum.scaleB((b[i] - sum.zeroB) << 20);
                expected.push_back(std::clamp(sum.scaleSum(total) + sum.zero, sum.lowest, sum.highest));
            }
            for (const SimdLoops* loops : availableSimdLoops()) {
                const Buffer actual = machine.memory.zeros(count);
                loops->addBytes(sum, type == ElementType::Int8 ? 0x80 : 0, bytesOf(a, machine).get(),
                                bytesOf(b, machine).get(), count, actual.get());
                QVERIFY2(numbersIn(actual, type, count) == expected, loops->name);
            }
        }
    }
};

NETLOUPE_SUITE(TunedTest)
#include "tst_tuned.moc"
