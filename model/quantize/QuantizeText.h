#pragma once

#include "model/quantize/Recipe.h"

// A quantisation in words, for the window, the command line and reports.
namespace netloupe {

/// The answer in a sentence or two.
QString verdictOf(const QuantizeResult& result);
QString titleOf(RecipeStep step);
QString textOf(const SharedScale& shared);
/// `31.4 dB`
QString decibelText(double sqnr);
/// Those of `quantize` that ask for it.
QStringList flagsOf(const QuantizeRecipe& recipe);
/// From `sqnr_db=30`, `30 dB`, `accuracy=0.9` or `90%`. Throws Error.
QualityGoal parseGoal(const QString& text);

} // namespace netloupe
