#pragma once

#include "model/edit/Draft.h"

// A new batch size, and the nodes that have the old one in a constant shape.
namespace netloupe {

/// Before `input` gets `shape`: changes those constants whose first size clearly holds the batch, and lists
/// their nodes in the draft. With `isOpen`, the batch is to be of any size.
void carryBatchSize(Draft& draft, const Place& input, const Shape& shape, bool isOpen);

/// Once shapes are inferred: the first listed node that the batch does not reach after all; may be empty.
QString wronglyResized(const Document& document, const std::vector<ResizedNode>& resized);

/// The inputs that edits have made of what held sizes or indices. The graph runs only for fitting values.
std::vector<int> newSizeInputs(const Graph& graph, const ModelOrigin::GraphOrigin& origin);

/// Reshapes to a constant shape that holds another number of elements than their input.
std::vector<Problem> misfittingReshapes(const Graph& graph, const Place& place);

} // namespace netloupe
