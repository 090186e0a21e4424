#include "widgets/series/SeriesLanes.h"

#include "model/core/Text.h"
#include "model/plot/GridImage.h"
#include "model/series/Spectra.h"
#include "widgets/common/Controls.h"
#include "widgets/tensor/Plot.h"
#include "widgets/tensor/TensorPage.h"

#include <QBoxLayout>

#include <cmath>

namespace netloupe {
namespace {

/// One line's name and unit, or else the units of all; and what a logarithmic axis leaves out.
QString axisLabelOf(const std::vector<TraceSummaryPtr>& lines, bool isLogarithmic)
{
    QStringList units;
    for (const TraceSummaryPtr& line : lines)
        units << line->trace().quantity.unit;
    units.removeAll(QString());
    units.removeDuplicates();
    const QString label = lines.size() == 1 ? lines[0]->trace().quantity.label().left(40) : units.join(", ");
    return isLogarithmic && std::ranges::any_of(lines, &TraceSummary::reachesZero)
               ? formatted(Tr::tr("%1 (only above 0)"), label).trimmed()
               : label;
}

/// NaN outside the line.
double valueNear(const TraceSummary& summary, double x)
{
    const double reach = summary.step() / 2;
    return summary.isOrdered() && x >= summary.lowestX() - reach && x <= summary.highestX() + reach
               ? summary.trace().ys(summary.nearestTo(x), 1)[0]
               : NAN;
}

} // namespace

SeriesLanes::SeriesLanes()
{
    setLayout(column({}));
    m_lanes.push_back(addPlot(true));
}

Plot* SeriesLanes::addPlot(bool isLinked)
{
    auto* plot = new Plot(this);
    plot->setAccessibleName(Tr::tr("Series"));
    plot->useAsLane();
    static_cast<QBoxLayout*>(layout())->insertWidget(std::min(int(m_lanes.size()), layout()->count()), plot,
                                                     1);
    connect(plot, &Plot::pointerLeft, this, [this] { Q_EMIT pointed({}); });
    connect(plot, &Plot::pointed, this, [this](QPointF at) {
        Q_EMIT pointed(QString::number(at.x(), 'g', std::abs(at.x()) > 1e6 ? 13 : 6) + ", " +
                       briefNumber(at.y()));
    });
    if (!isLinked)
        return plot;
    m_linked.push_back(plot);
    connect(plot, &Plot::moved, this, [this, plot] {
        for (Plot* other : m_linked)
            other->setVisibleRange(plot->visibleX());
        sample();
    });
    connect(plot, &Plot::clicked, this, [this](QPointF at) {
        placeCursor(at.x());
        Q_EMIT clicked(at.x());
    });
    if (m_linked.size() == 1)
        connect(plot, &Plot::viewChanged, this, [this] {
            sample();
            analyse();
        });
    return plot;
}

void SeriesLanes::display(std::vector<SeriesLine> lines, const Options& options)
{
    stop();
    m_lines = std::move(lines);
    m_options = options;
    // Lanes without a line in view close up.
    std::vector<int> used;
    for (const SeriesLine& line : m_lines) {
        if (line.place.isShown && std::ranges::count(used, line.place.lane) == 0)
            used.push_back(line.place.lane);
    }
    std::ranges::sort(used);
    for (SeriesLine& line : m_lines)
        line.place.lane = int(std::ranges::find(used, line.place.lane) - used.begin());
    while (m_lanes.size() < used.size())
        m_lanes.push_back(addPlot(true));
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane)
        m_lanes[lane]->setVisible(lane == 0 || lane < used.size());
    if (options.analysis == Analysis::Spectrum && !m_spectrum) {
        m_spectrum = addPlot(false);
        m_spectrum->setLogarithmicY(true);
    }
    if (options.analysis == Analysis::Spectrogram && !m_spectrogram) {
        m_spectrogram = addPlot(true);
        m_spectrogram->usePictures();
        m_spectrogram->useAsLane();
    }
    for (const auto& [plot, analysis] :
         {std::pair(m_spectrum, Analysis::Spectrum), std::pair(m_spectrogram, Analysis::Spectrogram)}) {
        if (plot)
            plot->setVisible(options.analysis == analysis);
    }
    arrangeLanes();
    sample();
    analyse();
}

void SeriesLanes::arrangeLanes()
{
    double low = INFINITY;
    double high = -low;
    double finest = INFINITY;
    QStringList xLabels;
    int lastLane = 0;
    std::vector<std::array<std::vector<TraceSummaryPtr>, 2>> sides(m_lanes.size());
    for (const auto& [summary, source, column, place] : m_lines) {
        low = std::min(low, summary->lowestX());
        high = std::max(high, summary->highestX());
        finest = summary->step() > 0 ? std::min(finest, summary->step()) : finest;
        if (!place.isShown)
            continue;
        xLabels << summary->trace().x.quantity.label();
        lastLane = std::max(lastLane, place.lane);
        sides[place.lane][place.isOnRight ? 1 : 0].push_back(summary);
    }
    xLabels.removeDuplicates();
    if (!(low < high))
        std::tie(low, high) = std::isfinite(low) ? std::pair(low - 1, low + 1) : std::pair(0.0, 1.0);
    if (std::exchange(m_dataExtent, {low, high}) != std::pair(low, high))
        m_cursors.clear();
    m_options.isLogarithmicX = m_options.isLogarithmicX && high > 0;
    if (m_options.isLogarithmicX && low <= 0)
        low = std::min(finest, high / 10);
    const bool isSameRange = std::exchange(m_extent, {low, high}) == std::pair(low, high);
    const Plot::Range view = isSameRange ? m_lanes[0]->visibleX() : Plot::Range{low, high};
    for (Plot* plot : m_linked) {
        plot->setLogarithmicX(m_options.isLogarithmicX);
        plot->setExtent({low, high});
        plot->setVisibleRange(view);
    }
    const bool labelsX = m_options.analysis != Analysis::Spectrogram;
    for (int lane = 0; lane < std::ssize(m_lanes); ++lane) {
        m_lanes[lane]->setLogarithmicY(m_options.isLogarithmicY);
        m_lanes[lane]->setAxisLabels(labelsX && lane == lastLane ? xLabels.join(", ") : QString(),
                                     axisLabelOf(sides[lane][0], m_options.isLogarithmicY),
                                     axisLabelOf(sides[lane][1], m_options.isLogarithmicY));
    }
}

TraceWindow SeriesLanes::windowInView() const
{
    const Plot::Range range = m_lanes[0]->visibleX();
    return {range.low, range.high, std::max(m_lanes[0]->areaSize().width(), 900), m_options.isLogarithmicX};
}

void SeriesLanes::placeCursor(double x)
{
    const auto distance = [&](std::size_t cursor) { return std::abs(m_cursors[cursor] - x); };
    if (m_cursors.size() < 2)
        m_cursors.push_back(x);
    else
        m_cursors[distance(0) < distance(1) ? 0 : 1] = x;
    m_job.cancel();
    sample();
}

void SeriesLanes::clearCursors()
{
    m_cursors.clear();
    m_job.cancel();
    sample();
}

void SeriesLanes::stop()
{
    m_job.cancel();
    m_analysing.cancel();
}

void SeriesLanes::sample()
{
    // Starting again at each step of a drag could keep any result from arriving.
    m_isStale = m_job.isRunning();
    if (m_isStale || m_lines.empty() || !isVisible())
        return;
    m_job.start(
        [lines = m_lines, window = windowInView(), wanted = m_cursors](const Progress& progress) {
            std::vector<double> cursors = wanted;
            if (const TraceSummary& first = *lines[0].summary; first.isOrdered()) {
                for (double& x : cursors)
                    x = x < first.lowestX() || x > first.highestX()
                            ? x
                            : first.trace().xs(first.nearestTo(x), 1)[0];
            }
            std::vector<SeriesReading> readings(lines.size());
            for (std::size_t i = 0; i < lines.size(); ++i) {
                if (!lines[i].place.isShown)
                    continue;
                readings[i].view = lines[i].summary->view(window, progress);
                for (const double x : cursors)
                    readings[i].values.push_back(valueNear(*lines[i].summary, x));
            }
            return std::pair(readings, cursors);
        },
        [this](const std::pair<std::vector<SeriesReading>, std::vector<double>>& result) {
            m_cursors = result.second;
            showReadings(result.first);
            if (m_isStale)
                sample();
        },
        [this](const QString& message) { Q_EMIT failed(message); });
}

void SeriesLanes::showReadings(const std::vector<SeriesReading>& readings)
{
    std::vector<std::vector<Plot::Series>> byLane(m_lanes.size());
    for (int i = 0; i < std::ssize(m_lines); ++i) {
        const auto& [summary, source, column, place] = m_lines[i];
        if (place.isShown)
            byLane[place.lane].push_back({.curve = readings[i].view.curve,
                                          .name = summary->trace().quantity.name.left(40),
                                          .colour = i,
                                          .isOnRight = place.isOnRight,
                                          .isScattered = !summary->isOrdered()});
    }
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane)
        m_lanes[lane]->showSeries(byLane[lane]);
    for (Plot* plot : m_linked)
        plot->setCursors(m_cursors);
    Q_EMIT read(readings, m_cursors);
}

void SeriesLanes::analyse()
{
    std::vector<int> shown;
    for (int i = 0; i < std::ssize(m_lines); ++i) {
        if (m_lines[i].place.isShown)
            shown.push_back(i);
    }
    if (m_options.analysis == Analysis::None || shown.empty() || !isVisible())
        return;
    if (m_options.analysis == Analysis::Spectrogram)
        return showSpectrogram(
            m_lines[std::ranges::count(shown, m_options.analysed) > 0 ? m_options.analysed : shown[0]]
                .summary);
    m_analysing.start(
        [lines = m_lines, shown, window = windowInView()](const Progress& progress) {
            std::vector<Plot::Series> spectra;
            spectra.reserve(shown.size());
            for (const int i : shown)
                spectra.push_back({spectrumOf(*lines[i].summary, window.low, window.high, progress),
                                   lines[i].summary->trace().quantity.name.left(40), i});
            return spectra;
        },
        [this,
         frequency = frequencyOf(*m_lines[shown[0]].summary)](const std::vector<Plot::Series>& spectra) {
            double highest = 0;
            double lowest = INFINITY;
            for (const Plot::Series& each : spectra) {
                highest = std::max(highest, each.curve.x.empty() ? 0 : each.curve.x.back());
                lowest = each.curve.x.empty() ? lowest : std::min(lowest, each.curve.x[1]);
            }
            const bool isLogarithmic = m_options.isLogarithmicX && highest > 0;
            m_spectrum->setLogarithmicX(isLogarithmic);
            m_spectrum->setExtent({isLogarithmic ? lowest : 0, highest > 0 ? highest : 1});
            m_spectrum->setAxisLabels(
                highest > 0 ? frequency.label()
                            : Tr::tr("A spectrum needs 8 values or more in a row, along a rising x"),
                Tr::tr("power density"));
            m_spectrum->showSeries(spectra);
        },
        [this](const QString& message) { Q_EMIT failed(message); });
}

void SeriesLanes::showSpectrogram(const TraceSummaryPtr& summary)
{
    TraceWindow window = windowInView();
    window.pixels /= 2;
    m_analysing.start(
        [summary, window](const Progress& progress) {
            constexpr double shownDecibels = 80;
            const Grid grid = spectrogramOf(*summary, window, progress);
            const double top = grid.values.empty() ? 0 : std::ceil(std::ranges::max(grid.values));
            const ColourScale scale{.low = top - shownDecibels, .high = top};
            return std::pair(grid.values.empty() ? QImage() : imageOf(grid, scale), scale);
        },
        [this, summary, window](const std::pair<QImage, ColourScale>& picture) {
            const double highest = picture.first.isNull() ? 1 : rateOf(*summary) / 2;
            const Plot::Range view = m_lanes[0]->visibleX();
            m_spectrogram->setExtent({m_extent.first, m_extent.second}, Plot::Range{0, highest});
            m_spectrogram->setVisibleRange(view);
            m_spectrogram->setAxisLabels(
                picture.first.isNull()
                    ? Tr::tr("A spectrum needs 8 values or more in a row, along a rising x")
                    : formatted(Tr::tr("%1; the colours are the power density of %2 in dB"),
                                summary->trace().x.quantity.label(), summary->trace().quantity.name.left(40)),
                frequencyOf(*summary).label());
            m_spectrogram->setColourBar(picture.second);
            m_spectrogram->showPicture(picture.first, {window.low, 0, window.high - window.low, highest});
        },
        [this](const QString& message) { Q_EMIT failed(message); });
}

} // namespace netloupe
