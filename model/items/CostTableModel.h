#pragma once

#include "model/analysis/CostTable.h"
#include "model/workspace/Job.h"

#include <QAbstractTableModel>

namespace netloupe {

/// A CostTable by node or by operator. It sorts in the background, and is reset when that is done.
class CostTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A figure's share of the largest in its column.
    enum Role { ShareRole = Qt::UserRole };

    /// What is shown.
    struct Rows {
        std::shared_ptr<const CostTable> table;
        bool byOperator = false;
        std::vector<int> order;
        CostTable::Row largest;

        const std::vector<CostTable::Row>& all() const
        {
            return byOperator ? table->operators : table->nodes;
        }
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Null empties it.
    void setTable(std::shared_ptr<const CostTable> table, bool byOperator);
    const Rows& rows() const { return m_rows; }
    /// For an operator, its first node.
    Place nodeAt(int row) const;
    /// The row of the node or of its operator.
    int rowOf(int node) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void show(Rows rows);

    Rows m_rows;
    Rows m_wanted;
    CostTable::Column m_sortColumn = CostTable::Number;
    bool m_isDescending = false;
    Job m_sorting;
};

} // namespace netloupe
