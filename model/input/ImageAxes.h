#pragma once

#include "model/input/ImageFit.h"
#include "model/input/PixelRule.h"

namespace netloupe {

/// What a model shows of the pictures that one of its inputs expects.
struct ImageEvidence {
    PixelRule rule;
    /// For an input that leaves them open; 0 if that is not known either.
    std::int64_t channels = 0;
    bool channelsFirst = false;
    /// In a comparison, the other model's rule where it differs.
    std::optional<PixelRule> overruled;
};

ImageEvidence imageEvidenceOf(const Value& input, const InputPath& path);

struct SizedImage {
    Shape shape;
    ImageLayout layout;
};

/// The input's shape for a picture of [height, width, channels]. Open sides take the metadata's default size,
/// else the picture's; a single one keeps its proportions. Nothing if the input has no place for a picture.
std::optional<SizedImage> sizedForImage(const Value& input, const Shape& picture,
                                        const ImageEvidence& evidence);

} // namespace netloupe
