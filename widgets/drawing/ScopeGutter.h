#pragma once

#include "widgets/drawing/SceneLook.h"

#include <QTransform>

class QPainter;

namespace netloupe {

/// The unfolded scopes as named bands along the left or top edge of a view, like the folding margin of a text
/// editor. `toView` maps the scene into a view of `size`.
struct ScopeGutter {
    const Scene& scene;
    QTransform toView;
    QSizeF size;

    static double widthFor(const Scene& scene);
    /// The same, but 0 in a view where it would leave too little room for the nodes.
    static double widthIn(const Scene& scene, QSize view);
    void paint(QPainter& painter, const SceneLook& look) const;
    /// -1 if there is none.
    int scopeAt(QPointF point) const;
    /// Empty if it is out of view or too short to draw.
    QRectF rectOf(const Scene::Band& band) const;
};

} // namespace netloupe
