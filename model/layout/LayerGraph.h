#pragma once

#include "model/core/Progress.h"
#include "model/layout/Adjacency.h"
#include "model/layout/Layering.h"

namespace netloupe {

/// The second step of the layout: boxes, and a vertex wherever a trunk passes through a layer, in an order
/// with few crossings. Every segment joins one layer to the next.
struct LayerGraph {
    struct Segment {
        int upper = 0;
        int lower = 0;
        int trunk = 0;
        /// The link that ends at `lower`, or -1 where the trunk only passes on.
        int link = -1;
    };

    /// Vertices below this number are the boxes.
    int boxCount = 0;
    std::vector<int> layerOf;
    std::vector<bool> isOnMainPath;
    std::vector<Segment> segments;
    /// The segments that arrive at and leave each vertex.
    Adjacency above;
    Adjacency below;
    /// The vertices of each layer, from left to right.
    std::vector<std::vector<int>> rows;
    std::vector<int> positionOf;
};

LayerGraph orderedLayers(const Layering& layering, std::span<const LayoutLink> links,
                         const Progress& progress = {});

} // namespace netloupe
