#include "model/input/InputCheck.h"

#include "model/core/Error.h"
#include "model/input/Raster.h"

namespace netloupe {
namespace {

InputCheck checkInput(const Value& input, const InputRecipe& recipe, Symbols& symbols)
{
    const PreparedInput prepared = prepareInput(input, recipe, symbols);
    InputCheck check{.items = prepared.items->count()};
    QStringList notes;
    if (prepared.isFeed && !recipe.isSound())
        notes << formatted(Tr::tr("A feed of %1 items"), check.items);
    if (!prepared.note.isEmpty())
        notes << prepared.note;
    check.note = notes.join(". ");
    for (const Assumption& assumption : prepared.assumptions) {
        check.warnings << assumption.text;
        check.guessesPixelRange = check.guessesPixelRange || assumption.flags.contains("--mean");
        check.guessesAlpha = check.guessesAlpha || assumption.flags == "--alpha";
    }
    if (prepared.raster)
        check.preview =
            recipe.image.bgr ? prepared.raster->picture().rgbSwapped() : prepared.raster->picture();
    return check;
}

} // namespace

std::vector<InputCheck> checkInputs(std::span<const Port> inputs, std::span<const InputRecipe> recipes,
                                    Symbols symbols)
{
    std::vector<InputCheck> checks(inputs.size());
    for (const std::size_t i : dataFirstOrder(recipes)) {
        try {
            checks[i] = checkInput(inputs[i].value, recipes[i], symbols);
        } catch (const Error& error) {
            checks[i].error = error.message();
        }
        checks[i].warnings = recipes[i].fileWarnings + recipes[i].spec.warnings + checks[i].warnings;
    }
    for (InputCheck& check : checks) {
        check.warnings << shortFeedText(check.items,
                                        std::ranges::max_element(checks, {}, &InputCheck::items)->items);
        check.warnings.removeAll(QString());
    }
    return checks;
}

} // namespace netloupe
