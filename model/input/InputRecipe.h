#pragma once

#include "model/document/Ports.h"
#include "model/input/FrontEnd.h"
#include "model/input/ImageFit.h"
#include "model/input/Stream.h"
#include "model/input/TensorSpec.h"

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
    /// The rate that the model takes; 0 if it is not known.
    std::int64_t sampleRate = 0;
    /// How far apart windows of a longer sound or tensor are; 0 if that is not given.
    std::int64_t hop = 0;
    /// For a sound.
    FrontEnd frontEnd;
    /// The output, by position, that replaces these values from the second item on; -1 for none.
    int carriedFrom = -1;

    /// What the data's reader had to say.
    QStringList fileWarnings;
    /// What was assumed in making the recipe.
    Assumptions assumptions;
    /// Set by completedRecipes(); without it, only the input's own description counts.
    std::shared_ptr<const ImageEvidence> evidence;
    /// Hears once of each assumption that a later item of a feed adds, on the thread that fetches the item.
    std::function<void(const Assumption&)> tell;

    /// Data from `chosen`, or from the document's only tensor when that is null. Throws Error if it has
    /// several.
    void setData(const Document& document, const EntryPtr& chosen);
    /// Takes a full spec (`2,f32=1,2`), or bare numbers apart by commas, spaces or brackets: one for each
    /// element, or one for all. Bare numbers are real values if `convert` is set, else stored ones.
    void setTypedValues(const QString& text, const Value& input);

    bool isImage() const;
    bool isSound() const;
    /// Of the data, if it is a sound.
    std::int64_t soundRate() const;
    /// Whether the data is likely to come as several items.
    bool isSequence() const;
};

/// Values that are sure to fit their input, or that throw an Error when the item that does not is fetched.
struct PreparedInput {
    FeedPtr items;
    /// Whether the data was a sequence, even if of one item.
    bool isFeed = false;
    /// How the data was adapted, in words; empty if it was not.
    QString note;
    /// For the first item.
    Assumptions assumptions;
    /// For an image: the first, as the model gets it.
    std::shared_ptr<const Raster> raster;
    int carriedFrom = -1;
    /// Set if the items are windows of a recording.
    std::optional<Stream> stream;
};

/// The input with the recipe's shape in place of its own. Dimensions that stay unknown become open.
Value reshapedInput(const Value& input, const TensorSpec& spec, const Symbols& symbols);

/// Checks the first item, which may read it. Throws Error naming the wrong type or shape.
/// Symbols of the recipe's spec are taken from `symbols`, or bound there by the data.
PreparedInput prepareInput(const Value& input, const InputRecipe& recipe, Symbols& symbols);

/// The order in which to prepare inputs: those with data first, so that it sizes the made-up ones.
std::vector<std::size_t> dataFirstOrder(std::span<const InputRecipe> recipes);

/// For a feed that runs out before the longest does; else empty.
QString shortFeedText(std::int64_t items, std::int64_t mostItems);

/// All inputs. Errors name the input.
std::vector<PreparedInput> prepareInputs(std::span<const Port> inputs, std::span<const InputRecipe> recipes,
                                         Symbols symbols);

} // namespace netloupe
