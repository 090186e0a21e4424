#pragma once

#include "model/tensor/ElementType.h"

#include <QByteArray>

#include <span>

// Types narrower than a byte, packed from the low bits up.
namespace netloupe {

/// Elements as they are in memory to their packed form. Any other type stays as it is.
QByteArray packedElements(ElementType type, QByteArrayView elements);

/// `count` elements into `out`, after skipping `first` of those in `packed`.
void unpackElements(ElementType type, QByteArrayView packed, std::int64_t first, std::int64_t count,
                    std::byte* out);

} // namespace netloupe
