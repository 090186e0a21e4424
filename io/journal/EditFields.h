#pragma once

#include "model/edit/Edit.h"

#include <array>
#include <tuple>

// How edits and their parts are stored. Names and orders are a file format: add to them, but change none.
namespace netloupe::stored {

constexpr int editFileVersion = 1;

/// In the order of Edit's alternatives.
constexpr std::array<const char*, std::variant_size_v<Edit>> editNames{
    "set-values",      "scale",         "set-tensor", "rename",          "reshape",
    "convert",         "add",           "remove",     "append-items",    "remove-items",
    "move-item",       "set-attribute", "set-anchor", "set-compression", "set-quantization",
    "set-option",      "input-shape",   "set-output", "remove-node",     "bypass",
    "insert",          "rewire",        "extract",    "prune",           "set-metadata",
    "add-model",       "connect",       "disconnect", "package-port",    "split",
    "store-test-case", "external-data"};
static_assert(editNames.back() != nullptr);

constexpr std::array<const char*, std::variant_size_v<AttributeValue>> attributeKindNames{
    "bool", "integer", "real", "text", "choice", "graph", "integers", "reals", "tensor", "bytes", "table"};
static_assert(attributeKindNames.back() != nullptr);

// Each is stored as an array. A new member goes last, and has its default where an older file lacks it.
// clang-format off
inline auto fieldsOf(edit::SetValues& v) { return std::tie(v.key, v.slice, v.words, v.areReal); }
inline auto fieldsOf(edit::ScaleValues& v) { return std::tie(v.key, v.slice, v.factor); }
inline auto fieldsOf(edit::ReplaceTensor& v) { return std::tie(v.key, v.tensor); }
inline auto fieldsOf(edit::Rename& v) { return std::tie(v.key, v.name); }
inline auto fieldsOf(edit::Reshape& v) { return std::tie(v.key, v.shape); }
inline auto fieldsOf(edit::ConvertType& v) { return std::tie(v.key, v.type); }
inline auto fieldsOf(edit::Remove& v) { return std::tie(v.key); }
inline auto fieldsOf(edit::AppendItems& v) { return std::tie(v.key, v.items); }
inline auto fieldsOf(edit::RemoveItems& v) { return std::tie(v.key, v.first, v.count); }
inline auto fieldsOf(edit::MoveItem& v) { return std::tie(v.key, v.from, v.to); }
inline auto fieldsOf(edit::SetAttribute& v) { return std::tie(v.key, v.name, v.text); }
inline auto fieldsOf(edit::SetAnchor& v) { return std::tie(v.key, v.name, v.isInput, v.type, v.shape); }
inline auto fieldsOf(edit::SetCompression& v) { return std::tie(v.key, v.isCompressed); }
inline auto fieldsOf(edit::SetQuantization& v) { return std::tie(v.key, v.scales, v.zeroPoints, v.axis); }
inline auto fieldsOf(edit::SetOption& v) { return std::tie(v.node, v.field, v.text); }
inline auto fieldsOf(edit::SetInputShape& v) { return std::tie(v.key, v.shape, v.openDimensions); }
inline auto fieldsOf(edit::SetOutput& v) { return std::tie(v.key, v.isOutput); }
inline auto fieldsOf(edit::RemoveNode& v) { return std::tie(v.node); }
inline auto fieldsOf(edit::BypassNode& v) { return std::tie(v.node); }
inline auto fieldsOf(edit::InsertNode& v) { return std::tie(v.key, v.op, v.operands); }
inline auto fieldsOf(edit::Rewire& v) { return std::tie(v.node, v.input, v.key); }
inline auto fieldsOf(edit::Extract& v) { return std::tie(v.from, v.to); }
inline auto fieldsOf(edit::Prune&) { return std::tie(); }
inline auto fieldsOf(edit::SetMetadata& v) { return std::tie(v.name, v.bytes); }
inline auto fieldsOf(edit::Connect& v) { return std::tie(v.from, v.to); }
inline auto fieldsOf(edit::Disconnect& v) { return std::tie(v.from, v.to); }
inline auto fieldsOf(edit::SetPackagePort& v) { return std::tie(v.port, v.isInput, v.isListed); }
inline auto fieldsOf(edit::Split& v) { return std::tie(v.keys); }
inline auto fieldsOf(edit::StoreTestCase& v) { return std::tie(v.inputs, v.outputs); }
inline auto fieldsOf(edit::SetExternalData& v) { return std::tie(v.isExternal); }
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
