#include "widgets/drawing/SceneFile.h"

#include "model/core/Text.h"
#include "widgets/drawing/DrawingFile.h"
#include "widgets/drawing/Legend.h"
#include "widgets/drawing/ScenePainter.h"
#include "widgets/drawing/ScopeGutter.h"

#include <QPainter>

namespace netloupe {

SceneFile sceneFile(const QString& path, const Scene& scene, const SceneLook& look, const Progress& progress)
{
    constexpr double margin = 24;
    const double gutter = ScopeGutter::widthFor(scene);
    const QPointF corner = scene.isHorizontal ? QPointF(0, gutter) : QPointF(gutter, 0);
    const QSizeF legend =
        look.colouring ? legendSize(*look.colouring, look.fonts.text) + QSizeF(10, 10) : QSizeF(0, 0);
    const QPointF origin = corner + QPointF(margin, margin + legend.height());
    const QSizeF size(origin.x() + std::max(scene.bounds.width(), legend.width()) + margin,
                      origin.y() + scene.bounds.height() + margin);
    const QTransform toPage =
        QTransform::fromTranslate(origin.x() - scene.bounds.left(), origin.y() - scene.bounds.top());
    double zoom = 1;
    const QByteArray bytes = drawingFile(path, size, [&](QPaintDevice& device, double scale) {
        zoom = device.devType() == QInternal::Image ? scale : 1;
        QPainter painter(&device);
        painter.fillRect(QRectF(0, 0, device.width(), device.height()), look.colours.base);
        painter.scale(scale, scale);
        ScopeGutter{scene, toPage, size}.paint(painter, look);
        if (look.colouring)
            paintLegend(painter, corner + QPointF(10, 10), *look.colouring, look.fonts.text, look.colours);
        painter.setTransform(toPage, true);
        SceneLook onPaper = look;
        onPaper.colours.canvas = look.colours.base;
        paintScene(painter, scene, scene.bounds, zoom, onPaper, progress);
    });
    return {bytes, zoom >= 0.6
                       ? QString()
                       : formatted(Tr::tr("%1: the graph is too large for a PNG whose text can be read. Save "
                                          "it as SVG or PDF, or fold its scopes."),
                                   path)};
}

} // namespace netloupe
