#pragma once

#include "model/edit/Edit.h"
#include "model/workspace/Selection.h"
#include "widgets/edit/EditDialog.h"

class QMenu;

namespace netloupe {

class Services;

/// The edits that suit a selection, as menu items.
void addEditActions(QMenu& menu, Workspace& workspace, const Selection& selection);

/// What F2 and Delete do; nothing where the selection cannot be renamed or removed.
void renameSelection(QWidget* parent, Workspace& workspace, const Selection& selection);
void removeSelection(Workspace& workspace, const Selection& selection);
/// Gives a view F2 and Delete, for the workspace's selection.
void addEditKeys(QWidget& view, Workspace& workspace);
/// Copies an entry, a constant or a whole data file into a container, or a model file into a package.
bool canCopyInto(const Workspace& workspace, const Selection& source, const Selection& target);
void copyInto(Workspace& workspace, const Selection& source, const Selection& target);

/// A menu being filled with edits of one selection. Its items outlive it, so they capture copies.
struct EditMenu {
    QMenu& menu;
    Workspace& workspace;
    Selection selection;

    void add(const QString& text, const Edit& edit) const;
    /// An item that opens the EditDialog of the EditForm with this name.
    void ask(const QString& formName, const QStringList& given,
             const std::vector<EditDialog::Field>& fields = {}) const;
    /// An item that asks for a tensor or feed of the open files.
    void askTensor(const QString& text, const std::function<Edit(const Entry&)>& build) const;
    /// An item that asks for a file. `build` runs in the background.
    void askFile(const QString& text,
                 const std::function<Edit(const Services&, const QString& path)>& build) const;
};

/// `types` are those to offer for a conversion.
void addTensorActions(const EditMenu& menu, const QString& key, const Tensor& tensor,
                      const QStringList& types);
void addModelActions(const EditMenu& menu);
void addPackageActions(const EditMenu& menu);
void addContainerActions(const EditMenu& menu);

/// The position of a value among its graph's inputs or outputs.
std::optional<PackagePort> portOfValue(const Document& document, const Place& value, bool isInput);

} // namespace netloupe
