#pragma once

#include "model/document/Document.h"

// Which edits a model's runtime could take, so that menus offer no others.
namespace netloupe {

/// The names of the types that a tensor is commonly converted to.
QStringList usualTypes();
/// Those of them that the constant's users take, and its own.
QStringList workingTypesOf(const Document& document, const Place& constant);

/// Whether the node that computes the value prescribes its scale.
bool hasFixedScale(const Document& document, const Place& value);

/// The first few thousand values that have the type of one of the node's inputs, and do not depend on it.
QStringList keysToRewireTo(const Graph& graph, const Node& node);

/// Whether the node has one output, whose users take the type of its input.
bool canBeBypassed(const Document& document, const Place& node);

} // namespace netloupe
