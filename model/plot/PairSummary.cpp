#include "model/plot/PairSummary.h"

#include "model/compare/Difference.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Views.h"

#include <QPointF>

#include <cmath>

namespace netloupe {

PairSummary::PairSummary(const Tensor& a, const Tensor& b, const Progress& progress)
    : tensors{realValues(a), reshaped(realValues(b), a.shape)}
{
    constexpr int maxBins = 64;
    constexpr std::int64_t maxPoints = 8000;
    tensors[2] = differenceTensor(tensors[0], tensors[1]);

    Statistics both = statisticsOf(tensors[0], progress.part(0, 1, 5));
    const Statistics ofB = statisticsOf(tensors[1], progress.part(1, 1, 5));
    both.min = std::fmin(both.min, ofB.min);
    both.max = std::fmax(both.max, ofB.max);
    const Tensor& scaled = isQuantized(b) ? b : a;
    const double step = isQuantized(scaled)
                            ? (scaled.quantization.scales.size() == 1 ? scaled.quantization.scales[0] : 0)
                        : isInteger(a.type) && isInteger(b.type) ? 1
                                                                 : 0;
    both.min = step > 0 ? std::round(both.min / step) * step : both.min;
    for (const int side : {0, 1})
        histograms[side] = histogramOf(tensors[side], both, maxBins, step, progress.part(2 + side, 1, 5));

    // An odd distance does not keep to one channel.
    const std::int64_t distance = a.count() / maxPoints | 1;
    double largest = -1;
    QPointF worstPoint;
    forEachPiece(tensors[0], progress.part(4, 1, 5), [&](std::int64_t first, std::span<const double> x) {
        const std::vector<double> y = tensors[1].readRange(first, std::ssize(x)).toDoubles();
        for (std::int64_t i = 0; i < std::ssize(x); ++i) {
            const double error = std::isnan(x[i]) != std::isnan(y[i]) ? HUGE_VAL : std::abs(y[i] - x[i]);
            if (error > largest) {
                largest = error;
                worst = first + i;
                worstPoint = {x[i], y[i]};
            }
            if ((first + i) % distance == 0) {
                scatter.x.push_back(x[i]);
                scatter.y.push_back(y[i]);
            }
        }
    });
    if (worst % distance != 0) {
        scatter.x.push_back(worstPoint.x());
        scatter.y.push_back(worstPoint.y());
    }
}

} // namespace netloupe
