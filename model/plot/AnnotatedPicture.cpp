#include "model/plot/AnnotatedPicture.h"

#include "model/input/ImageFit.h"
#include "model/plot/ColourScale.h"
#include "model/plot/Picture.h"

#include <cstring>

namespace netloupe {

QImage pictureToAnnotate(const PictureRun& run, const EntryPtr& stretched, std::int64_t item, int maxSide)
{
    Tensor picture = !stretched        ? run.picture
                     : stretched->feed ? stretched->feed->item(std::min(item, stretched->feed->count() - 1))
                                       : stretched->tensor;
    if (!imageLayoutOf(picture.shape))
        picture = run.picture;
    return pictureOf(picture, 0, statisticsOf(picture), maxSide).convertToFormat(QImage::Format_RGB32);
}

QImage maskImageOf(const Annotation& mask)
{
    QImage image(mask.maskSize, QImage::Format_Indexed8);
    QList<QRgb> colours{0};
    while (colours.size() < 256)
        colours << (classColour(colours.size()) | 0xFF000000);
    image.setColorTable(colours);
    for (qsizetype y = 0; y < image.height(); ++y)
        std::memcpy(image.scanLine(int(y)), mask.mask.data() + y * image.width(), image.width());
    return image.convertToFormat(QImage::Format_ARGB32);
}

} // namespace netloupe
