#pragma once

#include <QDir>
#include <QSet>

// The files of external data that lie beside a saved model.
namespace netloupe::onnx {

/// The name that a save gives new data: `MODEL.data`, then `MODEL.2.data` and so on.
QString dataFileName(const QString& modelName, int number);

/// Notes in an open, finished file that a save made it at this location for the model of this name.
void markAsDataOf(const QString& modelName, const QString& location, int descriptor);

/// The locations that a file refers to; none if it is missing or no ONNX model. Throws Error if it is
/// damaged.
QSet<QString> dataFilesUsedBy(const QString& path);

/// Removes the data files that saves made for this model, and that no model in the folder uses any more.
/// Gives those of `formerlyUsed` that are unused too, but stay because another program made them.
QStringList clearUnusedDataFiles(const QDir& folder, const QString& modelName,
                                 const QSet<QString>& formerlyUsed);

} // namespace netloupe::onnx
