#include "tests/support/Suite.h"

#include "model/compare/Alignment.h"
#include "model/compare/Metric.h"
#include "model/plot/PairSummary.h"

#include <cmath>
#include <numeric>

using namespace netloupe;
using namespace netloupe::test;

class DifferenceTest : public QObject {
    Q_OBJECT

    static double figureOf(const char* key, const Difference& difference)
    {
        return metricNamed(key).of(difference);
    }

private Q_SLOTS:
    void figuresMatchAHandCalculation()
    {
        const Difference d =
            differenceOf(tensorOf<float>({4}, {3, 0, -4, 0}), tensorOf<double>({4}, {3, 1, -2, 0}));
        QCOMPARE(figureOf("max_abs", d), 2.0);
        QCOMPARE(figureOf("mae", d), 0.75);
        QCOMPARE(figureOf("mse", d), 1.25);
        QCOMPARE(figureOf("mape", d), 25.0);
        QCOMPARE(figureOf("sqnr_db", d), 10 * std::log10(5.0));
        QCOMPARE(figureOf("cosine", d), 17 / (5 * std::sqrt(14.0)));
        QCOMPARE(figureOf("mpeir", d), 2 / 7.000001);
        QVERIFY(std::isnan(figureOf("rmse_steps", d)));
    }

    void sumsSpanEveryBlockOfALongTensor()
    {
        constexpr std::int64_t count = 100'003;
        std::vector<float> a(count);
        std::iota(a.begin(), a.end(), 0.0F);
        std::vector<float> b = a;
        for (const std::int64_t at : Shape{0, 1023, 1024, 32'767, 32'768, count - 1})
            b[at] += 2;
        const Difference d = differenceOf(tensorOf({count}, a), tensorOf({count}, b), Tolerance{1, 0});
        QCOMPARE(d.outside, 6);
        QCOMPARE(figureOf("mse", d), 24.0 / count);
        QCOMPARE(d.signal, double((count - 1) * count * (2 * count - 1)) / 6);
    }

    void eachChannelHasItsOwnStep()
    {
        // Real values: 0.5, 63.5 and -2, -258. Each is one step from its reference.
        const Tensor stored = tensorOf<std::int8_t>({2, 2}, {1, 127, 0, -128}, {{0.5F, 2}, {0, 1}, 0});
        const Difference d = differenceOf(tensorOf<float>({2, 2}, {1, 64, 0, -260}), stored);
        QCOMPARE(figureOf("max_abs", d), 2.0);
        QCOMPARE(figureOf("rmse_steps", d), 1.0);
        QCOMPARE(figureOf("saturated", d), 0.5);
    }

    void theZerosOfAReluAreNotSaturated()
    {
        const Tensor stored = tensorOf<std::int8_t>({4}, {-128, -128, 0, 127}, {{1}, {-128}});
        QCOMPARE(figureOf("saturated", differenceOf(tensorOf<float>({4}, {0, 0, 128, 300}), stored)), 0.25);
    }

    void aNanOrInfinityOnOneSideIsAMismatch()
    {
        const Tensor a = tensorOf<float>({6}, {NAN, INFINITY, NAN, INFINITY, 1, 2});
        const Difference d = differenceOf(a, tensorOf<float>({6}, {NAN, INFINITY, 0, -INFINITY, NAN, 3}));
        QCOMPARE(d.nonFinite, 3);
        QCOMPARE(figureOf("mae", d), 1.0);
        QVERIFY(std::isinf(figureOf("max_abs", d)));
        QVERIFY(differenceOf(a, a).isIdentical());
    }

    void integersOfEqualQuantisationAreComparedAsStored()
    {
        const Tensor a = tensorOf<std::int8_t>({3}, {1, 2, 3}, {{0.5F}, {0}});
        const Difference alike = differenceOf(a, tensorOf<std::int8_t>({3}, {1, 2, 4}, {{0.5F}, {0}}));
        QVERIFY(alike.isExact);
        QCOMPARE(alike.unequal, 1);
        const Difference rescaled = differenceOf(a, tensorOf<std::int8_t>({3}, {2, 4, 6}, {{0.25F}, {0}}));
        QVERIFY(!rescaled.isExact);
        QVERIFY(rescaled.isIdentical());

        constexpr std::int64_t huge = std::int64_t(1) << 60;
        QVERIFY(!differenceOf(tensorOf<std::int64_t>({1}, {huge}), tensorOf<std::int64_t>({1}, {huge + 1}))
                     .isIdentical());
    }

    void tensorsOfOtherSizesAreRefused()
    {
        QCOMPARE(errorOf([] { differenceOf(tensorOf<float>({1}, {1}), tensorOf<float>({2}, {1, 2})); }),
                 "float32[1] cannot be compared with float32[2].");
    }

    void channelsMoveBetweenFrontAndBack()
    {
        const Tensor channelsFirst = tensorOf<float>({1, 2, 1, 3}, {0, 1, 2, 10, 11, 12});
        const std::vector<AxisOrder> orders = axisOrders(channelsFirst.shape, {1, 1, 3, 2}, true);
        QCOMPARE(numbersOf(inOrder(channelsFirst, orders.at(0))), (std::vector<double>{0, 10, 1, 11, 2, 12}));
        QVERIFY(axisOrders({2, 3}, {7}, true).empty());
    }

    void aSummaryHoldsTheDifferenceAndItsWorstElement()
    {
        const PairSummary summary(tensorOf<float>({3}, {1, 2, 3}),
                                  tensorOf<std::int8_t>({3}, {2, 8, 5}, {{0.5F}, {0}}), {});
        QCOMPARE(numbersOf(summary.tensors[2]), (std::vector<double>{0, 2, -0.5}));
        QCOMPARE(summary.worst, 1);
        QCOMPARE(summary.scatter.y, (std::vector<double>{1, 4, 2.5}));
    }
};

NETLOUPE_SUITE(DifferenceTest)
#include "tst_difference.moc"
