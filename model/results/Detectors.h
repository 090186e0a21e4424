#pragma once

#include "model/run/Detection.h"
#include "model/run/ResultChoices.h"

// From a detector's outputs to its boxes.
namespace netloupe {

/// Which outputs a detector has, and in what form. Their shapes and the picture's size tell.
struct DetectorHead {
    enum class Form : std::uint8_t {
        /// The model has chosen its boxes: beside their classes and scores, or with those as two more
        /// columns.
        Chosen,
        /// A box and a row of scores for each candidate, with corners that are decoded already.
        Candidates,
        /// The same, relative to anchors.
        Blaze,
        Ssd,
        /// One output, with a centre and a size before each candidate's scores.
        Yolo,
    };

    Form form = Form::Chosen;
    std::size_t boxes = 0;
    /// The outputs that say more about the boxes. Where there are rows of scores, they come first.
    std::vector<std::size_t> others;

    /// What the window and the command line say that they assume.
    QString assumption() const;
};

std::optional<DetectorHead> detectorHeadOf(std::span<const Shape> outputs, QSize picture);

/// The first picture's boxes from the threshold on, best first, in shares of its size. `outputs` hold real
/// values. With `putsXFirst`, corners whose order nothing else tells are x, y. Throws Error for candidates
/// that are relative to unknown anchors.
std::vector<Detection> decodeDetections(const DetectorHead& head, const std::vector<Tensor>& outputs,
                                        QSize picture, bool putsXFirst, const ResultChoices& choices);

} // namespace netloupe
