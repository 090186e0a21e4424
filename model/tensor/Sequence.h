#pragma once

#include "model/tensor/Tensor.h"

namespace netloupe {

/// Tensors that differ in shape, as one value of the type Variant. It has no elements to read.
Tensor unlikeSequence(std::vector<Tensor> members);

/// Those of an unlikeSequence(); any other tensor with values is its own only member.
std::vector<Tensor> sequenceMembers(const Tensor& tensor);

} // namespace netloupe
