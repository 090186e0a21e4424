#pragma once

#include "model/edit/Revision.h"

// An ONNX model and its external data, back to files. Failures throw Error.
namespace netloupe {

/// Document::encode for ONNX. Each reference to external data is checked to lie inside the model's folder.
EncodedModel encodeOnnx(const Model& model, const ModelOrigin& origin);

QStringList onnxLosses(const Revision& revision);

/// External data goes along to another folder. No file but `path` is ever replaced, since other models may
/// use it; and `path` comes last, so an interrupted save leaves the old model whole.
void saveOnnx(const Revision& revision, const QString& path, const Progress& progress);

} // namespace netloupe
