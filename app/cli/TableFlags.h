#pragma once

#include <QStringList>

#include <vector>

// The flags that say how tables are read. Every command takes them.
namespace netloupe::cli {

/// Applies them, and gives the other arguments. Throws Error for a value that a flag does not take.
std::vector<char*> withoutTableFlags(int argc, char** argv);

/// For the end of a command's help.
QString tableFlagsHelp();

} // namespace netloupe::cli
