#pragma once

#include <QStringList>

namespace netloupe::cli {

/// `netloupe-cli edit`, given the words after `edit`. Throws Error.
/// It reads them itself: their order matters, and a value such as `-1,2` or an empty slice is no option.
int editCommand(const QStringList& words);

} // namespace netloupe::cli
