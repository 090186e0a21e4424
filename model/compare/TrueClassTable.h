#pragma once

#include "model/compare/Classification.h"

namespace netloupe {

/// The cell that gives each item's class, as an index or a name. Throws Error if an item has none.
QStringList wordsOfTrueClasses(const ByteSource& text, const TableOptions& options,
                               const Classification& known, QStringList& warnings);

} // namespace netloupe
