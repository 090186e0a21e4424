#pragma once

#include "model/document/Document.h"
#include "model/layout/Layering.h"

#include <map>
#include <set>

namespace netloupe {

struct DiagramOptions {
    bool showsWeights = true;
    bool showsAttributes = false;
    bool showsNames = false;
    /// What is computed from constants alone, such as DEQUANTIZE of a weight, is listed as a weight.
    bool foldsWeightChains = true;
    /// Quantising and at once dequantising again is drawn as one line.
    bool foldsQuantization = false;
    bool isHorizontal = false;

    bool operator==(const DiagramOptions&) const = default;
};

/// Which name scopes are drawn as one box. They go by their paths, which outlast an edit.
struct Folds {
    bool isFoldedByDefault = false;
    std::set<QString> exceptions;

    bool holds(const QString& path) const { return exceptions.contains(path) != isFoldedByDefault; }
    void set(const QString& path, bool folded);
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
        /// Outer is a value that a body takes from the graph around it.
        enum class Kind : std::uint8_t { Node, Input, Outer, Output, Model, Scope };

        Kind kind = Kind::Node;
        OperatorFamily family = OperatorFamily::Other;
        QString title;
        Place place;
        std::vector<Row> rows;
        /// The innermost scope that it lies in, or the folded scope that it is; its place is then that of the
        /// scope's last node.
        int scope = -1;

        bool isValue() const { return kind == Kind::Input || kind == Kind::Outer || kind == Kind::Output; }
    };

    /// Nodes whose names begin alike.
    struct Scope {
        QString title;
        QString path;
        /// It comes earlier in the list.
        int parent = -1;
        int nodeCount = 0;
        Place firstNode;
        /// How many scopes beside it, itself included, hold the same operators in the same order.
        int alike = 1;
        /// Above 1 where it is nothing but so many alike scopes in a row.
        int repeats = 1;
        /// The box that stands for it, if it is folded and no scope around it is.
        int box = -1;
    };

    /// A node or value that is not drawn, and the box that stands for it.
    struct Hidden {
        Place place;
        int box = -1;
        /// Its own innermost scope, where folding hides it.
        int scope = -1;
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
    /// In a package: the input at which a trunk arrives in a box.
    std::map<std::pair<int, int>, Place> arrivals;
    std::vector<Scope> scopes;
    std::vector<Hidden> hidden;
};

/// Draws the graph at `place`, or the package's wiring when `place.model` is -1. It reads the smallest
/// constants.
Diagram diagramOf(const Document& document, const Place& place, const DiagramOptions& options,
                  const Folds& folds = {});

} // namespace netloupe
