#pragma once

#include "model/edit/EditKind.h"

#include <array>
#include <tuple>

// How the parts of edits are stored; an edit's own fields are in its EditKind. Names and orders are a file
// format: add to them, but change none.
namespace netloupe::stored {

constexpr int editFileVersion = 1;

constexpr std::array<const char*, std::variant_size_v<AttributeValue>> attributeKindNames{
    "bool", "integer", "real", "text", "choice", "graph", "integers", "reals", "tensor", "bytes", "table"};
static_assert(attributeKindNames.back() != nullptr);

// Each is stored as an array. A new member goes last, and has its default where an older file lacks it.
// clang-format off
inline auto fieldsOf(AxisRange& v) { return std::tie(v.start, v.count, v.step); }
inline auto fieldsOf(PackagePort& v) { return std::tie(v.model, v.graph, v.position); }
inline auto fieldsOf(Attribute& v) { return std::tie(v.name, v.value, v.isDefault); }
inline auto fieldsOf(Choice& v) { return std::tie(v.name, v.number); }
inline auto fieldsOf(GraphLink& v) { return std::tie(v.graph); }
inline auto fieldsOf(Quantization& v) { return std::tie(v.scales, v.zeroPoints, v.axis, v.blocks); }
inline auto fieldsOf(BlockScales& v) { return std::tie(v.blockShape, v.scales, v.zeroPoints); }
inline auto fieldsOf(Value& v) { return std::tie(v.name, v.tensor, v.attributes); }
// clang-format on

} // namespace netloupe::stored
