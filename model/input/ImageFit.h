#pragma once

#include "model/graph/Model.h"
#include "model/input/Assumption.h"

// From a picture to what a model's input expects.
namespace netloupe {

struct ImageEvidence;
struct Raster;

struct ImageOptions {
    /// Automatic stretches, and says so where that distorts the picture.
    enum class Resize : std::uint8_t { Stretch, Crop, Letterbox, Automatic };
    /// Where the pixels from black to white go. Raw stores them as they are, even in a quantised input.
    enum class Range : std::uint8_t { Automatic, ZeroToOne, MinusOneToOne, ZeroTo255, Raw };
    /// For an input without alpha: leave it out, or lay the picture on white or black.
    enum class Alpha : std::uint8_t { Automatic, Drop, White, Black };

    Resize resize = Resize::Automatic;
    Range range = Range::Automatic;
    /// Applied after the range: none, one for all channels, or one each in the order R, G, B.
    std::vector<double> mean;
    std::vector<double> deviation;
    bool bgr = false;
    Alpha alpha = Alpha::Automatic;

    /// Whether the model's evidence chooses the range.
    bool leavesRangeOpen() const { return range == Range::Automatic && mean.empty() && deviation.empty(); }
};

/// How a tensor's axes hold a picture.
struct ImageLayout {
    std::int64_t batch = 1;
    int height = 0;
    int width = 0;
    int channels = 1;
    bool channelsFirst = false;
};

/// Recognises NHWC, NCHW, HWC, CHW and HW with 1, 3 or 4 channels.
std::optional<ImageLayout> imageLayoutOf(const Shape& shape);

/// Whether the input is likely to be meant for pictures.
bool takesImage(const Value& input);

struct FittedImage {
    Tensor tensor;
    /// The picture at the input's size and in its colours, before the range is applied.
    std::shared_ptr<const Raster> raster;
    /// What the range came to, where that is no guess.
    QString note;
};

/// Resizes, lays out, normalises and quantises `pixels`, which are [height, width, channels] of any numeric
/// type. Throws Error if the input does not have the shape of an image.
FittedImage fittedImage(const Tensor& pixels, const Value& input, const ImageOptions& options,
                        const ImageEvidence& evidence, Assumptions& assumptions);

} // namespace netloupe
