#pragma once

#include <QPointF>
#include <QSize>

#include <vector>

// The fixed boxes to which a detector's raw numbers are relative. A file does not hold them, so each scheme
// is recognised by how many it gives for the picture's size.
namespace netloupe {

/// In shares of the picture.
struct DetectorAnchor {
    QPointF centre;
    QSizeF size;
};

// Each is empty unless its scheme has `count` anchors.

/// MediaPipe's BlazeFace, BlazePalm and BlazePose, whose anchors are as large as the picture.
std::vector<DetectorAnchor> blazeAnchors(QSize picture, std::int64_t count);
/// The six grids of TensorFlow's SSD with its usual scales and aspect ratios.
std::vector<DetectorAnchor> ssdAnchors(QSize picture, std::int64_t count);
/// YOLO's cells at strides of 8, 16, 32 and perhaps 64, each with its top left corner as the centre.
std::vector<DetectorAnchor> yoloCells(QSize picture, std::int64_t count);

} // namespace netloupe
