#pragma once

#include "io/core/FileFormat.h"

// ONNX's files of one tensor, and the folders of them that its test cases use.
namespace netloupe {

const FileFormat& tensorProtoFormat();

/// A folder of files named `input_N.pb` or `output_N.pb`. Each entry has the kind `input` or `output`, and
/// its position.
const FileFormat& testDataSetFormat();

} // namespace netloupe
