#pragma once

#include "io/formats/tflite/Dialects.h"
#include "model/edit/Revision.h"

namespace netloupe {

/// A model's file, laid out but not yet read.
struct RewrittenModel {
    BytesPtr bytes;
    /// What the old file holds and this one does not.
    QStringList losses;
};

/// Changes the tables of `oldFile` where `model` differs from its origin, and keeps all else. With
/// `inlinesExternal`, weights from files beside the old one are taken in. Throws Error if `format` cannot
/// hold it.
RewrittenModel rewriteModel(const Model& model, const ModelOrigin& origin, const BytesPtr& oldFile,
                            Flavour format, bool inlinesExternal);

bool usesExternalFiles(const Model& model);

/// Whether the files beside the model hold weights that its edits have removed or overwritten.
bool dropsExternalWeights(const Model& model, const ModelOrigin& origin);

} // namespace netloupe
