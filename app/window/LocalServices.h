#pragma once

#include "model/workspace/Services.h"

namespace netloupe {

/// Files through io/, and runs in a child process: the netloupe-cli beside this program.
std::shared_ptr<const Services> localServices();

} // namespace netloupe
