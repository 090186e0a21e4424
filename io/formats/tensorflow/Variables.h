#pragma once

#include "io/core/FileFormat.h"

namespace netloupe::tensorflow {

/// Adds the variables of the checkpoint `PREFIX.index` as entries, if there is one. Throws Error.
void addVariables(const Folder& folder, const QString& prefix, Document& document);

} // namespace netloupe::tensorflow
