#pragma once

#include "model/results/Detectors.h"
#include "model/run/Labels.h"
#include "model/run/RunResult.h"

#include "model/core/Progress.h"
#include <QLineF>

// What a model found in a picture: boxes, a mask or a pose.
namespace netloupe {

/// One item of a run that was given a picture.
struct PictureRun {
    /// As the model got it.
    Tensor picture;
    QSize size;
    QStringList keys;
    /// Real values.
    std::vector<Tensor> outputs;
    bool putsChannelsFirst = false;

    /// Empty if no input is a picture.
    static std::optional<PictureRun> of(const Document& document, const RunResult& run, std::int64_t item);

    std::optional<DetectorHead> detectorHead() const;
    /// What the output's shape allows it to be shown as: Boxes, Pose or Mask, or else Numbers. It reads
    /// nothing.
    ResultKind possibleKindOf(std::size_t output) const;
};

/// The input that holds a picture; null if there is none.
EntryPtr pictureInputOf(const RunResult& run);

/// Coordinates are shares of the picture.
struct Annotation {
    ResultKind kind = ResultKind::Boxes;
    /// The first is the one that it is shown at.
    std::vector<std::size_t> outputs;
    /// Boxes, or a pose's points.
    std::vector<Detection> detections;
    std::vector<QLineF> bones;
    /// A mask's class for each cell, row by row.
    QSize maskSize;
    std::vector<std::uint8_t> mask;
    /// Each class of a mask with its share of the picture, the largest first.
    std::vector<Score> shares;
    QString assumption;
};

std::vector<Annotation> annotationsOf(const PictureRun& run, const ResultChoices& choices,
                                      const Progress& progress = {});

/// Its label, or else `class 3`.
QString classText(const Labels& labels, std::int64_t index);

} // namespace netloupe
