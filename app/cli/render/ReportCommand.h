#pragma once

namespace CLI {
class App;
}

namespace netloupe::cli {

void addReportCommand(CLI::App& app);

} // namespace netloupe::cli
