#pragma once

#include "model/layout/Navigation.h"
#include "model/layout/PlaceSet.h"
#include "model/plot/NodeColouring.h"
#include "widgets/drawing/Colours.h"

#include <QFont>

namespace netloupe {

/// The fonts of a drawing. They are sized in pixels and unhinted, so text keeps its width at every zoom.
struct SceneFonts {
    QFont title;
    QFont text;

    explicit SceneFonts(const QFont& base);
    SceneMetrics metrics() const;
};

/// How one scene is drawn, and what stands out in it.
struct SceneLook {
    SceneFonts fonts;
    Theme colours;
    Scene::Part selected;
    Scene::Part hovered;
    int hoveredScope = -1;
    std::set<int> markedTrunks;
    /// Nodes of the part to extract, and nodes that make the model invalid.
    std::set<Place> picked;
    std::set<Place> faulty;
    Lineage lineage;
    /// By box, or empty: whether the search found it or something that it stands for.
    std::vector<bool> matches;
    NodeColouringPtr colouring;
    /// By box, while there is a colouring.
    std::vector<std::optional<double>> figures;

    void setColouring(const Diagram& diagram, NodeColouringPtr chosen);
    void setMatches(const Diagram& diagram, const PlaceSet& places);

    bool isMatch(int box) const { return !matches.empty() && matches[box]; }
    bool isFaded(int box) const { return !lineage.boxes.empty() && lineage.boxes[box] == Lineage::Unrelated; }
    QColor colourOf(const Diagram& diagram, int box) const;
    /// Where boxes share a pixel, the one that ranks highest is drawn.
    std::pair<int, double> rankOf(int box) const;
};

inline const QColor matchColour(0xF5B800);

} // namespace netloupe
