#pragma once

#include "model/workspace/Selection.h"

namespace netloupe {

class Workspace;

/// The values to show for a selection: those of Workspace::dataOf(), but a value from an outer graph gives
/// what it stands for, and a node that has not run gives its largest weight even where other nodes unpack
/// that.
EntryPtr shownDataOf(const Workspace& workspace, const Selection& selection);

/// Whether the model's convolutions and pools take the channels before height and width.
bool putsChannelsFirst(const Model& model);

} // namespace netloupe
