#pragma once

namespace CLI {
class App;
}

namespace netloupe::cli {

void addQuantizeCommand(CLI::App& app, int& exitStatus);

} // namespace netloupe::cli
