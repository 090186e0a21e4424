#include "io/formats/image/worker/Tiff.h"

#include "io/formats/image/worker/TiffFile.h"
#include "model/tensor/Elements.h"

#include <array>
#include <cstring>

namespace netloupe {
namespace {

struct TiffPage {
    std::uint64_t offset = 0;
    ElementType type = ElementType::Unknown;
    Shape shape;
    int bits = 0;
    int photometric = 0;
    int orientation = 1;
    bool isPlanar = false;
    bool isPremultiplied = false;
    /// R, G and B for each index.
    std::vector<std::uint8_t> palette;
};

ElementType sampleTypeOf(int format, int bits)
{
    using enum ElementType;
    const int size = bits <= 8 ? 0 : bits <= 16 ? 1 : bits == 32 ? 2 : bits == 64 ? 3 : 4;
    const bool isWhole = bits == 8 << size;
    if (format == SAMPLEFORMAT_UINT || format == SAMPLEFORMAT_VOID)
        return std::array{UInt8, UInt16, UInt32, UInt64, Unknown}[size];
    if (format == SAMPLEFORMAT_INT && isWhole)
        return std::array{Int8, Int16, Int32, Int64, Unknown}[size];
    if (format == SAMPLEFORMAT_IEEEFP && isWhole)
        return std::array{Unknown, Float16, Float32, Float64, Unknown}[size];
    return Unknown;
}

std::vector<std::uint8_t> paletteOf(const TiffFile& file, int bits)
{
    std::array<std::uint16_t*, 3> maps{};
    file.expect(bits <= 16 &&
                TIFFGetField(file.handle(), TIFFTAG_COLORMAP, &maps[0], &maps[1], &maps[2]) == 1);
    std::vector<std::uint8_t> palette;
    for (int index = 0; index < 1 << bits; ++index) {
        for (const std::uint16_t* map : maps)
            palette.push_back(std::uint8_t(map[index] >> 8));
    }
    return palette;
}

TiffPage currentPage(const TiffFile& file, std::int64_t fileSize)
{
    TIFF* tiff = file.handle();
    TiffPage page{.offset = TIFFCurrentDirOffset(tiff),
                  .shape = {file.field<std::uint32_t>(TIFFTAG_IMAGELENGTH),
                            file.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                            file.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL, 1)},
                  .bits = file.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE, 1),
                  .photometric = file.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK),
                  .orientation = file.field<std::uint16_t>(TIFFTAG_ORIENTATION, 1),
                  .isPlanar = file.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE};
    page.type = sampleTypeOf(file.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT), page.bits);
    if (page.type == ElementType::Unknown || page.bits == 0)
        fail(Tr::tr("Its samples of %1 bits are of a type that cannot be read."), page.bits);
    std::uint16_t extraCount = 0;
    std::uint16_t* extras = nullptr;
    page.isPremultiplied = TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &extraCount, &extras) == 1 &&
                           extraCount == 1 && extras[0] == EXTRASAMPLE_ASSOCALPHA;
    if (page.photometric == PHOTOMETRIC_PALETTE && page.shape[2] == 1 &&
        kindOf(page.type) == TypeKind::Unsigned)
        page.palette = paletteOf(file, page.bits);
    const std::uint32_t blocks = TIFFIsTiled(tiff) ? TIFFNumberOfTiles(tiff) : TIFFNumberOfStrips(tiff);
    for (std::uint32_t block = 0; block < blocks; ++block) {
        int error = 0;
        const auto end = double(TIFFGetStrileOffsetWithErr(tiff, block, &error)) +
                         double(TIFFGetStrileByteCount(tiff, block));
        file.expect(error == 0 && end <= double(fileSize));
    }
    return page;
}

/// Samples that are not whole bytes are packed from the high bits down.
void copySample(const TiffPage& page, const std::uint8_t* row, std::int64_t index, std::byte* out)
{
    if (page.bits % 8 == 0) {
        std::memcpy(out, row + index * page.bits / 8, page.bits / 8);
        return;
    }
    std::uint16_t sample = 0;
    for (std::int64_t bit = index * page.bits; bit < (index + 1) * page.bits; ++bit)
        sample = std::uint16_t(sample << 1 | (row[bit / 8] >> (7 - bit % 8) & 1));
    std::memcpy(out, &sample, elementSize(page.type));
}

/// A strip is a tile as wide as the page.
Array storedSamples(const TiffFile& file, const TiffPage& page)
{
    TIFF* tiff = file.handle();
    const bool isTiled = TIFFIsTiled(tiff) != 0;
    const std::int64_t height = page.shape[0];
    const std::int64_t width = page.shape[1];
    const std::int64_t blockHeight =
        isTiled ? file.field<std::uint32_t>(TIFFTAG_TILELENGTH)
                : std::min<std::int64_t>(file.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP, ~0U), height);
    const std::int64_t blockWidth = isTiled ? file.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : width;
    const std::int64_t perPixel = page.isPlanar ? 1 : page.shape[2];
    const std::int64_t rowSize = (blockWidth * perPixel * page.bits + 7) / 8;
    file.expect(blockHeight > 0 && rowSize > 0 && blockHeight <= 4 * maxImagePixels / rowSize);
    std::vector<std::uint8_t> block(blockHeight * rowSize);
    Array samples = Array::zeros(page.type, page.shape);
    const std::int64_t size = elementSize(page.type);

    const auto readBlock = [&](std::int64_t top, std::int64_t left, std::uint16_t plane) {
        const std::int64_t rows = std::min(blockHeight, height - top);
        const tmsize_t count =
            isTiled ? TIFFReadEncodedTile(
                          tiff, TIFFComputeTile(tiff, std::uint32_t(left), std::uint32_t(top), 0, plane),
                          block.data(), std::ssize(block))
                    : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, std::uint32_t(top), plane),
                                           block.data(), std::ssize(block));
        file.expect(count >= rows * rowSize);
        for (std::int64_t y = 0; y < rows; ++y) {
            std::byte* out = &samples.bytes[(((top + y) * width + left) * page.shape[2] + plane) * size];
            for (std::int64_t i = 0; i < std::min(blockWidth, width - left) * perPixel; ++i)
                copySample(page, &block[y * rowSize], i, out + i * size * (page.shape[2] / perPixel));
        }
    };
    for (std::int64_t plane = 0; plane < page.shape[2] / perPixel; ++plane) {
        for (std::int64_t top = 0; top < height; top += blockHeight) {
            for (std::int64_t left = 0; left < width; left += blockWidth)
                readBlock(top, left, std::uint16_t(plane));
        }
    }
    return samples;
}

/// As other formats have them: black is 0, less than a byte fills one, and colours are apart from alpha.
Array usualLevels(Array samples, const TiffPage& page)
{
    const bool isInverted = page.photometric == PHOTOMETRIC_MINISWHITE && page.bits <= 8;
    if (kindOf(page.type) != TypeKind::Unsigned || (page.bits >= 8 && !isInverted && !page.isPremultiplied))
        return samples;
    const auto white = double(integerRange(page.type).highest);
    const std::int64_t channels = page.shape[2];
    std::vector<double> pixel(channels);
    for (std::size_t at = 0; at < samples.bytes.size(); at += channels * elementSize(page.type)) {
        decodeElements(page.type, &samples.bytes[at], pixel);
        for (double& level : pixel)
            level *= page.bits < 8 ? white / ((1 << page.bits) - 1) : 1;
        pixel[0] = isInverted ? white - pixel[0] : pixel[0];
        for (std::int64_t colour = 0; page.isPremultiplied && pixel.back() > 0 && colour < channels - 1;
             ++colour)
            pixel[colour] *= white / pixel.back();
        encodeElements(page.type, pixel, &samples.bytes[at]);
    }
    return samples;
}

Array coloursOfIndices(const Array& indices, const TiffPage& page)
{
    Array colours = Array::zeros(ElementType::UInt8, {page.shape[0], page.shape[1], 3});
    for (std::int64_t i = 0; i < indices.count(); ++i) {
        const std::size_t index =
            page.bits > 8 ? indices.as<std::uint16_t>()[i] : indices.as<std::uint8_t>()[i];
        std::memcpy(&colours.bytes[3 * i], &page.palette[3 * index], 3);
    }
    return colours;
}

/// YCbCr, CMYK and Lab, by the library's own conversion.
Array convertedToRgb(const TiffFile& file, const TiffPage& page)
{
    std::vector<std::uint32_t> packed(page.shape[0] * page.shape[1]);
    // Asking for the page's own orientation keeps the rows as they are stored.
    file.expect(TIFFReadRGBAImageOriented(file.handle(), std::uint32_t(page.shape[1]),
                                          std::uint32_t(page.shape[0]), packed.data(), page.orientation,
                                          1) == 1);
    Array colours = Array::zeros(ElementType::UInt8, {page.shape[0], page.shape[1], 3});
    for (std::size_t i = 0; i < packed.size(); ++i)
        std::memcpy(&colours.bytes[3 * i], &packed[i], 3);
    return colours;
}

void addPage(const BytesPtr& bytes, const TiffPage& page, PicturePages& picture)
{
    const auto pageBy = [&](ElementType type, std::int64_t channels,
                            const std::function<Array(const TiffFile&, const TiffPage&)>& decode) {
        return uprightPage(type, {page.shape[0], page.shape[1], channels}, page.orientation, [=] {
            const TiffFile file(bytes);
            file.expect(TIFFSetSubDirectory(file.handle(), page.offset) == 1);
            return decode(file, page);
        });
    };
    const bool isConverted = page.photometric == PHOTOMETRIC_YCBCR ||
                             page.photometric == PHOTOMETRIC_SEPARATED ||
                             page.photometric == PHOTOMETRIC_CIELAB || page.photometric == PHOTOMETRIC_LOGLUV;
    if (isConverted) {
        if (page.photometric != PHOTOMETRIC_YCBCR)
            picture.warnings << Tr::tr("Its colours are converted to 8-bit RGB.");
        picture.pages.push_back(pageBy(ElementType::UInt8, 3, convertedToRgb));
    } else if (page.palette.empty()) {
        picture.pages.push_back(
            pageBy(page.type, page.shape[2], [](const TiffFile& file, const TiffPage& own) {
                return usualLevels(storedSamples(file, own), own);
            }));
    } else {
        if (picture.pages.empty())
            picture.indices = pageBy(page.type, 1, storedSamples);
        picture.pages.push_back(pageBy(ElementType::UInt8, 3, [](const TiffFile& file, const TiffPage& own) {
            return coloursOfIndices(storedSamples(file, own), own);
        }));
    }
}

} // namespace

PicturePages readTiff(const BytesPtr& bytes)
{
    const TiffFile file(bytes);
    PicturePages picture;
    for (std::int64_t count = 1;; ++count) {
        if (picture.pages.empty() ||
            (file.field<std::uint32_t>(TIFFTAG_SUBFILETYPE) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0)
            addPage(bytes, currentPage(file, bytes->size()), picture);
        if (TIFFLastDirectory(file.handle()) != 0)
            break;
        if (count == maxImagePages)
            fail(Tr::tr("The image has more than the limit of %1 pages. Divide it into several files."),
                 maxImagePages);
        file.expect(TIFFReadDirectory(file.handle()) == 1);
    }
    picture.warnings.removeDuplicates();
    return picture;
}

} // namespace netloupe
