#pragma once

#include "model/workspace/Services.h"

namespace netloupe {

/// Files through io/, and runs in a child process: the netloupe-cli beside this program. Unsaved edits
/// are kept in `journalFolder`, if one is given.
std::shared_ptr<const Services> localServices(const QString& journalFolder = {});

} // namespace netloupe
