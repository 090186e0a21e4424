#pragma once

#include "model/run/Runner.h"

class QMenu;
class QWidget;

namespace netloupe {

/// The options of a run that are rarely changed, and so live in a menu.
class RunSettings {
public:
    const RunnerOptions& options() const { return m_options; }
    /// This must outlive the menu's actions. Dialogs open over `parent`.
    void addActions(QMenu& menu, QWidget* parent);

private:
    RunnerOptions m_options;
};

} // namespace netloupe
