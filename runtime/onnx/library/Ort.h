#pragma once

#include "model/tensor/Tensor.h"

#include <QStringList>

#include <onnxruntime_c_api.h>

// ONNX Runtime's C interface, and tensors to and from its values.
namespace netloupe::ort {

/// Loads the library. Throws Error if that fails.
const OrtApi& api();
/// Throws a failure as an Error.
void check(OrtStatus* status);
OrtAllocator* allocator();

template <class T>
using Owned = std::shared_ptr<T>;

/// Owns what `create` puts into its last argument.
template <class T, class Release, class Create, class... Arguments>
Owned<T> created(Release release, Create create, Arguments... arguments)
{
    T* made = nullptr;
    check(create(arguments..., &made));
    return {made, release};
}

/// The type and shape, with 1 for an open size.
Tensor declaredTensor(const OrtTensorTypeAndShapeInfo* info, QStringList& openDimensions);

Owned<OrtValue> toValue(const Tensor& tensor);
Tensor toTensor(const Owned<OrtValue>& value);

} // namespace netloupe::ort
