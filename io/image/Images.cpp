#include "io/image/Images.h"

#include "io/core/FileBytes.h"
#include "io/core/StoredTensor.h"
#include "model/core/Error.h"
#include "model/tensor/NamedFeed.h"

#include <QDir>
#include <QImageReader>

#include <cstring>

namespace netloupe {
namespace {

constexpr std::int64_t maxImagePixels = std::int64_t(1) << 28;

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

/// Qt's name for the format that the bytes start as; empty for any other. Qt's own guess is not used: it
/// takes arbitrary bytes for icons, and would render SVG, which can refer to other files.
QByteArray imageCodec(const ByteSource& bytes)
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
    if (head.startsWith(QByteArray("II*\0", 4)) || head.startsWith(QByteArray("MM\0*", 4)))
        return "tiff";
    if (head.startsWith("BM") && head.mid(15) == QByteArray(3, 0))
        return "bmp";
    if (head.size() > 2 && head[0] == 'P' && head[1] >= '1' && head[1] <= '6' &&
        QChar::isSpace(uchar(head[2])))
        return "ppm";
    return {};
}

class ImageFile {
public:
    explicit ImageFile(const BytesPtr& bytes) : m_device(bytes), m_reader(&m_device, imageCodec(*bytes))
    {
        if (imageCodec(*bytes).isEmpty())
            fail(Tr::tr("This is not a PNG, JPEG, BMP, GIF, TIFF, WebP or PNM image."));
        m_reader.setAutoTransform(true);
    }

    QSize uprightSize()
    {
        const QSize size = m_reader.size();
        if (size.isEmpty())
            failToDecode();
        if (std::int64_t(size.width()) * size.height() > maxImagePixels)
            fail(Tr::tr("The image has more than the limit of %1 pixels."), maxImagePixels);
        return m_reader.transformation().testFlag(QImageIOHandler::TransformationRotate90) ? size.transposed()
                                                                                           : size;
    }

    int channels()
    {
        const QPixelFormat pixels = QImage::toPixelFormat(m_reader.imageFormat());
        if (pixels.colorModel() == QPixelFormat::Grayscale)
            return 1;
        if (pixels.colorModel() != QPixelFormat::Indexed && pixels.bitsPerPixel() > 0)
            return pixels.alphaUsage() == QPixelFormat::UsesAlpha ? 4 : 3;
        // Only the palette tells, and Qt gives it with the pixels.
        const QImage image = decode();
        return image.hasAlphaChannel() ? 4 : image.allGray() ? 1 : 3;
    }

    QImage decode()
    {
        // Qt's default of 256 MB is below the limit that uprightSize() applies.
        static const bool unlimited = (QImageReader::setAllocationLimit(0), true);
        Q_UNUSED(unlimited)
        const QImage image = m_reader.read();
        if (image.isNull() || !m_device.failure().isEmpty())
            failToDecode();
        return image;
    }

private:
    [[noreturn]] void failToDecode() const
    {
        if (!m_device.failure().isEmpty())
            throw Error(m_device.failure());
        fail(Tr::tr("The image is damaged or cut short."));
    }

    ByteDevice m_device;
    QImageReader m_reader;
};

Array pixelsOf(QImage image, const Shape& shape)
{
    if (image.height() != shape[0] || image.width() != shape[1])
        fail(Tr::tr("The image has another size than its header says."));
    if (shape[2] == 1 && image.format() != QImage::Format_Grayscale8)
        image.convertTo(QImage::Format_RGB888); // Qt's own way to grey would apply a colour space.
    else if (shape[2] > 1)
        image.convertTo(shape[2] == 3 ? QImage::Format_RGB888 : QImage::Format_RGBA8888);
    Array pixels = Array::zeros(ElementType::UInt8, shape);
    const std::int64_t rowSize = shape[1] * shape[2];
    const std::int64_t step = image.depth() / 8 / shape[2];
    for (int y = 0; y < image.height(); ++y) {
        const uchar* row = image.constScanLine(y);
        for (std::int64_t x = 0; x < rowSize; ++x)
            pixels.bytes[y * rowSize + x] = std::byte(row[x * step]);
    }
    return pixels;
}

Tensor imageTensor(const BytesPtr& bytes, const QString& name)
{
    ImageFile file(bytes);
    const QSize size = file.uprightSize();
    const Shape shape{size.height(), size.width(), file.channels()};
    return {ElementType::UInt8, shape, {}, decodedSource([=] {
                return within(name, [&] { return pixelsOf(ImageFile(bytes).decode(), shape); });
            })};
}

} // namespace

Format imageFormat()
{
    return {
        .description = Tr::tr("Image"),
        .extensions = {"png", "jpg", "jpeg", "bmp", "gif", "tif", "tiff", "webp", "pgm", "ppm"},
        .recognises = [](const ReadJob& job) { return !imageCodec(*job.bytes).isEmpty(); },
        .read =
            [](const ReadJob& job, Document& document) {
                document.format = "image";
                document.entries = {sharedEntry({.name = job.stem(),
                                                 .key = job.stem(),
                                                 .kind = "image",
                                                 .tensor = imageTensor(job.bytes, document.path)})};
            },
    };
}

void readImageFolder(const QString& path, Document& document)
{
    QStringList patterns;
    for (const QString& extension : imageFormat().extensions)
        patterns << "*." + extension;
    const QDir folder(QFileInfo(path).absoluteFilePath());
    const auto sortedNames = [](const QDir& place, const QStringList& filters, QDir::Filters kinds) {
        std::vector<std::pair<QString, QString>> found;
        for (const QString& name : place.entryList(filters, kinds, QDir::NoSort))
            found.emplace_back(naturalSortKey(name), name);
        std::ranges::sort(found);
        QStringList names;
        for (const auto& [key, name] : found)
            names << name;
        return names;
    };
    QStringList files = sortedNames(folder, patterns, QDir::Files);
    for (const QString& inner :
         files.isEmpty() ? sortedNames(folder, {}, QDir::Dirs | QDir::NoDotAndDotDot) : QStringList()) {
        for (const QString& name : sortedNames(folder.filePath(inner), patterns, QDir::Files))
            files << inner + '/' + name;
    }
    if (files.empty())
        fail(Tr::tr("The folder holds neither images nor the metadata/MANIFEST of an nnpackage."));

    const auto read = [folder = folder.path()](const QString& name) {
        const QString file = folder + '/' + name;
        return within(file, [&] { return imageTensor(openFile(file), file); });
    };
    Entry entry = *feedEntry(document.name, std::make_shared<NamedFeed>(files, read));
    entry.kind = "image";
    entry.attributes = {{"first", files.front()}, {"last", files.back()}};
    document.format = "images";
    document.bundle = document.entries = {sharedEntry(std::move(entry))};
}

} // namespace netloupe
