#pragma once

class QMenu;
class QWidget;

#include <functional>

namespace netloupe {

struct RunLimits;

/// The options of a run that are rarely changed, and so live in a menu. `limits` belongs to `parent`.
void addRunLimitActions(QMenu& menu, QWidget* parent, RunLimits& limits,
                        const std::function<void()>& changed);

} // namespace netloupe
