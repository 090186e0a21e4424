#include "tests/support/Suite.h"

#include "model/plot/Mosaic.h"
#include "model/plot/Picture.h"

#include <QImage>

#include <numeric>

using namespace netloupe;
using namespace netloupe::test;
using Numbers = std::vector<double>;

class PlotsTest : public QObject {
    Q_OBJECT

    static constexpr double infinity = std::numeric_limits<double>::infinity();

private Q_SLOTS:
    void statisticsLeaveOutWhatIsNotFinite()
    {
        const Statistics statistics =
            statisticsOf(tensorOf<double>({7}, {0, 2, 4, 6, std::nan(""), infinity, -infinity}));
        QCOMPARE((Shape{statistics.count, statistics.nans, statistics.infinities, statistics.zeros}),
                 (Shape{7, 1, 2, 1}));
        QCOMPARE((Numbers{statistics.min, statistics.max, statistics.mean}), (Numbers{0, 6, 3}));
        QCOMPARE(statistics.deviation, std::sqrt(5.0));
    }

    void deviationSurvivesALargeOffset()
    {
        Numbers values(200'000, 1e12);
        std::fill_n(values.begin(), 100'000, 1e12 + 2);
        // A sum of squares in doubles would be off by thousands here.
        QVERIFY(std::abs(statisticsOf(tensorOf({200'000}, values)).deviation - 1) < 1e-8);
    }

    void integerBinsHoldWholeValues()
    {
        const Tensor tensor = tensorOf<std::int8_t>({6}, {-2, -2, -1, 0, 3, 3});
        const Histogram histogram = histogramOf(tensor, statisticsOf(tensor), 4, 1);
        QCOMPARE(histogram.start, -2.5);
        QCOMPARE(histogram.binWidth, 2.0);
        QCOMPARE(histogram.counts, (Shape{3, 1, 2}));
    }

    void reducedPlotsKeepTheExtremes()
    {
        std::vector<float> values(300'000);
        values[123'457] = 9;
        values[250'001] = -7;
        const Tensor tensor = tensorOf({500, 600}, values);
        const Curve curve = sampleCurve(tensor, 1000, 299'000, 100);
        QVERIFY(curve.x.size() <= 200);
        QCOMPARE(curve.x[std::ranges::max_element(curve.y) - curve.y.begin()], 123'457.0);
        QCOMPARE(std::ranges::min(curve.y), -7.0);

        const Grid grid = sampleGrid(tensor, {0, 500, 1}, {0, 600, 1}, 10, 10, 0);
        QCOMPARE(grid.values[205 / 50 * 10 + 457 / 60], 9.0);
        QCOMPARE(grid.values[416 / 50 * 10 + 401 / 60], -7.0);
    }

    void projectionsSuitTheShape()
    {
        const auto axesOf = [](const Shape& shape) {
            const Projection projection = Projection::suitedTo(shape);
            return Shape{projection.rowAxis, projection.columnAxis};
        };
        QCOMPARE(axesOf({1, 56, 56, 24}), (Shape{1, 2}));
        QCOMPARE(axesOf({1, 24, 56, 56}), (Shape{2, 3}));
        QCOMPARE(axesOf({64, 1, 1, 32}), (Shape{0, 3}));
        QCOMPARE(axesOf({1, 1001}), (Shape{1, -1}));
        const Tensor tensor = tensorOf<std::int32_t>({2, 2, 2}, {0, 1, 2, 3, 4, 5, 6, 7});
        QCOMPARE(numbersOf(Projection{2, 0, {0, 1, 0}}.matrixOf(tensor)), (Numbers{2, 6, 3, 7}));
    }

    void mosaicCellsLeadBackToTheirElements()
    {
        std::vector<std::int32_t> values(2UL * 3 * 4 * 5);
        std::iota(values.begin(), values.end(), 0);
        const Mosaic mosaic = sampleMosaic(tensorOf({2, 3, 4, 5}, values), {1, 2, Shape(4)}, 400, 200, 0);
        QCOMPARE(std::ranges::count(mosaic.grid.gaps, false), 120);
        for (std::int64_t cell = 0; cell < std::ssize(mosaic.grid.gaps); ++cell) {
            if (const std::optional<Shape> at = mosaic.indexAt(cell))
                QCOMPARE(mosaic.grid.values[cell],
                         double((((*at)[0] * 3 + (*at)[1]) * 4 + (*at)[2]) * 5 + (*at)[3]));
        }
    }

    void feedsArePlottedAcrossItems()
    {
        const FeedPtr feed = firstAxisFeed(tensorOf<std::int8_t>({3, 2}, {1, 3, 2, 8, -4, 0}, {{0.5}, {0}}));
        const FeedCurves whole = sampleFeed(*feed, {}, true, 100);
        QCOMPARE(whole.min.y, (Numbers{0.5, 1, -2}));
        QCOMPARE(whole.mean.y, (Numbers{1, 2.5, -1}));
        QCOMPARE(sampleFeed(*feed, Shape{1}, false, 100).max.y, (Numbers{3, 8, 0}));
    }

    void channelsFirstPicturesAreStretchedToTheirRange()
    {
        const Tensor tensor = tensorOf<float>({1, 3, 2, 2}, {1, -1, -1, -1, -1, 1, -1, -1, -1, -1, 1, 0});
        const QImage image = pictureOf(tensor, 0, statisticsOf(tensor), 100);
        QCOMPARE(image.pixel(0, 0), qRgb(255, 0, 0));
        QCOMPARE(image.pixel(1, 0), qRgb(0, 255, 0));
        QCOMPARE(image.pixel(1, 1), qRgb(0, 0, 128));
    }
};

NETLOUPE_SUITE(PlotsTest)
#include "tst_plots.moc"
