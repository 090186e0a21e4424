#include "model/input/PixelRule.h"

#include "model/core/Text.h"
#include "model/tensor/Conversions.h"

#include <cmath>

namespace netloupe {
namespace {

using Basis = PixelRule::Basis;

struct RealRange {
    double low = 0;
    double high = 0;
};

PixelRule spanning(const RealRange& range)
{
    const double deviation = 255 / (range.high - range.low);
    return {.mean = {-range.low * deviation}, .deviation = {deviation}};
}

PixelRule imageNetRule()
{
    return {.mean = {123.675, 116.28, 103.53}, .deviation = {58.395, 57.12, 57.375}};
}

PixelRule caffeRule()
{
    return {.mean = {123.68, 116.779, 103.939}, .deviation = {1}, .isBlueFirst = true};
}

PixelRule restingOn(PixelRule rule, Basis basis, bool isGuess)
{
    rule.basis = basis;
    rule.isGuess = isGuess;
    return rule;
}

RealRange realRangeOf(const PixelRule& rule)
{
    const auto at = [](const std::vector<double>& numbers, std::size_t channel, double otherwise) {
        return numbers.empty() ? otherwise : numbers[std::min(channel, numbers.size() - 1)];
    };
    RealRange range{HUGE_VAL, -HUGE_VAL};
    for (std::size_t channel = 0; channel < 3; ++channel) {
        const double mean = at(rule.mean, channel, 0);
        const double deviation = at(rule.deviation, channel, 1);
        range = {std::min(range.low, -mean / deviation), std::max(range.high, (255 - mean) / deviation)};
    }
    return range;
}

/// Whether both ends are within that share of the other's width.
bool isNear(const RealRange& range, const RealRange& other, double share)
{
    return std::max(std::abs(range.low - other.low), std::abs(range.high - other.high)) <=
           share * (other.high - other.low);
}

/// About two steps of an 8-bit type.
constexpr double roundingShare = 0.01;

std::optional<RealRange> quantizedRangeOf(const Tensor& tensor)
{
    if (!isQuantized(tensor) || !isInteger(tensor.type) || tensor.quantization.scales.size() != 1 ||
        !(tensor.quantization.scales[0] > 0))
        return std::nullopt;
    const double scale = tensor.quantization.scales[0];
    const auto zero = double(tensor.quantization.zeroPoints[0]);
    const IntegerRange stored = integerRange(tensor.type);
    return RealRange{scale * (double(stored.lowest) - zero), scale * (double(stored.highest) - zero)};
}

bool isOneByte(const Tensor& tensor)
{
    return tensor.type == ElementType::Int8 || tensor.type == ElementType::UInt8;
}

/// Where a rule and the scale undo each other but for rounding, the model was made for the pixels' bytes.
PixelRule onStoredLevels(const PixelRule& rule, const Tensor& input)
{
    const std::optional<RealRange> range = quantizedRangeOf(input);
    const auto isUniform = [](const std::vector<double>& numbers) {
        return std::ranges::adjacent_find(numbers, std::not_equal_to()) == numbers.end();
    };
    if (!range || !isOneByte(input) || !isUniform(rule.mean) || !isUniform(rule.deviation) ||
        !isNear(*range, realRangeOf(rule), roundingShare))
        return rule;
    PixelRule levels = restingOn(spanning(*range), rule.basis, rule.isGuess);
    levels.isBlueFirst = rule.isBlueFirst;
    return levels;
}

std::optional<PixelRule> ruleOfMetadata(const Value& input)
{
    const auto stated = fieldOf<std::vector<double>>(input.attributes, "pixel_range");
    const std::optional<RealRange> range = quantizedRangeOf(input.tensor);
    PixelRule rule;
    if (input.hints && !(input.hints->mean.empty() && input.hints->deviation.empty()))
        rule = {.mean = input.hints->mean, .deviation = input.hints->deviation};
    else if (!range && stated.size() == 2 && stated[0] < stated[1])
        rule = spanning({stated[0], stated[1]});
    else
        return std::nullopt;
    // Metadata that describes the stored bytes, not the real values, would saturate the input.
    if (range && isOneByte(input.tensor) && !isNear(realRangeOf(rule), *range, 2))
        return std::nullopt;
    return restingOn(rule, Basis::Metadata, false);
}

/// A layer that is trained with batch normalisation cancels the mean pixel: bias = -mean * sum + a rest that
/// does not depend on the weights. A regression over the filters gives that mean.
std::optional<PixelRule> ruleOfFirstLayer(const InputPath& path)
{
    const auto count = double(path.filters.size());
    if (count < 8 || path.gain != 1 || path.offset != 0)
        return std::nullopt;
    InputPath::Filter average;
    for (const InputPath::Filter& filter : path.filters)
        average = {average.sum + filter.sum / count, average.length + filter.length / count,
                   average.bias + filter.bias / count};
    double sumsSquared = 0;
    double products = 0;
    double biasesSquared = 0;
    for (const InputPath::Filter& filter : path.filters) {
        sumsSquared += std::pow(filter.sum - average.sum, 2);
        products += (filter.sum - average.sum) * (filter.bias - average.bias);
        biasesSquared += std::pow(filter.bias - average.bias, 2);
    }
    const double mean = -products / sumsSquared;
    const double standardError =
        std::sqrt(std::max(biasesSquared + mean * products, 0.0) / (count - 2) / sumsSquared);
    // Pixels below 1 could never outweigh biases this much larger than the weights.
    if (mean > 10 && mean < 255 && std::sqrt(biasesSquared / count) > 4 * average.length)
        return spanning({0, 255});
    if (mean > 0.15 && mean < 1 && mean > 2 * standardError)
        return spanning({0, 1});
    if (mean < -0.1 && mean > -1 && -mean > 3 * standardError)
        return spanning({-1, 1});
    return std::nullopt;
}

/// A quantiser's range is that of the pictures that it was calibrated on.
std::optional<PixelRule> ruleOfQuantization(const Tensor& quantized, const InputPath& path)
{
    const std::optional<RealRange> range = quantizedRangeOf(quantized);
    if (!range)
        return std::nullopt;
    const bool isSymmetric =
        kindOf(quantized.type) == TypeKind::Signed && quantized.quantization.zeroPoints[0] == 0;
    if (isSymmetric && isNear(*range, {-1, 1}, 0.05)) {
        // A symmetric quantiser gives 0..1 the same scale.
        const std::optional<PixelRule> suggested = ruleOfFirstLayer(path);
        const bool isUnit = suggested && suggested->givesSameValuesAs(spanning({0, 1}));
        return restingOn(spanning({isUnit ? 0.0 : -1.0, 1}), Basis::Quantization, true);
    }
    for (const PixelRule& common :
         {spanning({0, 1}), spanning({-1, 1}), spanning({0, 255}), spanning({-128, 127}),
          spanning({-0.5, 0.5}), imageNetRule(), caffeRule()}) {
        const RealRange own = realRangeOf(common);
        const double reach = std::max(-own.low, own.high);
        if (isNear(*range, isSymmetric ? RealRange{-reach, reach} : own, 0.04))
            return restingOn(common, Basis::Quantization, common.isBlueFirst);
    }
    // A careless calibration leaves a wider range than the one that the layers were trained for.
    const std::optional<PixelRule> suggested = ruleOfFirstLayer(path);
    if (const RealRange own = suggested ? realRangeOf(*suggested) : RealRange();
        suggested && own.low == 0 && range->low <= 0 && own.high <= range->high)
        return restingOn(*suggested, Basis::FirstLayer, true);
    return isOneByte(quantized) ? std::optional(restingOn(spanning(*range), Basis::Quantization, true))
                                : std::nullopt;
}

/// A graph that scales its own input shows what it scales from.
std::optional<PixelRule> ruleOfFirstNodes(const InputPath& path)
{
    const auto gives = [&](const RealRange& from, const RealRange& to, double share) {
        return isNear({from.low * path.gain + path.offset, from.high * path.gain + path.offset}, to, share);
    };
    if (path.gain == 1 && path.offset == 0)
        return std::nullopt;
    for (const RealRange& from : {RealRange{0, 255}, RealRange{0, 1}, RealRange{-1, 1}}) {
        // Standardised pixels lie within about -2..2.5; without a deviation, a mean leaves them near
        // -115..140.
        if (gives(from, {0, 1}, 0.02) || gives(from, {-1, 1}, 0.02) || gives(from, {0, 255}, 0.02) ||
            gives(from, {-2, 2.4}, 0.15) || gives(from, {-120, 135}, 0.08) || gives(from, {-0.5, 0.5}, 0.08))
            return spanning(from);
    }
    return std::nullopt;
}

PixelRule strongestRule(const Value& input, const InputPath& path)
{
    const Tensor& own = input.tensor;
    if (isInteger(own.type) && !isQuantized(own))
        return restingOn(own.type == ElementType::Int8 ? spanning({-128, 127}) : spanning({0, 255}),
                         Basis::IntegerType, own.type == ElementType::Int8);
    if (const std::optional<PixelRule> stated = ruleOfMetadata(input))
        return *stated;
    const std::optional<PixelRule> calibrated =
        ruleOfQuantization(isQuantized(own) ? own : path.firstQuantized.value_or(Tensor()), path);
    if (calibrated && !calibrated->isGuess)
        return *calibrated;
    if (const std::optional<PixelRule> scaled = ruleOfFirstNodes(path))
        return restingOn(*scaled, Basis::FirstNodes, false);
    if (calibrated)
        return *calibrated;
    const std::optional<PixelRule> suggested = ruleOfFirstLayer(path);
    return suggested ? restingOn(*suggested, Basis::FirstLayer, true) : PixelRule();
}

} // namespace

QString PixelRule::rangeText() const
{
    const RealRange range = realRangeOf(*this);
    if (mean.size() > 1 && isNear(range, realRangeOf(imageNetRule()), roundingShare))
        return Tr::tr("ImageNet's mean and deviation");
    if (mean.size() > 1 && isNear(range, realRangeOf(caffeRule()), roundingShare))
        return Tr::tr("0..255 less ImageNet's mean");
    for (const RealRange& usual : {RealRange{0, 1}, RealRange{-1, 1}, RealRange{0, 255}}) {
        if (isNear(range, usual, roundingShare))
            return toText(usual.low) + ".." + toText(usual.high);
    }
    return QString::number(range.low + 0.0, 'g', 3) + ".." + QString::number(range.high, 'g', 3);
}

QString PixelRule::text(bool hasColours) const
{
    const QString range = rangeText() + (!hasColours ? "" : isBlueFirst ? ", BGR" : isGuess ? ", RGB" : "");
    const QString pattern =
        basis == Basis::Nothing ? Tr::tr("The model does not say its pixel range; %1 is a guess.")
        : basis == Basis::FirstLayer
            ? Tr::tr("The model does not say its pixel range; %1 is a guess from its first layer.")
        : basis == Basis::IntegerType && isGuess
            ? Tr::tr("The model does not say its pixel range; %1 is a guess from the input's type.")
        : isGuess ? Tr::tr("The model does not say its pixel range; %1 is a guess from its quantisation.")
        : basis == Basis::IntegerType  ? Tr::tr("Pixels: %1, by the input's type.")
        : basis == Basis::Quantization ? Tr::tr("Pixels: %1, by the model's quantisation.")
        : basis == Basis::FirstNodes   ? Tr::tr("Pixels: %1, which the model's first nodes scale.")
                                       : Tr::tr("Pixels: %1, by the model's metadata.");
    return isBorrowed ? formatted(Tr::tr("From B, for both. %1"), formatted(pattern, range))
                      : formatted(pattern, range);
}

bool PixelRule::givesSameValuesAs(const PixelRule& other) const
{
    return isNear(realRangeOf(*this), realRangeOf(other), 0.04) && isBlueFirst == other.isBlueFirst;
}

bool PixelRule::outweighs(const PixelRule& other) const
{
    return std::pair(!isGuess, basis) > std::pair(!other.isGuess, other.basis);
}

PixelRule pixelRuleOf(const Value& input, const InputPath& path)
{
    PixelRule rule = onStoredLevels(strongestRule(input, path), input.tensor);
    rule.isBlueFirst = rule.isBlueFirst || (input.hints && input.hints->isBlueFirst);
    return rule;
}

} // namespace netloupe
