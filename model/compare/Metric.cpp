#include "model/compare/Metric.h"

#include "model/core/Error.h"

#include <cmath>

namespace netloupe {
namespace {

double meanOf(double sum, double count)
{
    return count > 0 ? sum / count : NAN;
}

double cosineOf(const Difference& d)
{
    if (d.signal == 0 || d.energyOfB == 0)
        return d.count == 0 ? NAN : d.signal == d.energyOfB ? 1 : 0;
    return d.noise == 0 ? 1
                        : std::clamp(d.product / (std::sqrt(d.signal) * std::sqrt(d.energyOfB)), -1.0, 1.0);
}

} // namespace

double sqnrOf(const Difference& d)
{
    return d.count == 0 ? NAN : d.noise == 0 ? HUGE_VAL : 10 * std::log10(d.signal / d.noise);
}

QString Metric::text(double figure) const
{
    if (!std::isfinite(figure))
        return std::isnan(figure) ? QString() : figure > 0 ? QString("∞") : QString("-∞");
    switch (form) {
    case Form::Decibels:
        return QString::number(figure, 'f', 1) + " dB";
    case Form::NearOne:
        return QString::number(figure, 'f', 6);
    case Form::Share:
        figure *= 100;
        [[fallthrough]];
    case Form::Percent:
        return QString::number(figure, 'g', 3) + '%';
    default:
        return QString::number(figure, 'g', 3);
    }
}

const std::vector<Metric>& allMetrics()
{
    using D = const Difference&;
    using enum Metric::Form;
    static const std::vector<Metric> metrics{
        {"sqnr_db", Tr::tr("SQNR"), Tr::tr("The reference's power over the error's; higher is better"),
         sqnrOf, true, Decibels},
        {"cosine", Tr::tr("Cosine"), Tr::tr("The cosine of the angle between the two; 1 is best"), cosineOf,
         true, NearOne},
        {"max_abs", Tr::tr("Max error"), Tr::tr("The largest absolute error"),
         [](D d) -> double { return d.nonFinite > 0 ? HUGE_VAL
                                    : d.count > 0   ? d.largest
                                                    : NAN; }},
        {"mpeir", Tr::tr("MPEIR"),
         Tr::tr("An item's largest error over the range of its reference, as a mean over the items"),
         [](D d) { return meanOf(d.peakShares, d.count > 0 ? double(d.items) : 0); }},
        {"rmse_steps", Tr::tr("Steps"),
         Tr::tr("The root mean square error in quantisation steps; rounding alone gives 0.29"),
         [](D d) { return std::sqrt(meanOf(d.noiseInSteps, double(d.scaledCount))); }},
        {"saturated", Tr::tr("Saturated"),
         Tr::tr("The share of quantised values at an end of their range that is not zero"),
         [](D d) { return meanOf(double(d.saturated), double(d.scaledCount)); }, false, Share},
        {"mae", Tr::tr("MAE"), Tr::tr("The mean absolute error"),
         [](D d) { return meanOf(d.absolute, double(d.count)); }},
        {"mse", Tr::tr("MSE"), Tr::tr("The mean squared error"),
         [](D d) { return meanOf(d.noise, double(d.count)); }},
        {"mape", Tr::tr("MAPE"), Tr::tr("The mean of the error over the reference, where that is not zero"),
         [](D d) { return 100 * meanOf(d.relative, d.relativeCount); }, false, Percent},
        {"top1", Tr::tr("Agreement"),
         Tr::tr("Agreement, not accuracy: how often A and B choose the same class"),
         [](D d) { return meanOf(d.agreement[0], double(d.rankedItems[0])); }, true, Share},
        {"top5", Tr::tr("Agreement of 5"),
         Tr::tr("Agreement, not accuracy: the share of the five best classes that A and B have in common"),
         [](D d) { return meanOf(d.agreement[1], double(d.rankedItems[1])); }, true, Share},
    };
    return metrics;
}

const Metric& metricNamed(const QString& key)
{
    const QString wanted = key.trimmed().toLower().replace('-', '_');
    QStringList keys;
    for (const Metric& metric : allMetrics()) {
        keys << metric.key;
        if (wanted == keys.last() || wanted + "_db" == keys.last() ||
            QString(wanted).remove('_') == keys.last())
            return metric;
    }
    fail(Tr::tr("There is no metric \"%1\". There are: %2."), key, keys.join(", "));
}

} // namespace netloupe
