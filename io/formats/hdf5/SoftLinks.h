#pragma once

#include "model/edit/EntryChanges.h"

// An HDF5 soft link to a dataset is listed with that dataset's values, so an edit of one changes both.
namespace netloupe {

/// The key of the dataset that the entry is a link to, after the moves among `steps`; else its own key.
QString keyBehindLink(const Entry& entry, const std::vector<EntryChanges::Step>& steps);

/// Gives each link to `target` its tensor. Groups stay unread until they are asked for.
void showThroughLinks(Entries& entries, const Entry& target, const std::vector<EntryChanges::Step>& steps);

} // namespace netloupe
