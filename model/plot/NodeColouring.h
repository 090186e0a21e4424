#pragma once

#include "model/document/Place.h"
#include "model/plot/ColourScale.h"

#include <QString>

#include <functional>
#include <map>
#include <memory>

namespace netloupe {

/// A figure or a category for some nodes of a document, which its graphs show as colours with a legend.
struct NodeColouring {
    struct Category {
        QString name;
        QRgb colour = 0;
    };

    /// Heads the legend.
    QString title;
    /// By node, or by value for a graph's inputs and outputs. Whatever is missing is drawn grey.
    std::map<Place, double> figures;
    /// If there are any, each figure is an index into these.
    std::vector<Category> categories;
    ColourScale scale{ColourMap::Warm};
    /// Whether a folded scope shows the sum of its nodes' figures; otherwise it shows the one that is
    /// farthest along the scale, or the last category.
    bool adds = false;
    /// Writes a figure for the legend and the nodes.
    std::function<QString(double)> text = [](double figure) { return QString::number(figure, 'g', 3); };

    /// Spans the scale over the finite figures. With `lowIsHot`, as for a similarity, the lowest is darkest.
    void fitScale(bool isLogarithmic = false, bool lowIsHot = false);
    QRgb colourOf(double figure) const;
    /// How much a figure stands out; what is not a number comes first.
    double rankOf(double figure) const;
    double joined(double first, double second) const;
};

using NodeColouringPtr = std::shared_ptr<const NodeColouring>;

} // namespace netloupe
