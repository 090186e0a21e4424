#pragma once

#include "model/core/Bytes.h"
#include "model/tensor/Tensor.h"

#include <QStringList>

namespace netloupe {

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

} // namespace netloupe
