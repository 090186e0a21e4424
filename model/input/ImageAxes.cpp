#include "model/input/ImageAxes.h"

#include "model/input/OpenShape.h"

#include <array>
#include <cmath>

namespace netloupe {
namespace {

constexpr std::int64_t maxImageSide = 16384;

bool isUsualChannelCount(std::int64_t size)
{
    return size == 1 || size == 3 || size == 4;
}

bool isImageSide(std::int64_t size)
{
    return size > 1 && size <= maxImageSide;
}

/// The width is the axis after the height.
struct ImageAxes {
    int height = 0;
    /// -1 for a grey picture without such an axis.
    int channels = -1;
};

std::optional<ImageAxes> imageAxesOf(const Value& input, std::int64_t pictureChannels, bool prefersFirst)
{
    const Shape& shape = input.tensor.shape;
    const int rank = int(shape.size());
    // Rows of a fixed length under an open axis are a batch of vectors.
    if (rank < 2 || rank > 4 || (rank == 2 && isOpenAxis(input, 0) && !isOpenAxis(input, 1)))
        return std::nullopt;
    const auto hasSides = [&](const ImageAxes& axes) {
        return std::ranges::all_of(std::array{axes.height, axes.height + 1}, [&](int axis) {
            return isOpenAxis(input, axis) ? !isNamedChannels(input, axis) : isImageSide(shape[axis]);
        });
    };
    if (rank == 2)
        return hasSides({}) ? std::optional(ImageAxes()) : std::nullopt;
    const ImageAxes last{rank - 3, rank - 1};
    const ImageAxes first{rank - 2, rank - 3};
    for (const ImageAxes& axes : {last, first}) {
        const std::int64_t size = shape[axes.channels];
        if (hasSides(axes) &&
            (isOpenAxis(input, axes.channels) ? isNamedChannels(input, axes.channels)
                                              : isUsualChannelCount(size) || size == pictureChannels))
            return axes;
    }
    // Of three axes, an open first one is a batch of grey pictures, unless all are open.
    if (rank == 3 && isOpenAxis(input, 0) && !(isOpenAxis(input, 1) && isOpenAxis(input, 2)))
        return hasSides({1}) ? std::optional(ImageAxes{1}) : std::nullopt;
    for (const ImageAxes& axes : {prefersFirst ? first : last, prefersFirst ? last : first}) {
        if (isOpenAxis(input, axes.channels) && hasSides(axes))
            return axes;
    }
    return std::nullopt;
}

void sizeOpenSides(const Value& input, int heightAxis, const Shape& picture, Shape& shape)
{
    std::int64_t& height = shape[heightAxis];
    std::int64_t& width = shape[heightAxis + 1];
    const QString heightSymbol = input.openDimensions.value(heightAxis);
    const QString widthSymbol = input.openDimensions.value(heightAxis + 1);
    const auto inProportion = [](std::int64_t side, std::int64_t to, std::int64_t from) {
        return std::clamp<std::int64_t>(std::llround(double(side) * double(to) / double(from)), 1, 1 << 28);
    };
    if (const auto stated = fieldOf<Shape>(input.attributes, "default_image_size");
        stated.size() == 2 && std::ranges::all_of(stated, isImageSide)) {
        height = heightSymbol.isEmpty() ? height : stated[0];
        width = widthSymbol.isEmpty() ? width : stated[1];
    } else if (!heightSymbol.isEmpty() && !widthSymbol.isEmpty()) {
        const bool isSquare = heightSymbol == widthSymbol && heightSymbol != "?" && heightSymbol != "_";
        height = isSquare ? std::min(picture[0], picture[1]) : picture[0];
        width = isSquare ? height : picture[1];
    } else if (!heightSymbol.isEmpty()) {
        height = inProportion(picture[0], width, picture[1]);
    } else if (!widthSymbol.isEmpty()) {
        width = inProportion(picture[1], height, picture[0]);
    }
}

} // namespace

std::optional<ImageLayout> imageLayoutOf(const Shape& shape)
{
    if (shape.size() < 2 || shape.size() > 4)
        return std::nullopt;
    Shape axes = shape;
    if (axes.size() == 2)
        axes.push_back(1);
    if (axes.size() == 3)
        axes.insert(axes.begin(), 1);
    if (isUsualChannelCount(axes[3]) && isImageSide(axes[1]) && isImageSide(axes[2]))
        return ImageLayout{axes[0], int(axes[1]), int(axes[2]), int(axes[3]), false};
    if (isUsualChannelCount(axes[1]) && isImageSide(axes[2]) && isImageSide(axes[3]))
        return ImageLayout{axes[0], int(axes[2]), int(axes[3]), int(axes[1]), true};
    return std::nullopt;
}

bool takesImage(const Value& input)
{
    const std::optional<ImageAxes> axes = imageAxesOf(input, 3, true);
    // Sequences and sounds have open axes too, but not four, nor one of three colours.
    return imageLayoutOf(input.tensor.shape) ||
           (axes && (input.tensor.shape.size() == 4 ||
                     (axes->channels >= 0 && input.tensor.shape[axes->channels] == 3)));
}

ImageEvidence imageEvidenceOf(const Value& input, const InputPath& path)
{
    return {pixelRuleOf(input, path), path.channels, path.channelsFirst};
}

std::optional<SizedImage> sizedForImage(const Value& input, const Shape& picture,
                                        const ImageEvidence& evidence)
{
    if (!input.hasShape) {
        Value open = input;
        open.hasShape = true;
        open.tensor.shape = {1, 1, 1, 1};
        open.openDimensions = QStringList(4, "?");
        return sizedForImage(open, picture, evidence);
    }
    const std::optional<ImageAxes> axes = imageAxesOf(input, picture[2], evidence.channelsFirst);
    if (!axes || !isNumeric(input.tensor.type))
        return std::nullopt;
    Shape shape = input.tensor.shape;
    if (isOpenAxis(input, 0))
        shape[0] = 1;
    sizeOpenSides(input, axes->height, picture, shape);
    if (axes->channels >= 0 && isOpenAxis(input, axes->channels)) {
        const bool hasAlpha = picture[2] == 2 || picture[2] == 4;
        shape[axes->channels] = evidence.channels > 0 ? evidence.channels : picture[2] - (hasAlpha ? 1 : 0);
    }
    return SizedImage{shape,
                      {shape.size() == 4 ? shape[0] : 1, int(shape[axes->height]),
                       int(shape[axes->height + 1]), axes->channels < 0 ? 1 : int(shape[axes->channels]),
                       axes->channels < axes->height}};
}

} // namespace netloupe
