#pragma once

namespace CLI {
class App;
}

namespace netloupe::cli {

/// Adds `compare`, and the hidden command that serves the window.
void addCompareCommand(CLI::App& app, int& exitStatus);

} // namespace netloupe::cli
