#pragma once

#include "io/core/Format.h"

// ONNX's files of one tensor, and the folders of them that its test cases use.
namespace netloupe {

Format tensorProtoFormat();

/// Whether the folder holds files named `input_N.pb` or `output_N.pb`.
bool isTestDataSet(const QString& path);
/// Each entry has the kind `input` or `output`, and its position.
void readTestDataSet(const QString& path, Document& document);

} // namespace netloupe
