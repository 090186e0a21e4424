#pragma once

#include "model/edit/Draft.h"

// Edits of a container's entries, and of PopEF metadata and anchors. They keep Document::entries, ::bundle,
// ::models and Draft::entries in step, and throw Error for what the format cannot hold.
namespace netloupe {

/// Gives the tensor or feed `key` what `change` makes of it; a feed's items lie along its first axis.
void changeEntryTensor(Draft& draft, const QString& key, const std::function<Tensor(const Tensor&)>& change);

void editEntries(Draft& draft, const edit::Rename& edit);
void editEntries(Draft& draft, const edit::AddEntries& edit);
void editEntries(Draft& draft, const edit::Remove& edit);
void editEntries(Draft& draft, const edit::AppendItems& edit);
void editEntries(Draft& draft, const edit::RemoveItems& edit);
void editEntries(Draft& draft, const edit::RemoveItemsInStep& edit);
void editEntries(Draft& draft, const edit::MoveItem& edit);
void editEntries(Draft& draft, const edit::SetAttribute& edit);
void editEntries(Draft& draft, const edit::SetAnchor& edit);
void editEntries(Draft& draft, const edit::SetCompression& edit);

} // namespace netloupe
