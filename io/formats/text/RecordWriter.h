#pragma once

#include "io/core/OutputFile.h"
#include "model/core/Progress.h"
#include "model/document/Records.h"

namespace netloupe {

/// A line of titles, and one for each record.
void writeRecords(OutputFile& file, const RecordTable& table, char separator, const Progress& progress);

} // namespace netloupe
