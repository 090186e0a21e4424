#include "widgets/common/WrappingRows.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace netloupe {
namespace {

class WrappingDelegate final : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView& tree) : QStyledItemDelegate(&tree), m_tree(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        // The style wraps only within a rectangle, and the view gives it none.
        QStyleOptionViewItem placed = option;
        const int levels =
            index.column() > 0 ? 0 : (m_tree.rootIsDecorated() ? 1 : 0) + (index.parent().isValid() ? 1 : 0);
        if (m_tree.header()->sectionResizeMode(index.column()) == QHeaderView::Stretch)
            placed.rect = {
                0, 0, std::max(m_tree.columnWidth(index.column()) - levels * m_tree.indentation() - 8, 80),
                1};
        return QStyledItemDelegate::sizeHint(placed, index) + QSize(0, 5);
    }

private:
    QTreeView& m_tree;
};

} // namespace

void wrapRowsOf(QTreeView& tree)
{
    tree.setWordWrap(true);
    tree.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* delegate = new WrappingDelegate(tree);
    tree.setItemDelegate(delegate);
    QObject::connect(
        tree.header(), &QHeaderView::sectionResized, delegate,
        [delegate] { Q_EMIT delegate->sizeHintChanged({}); }, Qt::QueuedConnection);
}

} // namespace netloupe
