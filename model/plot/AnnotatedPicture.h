#pragma once

#include "model/results/Annotations.h"

#include <QImage>

namespace netloupe {

/// The picture of a run in its own proportions, at most `maxSide` long: the one that was `stretched` to the
/// input where there is one, else the input. `item` counts in that feed.
QImage pictureToAnnotate(const PictureRun& run, const EntryPtr& stretched, std::int64_t item, int maxSide);

/// Each class in its colour, and class 0 clear.
QImage maskImageOf(const Annotation& mask);

} // namespace netloupe
