#include "model/compare/SharedInputs.h"

#include "model/tensor/Conversions.h"

namespace netloupe {
namespace {

/// Changes the input's description to the one that its data should be fitted to.
void describeForBoth(Value& input, const Value& other, InputRecipe& recipe)
{
    Tensor& own = input.tensor;
    const auto takeStorageOf = [&](const Tensor& model) {
        own.type = model.type;
        own.quantization = model.quantization.isPerAxis() ? own.quantization : model.quantization;
    };
    if (!isNumeric(own.type) || !isNumeric(other.tensor.type))
        return;
    if (!input.hints || input.hints->mean.empty())
        input.hints = other.hints && !other.hints->mean.empty() ? other.hints : input.hints;
    const bool isScaled = isQuantized(own) || isQuantized(other.tensor);
    const ImageOptions& image = recipe.image;
    const bool spansRange =
        recipe.kind != InputRecipe::Kind::Data ||
        (recipe.isImage() && image.mean.empty() && image.deviation.empty() &&
         (image.range == ImageOptions::Range::Raw ||
          (image.range == ImageOptions::Range::Automatic && (!input.hints || input.hints->mean.empty()))));
    if (spansRange || !isScaled)
        return takeStorageOf(isScaled && !isQuantized(own) ? other.tensor : own);
    const Entry& data = *recipe.entry;
    const bool isTyped =
        !recipe.isImage() && !recipe.isUntyped && !recipe.convert && !isQuantized(data.tensor);
    if (data.isRawBytes || (isTyped && isQuantized(own) && data.tensor.type == own.type))
        return;
    if (isTyped && isQuantized(other.tensor) && data.tensor.type == other.tensor.type)
        return takeStorageOf(other.tensor);
    takeStorageOf({ElementType::Float32});
    recipe.convert = true;
}

} // namespace

const Side* leadingSide(const Comparison& comparison)
{
    return comparison.a.runs() ? &comparison.a : comparison.b.runs() ? &comparison.b : nullptr;
}

Entries dumpedInputs(const Comparison& comparison)
{
    Entries inputs;
    for (const TensorPair& pair : comparison.pairs) {
        const Side::Member& port =
            comparison.a.runs() ? comparison.a.members[pair.a] : comparison.b.members[pair.b];
        const Side::Member& dumped =
            comparison.a.runs() ? comparison.b.members[pair.b] : comparison.a.members[pair.a];
        if (comparison.a.runs() != comparison.b.runs() && port.input >= 0) {
            Entry entry = *dumped.entry;
            entry.key = port.key;
            entry.position = -1;
            inputs.push_back(std::make_shared<Entry>(std::move(entry)));
        }
    }
    return inputs;
}

SharedInputs::SharedInputs(const Comparison& comparison, std::span<const Port> inputs,
                           std::span<const InputRecipe> chosen)
    : ports(inputs.begin(), inputs.end()), recipes(chosen.begin(), chosen.end())
{
    const bool bothRun = comparison.a.runs() && comparison.b.runs();
    for (std::size_t i = 0; i < ports.size(); ++i) {
        const auto pair =
            std::ranges::find(comparison.pairs, comparison.a.memberAt(ports[i].place), &TensorPair::a);
        const Value other = bothRun && pair != comparison.pairs.end()
                                ? comparison.b.document->valueAt(comparison.b.members[pair->b].place)
                                : ports[i].value;
        describeForBoth(ports[i].value, other, recipes[i]);
    }
}

} // namespace netloupe
