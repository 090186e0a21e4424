#include "tests/support/Suite.h"

#include "model/tensor/Conversions.h"
#include "model/tensor/Elements.h"
#include "model/tensor/Feed.h"
#include "model/tensor/NarrowFloats.h"
#include "model/tensor/Views.h"

#include "model/tensor/Statistics.h"
#include "model/tensor/StoredOrder.h"
#include <numeric>
#include <random>

using namespace netloupe;
using namespace netloupe::test;
using Numbers = std::vector<double>;

class TensorTest : public QObject {
    Q_OBJECT

    /// Each element is its own flat index.
    static Tensor counting(const Shape& shape)
    {
        std::vector<std::int32_t> values(elementCount(shape));
        std::iota(values.begin(), values.end(), 0);
        return tensorOf(shape, values);
    }

    static QString reparsed(ElementType type, const QString& text)
    {
        Array array = Array::zeros(type, {});
        parseElement(type, text, array.bytes.data());
        return array.textAt(0);
    }

private Q_SLOTS:
    void aLargeTransposedTensorReadsInRunsAndSumsInItsStoredOrder()
    {
        constexpr std::int64_t rows = 1100;
        constexpr std::int64_t columns = 1000;
        std::vector<std::int32_t> numbers(rows * columns);
        std::iota(numbers.begin(), numbers.end(), 0);
        const Tensor flat = Tensor::fromArray(Array::of({rows * columns}, numbers));
        const Tensor turned = strided(flat, {columns, rows}, {1, columns});
        for (std::int64_t first = 0; first < turned.count(); first += 100'000) {
            const Array run = turned.readRange(first, 100'000);
            for (const std::int64_t i : {0, 1, 54'321, 99'999})
                QCOMPARE(run.as<std::int32_t>()[i], (first + i) % rows * columns + (first + i) / rows);
        }
        QCOMPARE(inStoredOrder(turned).source, flat.source);
        // As many elements as are stored, but each row is the first.
        QCOMPARE(statisticsOf(strided(flat, {rows, columns}, {0, 1})).max, columns - 1);
        VERIFY_CONTAINS(errorOf([&] { strided(flat, {2, 2}, {rows * columns, 1}); }), "does not fit");
    }

    void shapesPastTheLimitsAreRefused()
    {
        QCOMPARE(elementCount({}), 1);
        QCOMPARE(elementCount({3, 0, 2}), 0);
        VERIFY_CONTAINS(errorOf([] { elementCount({2, -1}); }), "negative");
        VERIFY_CONTAINS(errorOf([] { elementCount({1LL << 40, 0, 1LL << 40}); }), "limit");
        VERIFY_CONTAINS(errorOf([] { elementCount(Shape(65, 1)); }), "65 axes");
    }

    void slicesAgreeWithIndexArithmetic()
    {
        std::mt19937 random(1);
        const auto upTo = [&](std::int64_t limit) { return std::int64_t(random() % limit); };
        const Shape shape{7, 40, 3, 900};
        const Tensor tensor = counting(shape);
        for (int round = 0; round < 60; ++round) {
            Slice slice;
            for (const std::int64_t size : shape) {
                const std::int64_t step = (1 + upTo(3)) * (upTo(3) == 0 ? -1 : 1);
                const std::int64_t start = upTo(size);
                slice.push_back(
                    {start, 1 + upTo((step > 0 ? size - 1 - start : start) / std::abs(step) + 1), step});
            }
            Numbers expected;
            for (std::int64_t i = 0; i < elementCount(shapeOf(slice)); ++i) {
                const Shape index = indexAt(shapeOf(slice), i);
                std::int64_t flat = 0;
                for (std::size_t axis = 0; axis < shape.size(); ++axis)
                    flat = flat * shape[axis] + slice[axis].start + index[axis] * slice[axis].step;
                expected.push_back(double(flat));
            }
            QCOMPARE(tensor.read(slice).toDoubles(), expected);
            const std::int64_t first = upTo(std::ssize(expected));
            const std::int64_t count = upTo(std::ssize(expected) - first + 1);
            QCOMPARE(sliced(tensor, slice).readRange(first, count).toDoubles(),
                     Numbers(expected.begin() + first, expected.begin() + first + count));
        }
        VERIFY_CONTAINS(errorOf([&] { indexed(tensor, 0, 7); }), "not inside");
    }

    void permutesAxesAndTheirScales()
    {
        const Tensor tensor = tensorOf<std::int8_t>({2, 3}, {1, 2, 3, 4, 5, 6}, {{1, 10}, {0, 4}, 0});
        QCOMPARE(numbersOf(permuted(tensor, {1, 0})), (Numbers{1, 4, 2, 5, 3, 6}));
        QCOMPARE(numbersOf(realValues(permuted(tensor, {1, 0}))), (Numbers{1, 0, 2, 10, 3, 20}));
        QCOMPARE(numbersOf(realValues(indexed(tensor, 0, 1))), (Numbers{0, 10, 20}));
        QCOMPARE(numbersOf(realValues(indexed(tensor, 1, 2))), (Numbers{3, 20}));
    }

    void blockwiseScalesCoverTheirBlocks()
    {
        Tensor tensor = tensorOf<std::int8_t>({2, 4}, {1, 2, 3, 4, 5, 6, 7, 8});
        tensor.quantization.blocks = std::make_shared<BlockScales>(BlockScales{
            {1, 2}, tensorOf<float>({2, 2}, {1, 2, 0.5, -1}), tensorOf<std::int8_t>({2, 2}, {0, 1, 2, 3})});
        QCOMPARE(numbersOf(realValues(tensor)), (Numbers{1, 2, 4, 6, 1.5, 2, -4, -5}));
        QCOMPARE(realValues(tensor).readRange(3, 3).toDoubles(), (Numbers{6, 1.5, 2}));
    }

    void quantisingRoundsAndClamps()
    {
        const Tensor real = tensorOf<float>({5}, {-100, -0.25, 0.25, 0.2F, 100});
        QCOMPARE(numbersOf(quantized(real, ElementType::Int8, {{0.5}, {3}})), (Numbers{-128, 2, 4, 3, 127}));
    }

    void narrowFloatsMatchTheirDefinitions()
    {
        using enum ElementType;
        QCOMPARE(narrowFloatValues(Float16)[0x7BFF], 65504.F);
        QCOMPARE(narrowFloatValues(Float16)[1], std::ldexp(1.F, -24));
        QCOMPARE(narrowFloatValues(BFloat16)[0xC0A0], -5.F);
        QCOMPARE(narrowFloatValues(Float8E4M3FN)[0x7E], 448.F);
        QCOMPARE(narrowFloatValues(Float8E4M3FNUZ)[0x7F], 240.F);
        QVERIFY(std::isnan(narrowFloatValues(Float8E5M2FNUZ)[0x80]));
        QCOMPARE(narrowFloatValues(Float8E8M0)[128], 2.F);
        QCOMPARE(narrowFloatValues(Float4E2M1)[15], -6.F);
        QCOMPARE(narrowFloatBits(Float16, 0.1), 0x2E66);
        QCOMPARE(narrowFloatBits(Float16, 2049), 0x6800); // A tie goes to the even pattern.
        QCOMPARE(narrowFloatBits(Float16, 65520), 0x7C00);
        QCOMPARE(narrowFloatBits(Float8E4M3FN, -1e9), 0xFE);
        QCOMPARE(narrowFloatBits(Float8E4M3FNUZ, -0.0), 0);
    }

    void elementTextIsExactAndShort()
    {
        using enum ElementType;
        QCOMPARE(reparsed(UInt64, "18446744073709551615"), "18446744073709551615");
        QCOMPARE(reparsed(Int64, "-9223372036854775807"), "-9223372036854775807");
        QCOMPARE(reparsed(Int32, " +1e3"), "1000");
        QCOMPARE(reparsed(Float32, "0.1"), "0.1");
        QCOMPARE(reparsed(Float16, "0.1"), "0.1");
        QCOMPARE(reparsed(Float64, "-INF"), "-inf");
        QCOMPARE(reparsed(Bool, "True"), "true");
        QCOMPARE(reparsed(Complex64, "1.5-2j"), "1.5-2j");
        VERIFY_CONTAINS(errorOf([] { reparsed(UInt8, "256"); }), "out of range");
        VERIFY_CONTAINS(errorOf([] { reparsed(Int4, "8"); }), "out of range");
        VERIFY_CONTAINS(errorOf([] { reparsed(Float16, "1e6"); }), "out of range");
        VERIFY_CONTAINS(errorOf([] { reparsed(Int32, "1.5"); }), "not a value");
    }

    void feedsStackAndUnstack()
    {
        const FeedPtr feed = firstAxisFeed(counting({3, 2}));
        QCOMPARE(numbersOf(feed->item(2)), (Numbers{4, 5}));
        QCOMPARE(stacked(feed).shape, (Shape{3, 2}));
        QCOMPARE(stacked(feed).readRange(1, 4).toDoubles(), (Numbers{1, 2, 3, 4}));
        const FeedPtr ragged = feedOf(2, [](std::int64_t i) { return counting({i + 1}); });
        VERIFY_CONTAINS(errorOf([&] { stacked(ragged).read(); }), "Item 1 is int32[2]");
    }
};

NETLOUPE_SUITE(TensorTest)
#include "tst_tensor.moc"
