#pragma once

#include "widgets/drawing/SceneLook.h"

namespace netloupe {

/// Draws the whole scene with its scopes and its legend into an SVG, PNG or PDF file, on any thread. Gives a
/// warning if it had to be shrunk past reading. Throws Error.
QString saveScene(const QString& path, const Scene& scene, const SceneLook& look,
                  const Progress& progress = {});

} // namespace netloupe
