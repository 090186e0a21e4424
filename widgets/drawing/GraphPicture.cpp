#include "widgets/drawing/GraphPicture.h"

#include "widgets/drawing/SceneFile.h"

namespace netloupe {

QByteArray graphAsSvg(const Document& document, const QFont& font, const Progress& progress)
{
    const SceneLook look{SceneFonts(font), lightTheme()};
    const Scene scene = layOut(diagramOf(document, document.package ? Place() : Place{0, 0}, {}, {}),
                               look.fonts.metrics(), false);
    return sceneFile("graph.svg", scene, look, progress).bytes;
}

} // namespace netloupe
