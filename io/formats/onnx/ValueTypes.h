#pragma once

#include "io/formats/onnx/Messages.h"
#include "model/graph/Model.h"

// TypeProto and ValueInfoProto: what a file declares about a value.
namespace netloupe::onnx {

/// `sequence<float32[N,3]>`
QString typeText(Message type);

/// Fills in what `value` does not know yet. Sequences and maps have the type Variant and an attribute `type`.
/// Throws Error for a shape past the limits.
void readValueInfo(Message info, Value& value);

/// The TypeProto of a tensor.
MessageWriter tensorTypeOf(const Value& value);

/// Key and value pairs, such as metadata_props, as a nested attribute; nothing if there are none.
void addPairs(Attributes& attributes, const QString& name, const std::vector<Message>& pairs);

} // namespace netloupe::onnx
