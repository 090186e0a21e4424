#include "widgets/drawing/DrawingFile.h"

#include "model/core/Error.h"

#include <QBuffer>
#include <QFileInfo>
#include <QFont>
#include <QImage>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace netloupe {
namespace {

/// What QPainter can fill, what other programs open, and the largest page that PDF readers show.
constexpr double maxImageSide = 32'000;
constexpr double maxImagePixels = 60e6;
constexpr double maxPageSide = 14'400;

} // namespace

QFont portableFont(QFont font)
{
    if (font.family() == QLatin1String("Sans Serif"))
        font.setFamily(QStringLiteral("sans-serif"));
    return font;
}

QStringList drawingFilters()
{
    return {Tr::tr("PNG image (*.png)"), Tr::tr("SVG drawing (*.svg)"), Tr::tr("PDF document (*.pdf)")};
}

QByteArray drawingFile(const QString& path, QSizeF size,
                       const std::function<void(QPaintDevice&, double)>& draw)
{
    const QString format = QFileInfo(path).suffix().toLower();
    if (format != "png" && format != "svg" && format != "pdf")
        fail(Tr::tr("%1: a picture's name must end in .png, .svg or .pdf."), path);
    QBuffer file;
    file.open(QIODevice::WriteOnly);

    const double longest = std::max(size.width(), size.height());
    const double scale = format == "png"
                             ? std::min({2.0, maxImageSide / longest,
                                         std::sqrt(maxImagePixels / (size.width() * size.height()))})
                         : format == "pdf" ? std::min(1.0, maxPageSide / longest)
                                           : 1;
    const QSize pixels(int(std::ceil(size.width() * scale)), int(std::ceil(size.height() * scale)));
    if (format == "png") {
        QImage image(pixels, QImage::Format_RGB32);
        draw(image, scale);
        if (!image.save(&file, "png", 70))
            throw std::bad_alloc();
    } else if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setResolution(96);
        svg.setSize(pixels);
        svg.setViewBox(QRect({}, pixels));
        svg.setTitle(QStringLiteral("Netloupe"));
        svg.setDescription({});
        draw(svg, scale);
    } else {
        QPdfWriter pdf(&file);
        pdf.setCreator(QStringLiteral("Netloupe"));
        pdf.setResolution(96);
        pdf.setPageSize(
            QPageSize(QSizeF(pixels.expandedTo({4, 4})) * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        draw(pdf, scale);
    }
    return file.data();
}

} // namespace netloupe
