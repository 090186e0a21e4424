#pragma once

#include <span>
#include <vector>

namespace netloupe {

/// One value's way from the box that makes it to a box that uses it.
struct LayoutLink {
    int from = 0;
    int to = 0;
    /// Links of one value share a trunk. Trunks are numbered from 0, and each has a single `from`.
    int trunk = 0;
};

/// The first step of the layout: how far down each box goes.
struct Layering {
    /// By box.
    std::vector<int> layers;
    /// By link. A stub is named at its target instead of being drawn: it closes a cycle, or is one of the
    /// many far uses of a value such as an attention mask, whose lines would bury the picture and make the
    /// work quadratic.
    std::vector<bool> isStub;
    /// The boxes of a longest path, one for each layer, which is drawn straight.
    std::vector<int> mainPath;
};

Layering layerBoxes(int boxCount, std::span<const LayoutLink> links);

} // namespace netloupe
