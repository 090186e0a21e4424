#include "model/tensor/Statistics.h"

#include "model/tensor/Elements.h"

#include <cmath>

namespace netloupe {

void forEachPiece(const Tensor& tensor, const Progress& progress,
                  const std::function<void(std::int64_t, std::span<const double>)>& visit)
{
    const std::int64_t count = tensor.count();
    const std::int64_t pieceSize = std::min<std::int64_t>(count, 1 << 16);
    std::vector<std::byte> stored(pieceSize * elementSize(tensor.type));
    std::vector<double> values(pieceSize);
    for (std::int64_t first = 0; first < count; first += pieceSize) {
        progress.report(first, count);
        const std::span piece = std::span(values).first(std::min(pieceSize, count - first));
        tensor.readRange(first, std::ssize(piece), stored.data());
        decodeElements(tensor.type, stored.data(), piece);
        visit(first, piece);
    }
}

Statistics statisticsOf(const Tensor& tensor, const Progress& progress)
{
    Statistics result;
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    // Wider than the values, so that neither the sums nor the squares of float64 overflow.
    long double mean = 0;
    long double squares = 0;
    forEachPiece(tensor, progress, [&](std::int64_t, std::span<const double> values) {
        const std::int64_t before = result.finite();
        long double sum = 0;
        for (const double value : values) {
            if (std::isfinite(value)) {
                low = std::min(low, value);
                high = std::max(high, value);
                result.zeros += value == 0 ? 1 : 0;
                sum += value;
            } else {
                ++(std::isnan(value) ? result.nans : result.infinities);
            }
        }
        result.count += std::ssize(values);
        const std::int64_t added = result.finite() - before;
        if (added == 0)
            return;
        // Each piece is centred on its own mean and then merged, which stays accurate under a large offset.
        const long double pieceMean = sum / added;
        long double pieceSquares = 0;
        for (const double value : values) {
            if (std::isfinite(value))
                pieceSquares += (value - pieceMean) * (value - pieceMean);
        }
        const long double shift = pieceMean - mean;
        squares += pieceSquares + shift * shift * before * added / result.finite();
        mean += shift * added / result.finite();
    });
    if (result.finite() > 0) {
        result.min = low;
        result.max = high;
        result.mean = double(mean);
        result.deviation = double(std::sqrt(squares / result.finite()));
    }
    return result;
}

Histogram histogramOf(const Tensor& tensor, const Statistics& statistics, int maxBins, double step,
                      const Progress& progress)
{
    Histogram histogram;
    if (statistics.finite() == 0)
        return histogram;
    const double binRange = statistics.max / maxBins - statistics.min / maxBins;
    int bins = maxBins;
    if (step > 0) {
        const double points = std::round((statistics.max - statistics.min) / step) + 1;
        const double pointsPerBin = std::ceil(points / maxBins);
        bins = int(std::ceil(points / pointsPerBin));
        histogram = {statistics.min - step / 2, pointsPerBin * step};
    } else if (binRange > 0) {
        histogram = {statistics.min, binRange};
    } else {
        bins = 1;
        histogram = {statistics.min - 0.5, 1};
    }
    histogram.counts.resize(bins);
    forEachPiece(tensor, progress, [&](std::int64_t, std::span<const double> values) {
        for (const double value : values) {
            if (std::isfinite(value))
                ++histogram.counts[int(
                    std::clamp((value - histogram.start) / histogram.binWidth, 0.0, bins - 1.0))];
        }
    });
    return histogram;
}

} // namespace netloupe
