#pragma once

#include "model/document/Document.h"
#include "model/layout/Layering.h"

namespace netloupe {

struct DiagramOptions {
    bool showsWeights = true;
    bool showsAttributes = false;
    bool showsNames = false;
    /// A node that only unpacks a constant, such as DEQUANTIZE of a weight, is listed as that weight.
    bool foldsWeightChains = true;
    bool isHorizontal = false;

    bool operator==(const DiagramOptions&) const = default;
};

/// What a drawing shows, without positions: a graph's nodes and values, or a package's models and wiring.
struct Diagram {
    /// A line of text inside a box.
    struct Row {
        enum class Kind : std::uint8_t { Note, Tensor, Subgraph, FusedActivation };

        Kind kind = Kind::Note;
        QString label;
        QString detail;
        /// What a click on it selects.
        Place place;
    };

    struct Box {
        enum class Kind : std::uint8_t { Node, Input, Output, Model };

        Kind kind = Kind::Node;
        OperatorFamily family = OperatorFamily::Other;
        QString title;
        Place place;
        std::vector<Row> rows;
    };

    struct Trunk {
        Place place;
        QString label;
        /// Stands for it where a link is not drawn.
        QString name;
    };

    std::vector<Box> boxes;
    std::vector<Trunk> trunks;
    std::vector<LayoutLink> links;
};

/// Draws the graph at `place`, or the package's wiring when `place.model` is -1.
Diagram diagramOf(const Document& document, const Place& place, const DiagramOptions& options);

} // namespace netloupe
