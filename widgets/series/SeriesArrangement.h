#pragma once

#include "model/workspace/OpenFile.h"
#include "model/workspace/WorkspaceState.h"
#include "widgets/series/SeriesLanes.h"

namespace netloupe {

/// What the user has done with one tensor's plot.
struct SeriesArrangement {
    int xChoice = 0;
    QString rate;
    /// One whose file is not open stays, so that the later ones keep their numbers.
    std::vector<std::pair<OpenFilePtr, QString>> added;
    /// By source and column.
    std::map<std::pair<int, int>, SeriesPlace> places;
    SeriesLanes::Options options;

    static SeriesArrangement of(const SeriesState& state, const Workspace& workspace);
    SeriesState stored() const;
};

} // namespace netloupe
