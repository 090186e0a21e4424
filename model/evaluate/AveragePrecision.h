#pragma once

#include "model/evaluate/Evaluation.h"

namespace netloupe {

struct ScoredBox {
    /// In shares of the picture.
    QRectF rect;
    double score = 0;
    std::int64_t category = 0;
};

struct PictureBoxes {
    std::span<const TrueBox> wanted;
    std::vector<ScoredBox> found;
};

/// COCO's mAP over objects of all sizes, with each category's figures and each picture's merit. A class's
/// counts and a merit are of the boxes that a run would show, at an IoU of 0.5.
Evaluation averagePrecisionOf(std::span<const PictureBoxes> pictures);

} // namespace netloupe
