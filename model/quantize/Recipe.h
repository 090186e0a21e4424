#pragma once

#include "model/edit/Edit.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

// What a quantisation is asked for, and what it reports. Nodes are named by the key of their first output in
// the float model. docs/quantising.md describes the method.
namespace netloupe {

enum class RecipeStep : std::uint8_t { Equalizing, RangeSearch, BiasCorrection, ErrorFeedback, FloatEnding };
constexpr const char* recipeStepWords = "equalize|ranges|bias|feedback|float-ending";

struct KeptNode {
    QString node;
    /// Int16 or Float32.
    ElementType type = ElementType::Float32;

    bool operator==(const KeptNode&) const = default;
};

struct QualityGoal {
    /// Otherwise it is the outputs' SQNR in dB.
    bool isAccuracy = false;
    double least = 0;

    bool operator==(const QualityGoal&) const = default;
};

struct QuantizeRecipe {
    /// Int8 or Int16, or Float32 to convert only the weights, which takes no samples.
    ElementType activations = ElementType::Int8;
    /// Int8, or with such activations also Float16.
    ElementType weights = ElementType::Int8;
    bool hasIntegerPorts = false;
    std::vector<KeptNode> kept;
    std::vector<RecipeStep> skipped;
    /// Further nodes are kept in more bits until it is met.
    std::optional<QualityGoal> goal;
    /// Finds what each node costs by itself, as a goal does too.
    bool measuresNodes = false;

    bool needsSamples() const { return activations != ElementType::Float32; }
    bool takes(RecipeStep step) const { return std::ranges::count(skipped, step) == 0; }
    bool operator==(const QuantizeRecipe&) const = default;
};

/// On samples that were held out.
struct Quality {
    /// The mean over the outputs, against the float model's.
    double sqnr = NAN;
    /// The same before a final softmax or sigmoid.
    double logitSqnr = NAN;
    /// NaN without true classes.
    double accuracy = NAN;
};

/// A concatenation whose inputs would have one scale, although one of them spans a small part of it.
struct SharedScale {
    QString node;
    QString narrowInput;
    double lostBits = 0;
    bool isMended = false;
};

struct QuantizeResult {
    struct Step {
        /// ErrorFeedback stands for the bias correction that goes with it too.
        RecipeStep step{};
        /// In dB, over the steps that were kept before it.
        double gain = 0;
        bool isKept = false;
    };
    struct NodeRow {
        QString node;
        QString op;
        ElementType type = ElementType::Int8;
        /// Why it stays in float.
        QString reason;
        /// Of the outputs before any softmax, where nothing else is quantised; NaN unless it was measured.
        double sqnrAlone = NAN;
        bool canBeQuantized = true;
    };
    /// One of the models that were tried for a goal.
    struct Point {
        std::vector<KeptNode> kept;
        std::int64_t bytes = 0;
        Quality quality;
    };

    /// One of the two is set, unless a model that is quantised already needs nothing.
    std::optional<edit::Quantize> quantizing;
    std::optional<edit::SeparateScales> mending;

    std::int64_t samples = 0;
    std::int64_t heldOut = 0;
    std::int64_t floatBytes = 0;
    std::int64_t bytes = 0;
    double floatAccuracy = NAN;
    /// Quality::logitSqnr with the ranges from the lowest to the highest value, and weights rounded to the
    /// nearest.
    double plainSqnr = NAN;
    Quality quality;
    std::vector<Step> steps;
    /// Those that compute or round, and all that stay in float.
    std::vector<NodeRow> nodes;
    std::vector<SharedScale> sharedScales;
    /// The recipe's, and those that its goal has added.
    std::vector<KeptNode> kept;
    std::vector<Point> curve;
    bool meetsGoal = true;
    QStringList notes;

    std::optional<Edit> edit() const
    {
        return quantizing ? std::optional<Edit>(*quantizing)
               : mending  ? std::optional<Edit>(*mending)
                          : std::nullopt;
    }
};

} // namespace netloupe
