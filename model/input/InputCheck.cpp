#include "model/input/InputCheck.h"

#include "model/core/Error.h"

namespace netloupe {
namespace {

InputCheck checkInput(const Value& input, const InputRecipe& recipe, Symbols& symbols)
{
    const PreparedInput prepared = prepareInput(input, recipe, symbols);
    InputCheck check{.items = prepared.items->count()};
    QStringList notes = recipe.spec.warnings;
    if (prepared.isFeed && recipe.entry->kind != "sound")
        notes << formatted(Tr::tr("A feed of %1 items"), check.items);
    if (!prepared.note.isEmpty())
        notes << prepared.note;
    check.note = notes.join(". ");
    if (recipe.isImage()) {
        const Entry& entry = *recipe.entry;
        const Tensor pixels = entry.feed ? entry.feed->item(0) : entry.tensor;
        check.preview = resizedImage(
            pixels, sizedForImage(reshapedInput(input, recipe.spec, symbols), pixels.shape), recipe.image);
        if (recipe.image.bgr)
            check.preview = check.preview.rgbSwapped();
    }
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
    }
    return checks;
}

} // namespace netloupe
