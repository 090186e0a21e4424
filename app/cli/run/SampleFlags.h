#pragma once

#include "app/cli/run/RunArguments.h"
#include "model/evaluate/LabelledSamples.h"

namespace netloupe::cli {

/// The set that the input flags and `--truth` name, fitted to the model. Throws Error.
LabelledSamples samplesFromArguments(const RunArguments& arguments, const QString& answersPath,
                                     const DocumentPtr& model, std::span<const DocumentPtr> allModels,
                                     SampleChoice::Purpose purpose);
/// The same before any sample is read.
SampleChoice sampleChoiceOf(const RunArguments& arguments, const QString& answersPath,
                            const DocumentPtr& model, std::span<const DocumentPtr> allModels,
                            SampleChoice::Purpose purpose);

/// Its items, as far as `--items` takes them.
RunPlan planOfSamples(const RunArguments& arguments, const LabelledSamples& samples);

SampleFiles localSampleFiles();
Predictions predictHere(const DocumentPtr& model, const PredictionRequest& request, const Progress& progress);

} // namespace netloupe::cli
