#include "io/formats/image/Netpbm.h"

#include "model/core/Error.h"

#include <QtEndian>

#include <charconv>
#include <cmath>

namespace netloupe {
namespace {

/// Takes the next number from `text`, past white space and comments.
std::int64_t takeLevel(QByteArrayView& text)
{
    for (bool isComment = false; !text.empty(); text = text.sliced(1)) {
        isComment = text.front() == '#' || (isComment && text.front() != '\n' && text.front() != '\r');
        if (!isComment && !QChar::isSpace(uchar(text.front())))
            break;
    }
    std::uint16_t level = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), level);
    if (error != std::errc())
        failAsDamagedImage();
    text = text.sliced(end - text.begin());
    return level;
}

template <class Level>
Array netpbmLevels(const ByteSource& bytes, const ImageHeader::Netpbm& header, const Shape& shape)
{
    const QByteArray content = bytes.read(header.start, bytes.size() - header.start);
    QByteArrayView rest = content;
    Array pixels = Array::zeros(elementTypeOf<Level>(), shape);
    const double gain = double(std::numeric_limits<Level>::max()) / double(header.white);
    for (Level& level : pixels.as<Level>()) {
        const std::int64_t stored =
            header.isText ? takeLevel(rest)
                          : qFromBigEndian<Level>(std::exchange(rest, rest.sliced(sizeof(Level))).data());
        level = Level(std::lround(double(std::min(stored, header.white)) * gain));
    }
    return pixels;
}

} // namespace

PicturePages readNetpbm(const BytesPtr& bytes, const ImageHeader::Netpbm& header)
{
    const bool isDeep = header.white > 255;
    const Shape shape{header.height, header.width, header.channels};
    PicturePages file{{uprightPage(isDeep ? ElementType::UInt16 : ElementType::UInt8, shape, 1, [=] {
        return isDeep ? netpbmLevels<std::uint16_t>(*bytes, header, shape)
                      : netpbmLevels<std::uint8_t>(*bytes, header, shape);
    })}};
    if (header.white < 1 || header.white > 65535 ||
        elementCount(shape) * (isDeep && !header.isText ? 2 : 1) > bytes->size() - header.start)
        failAsDamagedImage();
    if (const int white = isDeep ? 65535 : 255; header.white != white)
        file.warnings << formatted(Tr::tr("Its levels go up to %1, and are scaled so that white is %2."),
                                   header.white, white);
    return file;
}

} // namespace netloupe
