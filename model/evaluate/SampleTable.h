#pragma once

#include "model/evaluate/SampleSet.h"

// Tables with a row for each sample. Failures throw Error.
namespace netloupe {

/// Whether its rows name pictures or sounds, and so hold no samples themselves.
bool namesFiles(const ByteSource& table);

/// The columns that the input takes, and that of the classes if there is one.
SampleSet setOfTable(const Document& table, const Value& input);

} // namespace netloupe
