#include "io/Registry.h"

#include "io/formats/hdf5/Hdf5.h"
#include "io/formats/image/Images.h"
#include "io/formats/nnpackage/NnPackage.h"
#include "io/formats/numpy/Numpy.h"
#include "io/formats/onnx/Onnx.h"
#include "io/formats/onnx/TensorProto.h"
#include "io/formats/popef/Popef.h"
#include "io/formats/raw/RawBytes.h"
#include "io/formats/safetensors/Safetensors.h"
#include "io/formats/sound/Sound.h"
#include "io/formats/text/TextFormats.h"
#include "io/formats/tflite/TfLite.h"

namespace netloupe {

std::vector<Format> allFormats()
{
    return {
        tfliteFormat(),      popefFormat(),
        nnpackageFormat(), // Before npz, which takes any zip archive.
        npzFormat(),         npyFormat(),   safetensorsFormat(), imageFormat(),      soundFormat(),
        onnxFormat(),        hdf5Format(), // After the others, since its signature need not be at the start.
        tensorProtoFormat(), csvFormat(),   tsvFormat(),         textTensorFormat(), rawFormat(),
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
