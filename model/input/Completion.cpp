#include "model/input/Completion.h"

#include "model/core/Text.h"
#include "model/document/Bundle.h"
#include "model/input/ImageAxes.h"
#include "model/input/OpenShape.h"

#include <QRegularExpression>

namespace netloupe {
namespace {

/// 0 unless the recipe holds one plausible rate.
std::int64_t rateGivenBy(const InputRecipe& recipe)
{
    if (recipe.kind != InputRecipe::Kind::Data || !recipe.entry->tensor.hasValues() ||
        recipe.entry->tensor.count() != 1 || !isNumeric(recipe.entry->tensor.type))
        return 0;
    const double rate = recipe.entry->tensor.read().toDoubles()[0];
    return rate >= 100 && rate <= 1e9 ? std::int64_t(rate) : 0;
}

/// Silero VAD, from version 5 on, declares an open length but works at one only: 32 ms that follow 4 ms of
/// the window before. The file says nothing of that, so the model is known by its inputs.
bool isSileroVad(std::span<const Port> inputs)
{
    const auto state = portNamed(inputs, "state");
    const auto sound = portNamed(inputs, "input");
    return inputs.size() == 3 && state && sound && portNamed(inputs, "sr") &&
           inputs[*state].value.tensor.shape == Shape{2, 1, 128} && isOpenAxis(inputs[*sound].value, 1);
}

void frameForSileroVad(std::span<const Port> inputs, std::span<InputRecipe> recipes, InputRecipe& sound)
{
    if (InputRecipe& state = recipes[portNamed(inputs, "state").value_or(0)];
        state.kind != InputRecipe::Kind::Data && !state.spec.dimensions)
        state.spec = parseSpec("2,1,128");
    if (sound.sampleRate == 0)
        sound.sampleRate = sound.soundRate() == 8000 ? 8000 : 16000;
    if (sound.spec.dimensions)
        return;
    const std::int64_t length = sound.sampleRate == 8000 ? 288 : 576;
    sound.spec = parseSpec("1," + toText(length));
    sound.hop = sound.hop > 0 ? sound.hop : length * 8 / 9;
    sound.assumptions.push_back(
        {formatted(
             Tr::tr(
                 "The inputs are those of Silero VAD, so it gets windows of %1 samples, %2 apart, at %3 Hz."),
             length, sound.hop, sound.sampleRate),
         "--input-shape, --hop, --sample-rate"});
}

void completeSound(std::span<const Port> inputs, std::span<InputRecipe> recipes, std::size_t position)
{
    InputRecipe& sound = recipes[position];
    const auto rateInput = std::ranges::find_if(inputs, takesSampleRate);
    InputRecipe* rate = rateInput == inputs.end() ? nullptr : &recipes[rateInput - inputs.begin()];
    if (sound.sampleRate == 0 && rate)
        sound.sampleRate = rateGivenBy(*rate);
    if (const auto& hints = inputs[position].value.hints; sound.sampleRate == 0 && hints)
        sound.sampleRate = std::max(hints->sampleRate, 0);
    if (isSileroVad(inputs))
        frameForSileroVad(inputs, recipes, sound);
    if (!rate || rate->kind != InputRecipe::Kind::Missing)
        return;
    sound.sampleRate = sound.sampleRate > 0 ? sound.sampleRate : sound.soundRate();
    rate->kind = InputRecipe::Kind::Data;
    rate->entry = tensorEntry({}, Tensor::fromArray(Array::of<std::int64_t>({}, {sound.sampleRate})));
    rate->isUntyped = true;
    rate->hop = 0;
    rate->assumptions.push_back(
        {formatted(Tr::tr("To judge by its name it takes the sample rate, so it gets %1."), sound.sampleRate),
         "-i"});
}

} // namespace

bool takesSampleRate(const Port& input)
{
    static const QRegularExpression names("^(sr|fs|sampl(e|ing)_?rate)$",
                                          QRegularExpression::CaseInsensitiveOption);
    return input.value.tensor.count() == 1 && isNumeric(input.value.tensor.type) &&
           names.match(input.alias.isEmpty() ? input.value.name : input.alias).hasMatch();
}

std::vector<InputRecipe> completedRecipes(const Document& document, std::span<const Port> inputs,
                                          std::span<const InputRecipe> chosen)
{
    std::vector<InputRecipe> recipes(chosen.begin(), chosen.end());
    for (std::size_t i = 0; i < recipes.size(); ++i) {
        if (recipes[i].isImage())
            recipes[i].evidence = std::make_shared<const ImageEvidence>(
                imageEvidenceOf(inputs[i].value, pathOfInput(document, inputs[i].place)));
        else if (recipes[i].isSound())
            completeSound(inputs, recipes, i);
    }
    return recipes;
}

} // namespace netloupe
