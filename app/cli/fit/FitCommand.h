#pragma once

namespace CLI {
class App;
}

namespace netloupe::cli {

/// Adds `fit`, which sets `exitStatus` when it has run.
void addFitCommand(CLI::App& app, int& exitStatus);

} // namespace netloupe::cli
