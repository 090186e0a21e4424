#pragma once

#include "model/table/RowScanner.h"

namespace netloupe {

/// The first rows with content: enough to take the layout of a whole table from.
std::vector<TableRow> sampleRows(QStringView text, QChar separator);

/// What parts the cells, or a line end if nothing does. A file's extension is no guide to it. Names hold
/// spaces, so those count only where `spacesMayPart` is set.
QChar separatorOf(QStringView text, bool spacesMayPart);

} // namespace netloupe
