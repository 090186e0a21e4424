#include "model/items/ExplorerModel.h"

#include "model/core/Text.h"
#include "model/workspace/Workspace.h"

#include <QScopedValueRollback>

namespace netloupe {
namespace {

constexpr std::size_t pageLength = 1000;

} // namespace

struct ExplorerModel::Row {
    ExplorerItem item;
    Row* parent = nullptr;
    int position = 0;
    bool isFetched = false;
    std::vector<std::unique_ptr<Row>> children;
    std::unique_ptr<Job> loading;
    /// Kept, since a heading's count takes a pass over the graph.
    std::optional<QString> detail;
    /// For a page: the whole list, and its own part.
    std::shared_ptr<const std::vector<ExplorerItem>> list;
    std::span<const ExplorerItem> page;

    bool mayContain(const Selection& target) const
    {
        if (!list)
            return item.mayContain(target);
        return std::ranges::any_of(page, [&](const ExplorerItem& each) {
            return each.selection == target || (each.mayHaveChildren() && each.mayContain(target));
        });
    }

    void renumber(int from)
    {
        for (int i = from; i < std::ssize(children); ++i)
            children[i]->position = i;
    }
};

ExplorerModel::ExplorerModel(Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent), m_workspace(workspace), m_root(std::make_unique<Row>())
{
    const auto changeFiles = [this](const DocumentPtr& before, const DocumentPtr& after) {
        if (!m_query.text.isEmpty())
            return refill();
        const int position = positionOf(before);
        if (before)
            removeRow(*m_root, position);
        if (after)
            insertItems(*m_root, position, {{ExplorerItem::Kind::File, {after}}});
    };
    connect(&workspace, &Workspace::fileAdded, this,
            [=](const OpenFile* added) { changeFiles(nullptr, added->document()); });
    connect(&workspace, &Workspace::fileRemoved, this,
            [=](const OpenFile* gone) { changeFiles(gone->document(), nullptr); });
    connect(&workspace, &Workspace::fileChanged, this,
            [=](const OpenFile* file, const DocumentPtr& before) { changeFiles(before, file->document()); });
    connect(&workspace, &Workspace::runChanged, this,
            [this](const OpenFile* file) { updateRun(file->document()); });
    refill();
}

ExplorerModel::~ExplorerModel() = default;

void ExplorerModel::setQuery(Query query)
{
    query.text = query.text.trimmed();
    if (std::exchange(m_query, query) != query)
        refill();
}

void ExplorerModel::refill()
{
    m_search.cancel();
    beginResetModel();
    m_root->children.clear();
    m_root->isFetched = true;
    m_searchMessage.clear();
    endResetModel();
    if (m_query.text.isEmpty()) {
        Q_EMIT found({});
        for (const DocumentPtr& document : m_workspace.documents())
            insertItems(*m_root, rowCount(), {{ExplorerItem::Kind::File, {document}}});
        Q_EMIT groupLoaded();
        return;
    }
    std::map<DocumentPtr, DocumentPtr> described;
    for (const DocumentPtr& document : m_workspace.documents())
        described[document] = m_workspace.withInferredShapes(document);
    m_search.start(
        [documents = m_workspace.documents(), query = m_query, described](const Progress& progress) {
            return searchItems(documents, query, progress, described);
        },
        [this](SearchResult result) {
            m_searchMessage = Tr::tr("Nothing matches.");
            Q_EMIT found(result.inGraphs);
            insertItems(*m_root, 0, std::move(result.items));
            Q_EMIT groupLoaded();
        },
        [this](const QString& message) {
            m_searchMessage = message;
            Q_EMIT found({});
        });
}

int ExplorerModel::positionOf(const DocumentPtr& document) const
{
    const auto found = std::ranges::find_if(
        m_root->children, [&](const auto& row) { return row->item.selection.document == document; });
    return int(found - m_root->children.begin());
}

void ExplorerModel::updateRun(const DocumentPtr& document)
{
    if (!m_query.text.isEmpty())
        return;
    Row& file = *m_root->children[positionOf(document)];
    if (!file.isFetched)
        return;
    if (!file.children.empty() && file.children.front()->item.kind == ExplorerItem::Kind::Run)
        removeRow(file, 0);
    if (m_workspace.runOf(document))
        insertItems(file, 0, {{ExplorerItem::Kind::Run, {document}}});
}

void ExplorerModel::insertItems(Row& parent, int position, std::vector<ExplorerItem> items)
{
    if (items.empty())
        return;
    std::vector<std::unique_ptr<Row>> rows;
    const std::size_t listed = items.size() > 10 * pageLength ? pageLength : items.size();
    rows.reserve(listed + items.size() / pageLength);
    for (const ExplorerItem& item : std::span(items).first(listed))
        rows.push_back(std::make_unique<Row>(Row{item, &parent}));
    const auto list = std::make_shared<const std::vector<ExplorerItem>>(std::move(items));
    for (std::size_t first = listed; first < list->size(); first += pageLength)
        rows.push_back(std::make_unique<Row>(
            Row{.item = {ExplorerItem::Kind::Page, {(*list)[first].selection.document}},
                .parent = &parent,
                .detail = QString(),
                .list = list,
                .page = std::span(*list).subspan(first, std::min(pageLength, list->size() - first))}));
    const QScopedValueRollback changing(m_isChanging, true);
    beginInsertRows(indexFor(parent), position, position + int(rows.size()) - 1);
    parent.children.insert(parent.children.begin() + position, std::make_move_iterator(rows.begin()),
                           std::make_move_iterator(rows.end()));
    parent.renumber(position);
    endInsertRows();
}

void ExplorerModel::removeRow(Row& parent, int position)
{
    Q_EMIT aboutToRemove();
    const QScopedValueRollback changing(m_isChanging, true);
    beginRemoveRows(indexFor(parent), position, position);
    parent.children.erase(parent.children.begin() + position);
    parent.renumber(position);
    endRemoveRows();
}

ExplorerModel::Row& ExplorerModel::rowAt(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<Row*>(index.internalPointer()) : *m_root;
}

QModelIndex ExplorerModel::indexFor(Row& row) const
{
    return row.parent ? createIndex(row.position, 0, &row) : QModelIndex();
}

const ExplorerItem& ExplorerModel::itemAt(const QModelIndex& index) const
{
    return rowAt(index).item;
}

QModelIndex ExplorerModel::indexOf(const Selection& selection)
{
    return selection.document ? findBelow(*m_root, selection) : QModelIndex();
}

QModelIndex ExplorerModel::findBelow(Row& parent, const Selection& selection)
{
    fetchMore(indexFor(parent));
    for (const std::unique_ptr<Row>& row : parent.children) {
        if (row->item.selection == selection && !row->item.isHeading() &&
            row->item.kind != ExplorerItem::Kind::Run)
            return indexFor(*row);
    }
    for (const std::unique_ptr<Row>& row : parent.children) {
        if (const QModelIndex found = row->mayContain(selection) ? findBelow(*row, selection) : QModelIndex();
            found.isValid())
            return found;
    }
    return {};
}

QModelIndex ExplorerModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? indexFor(*rowAt(parent).children[row]) : QModelIndex();
}

QModelIndex ExplorerModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexFor(*rowAt(child).parent) : QModelIndex();
}

int ExplorerModel::rowCount(const QModelIndex& parent) const
{
    return int(rowAt(parent).children.size());
}

int ExplorerModel::columnCount(const QModelIndex&) const
{
    return 1;
}

Qt::ItemFlags ExplorerModel::flags(const QModelIndex& index) const
{
    return QAbstractItemModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

bool ExplorerModel::hasChildren(const QModelIndex& parent) const
{
    const Row& row = rowAt(parent);
    return canFetchMore(parent) || !row.children.empty() || (row.loading && row.loading->isRunning());
}

bool ExplorerModel::canFetchMore(const QModelIndex& parent) const
{
    return !rowAt(parent).isFetched && rowAt(parent).item.mayHaveChildren();
}

void ExplorerModel::fetchMore(const QModelIndex& parent)
{
    if (!canFetchMore(parent) || m_isChanging)
        return;
    Row& row = rowAt(parent);
    row.isFetched = true;
    if (row.list)
        return insertItems(row, 0, {row.page.begin(), row.page.end()});
    if (!row.item.isSlowToList())
        return insertItems(row, 0, row.item.children(m_workspace.runOf(row.item.selection.document)));
    row.loading = std::make_unique<Job>();
    row.loading->start([item = row.item](const Progress&) { return item.children(nullptr); },
                       [this, &row](std::vector<ExplorerItem> items) {
                           insertItems(row, 0, std::move(items));
                           Q_EMIT groupLoaded();
                       },
                       [this](const QString& message) { Q_EMIT m_workspace.failed(message); });
}

QVariant ExplorerModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    Row& row = rowAt(index);
    const ExplorerItem& item = row.item;
    if (role == MatchFileRole && !m_query.text.isEmpty() && m_workspace.files().size() > 1)
        return item.selection.document->name;
    if (role == DetailRole &&
        (item.kind == ExplorerItem::Kind::Value || item.kind == ExplorerItem::Kind::RunValue))
        return ExplorerItem{item.kind,
                            {m_workspace.withInferredShapes(item.selection.document), item.selection.place}}
            .detail();
    if (role == DetailRole) {
        if (!row.detail)
            row.detail = item.detail();
        return *row.detail;
    }
    if (role == Qt::DisplayRole && row.list) {
        const std::ptrdiff_t first = row.page.data() - row.list->data();
        return formatted(Tr::tr("%1 to %2"), first, first + std::ssize(row.page) - 1);
    }
    if (role == Qt::DisplayRole && item.kind == ExplorerItem::Kind::File) {
        // The row of a file that is being closed may still be asked about.
        const OpenFile* file = m_workspace.fileOf(item.selection.document);
        return file ? file->label() : item.selection.document->name;
    }
    if (role == Qt::DisplayRole)
        return !m_query.text.isEmpty() && item.selection.entry ? item.selection.entry->key : item.text();
    if (role == NodeNameRole && item.kind == ExplorerItem::Kind::Node) {
        const Graph& graph = item.selection.document->graphAt(item.selection.place);
        return nodeName(graph, graph.nodes[item.selection.place.node]);
    }
    if (role == IconNameRole)
        return item.icon();
    return {};
}

} // namespace netloupe
