#include "widgets/tensor/TensorPage.h"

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

class LinePage final : public TensorPage {
public:
    LinePage()
    {
        setLayout(column({m_plot}));
        m_tools = frame(row({m_what}));
        connect(m_plot, &Plot::viewChanged, this, [this] {
            if (isVisible())
                refresh();
        });
        connect(m_plot, &Plot::pointed, this, [this](QPointF position) { point(position.x()); });
        connect(m_plot, &Plot::pointerLeft, this, [this] { Q_EMIT pointed({}); });
    }

    QString title() const override { return Tr::tr("Line"); }
    QString icon() const override { return "line"; }
    bool hasTools() const override { return m_frame.projection.columnAxis >= 0; }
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
                series.reserve(rows);
                for (std::int64_t row = 0; row < rows; ++row)
                    series.push_back({sampleCurve(indexed(lines, 0, row), first, count, buckets, progress),
                                      rows <= 6 ? toText(row) : QString(), int(row)});
                return series;
            },
            [this](const std::vector<Plot::Series>& series) { m_plot->showSeries(series); });
    }

    void point(double x)
    {
        if (m_plot->series().empty())
            return;
        const Curve& curve = m_plot->series().front().curve;
        const auto nearest = std::ranges::lower_bound(curve.x, x - 0.5);
        if (nearest == curve.x.end())
            return;
        const auto at = std::int64_t(*nearest);
        const Shape index = !isFlat()
                                ? m_frame.projection.indexOf(0, at)
                                : indexAt(m_frame.tensor.shape, std::min(at, m_frame.tensor.count() - 1));
        Q_EMIT pointed(toText(index) + " = " + briefNumber(curve.y[nearest - curve.x.begin()]));
    }

    Plot* m_plot = new Plot;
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
        std::vector<double> limits;
        const Tensor& stored = m_frame.stored;
        if (isQuantized(stored) && isInteger(stored.type) && gridStep() > 0) {
            const IntegerRange range = integerRange(stored.type);
            for (const double limit : {double(range.lowest), double(range.highest)})
                limits.push_back(m_frame.showsRealValues
                                     ? stored.quantization.scales[0] *
                                           (limit - double(stored.quantization.zeroPoints[0]))
                                     : limit);
        }
        m_plot->setAxisLabels(limits.empty() ? Tr::tr("value")
                                             : Tr::tr("value (dashed: the limits of the quantised type)"),
                              Tr::tr("count"));
        m_plot->setLogarithmicY(m_logarithmic->isChecked());
        m_plot->showBars({{m_histogram}}, limits);
    }

    Plot* m_plot = new Plot;
    QCheckBox* m_logarithmic = new QCheckBox(Tr::tr("Logarithmic counts"));
    bool m_isScaleChosen = false;
    Histogram m_histogram;
};

} // namespace

TensorPage* makeLinePage()
{
    return new LinePage;
}

TensorPage* makeHistogramPage()
{
    return new HistogramPage;
}

} // namespace netloupe
