#pragma once

#include "model/items/Search.h"
#include "model/workspace/Job.h"

#include <QAbstractItemModel>

namespace netloupe {

class Workspace;

/// All open files as one tree, filled as it is unfolded; or, while there is a query, a flat list of matches.
/// A very long list goes on in pages, since a tree view does work for each row that is unfolded.
class ExplorerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role { DetailRole = Qt::UserRole, IconNameRole, NodeNameRole, MatchFileRole };

    explicit ExplorerModel(Workspace& workspace, QObject* parent = nullptr);
    ~ExplorerModel() override;

    void setQuery(Query query);
    /// Why the list of matches is empty; nothing while the search is running.
    const QString& searchMessage() const { return m_searchMessage; }
    const ExplorerItem& itemAt(const QModelIndex& index) const;
    /// Invalid if there is no such row yet; groups on the way to it start loading.
    QModelIndex indexOf(const Selection& selection);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool hasChildren(const QModelIndex& parent = {}) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

Q_SIGNALS:
    /// Rows that had to be read from a file have arrived.
    void groupLoaded();
    /// All that the query matches; empty if there is no query.
    void found(const netloupe::GraphMatches& matches);
    /// Comes before the views hear of it.
    void aboutToRemove();

private:
    struct Row;

    Row& rowAt(const QModelIndex& index) const;
    QModelIndex indexFor(Row& row) const;
    void insertItems(Row& parent, int position, std::vector<ExplorerItem> items);
    void removeRow(Row& parent, int position);
    int positionOf(const DocumentPtr& document) const;
    void refill();
    void updateRun(const DocumentPtr& document);
    QModelIndex findBelow(Row& parent, const Selection& selection);

    Workspace& m_workspace;
    std::unique_ptr<Row> m_root;
    Query m_query;
    QString m_searchMessage;
    /// Listeners may ask for more while rows come or go, and changes must not nest.
    bool m_isChanging = false;
    Job m_search;
};

} // namespace netloupe
