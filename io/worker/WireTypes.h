#pragma once

#include "io/worker/Wire.h"
#include "model/document/Entry.h"

// The wire forms of what documents are made of.
namespace netloupe {

void readWire(WireReader& wire, ElementType& type);

void writeWire(WireWriter& wire, const Array& array);
void readWire(WireReader& wire, Array& array);

void writeWire(WireWriter& wire, const Tensor& tensor);
void readWire(WireReader& wire, Tensor& tensor);

void writeWire(WireWriter& wire, const BytesPtr& bytes);
void readWire(WireReader& wire, BytesPtr& bytes);

/// A feed can only be lent.
void writeWire(WireWriter& wire, const FeedPtr& feed);
void readWire(WireReader& wire, FeedPtr& feed);

void writeWire(WireWriter& wire, const Attribute& attribute);
void readWire(WireReader& wire, Attribute& attribute);

/// A group arrives empty.
void writeWire(WireWriter& wire, const Entry& entry);
void readWire(WireReader& wire, Entry& entry);

// clang-format off
inline auto wireFields(Choice& v) { return std::tie(v.name, v.number); }
inline auto wireFields(Quantization& v) { return std::tie(v.scales, v.zeroPoints, v.axis, v.blocks); }
inline auto wireFields(BlockScales& v) { return std::tie(v.blockShape, v.scales, v.zeroPoints); }
// clang-format on

} // namespace netloupe
