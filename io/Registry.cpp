#include "io/Registry.h"

#include "io/formats/bundle/Bundles.h"
#include "io/formats/carray/CArray.h"
#include "io/formats/coreml/CoreMl.h"
#include "io/formats/executorch/ExecuTorch.h"
#include "io/formats/gguf/Gguf.h"
#include "io/formats/hdf5/Hdf5.h"
#include "io/formats/image/Images.h"
#include "io/formats/keras/Keras.h"
#include "io/formats/nnpackage/NnPackage.h"
#include "io/formats/numpy/Numpy.h"
#include "io/formats/onnx/Onnx.h"
#include "io/formats/onnx/TensorProto.h"
#include "io/formats/openvino/OpenVino.h"
#include "io/formats/ort/Ort.h"
#include "io/formats/popef/Popef.h"
#include "io/formats/pt2/Pt2.h"
#include "io/formats/pytorch/PyTorch.h"
#include "io/formats/raw/RawBytes.h"
#include "io/formats/safetensors/Safetensors.h"
#include "io/formats/shards/Shards.h"
#include "io/formats/sound/Sound.h"
#include "io/formats/tensorflow/TensorFlow.h"
#include "io/formats/text/TextFormats.h"
#include "io/formats/tflite/TfLite.h"

namespace netloupe {

std::span<const FileFormat* const> allFormats()
{
    // clang-format off
    static const FileFormat* const formats[] = {
        &tfliteFormat(),
        &circleFormat(),
        &popefFormat(),
        &nnpackageFormat(),
        &npzFormat(),
        &pt2Format(),
        &pyTorchFormat(),
        &kerasFormat(),
        &taskFormat(),
        &liteRtLmFormat(),
        &ggufFormat(),
        &npyFormat(),
        &safetensorsFormat(),
        &imageFormat(),
        &imageFolderFormat(),
        &soundFormat(),
        &onnxFormat(),
        &ortFormat(),
        &execuTorchFormat(),
        &execuTorchDataFormat(),
        &coreMlFormat(),
        &tensorFlowFormat(),
        &openVinoFormat(),
        &shardsFormat(),
        &hdf5Format(),
        &tensorProtoFormat(),
        &testDataSetFormat(),
        &cArrayFormat(),
        &csvFormat(),
        &tsvFormat(),
        &textTensorFormat(),
        &rawFormat(),
    };
    // clang-format on
    return formats;
}

} // namespace netloupe
