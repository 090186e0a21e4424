#pragma once

#include "model/evaluate/Answers.h"
#include "model/evaluate/ChosenClass.h"
#include "model/input/ImageFit.h"
#include "model/run/ResultChoices.h"
#include "model/run/RunPlan.h"
#include "model/run/RunnerPool.h"

// The part of an evaluation that runs the model.
namespace netloupe {

/// Where a whole picture lies in a model's input, in shares of that.
QRectF placeOfPicture(QSize picture, QSize input, ImageOptions::Resize resize);

struct PredictionRequest {
    /// It runs all items of its feeds.
    RunPlan plan;
    Task task = Task::Classes;
    /// For masks: the true one of each item, and how the picture was fitted.
    FeedPtr masks;
    ImageOptions::Resize resize = ImageOptions::Resize::Stretch;
    /// For boxes, as in ResultChoices.
    std::optional<double> overlap;
};

struct FoundBox {
    /// In shares of the input.
    std::array<float, 4> corners{};
    float score = 0;
    std::int32_t label = 0;
};

/// How many cells of one true class got one class.
struct CellCount {
    std::int32_t wanted = 0;
    std::int32_t chosen = 0;
    std::int64_t count = 0;
};

/// Of the first three, the task's has an entry for each item.
struct Predictions {
    std::vector<ChosenClass> classes;
    std::vector<std::vector<FoundBox>> boxes;
    std::vector<std::vector<CellCount>> cells;
    std::int64_t classCount = 0;
    QString assumption;
};

/// Throws Error, naming the item, if the model fails or its outputs do not suit the task.
Predictions predict(const Document& document, const PredictionRequest& request,
                    const RunnerPool::Make& makeRunner, const Progress& progress);

using Predict = std::function<Predictions(const PredictionRequest&, const Progress&)>;

} // namespace netloupe
