#pragma once

#include "model/edit/EntryChanges.h"

// Each link to an HDF5 dataset, soft or hard, is listed with that dataset's values, so an edit changes all.
namespace netloupe {

/// The key of the dataset that the entry is a link to, after the moves among `steps`; else its own key.
QString keyBehindLink(const Entry& entry, const std::vector<EntryChanges::Step>& steps);

/// Gives each link to `target` its tensor, and the attributes that were just `set`. Groups stay unread until
/// they are asked for.
void showThroughLinks(Entries& entries, const Entry& target, const std::vector<EntryChanges::Step>& steps,
                      const Attributes& set = {});

} // namespace netloupe
