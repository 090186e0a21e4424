#include "io/formats/image/ImageHeader.h"

#include "io/formats/image/Pages.h"

#include <QRegularExpression>

namespace netloupe {
namespace {

/// A file's bytes; reading past their end means that it is cut short.
class ImageBytes {
public:
    explicit ImageBytes(QByteArrayView bytes) : m_bytes(bytes) {}

    QByteArrayView at(std::int64_t offset, std::int64_t count) const
    {
        if (offset < 0 || count < 0 || count > m_bytes.size() - offset)
            failAsDamagedImage();
        return m_bytes.sliced(offset, count);
    }

    std::int64_t big(std::int64_t offset, int count) const
    {
        std::int64_t number = 0;
        for (const char byte : at(offset, count))
            number = number << 8 | uchar(byte);
        return number;
    }

    std::int64_t little(std::int64_t offset, int count) const
    {
        std::int64_t number = 0;
        for (int i = count; i-- > 0;)
            number = number << 8 | big(offset + i, 1);
        return number;
    }

    std::int64_t find(char byte, std::int64_t from) const { return m_bytes.indexOf(byte, from); }

private:
    QByteArrayView m_bytes;
};

void walkPng(const ImageBytes& file, ImageHeader& header)
{
    header.hasSixteenBits = file.big(24, 1) == 16;
    header.hasPalette = file.big(25, 1) == 3;
    header.isGreyWithAlpha = file.big(25, 1) == 4;
    for (std::int64_t at = 8; file.at(at + 4, 4) != "IEND"; at += 12 + file.big(at, 4)) {
        if (file.at(at + 4, 4) == "eXIf")
            header.exif = file.at(at + 8, file.big(at, 4)).toByteArray();
        else if (file.at(at + 4, 4) == "acTL")
            header.frames = file.big(at + 8, 4);
    }
}

void walkJpeg(const ImageBytes& file)
{
    constexpr int endOfImage = 0xD9;
    for (std::int64_t at = 2;;) {
        at = file.find('\xFF', at);
        const std::int64_t marker = file.big(at, 2) & 0xFF;
        if (marker == endOfImage)
            return;
        // Inside a scan, FF is followed by 0 or by a restart marker; neither has a length.
        const bool hasLength = marker > 1 && marker != 0xFF && (marker < 0xD0 || marker > 0xD8);
        at += hasLength ? 2 + file.big(at + 2, 2) : 1;
    }
}

void walkGif(const ImageBytes& file, ImageHeader& header)
{
    const auto tableSize = [](std::int64_t flags) {
        return flags & 0x80 ? std::int64_t(6) << (flags & 7) : 0;
    };
    header.hasPalette = true;
    header.frames = 0;
    for (std::int64_t at = 13 + tableSize(file.big(10, 1)); file.at(at, 1) != ";"; ++at) {
        if (file.at(at, 1) == ",") {
            ++header.frames;
            at += 11 + tableSize(file.big(at + 9, 1));
        } else if (file.at(at, 1) == "!") {
            at += 2;
        } else {
            continue;
        }
        while (const std::int64_t size = file.big(at, 1))
            at += 1 + size;
    }
}

void walkWebp(const ImageBytes& file, ImageHeader& header)
{
    std::int64_t frames = 0;
    for (std::int64_t at = 12; at < 8 + file.little(4, 4); at += 8 + (file.little(at + 4, 4) + 1) / 2 * 2) {
        const QByteArrayView content = file.at(at + 8, file.little(at + 4, 4));
        if (file.at(at, 4) == "EXIF")
            header.exif = content.toByteArray();
        else if (file.at(at, 4) == "VP8X")
            header.isOpaque = (file.big(at + 8, 1) & 0x10) == 0;
        frames += file.at(at, 4) == "ANMF" ? 1 : 0;
    }
    header.frames = std::max<std::int64_t>(frames, 1);
}

void walkBmp(const ImageBytes& file, ImageHeader& header)
{
    const bool isOld = file.little(14, 4) == 12;
    const std::int64_t width = isOld ? file.little(18, 2) : file.little(18, 4);
    const std::int64_t height =
        isOld ? file.little(20, 2) : std::abs(std::int64_t(std::int32_t(file.little(22, 4))));
    const std::int64_t bits = file.little(isOld ? 24 : 28, 2);
    const std::int64_t compression = isOld ? 0 : file.little(30, 4);
    if (bits > 32 || double(width) * double(height) > 1e15)
        failAsDamagedImage();
    header.hasPalette = bits <= 8;
    const bool isRunLength = compression == 1 || compression == 2;
    file.at(file.little(10, 4), isRunLength ? file.little(34, 4) : (width * bits + 31) / 32 * 4 * height);
}

/// The mark, and then the width, the height and any level of white, with comments between.
QRegularExpressionMatch netpbmHeaderIn(const ByteSource& bytes)
{
    static const QRegularExpression form(
        R"(^P(?:[14](?:\s|#[^\r\n]*+)++\d+(?:\s|#[^\r\n]*+)++\d+|([2356])(?:\s|#[^\r\n]*+)++(\d{1,9})(?:\s|#[^\r\n]*+)++)"
        R"((\d{1,9})(?:\s|#[^\r\n]*+)++(\d{1,5}))\s)");
    return form.match(QString::fromLatin1(bytes.read(0, std::min<std::int64_t>(bytes.size(), 4096))));
}

} // namespace

QByteArray imageCodecOf(const ByteSource& bytes)
{
    const QByteArray head = bytes.read(0, std::min<std::int64_t>(bytes.size(), 18));
    if (head.startsWith("\x89PNG"))
        return "png";
    if (head.startsWith("\xFF\xD8\xFF"))
        return "jpeg";
    if (head.startsWith("GIF87a") || head.startsWith("GIF89a"))
        return "gif";
    if (head.startsWith("RIFF") && head.mid(8, 4) == "WEBP")
        return "webp";
    for (const char* mark : {"II*\0", "MM\0*", "II+\0", "MM\0+"}) {
        if (head.startsWith(QByteArrayView(mark, 4)))
            return "tiff";
    }
    if (head.startsWith("BM") && head.mid(15) == QByteArray(3, 0))
        return "bmp";
    return head.startsWith('P') && netpbmHeaderIn(bytes).hasMatch() ? "ppm" : QByteArray();
}

ImageHeader imageHeaderOf(const ByteSource& bytes)
{
    ImageHeader header{imageCodecOf(bytes)};
    const ByteSource::View view = bytes.view();
    const ImageBytes file(QByteArrayView(view.bytes.data(), std::ssize(view.bytes)));
    if (header.codec == "png") {
        walkPng(file, header);
    } else if (header.codec == "jpeg") {
        walkJpeg(file);
    } else if (header.codec == "gif") {
        walkGif(file, header);
    } else if (header.codec == "webp") {
        walkWebp(file, header);
    } else if (header.codec == "bmp") {
        walkBmp(file, header);
    } else if (const QRegularExpressionMatch match = netpbmHeaderIn(bytes); match.capturedLength(1) > 0) {
        const int kind = match.captured(1).toInt();
        header.netpbm = {.width = match.captured(2).toLongLong(),
                         .height = match.captured(3).toLongLong(),
                         .channels = kind % 3 == 0 ? 3 : 1,
                         .white = match.captured(4).toLongLong(),
                         .isText = kind < 4,
                         .start = match.capturedEnd()};
    }
    return header;
}

} // namespace netloupe
