#pragma once

namespace CLI {
class App;
}

namespace netloupe::cli {

void addEvaluateCommand(CLI::App& app, int& exitStatus);

} // namespace netloupe::cli
