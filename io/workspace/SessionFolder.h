#pragma once

#include "model/workspace/SessionStore.h"

#include <memory>

namespace netloupe {

/// Each session is a workspace file in `root`, on which its window holds a lock. Nothing is made on disk
/// until there is a state to store.
std::shared_ptr<SessionStore> sessionStoreIn(const QString& root);

} // namespace netloupe
