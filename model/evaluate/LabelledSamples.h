#pragma once

#include "model/evaluate/Evaluation.h"
#include "model/evaluate/SampleSet.h"
#include "model/input/InputRecipe.h"
#include "model/run/RunChoices.h"
#include <QImage>

namespace netloupe {

/// What the user has chosen for evaluating or quantising one model.
struct SampleChoice {
    /// Only evaluating needs answers. Calibrating prefers the training part of a split set.
    enum class Purpose : std::uint8_t { Evaluating, Calibrating, Reporting };

    /// The file or folder; may be empty if the recipes have the data.
    QString path;
    /// Either may be empty.
    QString answersPath;
    QString labelsPath;
    /// Empty, or one for each input. Those without data get the set's.
    std::vector<InputRecipe> recipes;
    Symbols symbols;
    RunnerOptions options;
    std::optional<double> overlap;
    /// For where there are no recipes.
    ImageOptions image;
    Purpose purpose = Purpose::Evaluating;
    /// The inputs of the models that are evaluated beside it, whose scale integer samples may be in.
    std::vector<Port> otherInputs;
};

/// A set, fitted to one model. Failures throw Error.
class LabelledSamples {
public:
    /// Where the answers can tell an unknown pixel range, it runs the model on some of the samples.
    LabelledSamples(DocumentPtr document, SampleChoice choice, const SampleFiles& files, Predict predict,
                    const Progress& progress = {});

    /// Of all items that have an answer, or of those from `first` on.
    Evaluation evaluate(const Progress& progress, std::int64_t first = 0,
                        std::int64_t count = INT64_MAX) const;
    /// All items, in order. Each starts from a fresh state if it has an answer.
    RunPlan plan() const;
    /// With the flags that change each.
    QStringList assumptionTexts() const;
    QString nameOfItem(std::int64_t item) const;
    /// What the Run panel takes to run this item alone.
    std::vector<InputChoice> choicesFor(std::int64_t item) const;
    /// Null unless the items are pictures.
    QImage pictureOf(std::int64_t item, int side) const;

    std::vector<InputRecipe> recipes;
    std::vector<PreparedInput> inputs;
    std::optional<Answers> answers;
    QStringList itemNames;
    /// All that was assumed or found out, with the flags that change it.
    Assumptions assumptions;

private:
    void takeSet(const SampleSet& set, const SampleFiles& files);
    void readAnswers(const SampleSet& set, const SampleFiles& files);
    void findPixelRange(const Progress& progress);
    std::vector<Evaluation> evaluateEach(std::span<const std::vector<PreparedInput>> variants,
                                         const Shape& items, const Progress& progress) const;
    std::int64_t itemCount() const;

    DocumentPtr m_document;
    SampleChoice m_choice;
    Ports m_ports;
    Predict m_predict;
    /// The input that takes pictures, or -1.
    int m_pictureInput = -1;
    /// They are numbers that only look like pixels, so they may be meant as they are.
    bool m_mayBePixels = false;
};

} // namespace netloupe
