#pragma once

#include "model/edit/Draft.h"

// Edits of a model's values, nodes and metadata.
namespace netloupe {

/// The value of this key in a model that can be edited; empty if the key is an entry's or an anchor's.
std::optional<Place> editableValue(const Document& document, const QString& key);

/// Gives the constant what `change` makes of it. Other values that share its bytes in the file stay as they
/// are.
void changeConstant(Draft& draft, const Place& value, const std::function<Tensor(const Tensor&)>& change);
void renameValue(Draft& draft, const Place& value, const QString& name);
void setModelAttribute(Draft& draft, const QString& name, const QString& text);

void editModel(Draft& draft, const edit::SetQuantization& edit);
void editModel(Draft& draft, const edit::SetOption& edit);
void editModel(Draft& draft, const edit::SetInputShape& edit);
void editModel(Draft& draft, const edit::SetOutput& edit);
void editModel(Draft& draft, const edit::RemoveNode& edit);
void editModel(Draft& draft, const edit::BypassNode& edit);
void editModel(Draft& draft, const edit::Rewire& edit);
void editModel(Draft& draft, const edit::Extract& edit);
void editModel(Draft& draft, const edit::Prune& edit);
/// Null bytes remove the buffer.
void editModel(Draft& draft, const edit::SetMetadata& edit);

void editModel(Draft& draft, const edit::SetExternalData& edit);
void editModel(Draft& draft, const edit::PlanMemory& edit);

/// What takes the place of the node's output when it is bypassed; noValue if it cannot be.
int bypassedInputOf(const Graph& graph, const Node& node);

/// Keeps the part of a graph between these values. Inputs of the graph that the part needs stay inputs.
void extractPart(Draft& draft, const Place& graph, const std::vector<int>& from, const std::vector<int>& to);

/// Throws Error if there is no such value.
Place requiredValue(const Document& document, const QString& key);
/// The same for a node, named as edits name it.
Place requiredNode(const Document& document, const QString& text);
/// Whether that would try the text as an index before it tries it as a name.
bool readsAsNodeIndex(const QString& text);
/// The same for a value that must be in this graph.
int valueInGraph(const Document& document, const Place& graph, const QString& key);
/// A value that a body takes from outside is changed where it belongs.
Place ownerOf(const Document& document, Place place);

} // namespace netloupe
