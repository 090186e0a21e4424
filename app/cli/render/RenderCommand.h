#pragma once

#include <memory>

class QCoreApplication;

namespace CLI {
class App;
}

namespace netloupe::cli {

/// Adds `render`, whose callback throws Error.
void addRenderCommand(CLI::App& app);

/// The application object for this command line. Only `render` needs fonts, and it needs no display for them.
std::unique_ptr<QCoreApplication> applicationFor(int argc, char** argv);

} // namespace netloupe::cli
