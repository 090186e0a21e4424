#pragma once

#include "model/document/Entry.h"

class QWidget;

// Dialogs that start in the folder last used. They give nothing when cancelled.
namespace netloupe {

class Workspace;

QStringList askOpenFiles(QWidget* parent, const QString& title, const QStringList& filters);
QString askOpenFile(QWidget* parent, const QString& title, const QStringList& filters);
QString askFolder(QWidget* parent, const QString& title);
/// The extension of the chosen filter is added to a name without one.
QString askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters);

/// Asks where to save, then writes in the background. `entries` is called there, and may add warnings.
void saveTensorsAs(QWidget* parent, Workspace& workspace, const QString& name, bool byPosition,
                   const std::function<Entries(QStringList& warnings)>& entries);
/// Saves a blob's bytes, or a tensor or feed.
void exportEntry(QWidget* parent, Workspace& workspace, const EntryPtr& entry);

/// Makes the bytes and saves them in the background, and reports how that went.
void saveBytesTo(Workspace& workspace, const QString& path, const std::function<BytesPtr()>& bytes);

/// The window sets this property to its workspace, for widgets deep inside that only need to save.
constexpr const char* workspaceProperty = "workspace";
Workspace& workspaceOf(const QWidget& widget);

} // namespace netloupe
