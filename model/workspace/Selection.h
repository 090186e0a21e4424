#pragma once

#include "model/document/Document.h"

namespace netloupe {

/// One thing in an open file: an entry, else a place in a model, else the file itself.
struct Selection {
    DocumentPtr document;
    Place place;
    EntryPtr entry;

    /// Entries of a lazy tree are made anew for each reader, so they are equal by name.
    bool operator==(const Selection& other) const
    {
        const bool sameEntry = entry && other.entry
                                   ? entry->key == other.entry->key && entry->name == other.entry->name
                                   : entry == other.entry;
        return document == other.document && place == other.place && sameEntry;
    }
};

/// The same thing in a later state of its file, or the nearest that is left. `newName` is tried where it may
/// have been renamed. It may read the file.
Selection counterpart(const Selection& selection, const DocumentPtr& later, const QString& newName = {});

/// The value, entry or node of this key. It may read the file.
std::optional<Selection> selectionForKey(const DocumentPtr& document, const QString& key);

/// The intermediate that marking this selection would keep: the value itself, or a node's first output.
std::optional<Place> markableValue(const Selection& selection);

} // namespace netloupe
