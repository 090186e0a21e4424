#pragma once

#include "model/series/TraceSummary.h"

namespace netloupe {

/// Where the user has put a series.
struct SeriesPlace {
    int lane = 0;
    bool isOnRight = false;
    bool isShown = true;
};

struct SeriesLine {
    TraceSummaryPtr summary;
    /// 0 for the selected tensor's own, and above that the number of an added one; -1 for the recording of a
    /// stream.
    int source = 0;
    /// Among those of its source.
    int column = 0;
    SeriesPlace place;
};

/// What is known of a line for the range in view.
struct SeriesReading {
    TraceSummary::View view;
    /// At each cursor; NaN where the line has no value.
    std::vector<double> values;
};

} // namespace netloupe
