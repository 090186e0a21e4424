#pragma once

#include "model/core/Bytes.h"
#include "model/tensor/Tensor.h"

#include <QStringList>

namespace netloupe {

constexpr std::int64_t maxImagePixels = std::int64_t(1) << 28;
constexpr std::int64_t maxImagePages = 65536;

/// What an image file holds. Pixels are decoded when they are read.
struct PictureFile {
    /// At least one, each [height, width, channels] and upright.
    std::vector<Tensor> pages;
    /// For a first page with a palette: its indices, as [height, width, 1].
    Tensor indices;
    QStringList warnings;
};

/// Whether the bytes start as an image of a format that is read.
bool isPictureFile(const ByteSource& bytes);

/// Throws Error for a file that is cut short or no image. Errors in decoding it later begin with `name`.
PictureFile readPictureFile(const BytesPtr& bytes, const QString& name);

/// A page that `decode` gives as stored, turned by an EXIF orientation of 1 to 8. Throws Error past the
/// limits.
Tensor uprightPage(ElementType type, const Shape& stored, int orientation, const QString& name,
                   std::function<Array()> decode);

[[noreturn]] void failAsDamagedImage();

} // namespace netloupe
