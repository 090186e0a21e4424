#pragma once

#include "model/graph/Attribute.h"

namespace netloupe {

/// The FlexBuffer map `old` with other values for some keys. Every value keeps its kind: signed or not,
/// a typed list or an untyped one. Throws Error if `old` is no such map.
QByteArray withFlexOptions(const QByteArray& old, const Attributes& changed);

} // namespace netloupe
