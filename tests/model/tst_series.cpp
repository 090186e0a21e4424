#include "tests/support/Suite.h"

#include "model/document/Keys.h"
#include "model/input/FrontEnd.h"
#include "model/series/Recording.h"
#include "model/series/Spectra.h"
#include "model/tensor/Difference.h"

#include <cmath>
#include <random>

using namespace netloupe;
using namespace netloupe::test;

class SeriesTest : public QObject {
    Q_OBJECT

    static Tensor computed(const Shape& shape, const std::function<double(double)>& value,
                           ElementType type = ElementType::Float64)
    {
        std::vector<double> values(elementCount(shape));
        std::ranges::generate(values, [&, index = 0.0]() mutable { return value(index++); });
        return Tensor::fromArray(Array::fromDoubles(type, shape, values));
    }

    static double itself(double index) { return index; }

    static FittedSound featuresFor(const Shape& input, FrontEnd::Kind kind, const QString& parameters)
    {
        const Tensor chirp = computed(
            {1600, 1}, [](double n) { return 0.5 * std::sin(n * n / 3000) + 0.1 * std::sin(n * 1.7); },
            ElementType::Float32);
        return fittedFeatures(chirp, 16000, {.tensor = {ElementType::Float32, input}}, 16000, 0,
                              {kind, parameters});
    }

private Q_SLOTS:
    void everyViewHasTheExtremesAndMeanOfItsValues()
    {
        std::mt19937 random(3); // NOLINT(cert-msc32-c,cert-msc51-cpp)
        const Tensor times = computed({70'000}, [](double i) { return i + (i >= 30'000 ? 9000 : 0); });
        const Tensor values =
            computed({70'000}, [&](double i) { return i == 500 ? NAN : double(random() % 100'000); });
        const TraceSummary summary({{}, values, {{}, times}});
        const std::vector<double> xs = numbersOf(times);
        const std::vector<double> ys = numbersOf(values);
        for (int round = 0; round < 20; ++round) {
            const auto low = double(random() % 25'000);
            const TraceWindow window{low, low + double(5 + random() % (round % 2 == 0 ? 300 : 60'000)), 40};
            std::vector<double> inside;
            for (std::size_t i = 0; i < xs.size(); ++i) {
                if (xs[i] >= window.low && xs[i] <= window.high && !std::isnan(ys[i]))
                    inside.push_back(ys[i]);
            }
            const TraceSummary::View view = summary.view(window);
            QCOMPARE(view.inside.finite, std::ssize(inside));
            QCOMPARE(view.inside.mean,
                     std::accumulate(inside.begin(), inside.end(), 0.0) / double(inside.size()));
            QVERIFY(std::ranges::count(view.curve.y, std::ranges::max(inside)) > 0 &&
                    std::ranges::count(view.curve.y, std::ranges::min(inside)) > 0);
            QVERIFY(view.curve.x.size() < 100);
        }
        const Curve whole = summary.view({0, 79'000, 100}).curve;
        const auto gap = std::ranges::find_if(whole.y, [](double y) { return std::isnan(y); });
        QCOMPARE(whole.x.at(gap - whole.y.begin()), 39'000);
        QCOMPARE(whole.nans.size(), 1U);
        QCOMPARE(summary.nearestTo(34'000), 29'999);
        QCOMPARE(summary.nearestTo(35'000), 30'000);
    }

    void theSpectrumIsNumpys()
    {
        TraceAxis milliseconds{.quantity = {"t", "ms"}, .step = 10};
        const TraceSummary summary(
            {{}, computed({12}, [](double i) { return std::sin(i * i / 7) + 2; }), milliseconds});
        const Curve spectrum = spectrumOf(summary, 0, 110);
        const std::vector wanted{0.00020263261822035385, 0.009231995106093165, 0.013068727119388815,
                                 0.013257030408305238, 0.0007728644082487252};
        QCOMPARE(spectrum.x, (std::vector{0.0, 12.5, 25.0, 37.5, 50.0}));
        for (std::size_t bin = 0; bin < wanted.size(); ++bin)
            QVERIFY(std::abs(spectrum.y[bin] - wanted[bin]) < 1e-14);
    }

    void aSpectrogramFollowsTheTone()
    {
        const auto tone = [](double i) { return std::sin(i * std::numbers::pi / (i < 1024 ? 4 : 2)); };
        const Grid grid =
            spectrogramOf(TraceSummary({{}, computed({2048}, tone), TraceAxis::ofRate(8)}), {0, 256, 2});
        QCOMPARE(grid.rows.count, 33);
        // A quarter and a half of the way up, with the highest row first.
        QVERIFY(grid.values[48] > grid.values[32] + 60 && grid.values[33] > grid.values[49] + 60);
    }

    void theTimeIsFoundInAColumnOrBesideIt()
    {
        const Entry table{.name = "a",
                          .attributes = {{columnsAttribute, QString("x [g], Time_ms, y")}},
                          .tensor = computed({40, 3}, itself)};
        const Recording columns = recordingOf({sharedEntry(table)}, nullptr);
        QVERIFY(looksRecorded(table));
        QCOMPARE(columns.axes[0].quantity.label(), "Time (ms)");
        QCOMPARE(columns.traces.size(), 2U);
        QCOMPARE(columns.traces[0].quantity.unit, "g");
        QCOMPARE(columns.traces[1].xs(1, 2), (std::vector{4.0, 7.0}));

        const auto axisUnder = [](const Attributes& attributes) {
            const Document file{.attributes = attributes,
                                .entries = {tensorEntry("counts", computed({40}, itself)),
                                            tensorEntry("angle", computed({40}, itself))}};
            return recordingOf({file.entries[0]}, &file).axes[0];
        };
        QCOMPARE(axisUnder({{"axes", QString("angle")}}).quantity.name, "angle");
        QCOMPARE(axisUnder({{"Sampling Rate", 50.0}}).step, 0.02);
        QCOMPARE(axisUnder({}).quantity.name, "index");
    }

    void outputsLieAtTheMiddleOfTheirWindows()
    {
        const EntryPtr outputs = feedEntry("y", firstAxisFeed(computed({3, 1, 20}, itself)));
        const Recording shown =
            recordingOfOutputs(*outputs, {{{19, "dog"}}}, {nullptr, 50, 101}, 2, TraceAxis::ofRate(100));
        QCOMPARE(shown.traces.size(), 8U);
        QCOMPARE(shown.traces[0].quantity.name, "dog");
        QCOMPARE(shown.traces[0].xs(0, 2), (std::vector{1.5, 2.0}));
    }

    // From tf.signal's stft, linear_to_mel_weight_matrix and mfccs_from_log_mel_spectrograms: frames 0 and 7.
    void featuresAreTensorFlows()
    {
        const std::vector bands{5.24645,  3.83542,  -1.95514, -5.14564, 2.4382,  2.70132,
                                -6.13237, -4.78065, 2.4622,   5.49886,  3.41204, 2.70133};
        const std::vector coefficients{4.11108, 2.46653, 7.52427, 1.82524, -8.72478, -5.69605};
        const std::vector<double> mel =
            numbersOf(featuresFor({1, 8, 6}, FrontEnd::Kind::LogMel, "").items->item(0));
        for (std::size_t i = 0; i < bands.size(); ++i)
            QVERIFY(std::abs(mel[i < 6 ? i : 36 + i] - bands[i]) < 2e-5);
        const std::vector<double> cepstra =
            numbersOf(featuresFor({1, 3, 8}, FrontEnd::Kind::Mfcc, "Bands = 6; window=25ms").items->item(0));
        for (std::size_t i = 0; i < coefficients.size(); ++i)
            QVERIFY(std::abs(cepstra[i % 3 * 8 + i / 3 * 7] - coefficients[i]) < 2e-5);
        const FittedSound stepped = featuresFor({12}, FrontEnd::Kind::LogMel, "bands=6 stride=1");
        QCOMPARE(stepped.items->count(), 7);
        QVERIFY(std::abs(numbersOf(stepped.items->item(6))[6] - bands[6]) < 2e-5);
        for (const char* bad :
             {"bands=5", "bands=6,5", "bands=6 fft=100", "bands=6 high=9000", "bands=6 colour=1", ""})
            QVERIFY_THROWS_EXCEPTION(Error, featuresFor({12}, FrontEnd::Kind::LogMel, bad));
    }

    void aDifferenceIsOfRealValues()
    {
        const Tensor quantised = Tensor::fromArray(Array::of<std::uint8_t>({1, 2}, {0, 10}), {{0.5F}, {2}});
        QCOMPARE(numbersOf(subtracted(quantised, computed({2}, itself))), (std::vector{-1.0, 3.0}));
        QVERIFY_THROWS_EXCEPTION(Error, subtracted(computed({2, 3}, itself), computed({3, 2}, itself)));
    }
};

NETLOUPE_SUITE(SeriesTest)
#include "tst_series.moc"
