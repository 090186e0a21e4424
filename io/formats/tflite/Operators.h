#pragma once

#include "io/codec/flatbuffer/FlatTable.h"
#include "io/core/OperatorTable.h"
#include "io/formats/tflite/Schemas.h"

namespace netloupe {

/// An entry of a model's table of operator codes.
struct OperatorCode {
    std::shared_ptr<const Operator> op;
    /// The table that holds this operator's options; null if it has none.
    const FlatType* options = nullptr;
    /// A builtin that is newer than the schema.
    bool isUnknown = false;
};

const OperatorTable& builtinOperatorTable();

OperatorCode readOperatorCode(const FlatTable& code, Flavour format);
/// `code` gives the version, and a custom operator's name.
OperatorCode builtinOperatorCode(std::int64_t number, Flavour format, const FlatTable& code = {});

} // namespace netloupe
