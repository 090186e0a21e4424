#include "runtime/onnx/OrtSession.h"

#include "model/core/Error.h"

// Stands in for library/ in a build without ONNX Runtime.
namespace netloupe::ort {

QString missingReason()
{
    return Tr::tr(
        "ONNX models run on ONNX Runtime, which this build lacks. Install libonnxruntime-dev, or else "
        "micromamba, mamba or conda; then scripts/run builds Netloupe with it.");
}

std::unique_ptr<Session> openSession(const EncodedModel&, const Session::Options&)
{
    throw Error(missingReason());
}

} // namespace netloupe::ort
