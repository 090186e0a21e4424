#include "model/plot/Sampling.h"

#include "model/core/Error.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Views.h"

#include <array>
#include <cmath>
#include <utility>

namespace netloupe {
namespace {

constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();

std::int64_t divideUp(std::int64_t count, std::int64_t by)
{
    return (count + by - 1) / by;
}

void addPoint(Curve& curve, double x, double y)
{
    curve.x.push_back(x);
    curve.y.push_back(std::isfinite(y) ? y : noNumber);
}

struct CellSpan {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();
    bool hasNan = false;

    double farthestFrom(double centre) const
    {
        // Without a branch, which would go wrong half the time.
        const std::array ends{high, low};
        return hasNan ? noNumber : ends[int(outranks(low, high, centre))];
    }
};

/// Gives each span `step` of the values; the first has had `taken` of its own already.
void widen(CellSpan* span, std::span<const double> values, std::int64_t taken, std::int64_t step)
{
    for (const double value : values) {
        span->low = std::min(span->low, value);
        span->high = std::max(span->high, value);
        if (std::isnan(value)) [[unlikely]]
            span->hasNan = true;
        if (++taken == step) {
            taken = 0;
            ++span;
        }
    }
}

} // namespace

Curve sampleCurve(const Tensor& tensor, std::int64_t first, std::int64_t count, int buckets,
                  const Progress& progress)
{
    struct Extreme {
        std::int64_t at = 0;
        double value = noNumber;
    };
    const std::int64_t size = count <= 2 * std::int64_t(buckets) ? 1 : divideUp(count, buckets);
    Curve curve;
    Extreme low;
    Extreme high;
    std::int64_t left = size;
    const Tensor flat = sliced(reshaped(tensor, {tensor.count()}), {{first, count, 1}});
    forEachPiece(flat, progress, [&](std::int64_t start, std::span<const double> values) {
        for (std::int64_t at = start; const double value : values) {
            if (std::isfinite(value) && !(value >= low.value))
                low = {at, value};
            if (std::isfinite(value) && !(value <= high.value))
                high = {at, value};
            if (!std::isfinite(value)) {
                std::vector<double>& marks = std::isnan(value) ? curve.nans : curve.infinities;
                if (marks.empty() || marks.back() < double(first + at - (size - left)))
                    marks.push_back(double(first + at));
            }
            if (--left == 0 || at + 1 == count) {
                if (std::isnan(low.value))
                    low.at = high.at = at;
                if (high.at < low.at)
                    std::swap(low, high);
                addPoint(curve, double(first + low.at), low.value);
                if (high.at != low.at)
                    addPoint(curve, double(first + high.at), high.value);
                low = high = {};
                left = size;
            }
            ++at;
        }
    });
    return curve;
}

Grid sampleGrid(const Tensor& matrix, const AxisRange& rows, const AxisRange& columns, int maxRows,
                int maxColumns, double centre, const Progress& progress)
{
    const auto inCells = [](const AxisRange& range, int maxCells) {
        const std::int64_t step = std::max<std::int64_t>(divideUp(range.count, maxCells), 1);
        return AxisRange{range.start, divideUp(range.count, step), step};
    };
    Grid grid{inCells(rows, maxRows), inCells(columns, maxColumns)};
    grid.values.resize(grid.rows.count * grid.columns.count);
    // Of one row of cells. Minima and maxima need no branch; choosing the farther of two values does.
    std::vector<CellSpan> spans(grid.columns.count);
    double* cell = grid.values.data();
    std::int64_t row = 0;
    std::int64_t column = 0;
    forEachPiece(
        sliced(matrix, {rows, columns}), progress, [&](std::int64_t, std::span<const double> values) {
            while (!values.empty()) {
                const std::span inRow = values.first(std::min(std::ssize(values), columns.count - column));
                widen(&spans[column / grid.columns.step], inRow, column % grid.columns.step,
                      grid.columns.step);
                values = values.subspan(inRow.size());
                column = (column + std::ssize(inRow)) % columns.count;
                row += column == 0;
                if (column == 0 && (row % grid.rows.step == 0 || row == rows.count)) {
                    for (CellSpan& span : spans)
                        *cell++ = std::exchange(span, {}).farthestFrom(centre);
                }
            }
        });
    return grid;
}

FeedCurves sampleFeed(const Feed& feed, const std::optional<Shape>& index, bool asRealValues, int buckets,
                      const Progress& progress)
{
    const std::int64_t size = std::max<std::int64_t>(divideUp(feed.count(), buckets), 1);
    FeedCurves curves;
    for (std::int64_t first = 0; first < feed.count(); first += size) {
        const std::int64_t end = std::min(first + size, feed.count());
        double low = noNumber;
        double high = noNumber;
        double sum = 0;
        double count = 0;
        for (std::int64_t i = first; i < end; ++i) {
            const Progress itemProgress = progress.part(i, 1, feed.count());
            Tensor item = asRealValues ? realValues(feed.item(i)) : feed.item(i);
            if (index) {
                Slice element;
                for (const std::int64_t position : *index)
                    element.push_back({position, 1, 1});
                item = within(formatted(Tr::tr("element %1 of item %2"), *index, i),
                              [&] { return sliced(item, element); });
            }
            if (const Statistics statistics = statisticsOf(item, itemProgress); statistics.finite() > 0) {
                low = std::fmin(low, statistics.min);
                high = std::fmax(high, statistics.max);
                sum += statistics.mean * double(statistics.finite());
                count += double(statistics.finite());
            }
        }
        const double x = double(first + end - 1) / 2;
        addPoint(curves.min, x, low);
        addPoint(curves.mean, x, sum / count);
        addPoint(curves.max, x, high);
    }
    return curves;
}

FeedCurves sampleChannels(const Tensor& tensor, int axis, const Progress& progress)
{
    struct Channel {
        double low = std::numeric_limits<double>::infinity();
        double high = -low;
        double sum = 0;
        double count = 0;
    };
    std::vector<Channel> channels(tensor.shape[axis]);
    const std::int64_t run = stridesOf(tensor.shape)[axis];
    auto channel = channels.begin();
    std::int64_t left = run;
    forEachPiece(tensor, progress, [&](std::int64_t, std::span<const double> values) {
        for (const double value : values) {
            if (std::isfinite(value))
                *channel = {std::min(channel->low, value), std::max(channel->high, value),
                            channel->sum + value, channel->count + 1};
            if (--left > 0)
                continue;
            left = run;
            channel = channel + 1 == channels.end() ? channels.begin() : channel + 1;
        }
    });
    FeedCurves curves;
    for (const Channel& each : channels) {
        const auto x = double(&each - channels.data());
        addPoint(curves.min, x, each.low);
        addPoint(curves.mean, x, each.sum / each.count);
        addPoint(curves.max, x, each.high);
    }
    return curves;
}

} // namespace netloupe
