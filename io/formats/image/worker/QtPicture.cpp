#include "io/formats/image/worker/QtPicture.h"

#include "io/worker/Vitals.h"
#include "model/core/Error.h"

#include <QImageReader>

#include <cstring>
#include <libexif/exif-data.h>
#include <mutex>

namespace netloupe {
namespace {

/// Lets Qt read as much of a ByteSource as it needs. An exception must not pass through an image library.
class ByteDevice final : public QIODevice {
public:
    explicit ByteDevice(BytesPtr bytes) : m_bytes(std::move(bytes)) { open(ReadOnly | Unbuffered); }

    qint64 size() const override { return m_bytes->size(); }
    const QString& failure() const { return m_failure; }

private:
    qint64 readData(char* data, qint64 wanted) override
    {
        const qint64 count = std::clamp<qint64>(size() - pos(), 0, wanted);
        try {
            if (count > 0)
                m_bytes->read(pos(), std::as_writable_bytes(std::span(data, count)));
            return count;
        } catch (const Error& error) {
            m_failure = error.message();
            return -1;
        }
    }
    qint64 writeData(const char*, qint64) override { return -1; }

    BytesPtr m_bytes;
    QString m_failure;
};

class ImageFile {
public:
    ImageFile(const BytesPtr& bytes, const QByteArray& codec) : m_device(bytes), m_reader(&m_device, codec)
    {
        m_reader.setAutoTransform(true);
    }

    /// With a JPEG's orientation applied.
    QSize size()
    {
        const QSize stored = m_reader.size();
        if (stored.isEmpty())
            failToDecode();
        if (std::int64_t(stored.width()) * stored.height() > maxImagePixels)
            fail(Tr::tr("The image has more than the limit of %1 pixels. Crop it or scale it down."),
                 maxImagePixels);
        return turned(stored);
    }

    void scaleTo(const QSize& size) { m_reader.setScaledSize(turned(size)); }

    /// 0 if only the pixels tell.
    int channels() const
    {
        const QPixelFormat pixels = QImage::toPixelFormat(m_reader.imageFormat());
        if (pixels.colorModel() == QPixelFormat::Grayscale)
            return 1;
        if (pixels.colorModel() == QPixelFormat::Indexed || pixels.bitsPerPixel() == 0)
            return 0;
        return pixels.alphaUsage() == QPixelFormat::UsesAlpha ? 4 : 3;
    }

    QImage nextFrame()
    {
        // Qt's default of 256 MB is below the limit that size() applies.
        static const bool unlimited = (QImageReader::setAllocationLimit(0), true);
        Q_UNUSED(unlimited)
        noteLife();
        const QImage image = m_reader.read();
        if (image.isNull() || !m_device.failure().isEmpty())
            failToDecode();
        return image;
    }

private:
    QSize turned(const QSize& size) const
    {
        return m_reader.transformation().testFlag(QImageIOHandler::TransformationRotate90) ? size.transposed()
                                                                                           : size;
    }

    [[noreturn]] void failToDecode() const
    {
        if (!m_device.failure().isEmpty())
            throw Error(m_device.failure());
        failAsDamagedImage();
    }

    ByteDevice m_device;
    QImageReader m_reader;
};

/// An animation's frames build on each other, so the reader is kept for the next one.
class FrameReader {
public:
    FrameReader(BytesPtr bytes, const ImageHeader& header)
        : m_bytes(std::move(bytes)), m_codec(header.codec), m_frames(header.frames)
    {
    }

    QImage frame(std::int64_t index)
    {
        const std::scoped_lock lock(m_mutex);
        std::unique_ptr<ImageFile> file = std::move(m_file);
        if (!file || index < m_next) {
            file = std::make_unique<ImageFile>(m_bytes, m_codec);
            m_next = 0;
        }
        QImage image;
        for (; m_next <= index; ++m_next)
            image = file->nextFrame();
        if (m_next < m_frames)
            m_file = std::move(file);
        return image;
    }

private:
    BytesPtr m_bytes;
    QByteArray m_codec;
    std::int64_t m_frames;
    std::mutex m_mutex;
    std::unique_ptr<ImageFile> m_file;
    std::int64_t m_next = 0;
};

/// Takes the channels from a format that holds them as numbers in the order R, G, B, A.
Array channelsOf(const QImage& image, ElementType type, const Shape& shape)
{
    if (image.height() != shape[0] || image.width() != shape[1])
        fail(Tr::tr("The image has another size than its header says."));
    Array pixels = Array::zeros(type, shape);
    const std::int64_t size = elementSize(type);
    const std::int64_t stored = image.depth() / 8 / size;
    std::byte* out = pixels.bytes.data();
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const std::byte*>(image.constScanLine(y));
        if (stored == shape[2]) {
            out = std::copy_n(row, shape[1] * stored * size, out);
            continue;
        }
        for (std::int64_t x = 0; x < shape[1]; ++x) {
            for (std::int64_t channel = 0; channel < shape[2]; ++channel)
                out = std::copy_n(row + (x * stored + (shape[2] == 2 ? 3 * channel : channel)) * size, size,
                                  out);
        }
    }
    return pixels;
}

Array pixelsOf(QImage image, ElementType type, const Shape& shape)
{
    const bool isDeep = type == ElementType::UInt16;
    // Qt's own way to grey would apply a colour space.
    if (shape[2] != 1 || image.format() != (isDeep ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8))
        image.convertTo(isDeep              ? QImage::Format_RGBA64
                        : shape[2] % 2 == 1 ? QImage::Format_RGB888
                                            : QImage::Format_RGBA8888);
    return channelsOf(image, type, shape);
}

/// A ramp of greys, or black and white, says no more than its colours do.
bool hasTellingIndices(const QImage& image)
{
    const QList<QRgb> palette = image.colorTable();
    if (palette.size() == 2 && (palette[0] ^ palette[1]) == 0xFFFFFF && image.allGray())
        return false;
    for (int index = 0; index < palette.size(); ++index) {
        if (palette[index] != qRgb(index, index, index))
            return true;
    }
    return false;
}

int orientationIn(QByteArrayView exif)
{
    const QByteArray mark("Exif\0\0", 6);
    const QByteArray block = (exif.startsWith(mark) ? QByteArray() : mark) + exif.toByteArray();
    const std::unique_ptr<ExifData, void (*)(ExifData*)> data(
        exif_data_new_from_data(reinterpret_cast<const uchar*>(block.data()), unsigned(block.size())),
        exif_data_unref);
    const ExifEntry* entry =
        data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    return entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2
               ? exif_get_short(entry->data, exif_data_get_byte_order(data.get()))
               : 1;
}

} // namespace

Array readScaledJpeg(const BytesPtr& bytes, const Shape& shape)
{
    ImageFile file(bytes, "jpeg");
    const QSize size = file.size();
    expectWork(8.0 * size.width() * size.height());
    file.scaleTo({int(shape.at(1)), int(shape.at(0))});
    return pixelsOf(file.nextFrame(), ElementType::UInt8, shape);
}

PicturePages readWithQt(const BytesPtr& bytes, const ImageHeader& header)
{
    ImageFile probe(bytes, header.codec);
    const QSize size = probe.size();
    expectWork(8.0 * size.width() * size.height());
    int channels = header.isGreyWithAlpha ? 2
                   : header.isOpaque      ? 3
                   : header.hasPalette    ? 0
                                          : probe.channels();
    const QImage first = channels == 0 ? probe.nextFrame() : QImage();
    if (channels == 0) {
        const bool isGrey =
            header.codec != "webp" && (header.frames == 1 || header.codec == "png") && first.allGray();
        channels = first.hasAlphaChannel() ? 4 : isGrey ? 1 : 3;
    }
    const ElementType type = header.hasSixteenBits ? ElementType::UInt16 : ElementType::UInt8;
    const Shape shape{size.height(), size.width(), channels};

    const int orientation = header.exif.isEmpty() ? 1 : orientationIn(header.exif);

    PicturePages file;
    if (header.frames > maxImagePages)
        fail(Tr::tr("The image has more than the limit of %1 pages. Divide it into several files."),
             maxImagePages);
    const bool readsOneFrame = header.codec == "png";
    if (readsOneFrame && header.frames > 1)
        file.warnings << formatted(Tr::tr("Only the first of its %1 frames is read."), header.frames);
    const auto reader = std::make_shared<FrameReader>(bytes, header);
    for (std::int64_t frame = 0; frame < (readsOneFrame ? 1 : std::max<std::int64_t>(header.frames, 1));
         ++frame)
        file.pages.push_back(uprightPage(type, shape, orientation,
                                         [=] { return pixelsOf(reader->frame(frame), type, shape); }));
    if (header.codec == "gif" && channels > 1)
        file.warnings << Tr::tr("It has a palette, and its colours are read. If it is a mask, save it as PNG "
                                "to get the indices.");
    if (header.hasPalette && hasTellingIndices(first)) {
        const Shape plane{shape[0], shape[1], 1};
        file.indices = uprightPage(ElementType::UInt8, plane, orientation, [=] {
            return channelsOf(reader->frame(0).convertToFormat(QImage::Format_Indexed8), ElementType::UInt8,
                              plane);
        });
    }
    return file;
}

} // namespace netloupe
