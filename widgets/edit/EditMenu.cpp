#include "widgets/edit/EditMenu.h"

#include "model/core/Error.h"

#include "model/document/Ports.h"
#include "model/edit/EditText.h"
#include "model/workspace/SelectedData.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/common/TensorChooser.h"

#include <QMenu>
#include <QShortcut>

namespace netloupe {
namespace {

bool isWholeFile(const Selection& selection)
{
    return !selection.entry && selection.place.model < 0;
}

/// The key under which the selection can be renamed; empty if it cannot.
QString renamableKey(const Selection& selection)
{
    if (!selection.document || !isEditable(*selection.document))
        return {};
    if (selection.entry)
        return holdsNetwork(*selection.document) || selection.entry->model >= 0 ? QString()
                                                                                : selection.entry->key;
    return selection.place.value >= 0 ? selection.document->valueAt(selection.place).key : QString();
}

std::optional<Edit> removalOf(const Selection& selection)
{
    const Place& place = selection.place;
    if (!selection.document || !isEditable(*selection.document))
        return std::nullopt;
    const Document& document = *selection.document;
    if (selection.entry && !selection.entry->key.isEmpty() &&
        (isContainer(document) || selection.entry->kind == "metadata"))
        return edit::Remove{selection.entry->key};
    if (selection.entry || place.model < 0)
        return std::nullopt;
    if (isContainer(document))
        return place.value >= 0 ? std::optional<Edit>(edit::Remove{document.valueAt(place).key})
                                : std::nullopt;
    if (place.node >= 0)
        return edit::RemoveNode{nodeKey(place)};
    return document.package && place.graph < 0
               ? std::optional<Edit>(edit::Remove{document.models[place.model].name})
               : std::nullopt;
}

} // namespace

void EditMenu::add(const QString& text, const Edit& edit) const
{
    menu.addAction(
        text, [&owner = workspace, document = selection.document, edit] { owner.apply(document, edit); });
}

void EditMenu::ask(const QString& formName, const QStringList& given,
                   const std::vector<EditDialog::Field>& fields) const
{
    const EditForm form = editFormNamed(formName);
    menu.addAction(form.action + "…",
                   [=, parent = menu.parentWidget(), &owner = workspace, document = selection.document] {
                       EditDialog::ask(parent, owner, document, form, given, fields);
                   });
}

void EditMenu::askTensor(const QString& text, const std::function<Edit(const Entry&)>& build) const
{
    menu.addAction(text + "…",
                   [=, parent = menu.parentWidget(), &owner = workspace, document = selection.document] {
                       auto* chooser = new TensorChooser(owner, text, nullptr, parent->window());
                       QObject::connect(chooser, &TensorChooser::chosen, [=, &owner](const Selection& data) {
                           owner.apply(document, build(*data.entry));
                       });
                       chooser->open();
                   });
}

void EditMenu::askFile(const QString& text,
                       const std::function<Edit(const Services&, const QString&)>& build) const
{
    menu.addAction(
        text + "…", [=, parent = menu.parentWidget(), &owner = workspace, document = selection.document] {
            if (const QString path = askOpenFile(parent->window(), text, owner.services()->openFilters());
                !path.isEmpty())
                owner.tasks().start(text, [=, &owner, services = owner.services()](const Progress&) {
                    return [&owner, document, edit = build(*services, path)] {
                        owner.apply(document, edit);
                        const auto* added = std::get_if<edit::AddEntries>(&edit);
                        for (const Problem& problem :
                             added && added->from ? added->from->problems : std::vector<Problem>())
                            Q_EMIT owner.failed(added->from->name + ": " + problem.message);
                    };
                });
        });
}

void renameSelection(QWidget* parent, Workspace& workspace, const Selection& selection)
{
    const QString key = renamableKey(selection);
    if (key.isEmpty())
        return;
    const QString name = !selection.entry ? selection.document->valueAt(selection.place).name
                         : selection.document->format->is(Format::JoinsByName) ? selection.entry->name
                                                                               : key;
    EditDialog::ask(parent, workspace, selection.document, editFormNamed("rename"), {key}, {{.text = name}});
}

void removeSelection(Workspace& workspace, const Selection& selection)
{
    if (const std::optional<Edit> removal = removalOf(selection))
        workspace.apply(selection.document, *removal);
}

void addEditKeys(QWidget& view, Workspace& workspace)
{
    new QShortcut(
        Qt::Key_F2, &view, [&] { renameSelection(&view, workspace, workspace.selection()); },
        Qt::WidgetShortcut);
    new QShortcut(
        Qt::Key_Delete, &view, [&] { removeSelection(workspace, workspace.selection()); },
        Qt::WidgetShortcut);
}

bool canCopyInto(const Workspace& workspace, const Selection& source, const Selection& target)
{
    if (!source.document || !target.document || source == target)
        return false;
    if (target.document->package)
        return isWholeFile(source) && holdsNetwork(*source.document) && !source.document->package;
    return isContainer(*target.document) &&
           (isWholeFile(source) ? source.document != target.document : dataOf(workspace, source) != nullptr);
}

void copyInto(Workspace& workspace, const Selection& source, const Selection& target)
{
    if (!canCopyInto(workspace, source, target))
        return;
    const Entries entries = !isWholeFile(source)             ? Entries{dataOf(workspace, source)}
                            : holdsNetwork(*source.document) ? tensorsOf(*source.document)
                                                             : source.document->entries;
    const QString group = target.entry && target.entry->children ? target.entry->key : QString();
    const Edit edit = target.document->package ? Edit(edit::AddModel{source.document})
                                               : edit::AddEntries{entries, source.document, group};
    // Dragging has selected the source, but Undo and Save are now meant for the target.
    const DocumentPtr changed = target.document;
    if (workspace.selection().document != changed)
        workspace.select({changed});
    workspace.apply(changed, edit);
}

void addTensorActions(const EditMenu& menu, const QString& key, const Tensor& tensor,
                      const QStringList& types)
{
    menu.askTensor(Tr::tr("Replace from another tensor"),
                   [key](const Entry& other) { return edit::ReplaceTensor{key, other.tensor}; });
    menu.ask("reshape", {key}, {{.text = toText(tensor.shape)}});
    if (types != QStringList{toText(tensor.type)})
        menu.ask("convert", {key}, {{.text = toText(tensor.type), .choices = types}});
}

void addEditActions(QMenu& menu, Workspace& workspace, const Selection& selection)
{
    if (!selection.document)
        return;
    const Document& document = *selection.document;
    const EditMenu edits{menu, workspace, selection};
    // The keys are the explorer's and the graph's own; here they are only named.
    if (!renamableKey(selection).isEmpty())
        menu.addAction(Tr::tr("Rename…") + "\tF2", [=, &workspace, parent = menu.parentWidget()] {
            renameSelection(parent, workspace, selection);
        });
    if (removalOf(selection))
        menu.addAction(Tr::tr("Remove") + "\tDel",
                       [=, &workspace] { removeSelection(workspace, selection); });
    if (isWholeFile(selection) || dataOf(workspace, selection))
        menu.addAction(Tr::tr("Copy, to paste into another file"),
                       [=, &workspace] { workspace.copy(selection); });
    if (const Selection copied = workspace.copied(); canCopyInto(workspace, copied, selection))
        menu.addAction(Tr::tr("Paste"), [=, &workspace] { copyInto(workspace, copied, selection); });
    if (!isEditable(document))
        return;
    menu.addSeparator();
    if (document.package)
        addPackageActions(edits);
    if (holdsNetwork(document))
        addModelActions(edits);
    else if (!document.package)
        addContainerActions(edits);
}

} // namespace netloupe
