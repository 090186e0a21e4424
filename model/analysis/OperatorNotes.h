#pragma once

#include <QString>

namespace netloupe {

/// What a common operator of any format does, in a sentence; empty for others.
QString operatorNote(const QString& name);

} // namespace netloupe
