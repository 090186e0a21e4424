#include "io/Registry.h"

#include "io/image/Images.h"
#include "io/numpy/Numpy.h"
#include "io/raw/RawBytes.h"
#include "io/tflite/TfLite.h"

namespace netloupe {

std::vector<Format> allFormats()
{
    return {
        tfliteFormat(), //
        npyFormat(),    //
        npzFormat(),    //
        imageFormat(),  //
        rawFormat(),    //
    };
}

std::optional<Format> formatOfExtension(const QString& fileName)
{
    const QString extension = fileName.contains('.') ? fileName.section('.', -1).toLower() : QString();
    for (const Format& format : allFormats()) {
        if (format.extensions.contains(extension))
            return format;
    }
    return std::nullopt;
}

std::vector<FileKind> fileKinds()
{
    std::vector<FileKind> kinds;
    for (const Format& format : allFormats())
        kinds.push_back({format.description, format.extensions, format.write != nullptr});
    return kinds;
}

} // namespace netloupe
