#pragma once

#include <QSizeF>
#include <QStringList>

#include <functional>

class QFont;
class QPaintDevice;

namespace netloupe {

/// The same font under a name that SVG viewers know too.
QFont portableFont(QFont font);

/// Name filters for the formats of saveDrawing.
QStringList drawingFilters();

/// Writes SVG, PNG or PDF, as the extension of `path` says. `draw` paints a picture of `size` on the device,
/// enlarged by the factor that it is given: a PNG is drawn at twice the size, and a picture too large for its
/// format is shrunk. Gives that factor. Throws Error; an existing file is then left as it was.
double saveDrawing(const QString& path, QSizeF size,
                   const std::function<void(QPaintDevice&, double scale)>& draw);

} // namespace netloupe
