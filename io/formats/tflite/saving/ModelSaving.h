#pragma once

#include "io/core/OutputFile.h"
#include "model/edit/Revision.h"

// A model's own file. A change of extension chooses between TFLite and circle.
namespace netloupe {

QStringList tfliteLosses(const Revision& revision, const QString& path);
BytesPtr tfliteBytes(const Revision& revision, const QString& path);
QStringList saveTfLite(const Revision& revision, const SaveTarget& target, const Progress& progress);

} // namespace netloupe
