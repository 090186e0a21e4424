#include "model/items/CostTableModel.h"

#include "model/core/Locale.h"
#include "model/core/Text.h"

namespace netloupe {

void CostTableModel::setTable(std::shared_ptr<const CostTable> table, bool byOperator)
{
    m_wanted = {std::move(table), byOperator};
    m_sorting.cancel();
    if (!m_wanted.table)
        return show({});
    m_sorting.start(
        [wanted = m_wanted, column = m_sortColumn, descending = m_isDescending](const Progress&) {
            Rows sorted = wanted;
            sorted.order = sortedRows(*sorted.table, sorted.all(), column, descending);
            for (const CostTable::Row& row : sorted.all())
                std::ranges::transform(row.figures, sorted.largest.figures, sorted.largest.figures.begin(),
                                       std::ranges::max);
            return sorted;
        },
        [this](Rows sorted) { show(std::move(sorted)); }, [this](const QString&) { show({}); });
}

void CostTableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = CostTable::Column(std::max(column, 0));
    m_isDescending = order == Qt::DescendingOrder;
    setTable(m_wanted.table, m_wanted.byOperator);
}

void CostTableModel::show(Rows rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

Place CostTableModel::nodeAt(int row) const
{
    return {m_rows.table->graph.model, m_rows.table->graph.graph, m_rows.all()[m_rows.order[row]].node};
}

int CostTableModel::rowOf(int node) const
{
    const CostTable& table = *m_rows.table;
    const QString name = table.textOf(table.nodes[node], CostTable::Operator);
    return int(std::ranges::find_if(m_rows.order,
                                    [&](int row) {
                                        return m_rows.byOperator ? table.textOf(table.operators[row],
                                                                                CostTable::Operator) == name
                                                                 : row == node;
                                    }) -
               m_rows.order.begin());
}

int CostTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.order.size());
}

int CostTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : CostTable::ColumnCount;
}

QVariant CostTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto column = CostTable::Column(index.column());
    const CostTable::Row& row = m_rows.all()[m_rows.order[index.row()]];
    const std::int64_t figure = row.figures[column];
    const bool isCost = column > CostTable::Name;
    if (role == Qt::TextAlignmentRole)
        return headerData(column, Qt::Horizontal, role);
    if (isCost && figure == 0)
        return {};
    if (role == Qt::DisplayRole)
        return m_rows.table->textOf(row, column).section(';', 0, 0).left(500).simplified();
    if (role == ShareRole && isCost)
        return double(figure) / double(m_rows.largest.figures[column]);
    if (role == Qt::ToolTipRole && isCost)
        return formatted(
            column == CostTable::LiveBytes ? Tr::tr("%1, or %2% of the peak")
                                           : Tr::tr("%1, or %2% of the graph's"),
            column == CostTable::Nanoseconds ? m_rows.table->textOf(row, column)
                                             : groupedCount(std::int64_t(figure)),
            QString::number(100 * double(figure) / double(m_rows.table->total.figures[column]), 'f', 1));
    return {};
}

QVariant CostTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::TextAlignmentRole)
        return int(
            Qt::AlignVCenter |
            (section == CostTable::Operator || section == CostTable::Name ? Qt::AlignLeft : Qt::AlignRight));
    if (role == Qt::InitialSortOrderRole)
        return section > CostTable::Name ? Qt::DescendingOrder : Qt::AscendingOrder;
    if (role == Qt::ToolTipRole && section == CostTable::LiveBytes)
        return Tr::tr("All activations that are alive while the node runs");
    return role == Qt::DisplayRole ? columnTitle(CostTable::Column(section), m_rows.byOperator) : QVariant();
}

} // namespace netloupe
