#include "model/evaluate/SampleRecipes.h"

#include "model/core/Text.h"
#include "model/input/OpenShape.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/NamedFeed.h"
#include "model/tensor/Views.h"

#include <cmath>

namespace netloupe {
namespace {

void mapItems(InputRecipe& recipe, const std::function<Tensor(const Tensor&)>& change,
              const QString& kind = {})
{
    const FeedPtr items = recipe.entry->feed;
    Entry entry =
        *feedEntry(recipe.entry->key,
                   feedOf(items->count(), [=](std::int64_t item) { return change(items->item(item)); }));
    entry.kind = kind;
    recipe.entry = std::make_shared<const Entry>(std::move(entry));
}

/// As [height, width, channels].
Tensor asPicture(const Tensor& item, const ImageLayout& layout)
{
    return layout.channelsFirst
               ? permuted(reshaped(item, {layout.channels, layout.height, layout.width}), {1, 2, 0})
               : reshaped(item, {layout.height, layout.width, layout.channels});
}

/// A row of as many numbers as the input has is in the input's own layout.
std::optional<ImageLayout> pictureLayoutOf(const Shape& item, const Value& input)
{
    constexpr int leastSide = 8;
    const bool isRow = withoutOnes(item).size() == 1 && elementCount(item) == input.tensor.count();
    const std::optional<ImageLayout> layout =
        takesImage(input) ? imageLayoutOf(isRow ? input.tensor.shape : item) : std::nullopt;
    return layout && layout->batch == 1 && std::min(layout->height, layout->width) >= leastSide
               ? layout
               : std::nullopt;
}

void takeAsPixels(InputRecipe& recipe, const ImageLayout& layout)
{
    mapItems(
        recipe,
        [layout](const Tensor& item) { return converted(asPicture(item, layout), ElementType::UInt8); },
        "image");
    recipe.isUntyped = false;
}

} // namespace

void takeAsSamples(InputRecipe& recipe, const Value& input, std::span<const Port> otherInputs)
{
    if (recipe.kind != InputRecipe::Kind::Data || recipe.isImage() || recipe.isSound() || recipe.hop > 0 ||
        recipe.carriedFrom >= 0 || recipe.entry->isRawBytes || !recipe.entry->tensor.hasValues() ||
        recipe.entry->tensor.shape.empty())
        return;
    const Tensor whole = recipe.entry->tensor;
    // A batch that the model leaves open is no reason to run all samples at once.
    const bool isOneItem = whole.count() == input.tensor.count() || whole.shape[0] == 1;
    if (!recipe.entry->feed && (recipe.firstAxisIsFeed || !isOneItem))
        recipe.entry = feedEntry(recipe.entry->key, firstAxisFeed(whole));
    if (!recipe.entry->feed || recipe.entry->feed->count() == 0 || !isNumeric(whole.type) ||
        !isNumeric(input.tensor.type))
        return;

    const Shape item = recipe.entry->feed->item(0).shape;
    const std::optional<ImageLayout> layout = pictureLayoutOf(item, input);
    if (layout && whole.type == ElementType::UInt8 && !isQuantized(whole))
        return takeAsPixels(recipe, *layout);
    if (const auto wanted = imageLayoutOf(input.tensor.shape);
        layout && wanted && !alignedShape(item, input) && elementCount(item) == input.tensor.count() &&
        layout->height == wanted->height && layout->width == wanted->width) {
        mapItems(recipe, [from = *layout, isFirst = wanted->channelsFirst](const Tensor& each) {
            return isFirst ? permuted(asPicture(each, from), {2, 0, 1}) : asPicture(each, from);
        });
        recipe.assumptions.push_back(
            {formatted(Tr::tr("The samples are %1, and are arranged as the input needs."), item)});
    }
    if (whole.type == input.tensor.type || recipe.convert)
        return;
    recipe.convert =
        isQuantized(input.tensor) || kindOf(input.tensor.type) == TypeKind::Float || isInteger(whole.type);
    if (!isInteger(whole.type) || isQuantized(whole) || recipe.isUntyped ||
        (!isQuantized(input.tensor) && isInteger(input.tensor.type)))
        return;
    const auto scaled = std::ranges::find_if(otherInputs, [&](const Port& port) {
        return port.value.tensor.type == whole.type && isQuantized(port.value.tensor);
    });
    if (scaled != otherInputs.end())
        mapItems(recipe, [scale = scaled->value.tensor.quantization](Tensor each) {
            each.quantization = scale;
            return realValues(each);
        });
    recipe.assumptions.push_back(
        {formatted(scaled != otherInputs.end()
                       ? Tr::tr("The samples are %1, and are taken in the scale of the other model's input.")
                       : Tr::tr("The samples are %1 without a scale, and are taken as real values."),
                   whole.type)});
}

bool takeWholeNumbersAsPixels(InputRecipe& recipe, const Value& input)
{
    constexpr std::int64_t checked = 8;
    if (recipe.kind != InputRecipe::Kind::Data || recipe.isImage() || !recipe.entry->feed ||
        !isNumeric(recipe.entry->tensor.type) ||
        (isQuantized(input.tensor) && recipe.entry->tensor.type == input.tensor.type))
        return false;
    const Feed& items = *recipe.entry->feed;
    const std::optional<ImageLayout> layout = pictureLayoutOf(items.item(0).shape, input);
    double highest = 0;
    for (std::int64_t i = 0; layout && i < checked; ++i) {
        for (const double value : items.item(i * items.count() / checked).read().toDoubles())
            highest = std::max(highest, value >= 0 && value == std::floor(value) ? value : HUGE_VAL);
    }
    if (!layout || highest < 128 || highest > 255)
        return false;
    takeAsPixels(recipe, *layout);
    return true;
}

} // namespace netloupe
