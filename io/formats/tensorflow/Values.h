#pragma once

#include "io/codec/protobuf/Protobuf.h"
#include "model/tensor/Tensor.h"

// TensorFlow's types, shapes and tensors. Failures throw Error.
namespace netloupe::tensorflow {

ElementType dataTypeNumbered(std::int64_t number);
/// With -1 for an open size; nothing where not even the rank is known.
std::optional<Shape> shapeIn(protobuf::Message shape);
Tensor tensorIn(protobuf::Message tensor);

} // namespace netloupe::tensorflow
