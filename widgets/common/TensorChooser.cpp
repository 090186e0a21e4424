#include "widgets/common/TensorChooser.h"

#include "model/document/Ports.h"
#include "model/items/ExplorerModel.h"
#include "model/workspace/SelectedData.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ExplorerTree.h"

#include <QLineEdit>
#include <QPushButton>

namespace netloupe {

TensorChooser::TensorChooser(Workspace& workspace, const QString& purpose, const DocumentPtr& unfolded,
                             QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(Tr::tr("Choose a tensor or feed"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* tree = new ExplorerTree(workspace);
    const auto currentData = [tree, &workspace] {
        Selection selection = tree->currentIndex().isValid()
                                  ? tree->items().itemAt(tree->currentIndex()).selection
                                  : Selection();
        selection.entry = selection.document ? dataOf(workspace, selection) : nullptr;
        return selection.entry && selection.entry->tensor.hasValues() ? selection : Selection();
    };
    const auto take = [=, this] {
        if (const Selection picked = currentData(); picked.entry) {
            accept();
            Q_EMIT chosen(picked);
        }
    };
    QPushButton* use = pushButton(Tr::tr("Use"), take, "primary");
    use->setEnabled(false);
    use->setDefault(true);
    setLayout(column({wrappedLabel(purpose), tree->searchField(), frame(column({tree}), "card", {1, 4, 1, 4}),
                      row({Stretch(), pushButton(Tr::tr("Cancel"), [this] { reject(); }), use})},
                     8));
    layout()->setContentsMargins(12, 12, 12, 12);
    resize(480, 480);

    connect(tree->selectionModel(), &QItemSelectionModel::currentChanged, use,
            [=] { use->setEnabled(currentData().entry != nullptr); });
    connect(tree, &QTreeView::doubleClicked, this, take);
    for (const DocumentPtr& document : workspace.documents()) {
        if (unfolded ? document == unfolded : !holdsNetwork(*document))
            tree->expand(tree->items().indexOf({document}));
    }
}

} // namespace netloupe
