#pragma once

#include "io/codec/flatbuffer/FlatTree.h"
#include "io/formats/tflite/Dialects.h"

// Operators and their options, for edits: the schema says what there is and what a field can hold.
namespace netloupe {

QStringList builtinOperatorNames(Flavour format);
/// Throws Error for a name that the format lacks.
Node blankBuiltinNode(Flavour format, const QString& name);
/// Throws Error for a field that the node lacks, or text that the field cannot hold.
Attribute parseNodeOption(const Model& model, const Node& node, const QString& field, const QString& text);

/// An entry for the model's table of operator codes.
FlatNode operatorCodeNode(const FlatNode& model, Flavour format, const QString& name);
/// Writes the options in which `node` differs from `before`, or all if that is null.
void writeOptions(FlatNode& stored, Flavour format, const Node& node, const Node* before);

} // namespace netloupe
