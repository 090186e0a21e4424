#include "tests/support/Suite.h"

#include "model/plot/GridImage.h"
#include "model/plot/Mosaic.h"
#include "model/plot/Overlay.h"
#include "model/plot/Picture.h"

#include <QImage>

#include "model/run/Detection.h"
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

    void statisticsOfEveryTypeAndLengthMatchTheFormula()
    {
        using enum ElementType;
        // 0 to 6 again and again have a mean of 3 and a deviation of 2. The longest run takes several
        // threads.
        for (const std::int64_t periods : {1, 5, 586, 300'001}) {
            Numbers values(7 * periods);
            for (std::size_t i = 0; i < values.size(); ++i)
                values[i] = double(i % 7);
            for (const ElementType type : {Float32, Float64, Float16, Int8, UInt64, Complex64}) {
                const Statistics statistics =
                    statisticsOf(Tensor::fromArray(Array::fromDoubles(type, {7 * periods}, values)));
                QCOMPARE((Numbers{statistics.min, statistics.max}), (Numbers{0, 6}));
                QCOMPARE(statistics.zeros, periods);
                QCOMPARE(statistics.mean, 3.0);
                QCOMPARE(statistics.deviation, 2.0);
                QCOMPARE(statistics.atMax, isInteger(type) ? periods : 0);
            }
        }
    }

    void statisticsSurviveTheEndsOfEachType()
    {
        const auto alternating = [](ElementType type, double a, double b) {
            Numbers values(10'000, a);
            for (std::size_t i = 0; i < values.size(); i += 2)
                values[i] = b;
            return statisticsOf(Tensor::fromArray(Array::fromDoubles(type, {10'000}, values)));
        };
        QCOMPARE(alternating(ElementType::Float64, 1.7e308, 1.5e308).deviation, 1e307);
        QCOMPARE(alternating(ElementType::Float64, 3e-200, 1e-200).deviation * 1e200, 1.0);
        QCOMPARE(alternating(ElementType::Float32, 0x1p127, 0x1p126).mean, 0x1.8p126);
        QCOMPARE(alternating(ElementType::Float32, 16'777'214, 16'777'215).deviation, 0.5);
        QVERIFY(alternating(ElementType::Float32, 0.1, 0.1).deviation == 0);
        const Statistics masked = alternating(ElementType::Float32, -infinity, 5);
        QCOMPARE((Numbers{double(masked.infinities), masked.min, masked.mean}), (Numbers{5000, 5, 5}));
        const Statistics lost = alternating(ElementType::Float32, std::nan(""), infinity);
        QCOMPARE((Shape{lost.nans, lost.infinities}), (Shape{5000, 5000}));
    }

    void statisticsStopWhenCancelled()
    {
        int reports = 0;
        const Progress progress([&](double) {
            if (++reports == 3)
                throw Cancelled();
        });
        const Tensor tensor = Tensor::fromArray(Array::zeros(ElementType::Int8, {8'000'000}));
        QVERIFY_THROWS_EXCEPTION(Cancelled, statisticsOf(tensor, progress));
        QCOMPARE(reports, 3);
    }

    void valuesAtTheLimitsAreCounted()
    {
        const auto atLimits = [](const std::vector<std::int8_t>& values, std::int64_t zeroPoint) {
            const Tensor tensor = tensorOf({std::ssize(values)}, values, {{0.5}, {zeroPoint}});
            return countAtLimits(tensor, statisticsOf(tensor)).value();
        };
        QCOMPARE(atLimits({-128, -128, -127, 3, 127}, 0), 3);
        QCOMPARE(atLimits({-127, 3, 126}, 0), 1);
        QCOMPARE(atLimits({-127, 3, 126}, 5), 0);
    }

    void whatIsNotFiniteIsKeptAndFound()
    {
        std::vector<float> values(200'000, 1);
        values[7] = std::nanf("");
        values[8] = values[150'000] = std::numeric_limits<float>::infinity();
        const Tensor tensor = tensorOf({400, 500}, values);
        QCOMPARE(findNonFinite(tensor, 9).value(), 150'000);
        QCOMPARE(findNonFinite(tensor, 150'001).value(), 7);
        QCOMPARE(sampleCurve(tensor, 0, 200'000, 50).infinities, (Numbers{8, 150'000}));
        const Grid grid = sampleGrid(tensor, {0, 400, 1}, {0, 500, 1}, 4, 5, 0);
        const QImage image = imageOf(grid, scaleFor(grid, {}));
        QCOMPARE(image.pixel(0, 0), nanColour);
        QCOMPARE(image.pixel(0, 3), infinityColour);
    }

    void colourScalesAreLinearOrLogarithmic()
    {
        QCOMPARE((ColourScale{ColourMap::Grey, 1, 10'000, true}.shareOf(10)), 0.25);
        QCOMPARE((ColourScale{ColourMap::Grey, -5, 5, true}.shareOf(0)), 0.5);
        QCOMPARE((ColourScale{ColourMap::Grey, 1, 0}.colourOf(0.2)), qRgb(204, 204, 204));
        QCOMPARE((ColourScale{ColourMap::Grey, -0.7, 4.1}.ticks(5)), (Numbers{0, 1, 2, 3, 4}));
        QCOMPARE((ColourScale{ColourMap::Grey, 0.5, 300, true}.ticks(5)), (Numbers{1, 10, 100}));
    }

    void channelsAreSummedUpEitherWayRound()
    {
        const Tensor tensor = tensorOf<float>({2, 2, 2}, {1, 8, 4, 2, 3, 0, 5, 6});
        QCOMPARE(sampleChannels(tensor, 1).max.y, (Numbers{8, 6}));
        QCOMPARE(sampleChannels(tensor, 2).mean.y, (Numbers{3.25, 4}));
        QCOMPARE(reduceChannels(tensor, {0, 1, Shape(3)}, ChannelReduction::Winner).values,
                 (Numbers{1, 0, 0, 1}));
        QCOMPARE(reduceChannels(tensor, {1, 2, Shape(3)}, ChannelReduction::Mean).values,
                 (Numbers{2, 4, 4.5, 4}));
    }

    void boxesFindTheirScoresAndClasses()
    {
        const Tensor boxes = tensorOf<float>({1, 2, 4}, {0, 0.5, 0.25, 1, 0.5, 0, 1, 0.25});
        const std::vector others{tensorOf<float>({1}, {2}), tensorOf<float>({1, 2}, {1, 0}),
                                 tensorOf<float>({1, 2}, {0.25, 0.75})};
        const std::vector<Detection> found =
            detectionsOf(boxes, others, BoxOrder::TopLeftBottomRight, {200, 100});
        QCOMPARE(found[0].rect, QRectF(0, 50, 50, 50));
        QCOMPARE(found[0].score.value(), 0.75);
        QCOMPARE(found[1].label.value(), 1);
        QCOMPARE(detectionsOf(tensorOf<float>({1, 6}, {30, 40, 20, 10, 0.5, 7}), {}, BoxOrder::CentreAndSize,
                              {200, 100})[0]
                     .rect,
                 QRectF(20, 35, 20, 10));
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

    void cellsAtTheEdgesCoverLess()
    {
        std::vector<double> values(std::size_t(701) * 503);
        std::iota(values.begin(), values.end(), 0);
        const Tensor tensor = Tensor::fromArray(Array::of({701, 503}, values));
        // Cells of 4 by 3, whose largest value is their last and whose smallest is their first.
        const Grid largest = sampleGrid(tensor, {0, 701, 1}, {0, 503, 1}, 200, 200, 0);
        const Grid smallest = sampleGrid(tensor, {0, 701, 1}, {0, 503, 1}, 200, 200, 1e9);
        QCOMPARE(largest.values.size(), std::size_t(176) * 168);
        for (int cell = 0; cell < 176 * 168; ++cell) {
            const int row = cell / 168 * 4;
            const int column = cell % 168 * 3;
            QCOMPARE(smallest.values[cell], row * 503 + column);
            QCOMPARE(largest.values[cell], std::min(row + 3, 700) * 503 + std::min(column + 2, 502));
        }
    }

    void projectionsSuitTheShape()
    {
        const auto axesOf = [](const Shape& shape, bool channelsFirst = false) {
            const Projection projection = Projection::suitedTo(shape, channelsFirst);
            return Shape{projection.rowAxis, projection.columnAxis};
        };
        QCOMPARE(axesOf({1, 56, 56, 24}), (Shape{1, 2}));
        QCOMPARE(axesOf({1, 24, 56, 56}), (Shape{2, 3}));
        QCOMPARE(axesOf({64, 1, 1, 32}), (Shape{0, 3}));
        QCOMPARE(axesOf({1, 3, 3, 8}), (Shape{1, 2}));
        QCOMPARE(axesOf({64, 64, 3, 3}), (Shape{2, 3}));
        QCOMPARE(axesOf({1, 3, 48, 64}), (Shape{2, 3}));
        QCOMPARE(axesOf({1, 1001}), (Shape{1, -1}));
        // Depthwise filters, either way round.
        QCOMPARE(axesOf({1, 3, 3, 3}), (Shape{1, 2}));
        QCOMPARE(axesOf({32, 1, 3, 3}), (Shape{2, 3}));
        QCOMPARE(axesOf({32, 1, 3, 3}, true), (Shape{2, 3}));
        QCOMPARE(axesOf({32, 3, 3, 3}), (Shape{1, 2}));
        QCOMPARE(axesOf({32, 3, 3, 3}, true), (Shape{2, 3}));
        QCOMPARE(axesOf({1, 64, 30, 40}, true), (Shape{2, 3}));
        QCOMPARE(axesOf({1, 56, 56, 56}, true), (Shape{2, 3}));
        QCOMPARE(axesOf({1, 96, 128, 3}, true), (Shape{1, 2}));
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
