#pragma once

#include "model/core/Progress.h"
#include "model/document/Document.h"

class QFont;

namespace netloupe {

/// A model's main graph or a package's wiring, in light colours. On any thread; throws Error.
QByteArray graphAsSvg(const Document& document, const QFont& font, const Progress& progress);

} // namespace netloupe
