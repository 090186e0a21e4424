#pragma once

#include "model/graph/Model.h"

// PopEF metadata as a graph: input anchors, the load, main and save programs, output anchors.
namespace netloupe {

/// The numbers of an anchor's attribute `anchor`.
constexpr std::int64_t inputAnchor = 1;
constexpr std::int64_t outputAnchor = 2;

/// `fields` become the model's attributes.
Model anchorModel(const Attributes& fields, const std::vector<Value>& anchors);
std::vector<Value> anchorsOf(const Model& model);

} // namespace netloupe
