#include "model/series/TraceSummary.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace netloupe {
namespace {

constexpr std::int64_t traceBlockSize = 256;
constexpr std::int64_t traceFanOut = 4;
constexpr std::int64_t tracePieceSize = 256 * traceBlockSize;

/// Joins the parts that start in one pixel, and draws each pixel as its two extremes.
class PixelCurve {
public:
    PixelCurve(const TraceWindow& window, double widestJoin) : m_window(window), m_widestJoin(widestJoin) {}

    void add(const TracePart& part)
    {
        if (!m_open.isEmpty() && part.firstX >= m_pixelEnd) {
            const bool isGap = part.firstX - m_open.lastX > m_widestJoin &&
                               m_window.pixelOf(part.firstX) - m_window.pixelOf(m_open.lastX) > 2;
            close();
            if (isGap)
                point(part.firstX, NAN);
        }
        if (m_open.isEmpty())
            m_pixelEnd = m_window.xOf(std::floor(m_window.pixelOf(part.firstX)) + 1);
        m_open.append(part);
    }

    /// As many at once as lie in one pixel.
    void add(std::span<const double> xs, std::span<const double> ys, TracePart& all)
    {
        for (std::size_t first = 0; first < xs.size();) {
            const double end = m_window.xOf(std::floor(m_window.pixelOf(xs[first])) + 1);
            const std::size_t count =
                std::ranges::lower_bound(xs.subspan(first + 1), end) - xs.subspan(first).begin();
            const TracePart part = TracePart::of(xs.subspan(first, count), ys.subspan(first, count));
            add(part);
            all.append(part);
            first += count;
        }
    }

    Curve finish()
    {
        close();
        return std::move(m_curve);
    }

private:
    void point(double x, double y)
    {
        m_curve.x.push_back(x);
        m_curve.y.push_back(y);
    }

    void close()
    {
        const TracePart part = std::exchange(m_open, {});
        if (part.isEmpty())
            return;
        if (part.hasNan)
            m_curve.nans.push_back(part.firstX);
        if (part.hasInfinity)
            m_curve.infinities.push_back(part.firstX);
        const bool falls = !m_curve.y.empty() && m_curve.y.back() > part.mean;
        point(part.firstX, part.finite == 0 ? NAN : falls ? part.max : part.min);
        if (part.finite > 1)
            point(part.lastX, falls ? part.min : part.max);
    }

    TraceWindow m_window;
    double m_widestJoin;
    double m_pixelEnd = 0;
    TracePart m_open;
    Curve m_curve;
};

} // namespace

TracePart TracePart::of(std::span<const double> xs, std::span<const double> ys)
{
    TracePart part{xs.front(), xs.back()};
    double sum = 0;
    for (const double y : ys) {
        if (!std::isfinite(y)) {
            (std::isnan(y) ? part.hasNan : part.hasInfinity) = true;
            continue;
        }
        part.min = std::min(part.min, y);
        part.max = std::max(part.max, y);
        sum += y;
        ++part.finite;
    }
    part.mean = part.finite > 0 ? sum / double(part.finite) : 0;
    for (const double y : ys)
        part.squares += std::isfinite(y) ? (y - part.mean) * (y - part.mean) : 0;
    return part;
}

void TracePart::append(const TracePart& later)
{
    if (later.isEmpty())
        return;
    firstX = isEmpty() ? later.firstX : firstX;
    lastX = later.lastX;
    hasNan = hasNan || later.hasNan;
    hasInfinity = hasInfinity || later.hasInfinity;
    if (later.finite == 0)
        return;
    min = std::min(min, later.min);
    max = std::max(max, later.max);
    const double share = double(later.finite) / double(finite + later.finite);
    const double shift = later.mean - mean;
    squares += later.squares + shift * share * double(finite) * shift;
    mean += shift * share;
    finite += later.finite;
}

double TracePart::deviation() const
{
    return std::sqrt(squares / double(finite));
}

double TraceWindow::pixelOf(double x) const
{
    return pixels * (!isLogarithmic ? (x - low) / (high - low)
                     : x > 0        ? std::log(x / low) / std::log(high / low)
                                    : -1);
}

double TraceWindow::xOf(double pixel) const
{
    return isLogarithmic ? low * std::pow(high / low, pixel / pixels) : low + (high - low) * pixel / pixels;
}

TraceSummary::TraceSummary(Trace trace, const Progress& progress) : m_trace(std::move(trace)), m_levels(1)
{
    const std::int64_t stride = count() / 4096 + 1;
    std::vector<double> steps;
    double previous = -std::numeric_limits<double>::infinity();
    for (std::int64_t first = 0; first < count(); first += tracePieceSize) {
        progress.report(first, count());
        const std::int64_t size = std::min(tracePieceSize, count() - first);
        const std::vector<double> xs = m_trace.xs(first, size);
        const std::vector<double> ys = m_trace.ys(first, size);
        for (const double x : xs) {
            m_isOrdered = m_isOrdered && std::isfinite(x) && x >= previous;
            previous = x;
            if (std::isfinite(x)) {
                m_lowestX = std::min(m_lowestX, x);
                m_highestX = std::max(m_highestX, x);
            }
        }
        for (std::int64_t i = 1; i < size; i += stride) {
            if (xs[i] > xs[i - 1])
                steps.push_back(xs[i] - xs[i - 1]);
        }
        for (std::int64_t i = 0; i < size; i += traceBlockSize) {
            const std::int64_t length = std::min(traceBlockSize, size - i);
            m_levels[0].push_back(
                TracePart::of(std::span(xs).subspan(i, length), std::span(ys).subspan(i, length)));
        }
    }
    std::ranges::sort(steps);
    m_step = !m_trace.x.positions.hasValues() ? m_trace.x.step
             : steps.empty()                  ? 0
                                              : steps[(steps.size() - 1) / 2];
    while (m_levels.back().size() > 1) {
        std::vector<TracePart> above((m_levels.back().size() + traceFanOut - 1) / traceFanOut);
        for (std::size_t i = 0; i < m_levels.back().size(); ++i)
            above[i / traceFanOut].append(m_levels.back()[i]);
        m_levels.push_back(std::move(above));
    }
}

std::int64_t TraceSummary::countBefore(double x) const
{
    const std::int64_t first =
        (std::ranges::lower_bound(m_levels[0], x, {}, &TracePart::lastX) - m_levels[0].begin()) *
        traceBlockSize;
    if (first >= count())
        return count();
    const std::vector<double> xs = m_trace.xs(first, std::min(traceBlockSize, count() - first));
    return first + (std::ranges::lower_bound(xs, x) - xs.begin());
}

std::int64_t TraceSummary::nearestTo(double x) const
{
    const std::int64_t after = countBefore(x);
    if (after == 0 || after == count())
        return std::min(after, count() - 1);
    const std::vector<double> both = m_trace.xs(after - 1, 2);
    return x - both[0] <= both[1] - x ? after - 1 : after;
}

TraceSummary::View TraceSummary::view(const TraceWindow& window, const Progress& progress) const
{
    if (!m_isOrdered)
        return scattered(window, progress);
    const std::int64_t first = countBefore(window.low);
    const std::int64_t end = countBefore(std::nextafter(window.high, INFINITY));
    View view;
    PixelCurve curve(window, widestJoin());
    const auto addValues = [&](std::int64_t from, std::int64_t to, TracePart& all) {
        for (; from < to; from += tracePieceSize) {
            progress.report(from - first, end - first);
            const std::int64_t size = std::min(tracePieceSize, to - from);
            curve.add(m_trace.xs(from, size), m_trace.ys(from, size), all);
        }
    };
    // Values are read only between the stretches that fit into a pixel.
    std::int64_t drawn = first;
    const std::function<void(std::size_t, std::int64_t, std::int64_t)> visit =
        [&](std::size_t level, std::int64_t index, std::int64_t size) {
            const std::int64_t from = index * size;
            const std::int64_t to = std::min(from + size, count());
            if (from >= end || to <= first)
                return;
            const TracePart& part = m_levels[level][index];
            if (from >= first && to <= end && window.pixelOf(part.lastX) - window.pixelOf(part.firstX) <= 1) {
                addValues(std::exchange(drawn, to), from, view.inside);
                curve.add(part);
                return view.inside.append(part);
            }
            for (std::int64_t child = 0; level > 0 && child < traceFanOut; ++child)
                visit(level - 1, index * traceFanOut + child, size / traceFanOut);
        };
    TracePart outside;
    addValues(std::max<std::int64_t>(first - 1, 0), first, outside);
    visit(m_levels.size() - 1, 0, traceBlockSize << (2 * (m_levels.size() - 1)));
    addValues(drawn, end, view.inside);
    addValues(end, std::min(end + 1, count()), outside);
    view.curve = curve.finish();
    return view;
}

/// One point for each cell of a grid that has any.
TraceSummary::View TraceSummary::scattered(const TraceWindow& window, const Progress& progress) const
{
    constexpr double rows = 300;
    const TracePart& all = m_levels.back()[0];
    const double height = all.max - all.min;
    View view;
    std::unordered_set<std::int64_t> taken;
    std::vector<std::pair<double, double>> points;
    for (std::int64_t first = 0; first < count(); first += tracePieceSize) {
        progress.report(first, count());
        const std::vector<double> xs = m_trace.xs(first, std::min(tracePieceSize, count() - first));
        const std::vector<double> ys = m_trace.ys(first, std::ssize(xs));
        for (std::size_t i = 0; i < xs.size(); ++i) {
            if (std::isnan(xs[i]) || xs[i] < window.low || xs[i] > window.high || !std::isfinite(ys[i]))
                continue;
            view.inside.append(TracePart::of({&xs[i], 1}, {&ys[i], 1}));
            const double row = std::isnormal(height) ? (ys[i] - all.min) / height * rows : 0;
            if (taken.insert(std::int64_t(window.pixelOf(xs[i]) / 2) * 1024 + std::int64_t(row)).second)
                points.emplace_back(xs[i], ys[i]);
        }
    }
    std::ranges::sort(points);
    for (const auto& [x, y] : points) {
        view.curve.x.push_back(x);
        view.curve.y.push_back(y);
    }
    return view;
}

} // namespace netloupe
