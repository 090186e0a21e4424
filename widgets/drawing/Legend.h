#pragma once

#include "model/plot/NodeColouring.h"
#include "widgets/drawing/Colours.h"

#include <QRectF>

class QFont;
class QPainter;

namespace netloupe {

/// With the scale's colours, upwards if it is taller than wide.
void fillColourBar(QPainter& painter, const QRectF& bar, const ColourScale& scale);
/// Also writes ticks to its right or below it, in the painter's font and pen.
void paintColourBar(QPainter& painter, const QRectF& bar, const ColourScale& scale,
                    const std::function<QString(double)>& text);

QSizeF legendSize(const NodeColouring& colouring, const QFont& font);
void paintLegend(QPainter& painter, QPointF topLeft, const NodeColouring& colouring, const QFont& font,
                 const Theme& colours);

} // namespace netloupe
