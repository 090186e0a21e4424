#include "widgets/series/SeriesArrangement.h"

#include "model/workspace/Workspace.h"

namespace netloupe {

SeriesArrangement SeriesArrangement::of(const SeriesState& state, const Workspace& workspace)
{
    SeriesArrangement made{.xChoice = state.xChoice,
                           .rate = state.rate,
                           .options = {.analysis = SeriesLanes::Analysis(state.analysis),
                                       .isLogarithmicX = state.isLogarithmicX,
                                       .isLogarithmicY = state.isLogarithmicY}};
    made.added.reserve(state.added.size());
    for (const SeriesState::Added& each : state.added)
        made.added.emplace_back(each.path.isEmpty() ? nullptr : workspace.fileAt(each.path), each.key);
    for (const SeriesState::Line& line : state.lines)
        made.places[{line.source, line.column}] = {line.lane, line.isOnRight, line.isShown};
    return made;
}

SeriesState SeriesArrangement::stored() const
{
    SeriesState state{.xChoice = xChoice,
                      .rate = rate,
                      .analysis = SeriesState::Analysis(options.analysis),
                      .isLogarithmicX = options.isLogarithmicX,
                      .isLogarithmicY = options.isLogarithmicY};
    state.added.reserve(added.size());
    for (const auto& [file, key] : added)
        state.added.push_back({file ? file->path() : QString(), key});
    state.lines.reserve(places.size());
    for (const auto& [line, place] : places)
        state.lines.push_back({line.first, line.second, place.lane, place.isOnRight, place.isShown});
    return state;
}

} // namespace netloupe
