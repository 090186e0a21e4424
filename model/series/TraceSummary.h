#pragma once

#include "model/plot/Sampling.h"
#include "model/series/Trace.h"

#include <limits>

namespace netloupe {

/// Of the finite values in a stretch of a trace.
struct TracePart {
    double firstX = 0;
    double lastX = 0;
    double min = std::numeric_limits<double>::infinity();
    double max = -min;
    double mean = 0;
    /// Of the distances from the mean.
    double squares = 0;
    std::int64_t finite = 0;
    bool hasNan = false;
    bool hasInfinity = false;

    static TracePart of(std::span<const double> xs, std::span<const double> ys);
    bool isEmpty() const { return finite == 0 && !hasNan && !hasInfinity; }
    void append(const TracePart& later);
    double deviation() const;
};

/// A range of x as so many pixels.
struct TraceWindow {
    double low = 0;
    double high = 1;
    int pixels = 1000;
    bool isLogarithmic = false;

    double pixelOf(double x) const;
    double xOf(double pixel) const;
};

/// A trace with a pyramid of its blocks, so that a view of any range costs what its pixels do. Safe on any
/// thread.
class TraceSummary {
public:
    /// One pass over the trace.
    explicit TraceSummary(Trace trace, const Progress& progress = {});

    const Trace& trace() const { return m_trace; }
    std::int64_t count() const { return m_trace.values.count(); }
    /// Whether x is finite and never falls. If not, it is drawn as points, and each view reads all of it.
    bool isOrdered() const { return m_isOrdered; }
    /// Whether a logarithmic axis could not show all its finite values.
    bool reachesZero() const { return !m_levels.back().empty() && m_levels.back()[0].min <= 0; }
    double lowestX() const { return m_lowestX; }
    double highestX() const { return m_highestX; }
    /// The median distance of neighbours.
    double step() const { return m_step; }
    /// Neighbours that are farther apart are not joined.
    double widestJoin() const { return m_step > 0 ? 5 * m_step : std::numeric_limits<double>::infinity(); }

    struct View {
        /// It keeps each pixel's extremes, reaches past both ends, and breaks at gaps.
        Curve curve;
        TracePart inside;
    };
    View view(const TraceWindow& window, const Progress& progress = {}) const;

    // For an ordered trace.

    /// How many values lie before `x`.
    std::int64_t countBefore(double x) const;
    std::int64_t nearestTo(double x) const;

private:
    View scattered(const TraceWindow& window, const Progress& progress) const;

    Trace m_trace;
    /// From the blocks up to one stretch for all.
    std::vector<std::vector<TracePart>> m_levels;
    bool m_isOrdered = true;
    double m_lowestX = std::numeric_limits<double>::infinity();
    double m_highestX = -m_lowestX;
    double m_step = 0;
};

using TraceSummaryPtr = std::shared_ptr<const TraceSummary>;

} // namespace netloupe
