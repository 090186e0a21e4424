#pragma once

#include "model/graph/Model.h"

class QImage;

// From a picture to what a model's input expects.
namespace netloupe {

struct ImageOptions {
    enum class Resize : std::uint8_t { Stretch, Crop, Letterbox };
    /// Where pixels of 0..255 go. Raw stores the bytes as they are, even in a quantised input.
    enum class Range : std::uint8_t { Automatic, ZeroToOne, MinusOneToOne, ZeroTo255, Raw };

    Resize resize = Resize::Stretch;
    Range range = Range::Automatic;
    /// Applied after the range: none, one for all channels, or one each in the order R, G, B.
    std::vector<double> mean;
    std::vector<double> deviation;
    bool bgr = false;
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

/// The input with an open height and width taken from a picture of the shape [height, width, channels].
Value sizedForImage(Value input, const Shape& picture);
/// Whether a picture can be fitted to it.
bool takesImage(const Value& input);

/// `pixels` is uint8 [height, width, channels]. Gives the picture at the input's size and in its colours.
/// Throws Error if the input does not have the shape of an image.
QImage resizedImage(const Tensor& pixels, const Value& input, const ImageOptions& options);

/// Lays out, normalises and quantises the result of resizedImage.
Tensor imageTensor(const QImage& resized, const Value& input, const ImageOptions& options);

/// What the options come to for this input, in words.
QString normalizationText(const Value& input, const ImageOptions& options);

} // namespace netloupe
