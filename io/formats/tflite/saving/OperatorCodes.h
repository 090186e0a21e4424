#pragma once

#include "io/codec/flatbuffer/FlatTree.h"
#include "io/formats/tflite/Schemas.h"
#include "model/graph/Operator.h"

// A model's table of operators, which its nodes name by position.
namespace netloupe {

/// The entry for this built-in at its version, which is added if there is none.
std::int64_t operatorCodeIndex(FlatNode& model, Flavour format, const Operator& op);

std::set<std::int64_t> usedOperatorCodes(FlatNode& model);

/// TFLite refuses a model for any entry that it does not know, also one that no node uses.
void dropOperatorCodesLeftUnused(FlatNode& model, const std::set<std::int64_t>& usedBefore);

} // namespace netloupe
