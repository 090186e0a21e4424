#pragma once

#include <QSizeF>
#include <QStringList>

#include <functional>

class QFont;
class QPaintDevice;

namespace netloupe {

/// The same font under a name that SVG viewers know too.
QFont portableFont(QFont font);

/// Name filters for the formats of drawingFile().
QStringList drawingFilters();

/// The bytes of an SVG, PNG or PDF file, as the extension of `path` says. `draw` paints a picture of `size`
/// on the device, enlarged by the factor that it is given: a PNG is drawn at twice the size, and a picture
/// too large for its format is shrunk. Throws Error.
QByteArray drawingFile(const QString& path, QSizeF size,
                       const std::function<void(QPaintDevice&, double scale)>& draw);

} // namespace netloupe
