#include "widgets/compare/ResultTable.h"

#include "widgets/common/Controls.h"
#include "widgets/common/ExplorerTree.h"
#include "widgets/common/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

#include <ranges>

namespace netloupe {
namespace {

/// Converters give tensors long names that differ in one word.
class DistinctNameDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->state &= ~QStyle::State_HasFocus;
        if (option->text.contains('/') && !option->text.contains(' '))
            option->text = distinctText(index, option->fontMetrics, option->rect.width() - 10);
    }
};

} // namespace

class ResultTable::Cells final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(std::vector<Column> shown, int count)
    {
        beginResetModel();
        columns = std::move(shown);
        m_rowCount = count;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rowCount; }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const Column& column = columns[index.column()];
        const int row = index.row();
        if (role == Qt::UserRole && column.figure)
            return column.figure(row);
        if (role == Qt::DisplayRole || role == Qt::UserRole)
            return column.text(row).simplified();
        if (role == Qt::ToolTipRole && !column.figure)
            return plainToolTip(column.text(row));
        if (role == Qt::DecorationRole && column.picture && !column.picture(row).isNull())
            return column.picture(row);
        if (role == Qt::DecorationRole && column.colour && column.colour(row).isValid())
            return column.colour(row);
        return role == Qt::TextAlignmentRole ? alignmentOf(column) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical || section < 0 || section >= std::ssize(columns))
            return {};
        const Column& column = columns[section];
        return role == Qt::DisplayRole         ? column.title
               : role == Qt::ToolTipRole       ? column.description
               : role == Qt::TextAlignmentRole ? alignmentOf(column)
                                               : QVariant();
    }

    std::vector<Column> columns;

private:
    static QVariant alignmentOf(const Column& column)
    {
        return int(Qt::AlignVCenter | (column.figure ? Qt::AlignRight : Qt::AlignLeft));
    }

    int m_rowCount = 0;
};

ResultTable::ResultTable(const QString& name, QWidget* parent)
    : QTableView(parent), m_cells(new Cells(this)), m_sorted(new QSortFilterProxyModel(this))
{
    m_sorted->setSourceModel(m_cells);
    m_sorted->setSortRole(Qt::UserRole);
    setModel(m_sorted);
    setItemDelegate(new DistinctNameDelegate(this));
    setAccessibleName(name);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollMode(ScrollPerPixel);
    setIconSize({9, 9});
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(10);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty() && !m_isMarking)
                    Q_EMIT chosen(m_sorted->mapToSource(selected.front().topLeft()).row());
            });
}

void ResultTable::display(std::vector<Column> columns, int rowCount)
{
    // Figures stand on the right, and would end far from their neighbours.
    horizontalHeader()->setStretchLastSection(columns.empty() || !columns.back().figure);
    const QString sortedBy = m_sorted->headerData(m_sorted->sortColumn(), Qt::Horizontal).toString();
    std::erase_if(columns, [&](const Column& column) {
        return std::ranges::all_of(std::views::iota(0, rowCount),
                                   [&](int row) { return column.text(row).isEmpty(); });
    });
    const auto sorted = std::ranges::find(columns, sortedBy, &Column::title);
    const int sortColumn = sorted == columns.end() ? -1 : int(sorted - columns.begin());
    m_cells->reset(std::move(columns), rowCount);
    sortByColumn(sortColumn, horizontalHeader()->sortIndicatorOrder());
    for (int i = 0; i < std::ssize(m_cells->columns); ++i) {
        const Column& column = m_cells->columns[i];
        int widest = fontMetrics().horizontalAdvance(column.title) + 16; // With the sorting arrow.
        for (int row = 0; row < rowCount; row += 1 + rowCount / 200)
            widest = std::max(widest, fontMetrics().horizontalAdvance(column.text(row).left(200)) +
                                          (column.colour ? 16 : 0));
        setColumnWidth(i, 14 + (column.width > 0
                                    ? std::min(widest, column.width * fontMetrics().averageCharWidth())
                                    : widest));
    }
}

void ResultTable::markRow(int row)
{
    m_isMarking = true;
    if (row < 0)
        clearSelection();
    else
        selectRow(m_sorted->mapFromSource(m_cells->index(row, 0)).row());
    m_isMarking = false;
}

void ResultTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_sorted->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

void ResultTable::keyPressEvent(QKeyEvent* event)
{
    if (event != QKeySequence::Copy)
        return QTableView::keyPressEvent(event);
    QStringList cells;
    for (const QModelIndex& index : selectedIndexes())
        cells << index.data().toString();
    QGuiApplication::clipboard()->setText(cells.join('\t'));
}

} // namespace netloupe
