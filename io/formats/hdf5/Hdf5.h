#pragma once

#include "io/core/FileFormat.h"

namespace netloupe {

const FileFormat& hdf5Format();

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

void writeHdf5(WriteRequest& request);

/// The objects of an opened file that the library was found not to survive.
QByteArrayList fatalHdf5Paths(const Document& document);

} // namespace netloupe
