#pragma once

#include "model/core/Progress.h"
#include "model/layout/Adjacency.h"
#include "model/layout/Diagram.h"

#include <QRectF>

#include <array>

namespace netloupe {

/// The sizes of a drawing, in scene units. Text is measured by a table, since shaping 100,000 labels takes
/// seconds.
struct SceneMetrics {
    static constexpr double headerHeight = 26;
    static constexpr double rowHeight = 17;
    static constexpr double rowsPadding = 4;
    static constexpr double footerHeight = 19;
    static constexpr double padding = 10;
    static constexpr double maxTextWidth = 230;
    /// Room in a folded scope's header for the sign that unfolds it.
    static constexpr double unfoldWidth = 20;

    /// Advances of the Latin-1 characters; any other counts as `wide`.
    struct Font {
        std::array<float, 256> advances{};
        float wide = 12;

        double width(const QString& text) const;
    };

    Font title;
    Font text;
};

/// A diagram with positions, indexed by layer so that drawing and picking cost only what is in view.
struct Scene {
    /// A piece of a trunk: straight from `start` to `bendStart`, a smooth S to `bendEnd`, and straight to
    /// `end`. The S lies between two layers, where there is no box.
    struct Line {
        QPointF start;
        QPointF bendStart;
        QPointF bendEnd;
        QPointF end;
        int trunk = 0;
        /// The box at which it ends; -1 where it only passes on.
        int target = -1;

        QRectF bounds() const { return QRectF(start, end).normalized(); }
    };

    struct Label {
        QRectF rect;
        int trunk = 0;
    };

    struct Layer {
        /// Where it begins along the flow.
        double start = 0;
        std::vector<int> boxes;
        /// What runs from here to the next layer.
        std::vector<Line> lines;
        std::vector<Label> labels;
    };

    /// How far an unfolded scope reaches along the flow. Bands of one lane do not overlap, and a scope's lane
    /// comes after its parent's.
    struct Band {
        int scope = 0;
        double start = 0;
        double end = 0;
        int lane = 0;
    };

    /// What is at a point, or what stands for a place; -1 where it does not apply.
    struct Part {
        int box = -1;
        int row = -1;
        int trunk = -1;

        bool exists() const { return box >= 0 || trunk >= 0; }
        bool operator==(const Part&) const = default;
    };

    Diagram diagram;
    bool isHorizontal = false;
    std::vector<QRectF> boxRects;
    std::vector<Layer> layers;
    QRectF bounds;
    std::vector<Band> bands;
    int laneCount = 0;
    /// By box: the links that arrive and leave.
    Adjacency incoming;
    Adjacency outgoing;

    std::span<const Layer> layersIn(const QRectF& area) const;
    QRectF rowRect(int box, int row) const;
    /// Lines are hit within `tolerance`.
    Part partAt(QPointF point, double tolerance) const;
    /// For what is hidden, the box that stands for it.
    Part partOf(const Place& place) const;
    Place placeOf(const Part& part) const;
    /// For a trunk, its label.
    QRectF rectOf(const Part& part) const;
};

/// The control points of a line's S.
std::array<QPointF, 2> bendControls(const Scene::Line& line, bool isHorizontal);

/// Lays the diagram out in time close to linear in its size. The same diagram always gives the same scene.
Scene layOut(Diagram diagram, const SceneMetrics& metrics, bool isHorizontal, const Progress& progress = {});

} // namespace netloupe
