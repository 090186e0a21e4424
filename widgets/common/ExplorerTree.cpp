#include "widgets/common/ExplorerTree.h"

#include "model/workspace/ExplorerModel.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QDrag>
#include <QHelpEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace netloupe {
namespace {

/// An icon, a name, and a muted detail on the right where there is room.
class ExplorerDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {60, option.fontMetrics.height() + 7};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme().selected);
        themedIcon(index.data(ExplorerModel::IconNameRole).toString())
            .paint(painter, {option.rect.left() + 1, option.rect.center().y() - 7, 16, 16});
        QRect text = option.rect.adjusted(22, 0, -6, 0);
        const QFontMetrics& metrics = option.fontMetrics;
        const QString name = index.data().toString().left(500).replace('\n', ' ');
        const QString detail = index.data(ExplorerModel::DetailRole).toString();
        const int detailWidth = metrics.horizontalAdvance(detail) + 8;
        if (text.width() - detailWidth >= std::min(metrics.horizontalAdvance(name), 110)) {
            painter->setPen(theme().muted);
            painter->drawText(text, Qt::AlignRight | Qt::AlignVCenter, detail);
            text.setRight(text.right() - detailWidth + 2);
        }
        painter->setPen(theme().text);
        painter->drawText(text, Qt::AlignLeft | Qt::AlignVCenter,
                          metrics.elidedText(name, Qt::ElideMiddle, text.width() + 2));
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem&,
                   const QModelIndex& index) override
    {
        QToolTip::showText(
            event->globalPos(),
            plainToolTip((index.data().toString() + '\n' + index.data(ExplorerModel::DetailRole).toString())
                             .trimmed()),
            view);
        return true;
    }
};

} // namespace

ExplorerTree::ExplorerTree(Workspace& workspace, QWidget* parent)
    : QTreeView(parent), m_items(new ExplorerModel(workspace, this)),
      m_search(lineEdit(Tr::tr("Search by name, operator, type or shape (Ctrl+F)"), Tr::tr("Search"), {}))
{
    setModel(m_items);
    setItemDelegate(new ExplorerDelegate(this));
    setAccessibleName(Tr::tr("Open files"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(13);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_search->setClearButtonEnabled(true);
    m_search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    connect(m_search, &QLineEdit::textChanged, m_items, &ExplorerModel::setQuery);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        setCurrentIndex(currentIndex().isValid() ? currentIndex() : m_items->index(0, 0));
        setFocus();
    });
}

void ExplorerTree::allowDrops(DropTest test)
{
    m_dropTest = std::move(test);
    setDragDropMode(DragDrop);
}

Selection ExplorerTree::selectionAt(QPointF position) const
{
    const QModelIndex index = indexAt(position.toPoint());
    return index.isValid() ? m_items->itemAt(index).selection : Selection();
}

void ExplorerTree::startDrag(Qt::DropActions)
{
    m_dragged = m_items->itemAt(currentIndex()).selection;
    auto* drag = new QDrag(this);
    drag->setMimeData(new QMimeData);
    drag->mimeData()->setText(currentIndex().data().toString());
    drag->exec(Qt::CopyAction);
    m_dragged = {};
}

void ExplorerTree::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(m_dragged.document != nullptr);
}

void ExplorerTree::dragMoveEvent(QDragMoveEvent* event)
{
    event->setAccepted(m_dropTest(m_dragged, selectionAt(event->position())));
}

void ExplorerTree::dropEvent(QDropEvent* event)
{
    Q_EMIT dropped(m_dragged, selectionAt(event->position()));
}

void ExplorerTree::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (m_items->rowCount() == 0 && !m_search->text().isEmpty()) {
        QPainter painter(viewport());
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect().adjusted(0, 16, 0, 0), Qt::AlignHCenter,
                         Tr::tr("Nothing matches."));
    }
}

} // namespace netloupe
