#pragma once

#include "io/codec/flatbuffer/FlatTree.h"
#include "model/graph/Model.h"

// The bytes of a model other than its tables.
namespace netloupe {

/// A tensor's values as a model's buffer holds them. Throws Error for a type that cannot be written.
BytesPtr bufferBytesOf(const Tensor& tensor);

/// ONE's table of each operator's sources, for operators that now stand at other positions. `origins` gives
/// the old position of each, or -1.
BytesPtr renumberedOperatorTable(const ByteSource& table, const std::vector<int>& origins);

/// Appends what followed `end` in the old file: compiled code that a custom operator points at, and the zip
/// of attached files, whose offsets are corrected. Code that only nodes of `before` used is left out.
void appendTail(WrittenFlatTree& written, const BytesPtr& oldFile, std::int64_t end, const Model& model,
                const Model& before);

} // namespace netloupe
