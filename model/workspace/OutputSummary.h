#pragma once

#include "model/document/Document.h"
#include "model/run/Labels.h"

namespace netloupe {

/// What an output of a run says, in a few lines.
struct OutputSummary {
    /// The best classes of a row of scores, or the best of a detector's boxes with their classes.
    std::vector<Score> scores;
    /// For any other output.
    QString values;
    QString warning;
};

/// Gives the names of this many classes; 0 if their number is not known.
using LabelSource = std::function<Labels(std::int64_t classCount)>;

/// The other outputs of the same item tell a detector's classes and scores from a classifier's. Reads values.
OutputSummary summaryOfOutput(const std::vector<Tensor>& outputs, std::size_t index,
                              const LabelSource& labels);

/// Those that the model names for an output, or else those of an attached file that is called so.
Labels detectionLabelsOf(const Document& document);

} // namespace netloupe
