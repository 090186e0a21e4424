#pragma once

#include "io/codec/protobuf/Protobuf.h"

// What the ONNX code names on almost every line.
namespace netloupe::onnx {

using protobuf::Field;
using protobuf::Message;
using protobuf::MessageFile;
using protobuf::MessageWriter;

} // namespace netloupe::onnx
