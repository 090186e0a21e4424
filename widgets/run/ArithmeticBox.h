#pragma once

#include "model/run/Arithmetic.h"

#include <QComboBox>

#include <functional>

namespace netloupe {

/// Its items are in the order of Arithmetic. `changed` is called for the user's choices only.
QComboBox* arithmeticBox(const QString& accessibleName, const std::function<void()>& changed);

} // namespace netloupe
