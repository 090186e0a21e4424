#pragma once

#include "widgets/drawing/SceneLook.h"

class QPainter;

namespace netloupe {

/// Draws what lies in `area`, with less detail the smaller `zoom` is. The painter maps scene units already.
void paintScene(QPainter& painter, const Scene& scene, const QRectF& area, double zoom, const SceneLook& look,
                const Progress& progress = {});

/// The same as plain rectangles and straight lines, at a cost that the number of pixels bounds. The painter
/// may scale the two directions differently.
void paintOutline(QPainter& painter, const Scene& scene, const QRectF& area, const SceneLook& look);

/// A frame of a few pixels, for the outline.
void paintSelectionMark(QPainter& painter, const Scene& scene, const SceneLook& look);

/// Where a click unfolds the folded scope that has this rectangle.
QRectF unfoldSignRect(const QRectF& box);

/// Without the control characters that XML cannot hold, and not endless.
QString drawableText(const QString& text);

} // namespace netloupe
