#include "widgets/tensor/TensorPage.h"

#include "model/plot/ComplexParts.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Views.h"
#include "widgets/common/Controls.h"
#include "widgets/tensor/Plot.h"

#include <QCheckBox>
#include <QComboBox>

#include <cmath>

// The pages that draw curves and bars.
namespace netloupe {
namespace {

/// The lowest and the highest value that a quantised tensor can hold, as the frame shows it, for each of its
/// scales. Types of 32 bits, such as a bias's, reach too far to draw.
std::pair<std::vector<double>, std::vector<double>> limitsOf(const TensorFrame& frame)
{
    const Tensor& stored = frame.stored;
    if (!isQuantized(stored) || !isInteger(stored.type) || elementSize(stored.type) > 2)
        return {};
    const IntegerRange range = integerRange(stored.type);
    if (!frame.showsRealValues)
        return {{double(range.lowest)}, {double(range.highest)}};
    std::pair<std::vector<double>, std::vector<double>> limits;
    for (std::size_t i = 0; i < stored.quantization.scales.size(); ++i) {
        const double scale = stored.quantization.scales[i];
        const auto zeroPoint = double(stored.quantization.zeroPoints[i]);
        limits.first.push_back(scale * (double(range.lowest) - zeroPoint));
        limits.second.push_back(scale * (double(range.highest) - zeroPoint));
    }
    return limits;
}

class LinePage final : public TensorPage {
public:
    LinePage()
    {
        setLayout(column({m_plot}));
        m_tools = frame(row({m_what, m_logarithmic}));
        m_logarithmic->setToolTip(Tr::tr("A logarithmic scale, which leaves out what is not above zero"));
        connect(m_logarithmic, &QCheckBox::toggled, m_plot, &Plot::setLogarithmicY);
        connect(m_plot, &Plot::viewChanged, this, [this] {
            if (isVisible())
                refresh();
        });
        connect(m_plot, &Plot::pointed, this, [this](QPointF position) { point(position); });
        connect(m_plot, &Plot::pointerLeft, this, [this] { Q_EMIT pointed({}); });
    }

    QString title() const override { return Tr::tr("Line"); }
    QString icon() const override { return "line"; }
    Axes axes() const override { return isFlat() ? Axes::None : Axes::Plane; }

private:
    enum What : std::uint8_t { AllValues, EachRow };
    static constexpr std::int64_t maxRows = 24;

    bool isFlat() const { return m_what->currentIndex() == AllValues || m_frame.projection.columnAxis < 0; }

    void refresh() override
    {
        m_what->setVisible(m_frame.projection.columnAxis >= 0);
        const Tensor lines = isFlat() ? reshaped(m_frame.tensor, {1, m_frame.tensor.count()})
                                      : m_frame.projection.matrixOf(m_frame.tensor);
        const std::int64_t length = lines.shape[1];
        m_plot->setExtent({-0.5, double(length) - 0.5});
        m_plot->setAxisLabels(isFlat() ? Tr::tr("index")
                              : lines.shape[0] > maxRows
                                  ? formatted(Tr::tr("axis %1 (the first %2 of %3 rows)"),
                                              m_frame.projection.columnAxis, maxRows, lines.shape[0])
                                  : formatted(Tr::tr("axis %1"), m_frame.projection.columnAxis),
                              {});
        const std::int64_t first = std::max<std::int64_t>(std::int64_t(m_plot->visibleX().low) - 1, 0);
        const std::int64_t count = std::min(std::int64_t(m_plot->visibleX().high) + 2, length) - first;
        load(
            [=, buckets = std::max(m_plot->areaSize().width(), 600)](const Progress& progress) {
                const std::int64_t rows = std::min(lines.shape[0], maxRows);
                std::vector<Plot::Series> series;
                if (kindOf(lines.type) == TypeKind::Complex && rows == 1) {
                    const auto curveOf = [&](ComplexPart part) {
                        return sampleCurve(complexPart(lines, part), first, count, buckets, progress);
                    };
                    return std::vector<Plot::Series>{
                        {curveOf(ComplexPart::Real), Tr::tr("real"), 0},
                        {curveOf(ComplexPart::Imaginary), Tr::tr("imaginary"), 1}};
                }
                series.reserve(rows);
                for (std::int64_t row = 0; row < rows; ++row)
                    series.push_back({sampleCurve(indexed(lines, 0, row), first, count, buckets, progress),
                                      rows <= 6 ? formatted(Tr::tr("row %1"), row) : QString(), int(row)});
                return series;
            },
            [this](const std::vector<Plot::Series>& series) { m_plot->showSeries(series); });
    }

    /// Names the point of the curve that is nearest to the pointer.
    void point(QPointF position)
    {
        QString text;
        double nearest = std::numeric_limits<double>::infinity();
        for (const Plot::Series& series : m_plot->series()) {
            const Curve& curve = series.curve;
            const std::size_t at = std::ranges::lower_bound(curve.x, position.x() - 0.5) - curve.x.begin();
            if (at == curve.x.size() || std::isnan(curve.y[at]) ||
                std::abs(curve.y[at] - position.y()) >= nearest)
                continue;
            nearest = std::abs(curve.y[at] - position.y());
            const auto x = std::int64_t(curve.x[at]);
            const Shape index = isFlat()
                                    ? indexAt(m_frame.tensor.shape, std::min(x, m_frame.tensor.count() - 1))
                                    : m_frame.projection.indexOf(series.colour, x);
            text = toText(index) + " = " + briefNumber(curve.y[at]);
        }
        Q_EMIT pointed(text);
    }

    Plot* m_plot = new Plot;
    QCheckBox* m_logarithmic = new QCheckBox(Tr::tr("Log"));
    QComboBox* m_what =
        comboBox(Tr::tr("What to plot"), {Tr::tr("All values"), Tr::tr("A line for each row")},
                 [this] { Q_EMIT axesChanged(); });
};

class HistogramPage final : public TensorPage {
public:
    HistogramPage()
    {
        setLayout(column({m_plot}));
        m_tools = frame(row({m_logarithmic}));
        connect(m_logarithmic, &QCheckBox::clicked, this, [this] {
            m_isScaleChosen = true;
            draw();
        });
        connect(m_plot, &Plot::pointerLeft, this, [this] { Q_EMIT pointed({}); });
        connect(m_plot, &Plot::pointed, this, [this](QPointF position) {
            const double bin = std::floor((position.x() - m_histogram.start) / m_histogram.binWidth);
            const double low = m_histogram.start + bin * m_histogram.binWidth;
            if (bin >= 0 && bin < double(m_histogram.counts.size()))
                Q_EMIT pointed(formatted(Tr::tr("%1 from %2 to %3"), m_histogram.counts[std::size_t(bin)],
                                         briefNumber(low), briefNumber(low + m_histogram.binWidth)));
        });
    }

    QString title() const override { return Tr::tr("Histogram"); }
    QString icon() const override { return "histogram"; }
    bool usesStatistics() const override { return true; }

private:
    /// The distance between the values that the tensor can hold, or 0 if they lie on no grid.
    double gridStep() const
    {
        if (kindOf(m_frame.tensor.type) != TypeKind::Float &&
            kindOf(m_frame.tensor.type) != TypeKind::Complex)
            return 1;
        const Quantization& quantization = m_frame.stored.quantization;
        return isInteger(m_frame.stored.type) && quantization.scales.size() == 1 &&
                       std::isnormal(quantization.scales[0])
                   ? std::abs(quantization.scales[0])
                   : 0;
    }

    void refresh() override
    {
        if (!m_frame.statistics)
            return stop();
        load(
            [tensor = m_frame.tensor, statistics = *m_frame.statistics,
             step = gridStep()](const Progress& progress) {
                const int bins = step > 0 ? 256
                                          : int(std::clamp<std::int64_t>(
                                                std::llround(2 * std::sqrt(statistics.finite())), 12, 200));
                return histogramOf(tensor, statistics, bins, step, progress);
            },
            [this](Histogram histogram) {
                m_histogram = std::move(histogram);
                // One towering bin, such as the zeros after a ReLU, would flatten all others.
                std::array<std::int64_t, 2> tallest{};
                std::ranges::partial_sort_copy(m_histogram.counts, tallest, std::greater());
                if (!m_isScaleChosen)
                    m_logarithmic->setChecked(tallest[1] > 0 && tallest[0] > 8 * tallest[1]);
                draw();
            });
    }

    void draw()
    {
        const auto [lows, highs] = limitsOf(m_frame);
        const std::vector<double> limits =
            lows.empty() ? lows : std::vector{std::ranges::min(lows), std::ranges::max(highs)};
        m_plot->setAxisLabels(limits.empty() ? Tr::tr("value")
                              : lows.size() > 1
                                  ? Tr::tr("value (dashed: the quantisation range of the widest channel)")
                                  : Tr::tr("value (dashed: the quantisation range)"),
                              Tr::tr("count"));
        m_plot->setLogarithmicY(m_logarithmic->isChecked());
        m_plot->showBars({{m_histogram}}, limits);
    }

    Plot* m_plot = new Plot;
    QCheckBox* m_logarithmic = new QCheckBox(Tr::tr("Logarithmic counts"));
    bool m_isScaleChosen = false;
    Histogram m_histogram;
};

/// The range of the values in each channel beside what its quantisation can hold, or the scales themselves.
class ChannelRangesPage final : public TensorPage {
public:
    ChannelRangesPage()
    {
        setLayout(column({m_plot}));
        m_axis->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_tools = frame(row({m_what, m_axis}));
        connect(m_plot, &Plot::pointerLeft, this, [this] { Q_EMIT pointed({}); });
        connect(m_plot, &Plot::pointed, this, [this](QPointF position) { point(position.x()); });
    }

    QString title() const override { return Tr::tr("Per channel"); }
    QString icon() const override { return "ranges"; }
    bool suits(const TensorFrame& frame) const override
    {
        return TensorPage::suits(frame) && !channelAxes(frame.tensor.shape).empty() &&
               (frame.projection.columnAxis >= 0 || frame.stored.quantization.isPerAxis());
    }

private:
    static std::vector<int> channelAxes(const Shape& shape)
    {
        std::vector<int> axes;
        for (int axis = 0; axis < std::ssize(shape); ++axis) {
            if (shape[axis] > 1 && shape[axis] <= 1 << 18)
                axes.push_back(axis);
        }
        return axes;
    }

    bool showsScales() const { return !m_what->isHidden() && m_what->currentIndex() == 1; }

    void offerAxes()
    {
        const Shape& shape = m_frame.tensor.shape;
        const Quantization& quantization = m_frame.stored.quantization;
        const int wanted = quantization.isPerAxis() ? quantization.axis
                           : shape.size() == 4 && shape[0] > 1 && !m_frame.origin.picture
                               ? 0
                               : m_frame.projection.channelAxis(shape);
        m_what->setVisible(quantization.isPerAxis() || quantization.blocks);
        m_axis->setVisible(!showsScales());
        if (std::exchange(m_offeredFor, {shape, wanted}) == std::pair(shape, wanted))
            return;
        m_axis->clear();
        for (const int axis : channelAxes(shape))
            m_axis->addItem(formatted(Tr::tr("along axis %1"), axis), axis);
        m_axis->setCurrentIndex(std::max(m_axis->findData(wanted), 0));
    }

    void refresh() override
    {
        offerAxes();
        const Quantization& quantization = m_frame.stored.quantization;
        const int axis = m_axis->currentData().toInt();
        if (showsScales()) {
            const Tensor scales =
                quantization.blocks
                    ? quantization.blocks->scales
                    : Tensor::fromArray(Array::of({std::ssize(quantization.scales)}, quantization.scales));
            m_plot->setExtent({-0.5, double(scales.count()) - 0.5});
            m_plot->setAxisLabels(quantization.blocks ? Tr::tr("block")
                                                      : formatted(Tr::tr("axis %1"), quantization.axis),
                                  Tr::tr("scale"));
            return load(
                [scales](const Progress& progress) {
                    return sampleCurve(scales, 0, scales.count(), 8192, progress);
                },
                [this](Curve curve) { m_plot->showSeries({{std::move(curve)}}); });
        }
        auto limits = limitsOf(m_frame);
        if (limits.first.size() > 1 && axis != quantization.axis)
            limits = {};
        m_plot->setExtent({-0.5, double(m_frame.tensor.shape[axis]) - 0.5});
        m_plot->setAxisLabels(
            formatted(limits.first.empty()
                          ? Tr::tr("axis %1 (min, mean and max)")
                          : Tr::tr("axis %1 (min, mean and max; dashed: the quantisation range)"),
                      axis),
            {});
        load([tensor = m_frame.tensor,
              axis](const Progress& progress) { return sampleChannels(tensor, axis, progress); },
             [this, limits](const FeedCurves& curves) {
                 std::vector<Plot::Series> series{
                     {curves.min, {}, 0, true}, {curves.max, {}, 0, true}, {curves.mean}};
                 for (std::vector<double> heights : {limits.first, limits.second}) {
                     if (!heights.empty()) {
                         heights.resize(curves.min.x.size(), double(heights.front()));
                         series.push_back({.curve = {curves.min.x, std::move(heights)}, .isLimit = true});
                     }
                 }
                 m_plot->showSeries(series);
             });
    }

    void point(double x)
    {
        const std::vector<Plot::Series>& series = m_plot->series();
        const std::size_t at =
            series.empty() ? 0
                           : std::ranges::lower_bound(series[0].curve.x, x - 0.5) - series[0].curve.x.begin();
        if (series.empty() || at == series[0].curve.x.size())
            return;
        const auto number = [&](int index) { return QString::number(series[index].curve.y[at], 'g', 4); };
        const auto position = std::int64_t(series[0].curve.x[at]);
        Q_EMIT pointed(series.size() == 1 ? formatted(Tr::tr("%1: scale %2"), position, number(0))
                                          : formatted(Tr::tr("%1: min %2, mean %3, max %4"), position,
                                                      number(0), number(2), number(1)));
    }

    Plot* m_plot = new Plot;
    QComboBox* m_what =
        comboBox(Tr::tr("What to plot"), {Tr::tr("Ranges"), Tr::tr("Scales")}, [this] { refresh(); });
    QComboBox* m_axis = comboBox(Tr::tr("The axis of the channels"), {}, [this] { refresh(); });
    std::pair<Shape, int> m_offeredFor;
};

} // namespace

TensorPage* makeChannelRangesPage()
{
    return new ChannelRangesPage;
}

TensorPage* makeLinePage()
{
    return new LinePage;
}

TensorPage* makeHistogramPage()
{
    return new HistogramPage;
}

} // namespace netloupe
