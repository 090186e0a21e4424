#pragma once

#include "io/core/FileFormat.h"
#include "io/core/SaveRequest.h"

namespace netloupe {

constexpr std::int64_t maxTextTensorBytes = 256 << 20;

/// tract's form: a spec on the first line, then the values. A `.txt` without a spec is read as a table.
const FileFormat& textTensorFormat();
const FileFormat& csvFormat();
const FileFormat& tsvFormat();

/// The numbers of a table as [rows, columns], or [rows] for one column: int64 or uint64 if all are whole,
/// else float64.
/// What it leaves out or fills in becomes a warning; what is ambiguous throws an Error that names the line.
void readTable(const ReadRequest& request, Document& document);

/// Empty unless the entry has one for each column that it would be written with.
QStringList columnTitlesOf(const Entry& entry);

/// What an edited table or text tensor loses by being written anew.
QStringList textLosses(const SaveRequest& request);

} // namespace netloupe
