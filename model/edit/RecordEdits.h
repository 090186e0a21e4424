#pragma once

#include "model/edit/Draft.h"
#include "model/edit/Edit.h"

// Edits of the fields of a compound, which keep their type and shape.
namespace netloupe {

/// A field, and the outermost compound that holds it.
struct RecordField {
    EntryPtr records;
    /// The position among the children at each level.
    std::vector<unsigned> members;

    /// The field as it is in `records`.
    EntryPtr entry() const;
    /// The compound with other values in the field.
    Entry withValues(const Tensor& values) const;
};

/// Unset unless the entry of this key lies in a compound. It may read the file.
std::optional<RecordField> recordFieldAt(const Entries& entries, const QString& key);

/// The fields that the entry shows as one table (recordTableOf()); empty for any other entry, and for null.
Entries tabledFieldsOf(const EntryPtr& entry);

/// An edit of cells of that table, as one for each field that it reaches.
void editRecordTable(Draft& draft, const Entries& fields, const edit::SetValues& edit);
void editRecordTable(Draft& draft, const Entries& fields, const edit::ScaleValues& edit);

[[noreturn]] void failAsField(const QString& key);

} // namespace netloupe
