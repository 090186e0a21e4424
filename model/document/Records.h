#pragma once

#include "model/document/Entry.h"
#include <QStringList>

namespace netloupe {

/// The kind of a group whose children are the fields of records.
constexpr const char* compoundKind = "compound";

/// The tensors below these entries if there are several, all with one length and few values in a row; else
/// none. It may read the file.
Entries fieldsOfRecords(const Entries& entries);

/// `name` for one value in a row, else `name[0]`, `name[0,1]` and so on.
QStringList elementNames(const QString& name, const Shape& rowShape);

/// The fields side by side, as exact texts, with a title for each column.
struct RecordTable {
    Tensor cells;
    QStringList titles;
};

RecordTable recordTableOf(const Entries& fields);

} // namespace netloupe
