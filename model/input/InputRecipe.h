#pragma once

#include "model/input/ImageFit.h"
#include "model/input/TensorSpec.h"
#include "model/run/Ports.h"

namespace netloupe {

/// What the user chose for one input, in the window or on the command line.
struct InputRecipe {
    enum class Kind : std::uint8_t { Missing, Zeros, Random, Data };

    Kind kind = Kind::Missing;
    std::uint64_t seed = 0;
    /// For Data: a tensor, feed, image or sound.
    EntryPtr entry;
    /// The data's type and shape were only guessed, as for CSV, so the input's own are taken.
    bool isUntyped = false;
    /// Data of another type gives its real values, quantised as the input needs; otherwise it is refused.
    bool convert = false;
    /// The data's first axis counts the items of a feed.
    bool firstAxisIsFeed = false;
    ImageOptions image;
    /// A shape to use instead of the declared one.
    TensorSpec spec;

    /// Data from `chosen`, or from the document's only tensor when that is null. Throws Error if it has
    /// several.
    void setData(const Document& document, const EntryPtr& chosen);
    /// Takes a full spec (`2,f32=1,2`), or bare numbers apart by commas, spaces or brackets: one for each
    /// element, or one for all. Bare numbers are real values if `convert` is set, else stored ones.
    void setTypedValues(const QString& text, const Value& input);

    bool isImage() const;
};

/// Values that are sure to fit their input, or that throw an Error when the item that does not is fetched.
struct PreparedInput {
    FeedPtr items;
    /// Whether the data was a sequence, even if of one item.
    bool isFeed = false;
    /// How the data was adapted, in words; empty if it was not.
    QString note;
};

/// The input with the recipe's shape in place of its own. Dimensions that stay unknown become open.
Value reshapedInput(const Value& input, const TensorSpec& spec, const Symbols& symbols);

/// Checks the first item, which may read it. Throws Error naming the wrong type or shape.
/// Symbols of the recipe's spec are taken from `symbols`, or bound there by the data.
PreparedInput prepareInput(const Value& input, const InputRecipe& recipe, Symbols& symbols);

/// The order in which to prepare inputs: those with data first, so that it sizes the made-up ones.
std::vector<std::size_t> dataFirstOrder(std::span<const InputRecipe> recipes);

/// All inputs. Errors name the input.
std::vector<PreparedInput> prepareInputs(std::span<const Port> inputs, std::span<const InputRecipe> recipes,
                                         Symbols symbols);

} // namespace netloupe
