#pragma once

#include "model/results/Annotations.h"

#include <QRgb>

class QPainter;
class QTransform;

namespace netloupe {

/// Lies over a picture, in its coordinates.
struct PictureMark {
    enum class Form : std::uint8_t { Box, Dot, Line, Label };

    Form form = Form::Box;
    /// A line goes from its top left to its bottom right, which may be the other way round.
    QRectF rect;
    QString label;
    QRgb colour = 0;
};

/// For a picture of this size. A mask gets the name of each larger class at its middle.
std::vector<PictureMark> marksOf(const Annotation& annotation, const Labels& labels, QSizeF size);

/// The first lies on top. Labels stay inside `bounds`.
void paintMarks(QPainter& painter, const std::vector<PictureMark>& marks, const QTransform& toPixels,
                const QRectF& bounds);

} // namespace netloupe
