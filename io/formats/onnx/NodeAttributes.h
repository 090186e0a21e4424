#pragma once

#include "io/formats/onnx/Messages.h"
#include "model/graph/Attribute.h"

// AttributeProto, to and from a node's attributes.
namespace netloupe::onnx {

/// What an attribute may hold that only the model's reader can make sense of.
struct AttributeParts {
    std::function<GraphLink(Message graph)> graph;
    std::function<Tensor(Message proto, bool isSparse)> tensor;
};

/// Lists of strings, tensors, graphs and types nest. In a function's body, `@name` is the caller's attribute.
Attribute readAttribute(Message proto, const AttributeParts& parts);

/// Whether the attribute stands for one that is left out.
bool isAbsent(const Attribute& attribute);

/// For the values that edits give: numbers, text, lists of those, and a tensor.
MessageWriter attributeProto(const Attribute& attribute);

} // namespace netloupe::onnx
