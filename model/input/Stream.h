#pragma once

#include "model/document/Entry.h"

namespace netloupe {

/// Where the items of a feed lie in the recording that they were cut from, in rows of that recording.
struct Stream {
    EntryPtr recording;
    double hop = 1;
    double length = 1;
};

} // namespace netloupe
