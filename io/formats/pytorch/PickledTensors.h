#pragma once

#include "io/core/StoredTensor.h"
#include "io/formats/pytorch/Pickle.h"

namespace netloupe::pytorch {

/// Where the storages are that a pickle names by their keys.
struct Storages {
    /// Throws Error if there is none.
    std::function<BytesPtr(const QByteArray& key)> bytesOf;
    ByteOrder order = ByteOrder::Little;
};

/// Whether the object is one of the calls that make a tensor or a NumPy array.
bool isPickledTensor(const Pickle& pickle, int object);
/// Throws Error if it has no values that can be read.
Tensor pickledTensor(const Pickle& pickle, int object, const Storages& storages);

/// For `torch.FloatStorage` or `torch.float32`; Unknown for other names.
ElementType torchTypeNamed(const QByteArray& name);

/// The part of a storage that a tensor sees. Offset and strides count elements. Throws Error.
Tensor viewOfStorage(ElementType type, const BytesPtr& storage, std::int64_t offset, const Shape& shape,
                     const Shape& strides, ByteOrder order);

} // namespace netloupe::pytorch
