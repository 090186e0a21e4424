#include "widgets/common/FileDialogs.h"

#include "model/core/Text.h"
#include "model/workspace/Workspace.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace netloupe {
namespace {

QStringList runDialog(QFileDialog& dialog)
{
    // What is wanted lies where the same question was last answered, or else beside the file in view.
    static QHash<QString, QString> answered;
    const OpenFile* file = workspaceOf(*dialog.parentWidget()).selectedFile();
    const QFileInfo inView(file ? file->path() : QString());
    dialog.setDirectory(answered.value(dialog.windowTitle(),
                                       inView.exists()
                                           ? inView.absolutePath()
                                           : QSettings().value("lastFolder", QDir::homePath()).toString()));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    answered[dialog.windowTitle()] = dialog.directory().absolutePath();
    QSettings().setValue("lastFolder", dialog.directory().absolutePath());
    return dialog.selectedFiles();
}

QStringList askExisting(QWidget* parent, const QString& title, const QStringList& filters,
                        QFileDialog::FileMode mode)
{
    QFileDialog dialog(parent, title);
    dialog.setFileMode(mode);
    dialog.setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    if (!filters.isEmpty())
        dialog.setNameFilters(filters);
    return runDialog(dialog);
}

} // namespace

QStringList askOpenFiles(QWidget* parent, const QString& title, const QStringList& filters)
{
    return askExisting(parent, title, filters, QFileDialog::ExistingFiles);
}

QString askOpenFile(QWidget* parent, const QString& title, const QStringList& filters)
{
    return askExisting(parent, title, filters, QFileDialog::ExistingFile).value(0);
}

QString askFolder(QWidget* parent, const QString& title)
{
    return askExisting(parent, title, {}, QFileDialog::Directory).value(0);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters)
{
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useSuffixOf = [&](const QString& filter) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    useSuffixOf(filters.value(0));
    QObject::connect(&dialog, &QFileDialog::filterSelected, useSuffixOf);
    // The name comes from a file, and must not lead to another folder.
    dialog.selectFile(name.right(80).replace(QRegularExpression(R"([^\w.\-]+)"), "_"));
    return runDialog(dialog).value(0);
}

void saveTensorsAs(QWidget* parent, Workspace& workspace, const QString& name, bool byPosition,
                   const std::function<Entries(QStringList&)>& entries)
{
    const QString path = askSavePath(parent, Tr::tr("Save values"), QString(name).replace('.', '_'),
                                     workspace.services()->saveFilters());
    if (path.isEmpty())
        return;
    workspace.tasks().start(formatted(Tr::tr("Saving %1"), QFileInfo(path).fileName()),
                            [=, &workspace, services = workspace.services()](const Progress& progress) {
                                QStringList warnings;
                                const Entries chosen = entries(warnings);
                                warnings << services->saveTensors(path, chosen, byPosition, progress);
                                return [=, &workspace] {
                                    Q_EMIT workspace.informed(formatted(Tr::tr("Saved %1"), path));
                                    if (!warnings.isEmpty())
                                        Q_EMIT workspace.failed(warnings.join('\n'));
                                };
                            });
}

void exportEntry(QWidget* parent, Workspace& workspace, const EntryPtr& entry)
{
    if (!entry->bytes)
        return saveTensorsAs(parent, workspace, entry->name, false,
                             [entry](QStringList&) { return Entries{entry}; });
    const QString path = askSavePath(parent, Tr::tr("Export bytes"), entry->name, {Tr::tr("All files (*)")});
    if (!path.isEmpty())
        saveBytesTo(workspace, path, [entry] { return entry->bytes; });
}

Workspace& workspaceOf(const QWidget& widget)
{
    const QObject* owner = &widget;
    while (!owner->property(workspaceProperty).isValid())
        owner = owner->parent();
    return *owner->property(workspaceProperty).value<Workspace*>();
}

void saveBytesTo(Workspace& workspace, const QString& path, const std::function<BytesPtr()>& bytes)
{
    workspace.tasks().start(formatted(Tr::tr("Saving %1"), QFileInfo(path).fileName()),
                            [=, &workspace, services = workspace.services()](const Progress& progress) {
                                services->saveBytes(path, *bytes(), progress);
                                return [=, &workspace] {
                                    Q_EMIT workspace.informed(formatted(Tr::tr("Saved %1"), path));
                                };
                            });
}

} // namespace netloupe
