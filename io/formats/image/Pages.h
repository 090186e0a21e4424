#pragma once

#include "model/tensor/Array.h"

#include <QStringList>

#include <optional>

// What a decoder finds in an image file.
namespace netloupe {

constexpr std::int64_t maxImagePixels = std::int64_t(1) << 28;
constexpr std::int64_t maxImagePages = 65536;

struct Page {
    ElementType type = ElementType::Unknown;
    /// [height, width, channels], upright.
    Shape shape;
    /// It stays in its process.
    std::function<Array()> decode;

    auto wireFields() { return std::tie(type, shape); }
};

struct PicturePages {
    /// At least one.
    std::vector<Page> pages;
    /// For a first page with a palette.
    std::optional<Page> indices;
    QStringList warnings;

    auto wireFields() { return std::tie(pages, indices, warnings); }
};

/// A page that `decode` gives as stored, turned by an EXIF orientation of 1 to 8. Throws Error past the
/// limits.
Page uprightPage(ElementType type, const Shape& stored, int orientation, std::function<Array()> decode);

[[noreturn]] void failAsDamagedImage();

} // namespace netloupe
