#pragma once

#include "model/document/Document.h"
#include "model/fit/Arena.h"

// The metadata in which a model tells TFLite Micro where its tensors go.
namespace netloupe {

constexpr const char* offlinePlanName = "OfflineMemoryAllocation";

/// Null if it has none. After edits it may be out of date; see ModelEditor::storedModel().
BytesPtr offlinePlanOf(const Document& document);

/// An offset or -1 for each tensor of each graph. Throws Error if the plan is not for this model.
std::vector<std::int32_t> offsetsIn(const ByteSource& plan, const Model& model);

/// The offsets of the arena's fixed blocks, as that metadata.
BytesPtr offlinePlanFor(const Arena& arena, const Model& model);

} // namespace netloupe
