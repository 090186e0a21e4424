#pragma once

#include "model/document/Document.h"

namespace netloupe {

/// Where one half of a test case, an HDF5 file in ONE's layout, does not fit the package's inputs or outputs.
/// Throws Error if it cannot be read.
QStringList testCaseMisfits(const Document& package, const BytesPtr& file, bool areInputs);

} // namespace netloupe
