#pragma once

#include "widgets/drawing/SceneLook.h"

namespace netloupe {

struct SceneFile {
    QByteArray bytes;
    /// Set if the scene had to be shrunk past reading.
    QString warning;
};

/// Draws the whole scene with its scopes and its legend as the SVG, PNG or PDF file that is to be saved at
/// `path`, on any thread. Throws Error.
SceneFile sceneFile(const QString& path, const Scene& scene, const SceneLook& look,
                    const Progress& progress = {});

} // namespace netloupe
