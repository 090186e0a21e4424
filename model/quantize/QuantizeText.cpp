#include "model/quantize/QuantizeText.h"

#include "model/core/Error.h"
#include "model/evaluate/Evaluation.h"

#include <QRegularExpression>

namespace netloupe {

QString decibelText(double sqnr)
{
    return std::isnan(sqnr) ? QString() : QString::number(sqnr, 'f', 1) + " dB";
}

QString verdictOf(const QuantizeResult& result)
{
    if (!result.quantizing) {
        const auto mended = std::ranges::count(result.sharedScales, true, &SharedScale::isMended);
        return result.sharedScales.empty()
                   ? Tr::tr("The model is quantised already, and no tensors of unlike range share a scale.")
                   : formatted(Tr::tr("The model is quantised already. Places where tensors of unlike range "
                                      "share a scale: %1. Mended: %2."),
                               result.sharedScales.size(), mended);
    }
    QStringList sentences{formatted(Tr::tr("The model goes from %1 to %2."), bytesText(result.floatBytes),
                                    bytesText(result.bytes))};
    const auto [sqnr, logitSqnr, accuracy] = result.quality;
    if (!std::isnan(accuracy))
        sentences << formatted(Tr::tr("Its accuracy is %1, and the float model's %2."), percentText(accuracy),
                               percentText(result.floatAccuracy));
    if (!std::isnan(sqnr))
        sentences << (sqnr == logitSqnr
                          ? formatted(Tr::tr("The outputs have an SQNR of %1, where plain min/max gives %2."),
                                      decibelText(sqnr), decibelText(result.plainSqnr))
                          : formatted(Tr::tr("The outputs have an SQNR of %1, and the logits %2, where plain "
                                             "min/max gives %3."),
                                      decibelText(sqnr), decibelText(logitSqnr),
                                      decibelText(result.plainSqnr)))
                  << formatted(Tr::tr("Samples held out for these figures: %1."), result.heldOut);
    if (!result.meetsGoal)
        sentences << Tr::tr("No choice of layers meets the goal.");
    return sentences.join(' ');
}

QString titleOf(RecipeStep step)
{
    switch (step) {
    case RecipeStep::Equalizing:
        return Tr::tr("Equalise channels");
    case RecipeStep::RangeSearch:
        return Tr::tr("Search ranges");
    case RecipeStep::BiasCorrection:
        return Tr::tr("Correct biases");
    case RecipeStep::ErrorFeedback:
        return Tr::tr("Round with error feedback");
    case RecipeStep::FloatEnding:
        break;
    }
    return Tr::tr("End in float after the last layer");
}

QString textOf(const SharedScale& shared)
{
    return formatted(
        shared.isMended
            ? Tr::tr("In \"%1\", the input \"%2\" would lose %3 bits to a shared scale. That is mended.")
            : Tr::tr("In \"%1\", the input \"%2\" loses %3 bits to a shared scale. Integers are wanted after "
                     "it, so only 16 bits or separate outputs would help."),
        shared.node, shared.narrowInput, QString::number(shared.lostBits, 'f', 1));
}

QStringList flagsOf(const QuantizeRecipe& recipe)
{
    QStringList flags;
    if (!recipe.needsSamples())
        flags << "--weights-only" << toText(recipe.weights);
    if (recipe.activations == ElementType::Int16)
        flags << "--activations" << toText(recipe.activations);
    if (recipe.hasIntegerPorts)
        flags << "--integer-ports";
    for (const KeptNode& kept : recipe.kept)
        flags << (kept.type == ElementType::Int16 ? "--keep-int16" : "--keep-float") << kept.node;
    for (const RecipeStep step : recipe.skipped)
        flags << "--skip" << QString(recipeStepWords).section('|', int(step), int(step));
    if (recipe.goal)
        flags << "--goal"
              << (recipe.goal->isAccuracy ? "accuracy=" : "sqnr_db=") + toText(recipe.goal->least);
    return flags;
}

QualityGoal parseGoal(const QString& text)
{
    static const QRegularExpression form(
        R"(^\s*(?:(accuracy|sqnr(?:_db)?)\s*[=:]?\s*)?(-?(?:\d+[.,]?\d*|[.,]\d+))\s*(%|db)?\s*$)");
    const QRegularExpressionMatch match = form.match(text.toLower());
    const bool isAccuracy = match.captured(1) == "accuracy" || match.captured(3) == "%";
    const bool isSqnr = match.captured(1).startsWith("sqnr") || match.captured(3) == "db";
    const double least =
        match.captured(2).replace(',', '.').toDouble() / (match.captured(3) == "%" ? 100 : 1);
    if (isAccuracy == isSqnr || (isAccuracy && (least < 0 || least > 1)))
        fail(Tr::tr("\"%1\" is not a goal such as sqnr_db=30, 30 dB, accuracy=0.9 or 90%."), text);
    return {isAccuracy, least};
}

} // namespace netloupe
