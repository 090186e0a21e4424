#include "widgets/panels/ExplorerPanel.h"

#include "model/document/Ports.h"
#include "model/items/ExplorerModel.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ExplorerTree.h"
#include "widgets/edit/EditMenu.h"
#include "widgets/edit/SelectionMenu.h"

#include <QLineEdit>
#include <QScopedValueRollback>
#include <QShortcut>

namespace netloupe {
namespace {

QString pathOf(const ExplorerModel& items, const QModelIndex& index)
{
    if (!index.isValid())
        return {};
    const ExplorerItem& item = items.itemAt(index);
    return pathOf(items, index.parent()) + '\n' +
           (item.kind == ExplorerItem::Kind::Page ? index.data().toString() : item.text());
}

} // namespace

ExplorerPanel::ExplorerPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_tree(new ExplorerTree(workspace))
{
    setLayout(column({frame(row({m_tree->searchField()}), "", {8, 2, 8, 6}), m_tree}));
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    ExplorerModel& items = m_tree->items();
    addEditKeys(*m_tree, workspace);
    new QShortcut(
        QKeySequence::Copy, m_tree, [this] { m_workspace.copy(m_workspace.selection()); },
        Qt::WidgetShortcut);
    new QShortcut(
        QKeySequence::Paste, m_tree,
        [this] { copyInto(m_workspace, m_workspace.copied(), m_workspace.selection()); }, Qt::WidgetShortcut);
    m_tree->allowDrops([this](const Selection& source, const Selection& target) {
        return canCopyInto(m_workspace, source, target);
    });
    connect(m_tree, &ExplorerTree::dropped, this, [this](const Selection& source, const Selection& target) {
        copyInto(m_workspace, source, target);
    });
    connect(m_tree, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_unfolded.insert(pathOf(m_tree->items(), index)); });
    connect(m_tree, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_unfolded.remove(pathOf(m_tree->items(), index)); });
    connect(&items, &QAbstractItemModel::rowsInserted, this, &ExplorerPanel::unfoldAgain);

    connect(&items, &ExplorerModel::found, this, &ExplorerPanel::found);

    const auto selectRow = [this](const QModelIndex& index) {
        if (!index.isValid() || m_isFollowing || m_tree->items().itemAt(index).isHeading())
            return;
        const QScopedValueRollback following(m_isFollowing, true);
        m_workspace.select(m_tree->items().itemAt(index).selection);
    };
    // Removing the current row makes the view choose another, which is not the user's choice.
    connect(&items, &ExplorerModel::aboutToRemove, this, [this] { m_tree->selectionModel()->clear(); });
    connect(&workspace, &Workspace::runChanged, this, &ExplorerPanel::followSelection);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [selectRow](const QItemSelection& selected) { selectRow(selected.indexes().value(0)); });
    connect(m_tree, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (const Selection selection = m_tree->items().itemAt(index).selection;
            selection.entry && selection.entry->bytes && selection.entry->model < 0)
            m_workspace.openBlob(selection);
    });
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        if (const QModelIndex index = m_tree->indexAt(position); index.isValid())
            showSelectionMenu(this, m_workspace, m_tree->items().itemAt(index).selection,
                              m_tree->viewport()->mapToGlobal(position));
    });
    connect(&workspace, &Workspace::selectionChanged, this, &ExplorerPanel::followSelection);
    connect(&items, &ExplorerModel::groupLoaded, this, [this] {
        if (!m_tree->selectionModel()->hasSelection())
            followSelection();
    });
    connect(&workspace, &Workspace::fileAdded, this, &ExplorerPanel::unfold);
    connect(&workspace, &Workspace::fileChanged, this, &ExplorerPanel::unfold);
}

/// Shows what a file holds, unless that is one thing; in a container with few groups, also what they hold.
void ExplorerPanel::unfold(const OpenFile* opened)
{
    const DocumentPtr& document = opened->document();
    const Entries& entries = document->entries;
    if (document->models.empty() && entries.size() == 1 && !entries[0]->children)
        return;
    ExplorerModel& items = m_tree->items();
    const QModelIndex file = items.indexOf({document});
    if (!file.isValid())
        return;
    items.fetchMore(file);
    m_tree->expand(file);
    for (int row = 0; !holdsNetwork(*document) && entries.size() <= 6 && row < items.rowCount(file); ++row) {
        if (const QModelIndex group = items.index(row, 0, file); items.itemAt(group).readsChildren()) {
            items.fetchMore(group);
            m_tree->expand(group);
        }
    }
}

void ExplorerPanel::unfoldAgain(const QModelIndex& parent, int first, int last)
{
    ExplorerModel& items = m_tree->items();
    for (int row = first; row <= last; ++row) {
        const QModelIndex index = items.index(row, 0, parent);
        if (!items.itemAt(index).mayHaveChildren() || !m_unfolded.contains(pathOf(items, index)))
            continue;
        // The model takes no further change until it has finished this one.
        QMetaObject::invokeMethod(
            this,
            [this, kept = QPersistentModelIndex(index)] {
                if (!kept.isValid())
                    return;
                const QModelIndex current = m_tree->currentIndex();
                const bool wasInView = m_tree->viewport()->rect().intersects(m_tree->visualRect(current));
                m_tree->items().fetchMore(kept);
                m_tree->expand(kept);
                // Rows that return above the selection must not push it out of view.
                if (wasInView)
                    m_tree->scrollTo(current);
            },
            Qt::QueuedConnection);
    }
}

void ExplorerPanel::startSearch()
{
    m_tree->searchField()->setFocus();
    m_tree->searchField()->selectAll();
}

void ExplorerPanel::followSelection()
{
    if (m_isFollowing)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    const QModelIndex index = m_tree->items().indexOf(m_workspace.selection());
    const bool isInView = m_tree->viewport()->rect().intersects(m_tree->visualRect(index));
    m_tree->setCurrentIndex(index);
    m_tree->scrollTo(index,
                     isInView ? QAbstractItemView::EnsureVisible : QAbstractItemView::PositionAtCenter);
}

} // namespace netloupe
