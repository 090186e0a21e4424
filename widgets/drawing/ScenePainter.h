#pragma once

#include "model/layout/Scene.h"
#include "model/plot/NodeColouring.h"
#include "widgets/drawing/Colours.h"

#include <QFont>

#include <set>

class QPainter;

namespace netloupe {

/// The fonts of a drawing. They are sized in pixels and unhinted, so text keeps its width at every zoom.
struct SceneFonts {
    QFont title;
    QFont text;

    explicit SceneFonts(const QFont& base);
    SceneMetrics metrics() const;
};

/// What stands out in a drawing.
struct SceneHighlights {
    Scene::Part selected;
    Scene::Part hovered;
    std::set<int> markedTrunks;
    NodeColouringPtr colouring;
    /// By box, while there is a colouring.
    std::vector<std::optional<double>> figures;

    void setColouring(const Diagram& diagram, NodeColouringPtr chosen);
};

/// Draws what lies in `area`, with less detail the smaller `zoom` is. The painter maps scene units already.
void paintScene(QPainter& painter, const Scene& scene, const QRectF& area, double zoom,
                const SceneFonts& fonts, const Theme& colours, const SceneHighlights& highlights);

} // namespace netloupe
