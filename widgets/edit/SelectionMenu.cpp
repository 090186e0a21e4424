#include "widgets/edit/SelectionMenu.h"

#include "model/core/Text.h"
#include "model/workspace/SelectedData.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/edit/EditMenu.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace netloupe {

void addSelectionActions(QMenu& menu, Workspace& workspace, const Selection& selection)
{
    const DocumentPtr& document = selection.document;
    const Place& place = selection.place;
    const OpenFilePtr file = workspace.fileOf(document);
    if (!file)
        return;
    QWidget* parent = menu.parentWidget();
    const bool isFile = !selection.entry && place.model < 0;
    const QString name = selection.entry    ? selection.entry->key
                         : place.value >= 0 ? document->valueAt(place).key
                         : place.node >= 0
                             ? nodeName(document->graphAt(place), document->graphAt(place).nodes[place.node])
                         : isFile ? file->path()
                                  : QString();
    if (!name.isEmpty())
        menu.addAction(isFile ? Tr::tr("Copy path") : Tr::tr("Copy name"),
                       [name] { QGuiApplication::clipboard()->setText(name); });

    const EntryPtr data = isFile ? nullptr : dataOf(workspace, selection);
    if (data && data->bytes)
        menu.addAction(Tr::tr("Open as a file"), [&workspace, selection] { workspace.openBlob(selection); });
    if (data && (data->bytes || data->tensor.hasValues()))
        menu.addAction(data->bytes ? Tr::tr("Export bytes…") : Tr::tr("Save values…"),
                       [=, &workspace] { exportEntry(parent, workspace, data); });

    if (const std::optional<Place> value = markableValue(selection)) {
        QAction* keep = menu.addAction(Tr::tr("Keep when running many items"));
        keep->setCheckable(true);
        keep->setChecked(file->marks().contains(*value));
        QObject::connect(
            keep, &QAction::toggled, file,
            [file, key = document->valueAt(*value).key](bool marked) { file->setMarked(key, marked); });
    }
    const bool runs = !selection.entry && place.graph >= 0 &&
                      document->models[place.model].engine() != Dialect::Engine::None;
    if (runs && place.node >= 0)
        menu.addAction(Tr::tr("Run up to here"),
                       [&workspace, selection] { Q_EMIT workspace.runUpToRequested(selection); });
    if (runs && place.value >= 0 && std::ranges::count(document->graphAt(place).inputs, place.value) == 0)
        menu.addAction(Tr::tr("Override in runs…"),
                       [&workspace, selection] { Q_EMIT workspace.overrideRequested(selection); });
    menu.addSeparator();
    addEditActions(menu, workspace, selection);
    if (isFile) {
        menu.addSeparator();
        menu.addAction(Tr::tr("Save all tensors…"), [=, &workspace] {
            saveTensorsAs(parent, workspace, document->name, false,
                          [document](QStringList&) { return tensorsOf(*document); });
        });
        menu.addSeparator();
        menu.addAction(Tr::tr("Reload"), [&workspace, file] { workspace.reload(file); });
        menu.addAction(Tr::tr("Close"), [&workspace, file] { workspace.close(file); });
    }
}

void showSelectionMenu(QWidget* parent, Workspace& workspace, const Selection& selection,
                       const QPoint& globalPosition)
{
    QMenu menu(parent);
    addSelectionActions(menu, workspace, selection);
    if (!menu.isEmpty())
        menu.exec(globalPosition);
}

} // namespace netloupe
