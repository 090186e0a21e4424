#pragma once

namespace CLI {
class App;
}

namespace netloupe::cli {

/// Adds `run`, and the hidden command through which the window runs models. Their callbacks throw Error.
void addRunCommand(CLI::App& app, int& exitStatus);

} // namespace netloupe::cli
