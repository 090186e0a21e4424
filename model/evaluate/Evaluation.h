#pragma once

#include "model/evaluate/Predictions.h"

#include <cmath>

// The figures of one model on a labelled set. docs/evaluating.md defines them.
namespace netloupe {

struct Evaluation {
    struct Class {
        std::int64_t index = 0;
        QString name;
        /// Items, boxes or pixels: those that are of it, those that the model gave it, and those that are
        /// both.
        std::int64_t wanted = 0;
        std::int64_t chosen = 0;
        std::int64_t correct = 0;
        /// Its average precision, or its intersection over union; NaN for a classifier.
        double figure = NAN;

        /// NaN where nothing was chosen or wanted.
        double precision() const { return chosen > 0 ? double(correct) / double(chosen) : NAN; }
        double recall() const { return wanted > 0 ? double(correct) / double(wanted) : NAN; }
    };
    struct Item {
        /// In the set.
        std::int64_t index = 0;
        /// From 0 for all wrong to 1 for all right.
        double merit = 0;
        /// These three are for a classifier.
        std::int64_t wanted = -1;
        std::int64_t chosen = -1;
        double score = 0;
    };

    Task task = Task::Classes;
    /// Accuracy, mAP or mean IoU.
    double figure = NAN;
    /// Top-5 accuracy, mAP at an IoU of 0.5, or the share of pixels that are right.
    double secondFigure = NAN;
    /// For a classifier.
    std::int64_t correct = 0;
    std::int64_t classCount = 0;
    /// Those that occur, in rising order.
    std::vector<Class> classes;
    /// By the true class and the model's, of items or pixels.
    std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> confusion;
    std::vector<Item> items;
    Labels labels;
    QStringList assumptions;

    QString nameOfClass(std::int64_t index) const;
    /// What the model made of it, in a few words.
    QString textOf(const Item& item) const;
    /// Wilson's 95% interval of the accuracy.
    std::pair<double, double> interval() const;
    /// The worst first: of a classifier's, those that it was surest of.
    std::vector<Item> mistakes() const;
};

/// The predictions from `first` on are those of `items`. `placeOf` says where an item's picture lies in the
/// input.
Evaluation evaluationOf(const Predictions& predictions, std::int64_t first, const Answers& answers,
                        const Shape& items, const std::function<QRectF(std::int64_t item)>& placeOf);

/// What a second model does differently on the same items.
struct EvaluationChanges {
    EvaluationChanges(const Evaluation& first, const Evaluation& second);

    /// Positions among the items: the worsened, the mended, then those with another wrong class.
    std::vector<std::size_t> positions;
    std::int64_t worsened = 0;
    std::int64_t mended = 0;
    /// How often a coin would split those two so unevenly (the sign test).
    double chance = 1;
};

/// For the item at this position.
QString textOfChange(const Evaluation& first, const Evaluation& second, std::size_t position);
/// `75.1%`
QString percentText(double share);
/// `Accuracy`, `mAP` or `Mean IoU`, and the same for the second figure.
QString figureTitle(Task task, bool isSecond = false);
/// The answer in a sentence.
QString verdictOf(const Evaluation& evaluation);
QString verdictOf(const EvaluationChanges& changes, const QString& first, const QString& second);

} // namespace netloupe
