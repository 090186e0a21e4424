#pragma once

#include "io/core/OutputFile.h"
#include "model/edit/Revision.h"

// An ONNX model and its external data, back to files. Failures throw Error.
namespace netloupe {

/// Dialect::encode for ONNX. Each reference to external data is checked to lie inside the model's folder.
EncodedModel encodeOnnx(const Model& model, const ModelOrigin& origin);

QStringList onnxLosses(const Revision& revision, const QString& path);

/// External data goes along to another folder. After an edit, a data file that holds more than the model
/// uses gives way to a new one. No data file is ever replaced, since other models may use it; and the model
/// comes last, so an interrupted save leaves the old one whole. Gives notes for the user.
QStringList saveOnnx(const Revision& revision, const SaveTarget& target, const Progress& progress);

} // namespace netloupe
