#pragma once

#include "model/series/Recording.h"
#include "widgets/series/SeriesLine.h"
#include "widgets/tensor/TensorPage.h"

namespace netloupe {

/// A tensor of any open file or of its run, to be plotted with the selected one.
struct AddedSeries {
    DocumentPtr document;
    RunResultPtr run;
    QString key;
};

struct SeriesRequest {
    TensorFrame frame;
    std::vector<AddedSeries> added;
    /// Counts the recording's axes, and then its traces.
    int xChoice = 0;
    /// Turns the index into a time if it is above 0.
    double rate = 0;
};

struct SeriesContents {
    std::vector<SeriesLine> lines;
    QStringList xChoices;
    int indexChoice = -1;
};

/// Whether the frame has a value for each window of a recording.
bool isOfStream(const TensorFrame& frame);

/// Reads all that is to be plotted. What an added key no longer names is left out. Throws Error.
SeriesContents seriesContentsOf(const SeriesRequest& request, const Progress& progress);

} // namespace netloupe
