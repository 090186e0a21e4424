#pragma once

#include "model/tensor/ElementType.h"

namespace netloupe {

/// Attributes that carry what HDF5 has no place for.
namespace hdf5Mark {
/// The key of a dataset whose name had to be escaped.
constexpr const char* key = "netloupe_key";
/// The dataset's first axis counts the items of a feed.
constexpr const char* feed = "netloupe_feed";
/// The tensor that the bytes of one of ONE's raw records hold.
constexpr const char* type = "netloupe_type";
constexpr const char* shape = "netloupe_shape";

constexpr const char* scale = "scale";
constexpr const char* zeroPoint = "zero_point";
constexpr const char* quantizedAxis = "quantized_dimension";
} // namespace hdf5Mark

/// Part of the storage of a dataset that has several hard links: a number that is the same under all of them.
constexpr const char* sharedDatasetAttribute = "shared";

inline bool hdf5Holds(ElementType type)
{
    const bool isNarrowFloat = kindOf(type) == TypeKind::Float && elementSize(type) < 4;
    return kindOf(type) != TypeKind::Opaque && unpackedType(type) == type &&
           (!isNarrowFloat || type == ElementType::Float16);
}

} // namespace netloupe
