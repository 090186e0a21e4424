#include "widgets/common/ExplorerTree.h"

#include "model/items/DistinctName.h"
#include "model/items/ExplorerModel.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QAction>
#include <QDrag>
#include <QHelpEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QShortcut>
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
        const QString file = index.data(ExplorerModel::MatchFileRole).toString();
        const QString detail = file.isEmpty()
                                   ? index.data(ExplorerModel::DetailRole).toString()
                                   : metrics.elidedText(file, Qt::ElideRight, text.width() * 2 / 5);
        const int detailWidth = metrics.horizontalAdvance(detail) + 4;
        if (!file.isEmpty() || text.width() - detailWidth >= std::min(metrics.horizontalAdvance(name), 170)) {
            painter->setPen(theme().muted);
            painter->drawText(text, Qt::AlignRight | Qt::AlignVCenter, detail);
            text.setRight(text.right() - detailWidth);
        }
        painter->setPen(theme().text);
        painter->drawText(text, Qt::AlignLeft | Qt::AlignVCenter, distinctText(index, metrics, text.width()));
        text.setLeft(text.left() + metrics.horizontalAdvance(name) + 8);
        painter->setPen(theme().muted);
        if (const QString own = index.data(ExplorerModel::NodeNameRole).toString().right(200);
            text.width() > 30)
            painter->drawText(text, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                              metrics.elidedText(own, Qt::ElideLeft, text.width()));
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem&,
                   const QModelIndex& index) override
    {
        QToolTip::showText(
            event->globalPos(),
            plainToolTip((index.data().toString() + ' ' + index.data(ExplorerModel::NodeNameRole).toString() +
                          '\n' + index.data(ExplorerModel::DetailRole).toString() + '\n' +
                          index.data(ExplorerModel::MatchFileRole).toString())
                             .trimmed()),
            view);
        return true;
    }
};

} // namespace

QString distinctText(const QModelIndex& index, const QFontMetrics& metrics, int width)
{
    const auto textAt = [&](int row) {
        return index.siblingAtRow(row).data().toString().left(500).replace('\n', ' ');
    };
    const auto fits = [&](const QString& shown) { return metrics.horizontalAdvance(shown) <= width; };
    QString name = textAt(index.row());
    if (fits(name))
        return name;
    // The rows beside it, and a sample of all, which keeps the rows of one list alike.
    constexpr int sampleSize = 16;
    const int rows = index.model()->rowCount(index.parent());
    std::set<int> sample{index.row() - 2, index.row() - 1, index.row() + 1, index.row() + 2};
    for (std::int64_t i = 0; i < sampleSize; ++i)
        sample.insert(int(i * rows / sampleSize));
    QStringList neighbours;
    for (const int row : sample) {
        if (row != index.row() && row >= 0 && row < rows)
            neighbours << textAt(row);
    }
    return metrics.elidedText(distinctName(name, neighbours, fits), Qt::ElideMiddle, width + 2);
}

ExplorerTree::ExplorerTree(Workspace& workspace, QWidget* parent)
    : QTreeView(parent), m_workspace(workspace), m_items(new ExplorerModel(workspace, this)),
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
    QAction* pattern = m_search->addAction(themedIcon("regex"), QLineEdit::TrailingPosition);
    pattern->setText(Tr::tr("Regular expression"));
    pattern->setCheckable(true);
    const auto search = [this, pattern] { m_items->setQuery({m_search->text(), pattern->isChecked()}); };
    connect(m_search, &QLineEdit::textChanged, this, search);
    connect(pattern, &QAction::toggled, this, [=, this](bool isPattern) {
        pattern->setIcon(
            themedIcon(isPattern ? "regex-on" : "regex", isPattern ? &Theme::accent : &Theme::muted));
        m_search->setPlaceholderText(isPattern ? Tr::tr("Regular expression") : Tr::tr("Search"));
        search();
    });
    connect(m_items, &ExplorerModel::found, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::shapesInferred, viewport(), qOverload<>(&QWidget::update));
    const auto enterList = [this] {
        setCurrentIndex(currentIndex().isValid() ? currentIndex() : m_items->index(0, 0));
        setFocus();
    };
    connect(m_search, &QLineEdit::returnPressed, this, enterList);
    new QShortcut(Qt::Key_Down, m_search, enterList, Qt::WidgetShortcut);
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

void ExplorerTree::mousePressEvent(QMouseEvent* event)
{
    m_beforePress = m_workspace.selection();
    QTreeView::mousePressEvent(event);
}

void ExplorerTree::mouseReleaseEvent(QMouseEvent* event)
{
    m_beforePress = {};
    QTreeView::mouseReleaseEvent(event);
}

void ExplorerTree::startDrag(Qt::DropActions)
{
    m_dragged = m_items->itemAt(currentIndex()).selection;
    auto* drag = new QDrag(this);
    drag->setMimeData(new QMimeData);
    drag->mimeData()->setText(currentIndex().data().toString());
    // What was in view before the press comes back, so that the row can be dropped on it.
    if (const Selection before = std::exchange(m_beforePress, {});
        before.document && m_workspace.fileOf(before.document))
        m_workspace.select(before);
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
        painter.drawText(viewport()->rect().adjusted(10, 16, -10, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         m_items->searchMessage());
    }
}

} // namespace netloupe
