#pragma once

#include "io/codec/protobuf/Message.h"
#include "model/tensor/Tensor.h"

namespace netloupe::protobuf {

/// A repeated field as a vector. Floats of 32 and 64 bits are stored as such, and are left unread if packed;
/// strings are fields; any other type has its bits in varints. Throws Error.
Tensor listedTensor(Message message, std::uint32_t number, ElementType type);

} // namespace netloupe::protobuf
