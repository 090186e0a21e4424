#include "widgets/tensor/TensorPage.h"

#include "model/core/Error.h"
#include "model/input/TensorSpec.h"
#include "model/items/TensorTableModel.h"
#include "model/plot/ColourScale.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/edit/EditDialog.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpression>
#include <QStyledItemDelegate>
#include <QTableView>

#include "model/document/Keys.h"
#include "model/document/Records.h"
#include <cmath>

namespace netloupe {
namespace {

constexpr std::int64_t maxCopiedCells = 4'000'000;

/// Tints each cell by its size, so that a table shows its pattern at a glance.
class TintDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    double largest = 0;

    /// The style takes several times as long over a plain cell, which shows while sliding through a tensor.
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state & (QStyle::State_Selected | QStyle::State_HasFocus))
            return QStyledItemDelegate::paint(painter, option, index);
        const QString text = index.data().toString();
        if (text.isEmpty())
            return;
        const QVariant number = index.data(TensorTableModel::NumberRole);
        const QRect room = option.rect.adjusted(3, 0, -3, 0);
        const int width = number.isValid() ? option.fontMetrics.horizontalAdvance(text) : 0;
        if (!number.isValid() || width > room.width())
            return QStyledItemDelegate::paint(painter, option, index);
        painter->fillRect(option.rect, tintOf(number.toDouble()));
        painter->setFont(option.font);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(room.right() + 1 - width,
                          room.top() + (room.height() - option.fontMetrics.height()) / 2 +
                              option.fontMetrics.ascent(),
                          text);
    }

    /// What is being typed stays when the values behind it arrive again, as after a save.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (const auto* line = qobject_cast<QLineEdit*>(editor); !line || !line->isModified())
            QStyledItemDelegate::setEditorData(editor, index);
    }

private:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (const QVariant number = index.data(TensorTableModel::NumberRole); number.isValid())
            option->backgroundBrush = tintOf(number.toDouble());
    }

    QColor tintOf(double value) const
    {
        QColor tint = !std::isfinite(value) ? QColor(std::isnan(value) ? nanColour : infinityColour)
                                            : theme().series(value < 0 ? 0 : 1);
        tint.setAlphaF(!std::isfinite(value) ? 0.45F
                       : largest > 0         ? float(0.3 * std::min(std::abs(value) / largest, 1.0))
                                             : 0.F);
        return tint;
    }
};

class TablePage final : public TensorPage {
public:
    explicit TablePage(Workspace& workspace) : m_workspace(workspace)
    {
        m_view->setModel(m_model);
        m_view->setItemDelegate(m_tint);
        m_view->setAccessibleName(Tr::tr("Values"));
        m_view->setSelectionMode(QAbstractItemView::ContiguousSelection);
        m_view->setWordWrap(false);
        m_view->setTabKeyNavigation(false);
        m_view->verticalHeader()->setMinimumSectionSize(10);
        m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        m_view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        // Otherwise a header asks about every cell of a selected row or column.
        m_view->verticalHeader()->setHighlightSections(false);
        m_view->horizontalHeader()->setHighlightSections(false);
        setLayout(column({m_view}));

        addCellAction(Tr::tr("Copy"), QKeySequence::Copy, [this] { copyCells(); });
        m_editActions = {addCellAction(Tr::tr("Paste"), QKeySequence::Paste, [this] { pasteCells(); }),
                         addCellAction(Tr::tr("Fill the selection…"), {}, [this] { fillCells(); }),
                         addCellAction(Tr::tr("Scale the selection…"), {}, [this] { scaleCells(); })};
        connect(m_model, &TensorTableModel::typed, this,
                [this](const QModelIndex& cell, const QString& text) {
                    setCells(QRect(cell.column(), cell.row(), 1, 1), {text});
                });

        m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

        m_goTo->setFixedWidth(fontMetrics().averageCharWidth() * 16);
        m_tools = frame(row({m_hex, m_goTo}));
        connect(m_goTo, &QLineEdit::returnPressed, this, [this] { goToCell(); });
        connect(m_model, &TensorTableModel::failed, this, &TensorPage::failed);
        connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this] { describeCell(); });
        connect(m_model, &QAbstractItemModel::dataChanged, this, [this] { describeCell(); });
        m_hex->setToolTip(Tr::tr("Show the bits of each value"));
        connect(m_hex, &QCheckBox::toggled, this, [this](bool hex) {
            m_model->setShowsHex(hex);
            sizeColumns();
        });
    }

    QString title() const override { return Tr::tr("Table"); }
    QString icon() const override { return "table"; }
    bool usesStatistics() const override { return true; }
    Axes axes() const override { return m_frame.origin.fields.empty() ? Axes::Plane : Axes::None; }
    bool suits(const TensorFrame&) const override { return true; }

private:
    QAction* addCellAction(const QString& text, const QKeySequence& keys,
                           const std::function<void()>& triggered)
    {
        QAction* action = m_view->addAction(text, keys, this, [this, triggered] {
            try {
                triggered();
            } catch (const Error& error) {
                Q_EMIT m_workspace.failed(error.message());
            }
        });
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    }

    /// x counts columns and y rows. Empty if nothing is selected.
    QRect selectedCells() const
    {
        const QItemSelection selection = m_view->selectionModel()->selection();
        return selection.isEmpty() ? QRect()
                                   : QRect(selection.front().left(), selection.front().top(),
                                           selection.front().width(), selection.front().height());
    }

    /// In the tensor that is edited, whose first axis counts the items if there is a feed.
    Slice sliceOf(const QRect& cells) const
    {
        Slice slice = m_frame.projection.sliceOf({m_model->firstRow() + cells.top(), cells.height(), 1},
                                                 {m_model->firstColumn() + cells.left(), cells.width(), 1});
        if (m_frame.feed)
            slice.insert(slice.begin(), {m_frame.item, 1, 1});
        if (!m_frame.tabledItem)
            return slice;
        std::vector<Slice> boxes;
        forEachBox(*m_frame.tabledItem, slice[1].start, slice[1].count,
                   [&](const Slice& box) { boxes.push_back(box); });
        if (boxes.size() != 1)
            fail(Tr::tr("These columns are not one block of an item of shape %1. Choose fewer, or all."),
                 *m_frame.tabledItem);
        boxes[0].insert(boxes[0].begin(), slice[0]);
        return boxes[0];
    }

    void setCells(const QRect& cells, const QStringList& words)
    {
        if (m_cells.file)
            m_cells.file->apply(
                edit::SetValues{m_frame.editKey, sliceOf(cells), words, m_frame.showsRealValues});
    }

    void pasteCells()
    {
        const std::vector<QStringList> rows =
            cellsOfText(QGuiApplication::clipboard()->text(),
                        isNumeric(m_frame.tensor.type) || !m_frame.origin.fields.empty());
        QRect cells = selectedCells();
        if (rows.empty() || cells.isEmpty())
            return;
        const QSize size(int(rows[0].size()), int(rows.size()));
        if (size != QSize(1, 1))
            cells.setSize(size);
        if (!QRect(0, 0, m_model->columnCount(), m_model->rowCount()).contains(cells))
            fail(Tr::tr("A block of %1 rows and %2 columns does not fit from this cell on."), size.height(),
                 size.width());
        const bool isTransposed =
            m_projection.columnAxis >= 0 && m_projection.columnAxis < m_projection.rowAxis;
        QStringList words;
        for (int i = 0; i < size.width() * size.height(); ++i)
            words << (isTransposed ? rows[i % size.height()][i / size.height()]
                                   : rows[i / size.width()][i % size.width()]);
        setCells(cells, words);
    }

    void fillCells()
    {
        if (!selectedCells().isEmpty())
            EditDialog::ask(this, m_workspace, m_workspace.selection().document, Tr::tr("Fill the selection"),
                            {{Tr::tr("Value"), "0"}},
                            [key = m_frame.editKey, slice = sliceOf(selectedCells()),
                             real = m_frame.showsRealValues](const QStringList& texts) {
                                return edit::SetValues{key, slice, texts, real};
                            });
    }

    void scaleCells()
    {
        if (!selectedCells().isEmpty())
            EditDialog::ask(
                this, m_workspace, m_workspace.selection().document, Tr::tr("Scale the selection"),
                {{Tr::tr("Factor"), "1"}},
                [key = m_frame.editKey, slice = sliceOf(selectedCells())](const QStringList& texts) {
                    return edit::ScaleValues{key, slice,
                                             parseValues(ElementType::Float64, {}, texts).as<double>()[0]};
                });
    }

    /// Typing must not go on into another tensor, item or plane.
    void giveUpTypingIfMoved()
    {
        const Cells cells{m_workspace.selectedFile(), m_frame.editKey, m_frame.item, m_frame.tensor.shape};
        const Cells earlier = std::exchange(m_cells, cells);
        auto* line = qobject_cast<QLineEdit*>(m_view->indexWidget(m_view->currentIndex()));
        if (!line || !line->isModified() ||
            (earlier.file == cells.file && earlier.key == cells.key && earlier.item == cells.item &&
             earlier.shape == cells.shape && m_projection == m_frame.projection))
            return;
        Q_EMIT m_workspace.failed(formatted(
            Tr::tr("\"%1\" was not entered, since the view changed while you typed."), line->text()));
        Q_EMIT m_tint->closeEditor(line, QAbstractItemDelegate::RevertModelCache);
    }

    void refresh() override
    {
        giveUpTypingIfMoved();
        m_model->setEditable(!m_frame.editKey.isEmpty());
        for (QAction* action : m_editActions)
            action->setVisible(!m_frame.editKey.isEmpty());
        const std::optional<Statistics>& statistics = m_frame.statistics;
        m_tint->largest = statistics && statistics->min < statistics->max
                              ? std::max(std::abs(statistics->min), std::abs(statistics->max))
                              : 0;
        m_view->viewport()->update();
        m_hex->setVisible(m_frame.origin.fields.empty());
        m_hex->setChecked(m_hex->isChecked() && m_frame.origin.fields.empty());
        m_goTo->setVisible(m_frame.tensor.count() > 16);
        if (m_shown == m_frame.tensor.source && m_projection == m_frame.projection)
            return;
        m_shown = m_frame.tensor.source;
        m_projection = m_frame.projection;
        const Tensor matrix = m_projection.matrixOf(m_frame.tensor);
        m_model->setNumberColumns(numberColumns());
        m_model->setMatrix(matrix, columnTitles());

        sizeColumns();
        const bool isPaged = std::ranges::max(matrix.shape) > TensorTableModel::pageSize;
        m_goTo->setToolTip(isPaged ? formatted(Tr::tr("The table shows %1 rows and columns at a time. Type a "
                                                      "row and a column to go to any other."),
                                               TensorTableModel::pageSize)
                                   : Tr::tr("Type an index, or a row and a column, and press Enter"));
        if (isPaged)
            Q_EMIT pointed(formatted(Tr::tr("%1 rows and columns at a time"), TensorTableModel::pageSize));
    }

    QStringList columnTitles() const
    {
        constexpr std::int64_t mostTitles = 4096;
        if (m_frame.isSliced || m_frame.feed || m_frame.tensor.shape.size() != 2 ||
            m_projection.columnAxis != 1 || m_frame.tensor.shape[1] > mostTitles)
            return {};
        return m_frame.tabledItem ? elementNames({}, *m_frame.tabledItem)
                                  : fieldOf<QString>(m_frame.entry->attributes, columnsAttribute).split(", ");
    }

    std::vector<bool> numberColumns() const
    {
        std::vector<bool> holdNumbers;
        if (m_frame.isSliced || m_projection.columnAxis != 1)
            return holdNumbers;
        for (const EntryPtr& field : m_frame.origin.fields)
            holdNumbers.insert(holdNumbers.end(), field->tensor.count() / field->tensor.shape[0],
                               isNumeric(field->tensor.type));
        return holdNumbers;
    }

    void sizeColumns()
    {
        const ElementType type = m_frame.tensor.type;
        const std::int64_t size = elementSize(type);
        const std::int64_t characters = size == 0            ? (m_frame.origin.fields.empty() ? 36 : 16)
                                        : m_hex->isChecked() ? 2 * size + 6
                                        : kindOf(type) == TypeKind::Float
                                            ? std::max<std::int64_t>(13, 3 * size)
                                            : 3 * size + 3;
        QHeaderView* header = m_view->horizontalHeader();
        header->setStretchLastSection(size == 0 && m_frame.origin.fields.empty());
        header->setDefaultSectionSize(fontMetrics().horizontalAdvance('0') * int(characters) + 8);
        header->setVisible(m_projection.columnAxis >= 0);
        m_view->verticalHeader()->setVisible(m_projection.rowAxis >= 0);
    }

    bool reveal(const Shape& index) override
    {
        const auto along = [&](int axis) { return axis < 0 ? 0 : index[axis]; };
        const QModelIndex cell =
            m_model->showElement(along(m_projection.rowAxis), along(m_projection.columnAxis));
        m_view->setCurrentIndex(cell);
        m_view->scrollTo(cell, QAbstractItemView::PositionAtCenter);
        return true;
    }

    void goToCell()
    {
        const Shape& shape = m_frame.tensor.shape;
        Shape typed;
        bool areNumbers = true;
        for (const QString& word :
             m_goTo->text().split(QRegularExpression(R"([\s,;x×\[\]()]+)"), Qt::SkipEmptyParts))
            typed.push_back(areNumbers ? word.toLongLong(&areNumbers) : 0);
        if (typed.empty())
            return;
        Shape index = typed.size() == shape.size() || typed.size() > 2
                          ? typed
                          : m_projection.indexOf(typed[0], typed.size() > 1 ? typed[1] : 0);
        for (std::size_t axis = 0; axis < std::min(index.size(), shape.size()); ++axis)
            index[axis] += index[axis] < 0 ? shape[axis] : 0;
        if (!areNumbers || !std::ranges::equal(index, shape, [](std::int64_t at, std::int64_t size) {
                return at >= 0 && at < size;
            }))
            return Q_EMIT pointed(
                formatted(Tr::tr("The shape %1 has no element %2."), shape, m_goTo->text().trimmed()));
        Q_EMIT elementChosen(index);
        m_view->setFocus();
    }

    void describeCell()
    {
        if (const QModelIndex cell = m_view->currentIndex(); cell.isValid() && isVisible())
            Q_EMIT pointed(toText(m_projection.indexOf(m_model->firstRow() + cell.row(),
                                                       m_model->firstColumn() + cell.column())) +
                           " = " + cell.data().toString());
    }

    void copyCells()
    {
        const QRect cells = selectedCells();
        if (cells.isEmpty())
            return;
        if (std::int64_t(cells.width()) * cells.height() > maxCopiedCells)
            return Q_EMIT pointed(Tr::tr("That is too much for the clipboard. Save the values instead."));
        const Slice slice{{m_model->firstRow() + cells.top(), cells.height(), 1},
                          {m_model->firstColumn() + cells.left(), cells.width(), 1}};
        load([matrix = m_model->matrix(), slice,
              hex = m_hex->isChecked()](const Progress&) { return cellsAsText(matrix.read(slice), hex); },
             [](const QString& text) { QGuiApplication::clipboard()->setText(text); });
    }

    struct Cells {
        OpenFilePtr file;
        QString key;
        std::int64_t item = 0;
        Shape shape;
    };

    Workspace& m_workspace;
    Cells m_cells;
    QList<QAction*> m_editActions;
    QTableView* m_view = new QTableView;
    TensorTableModel* m_model = new TensorTableModel(this);
    TintDelegate* m_tint = new TintDelegate(this);
    QCheckBox* m_hex = new QCheckBox(Tr::tr("Hex"));
    QLineEdit* m_goTo = lineEdit(Tr::tr("Go to a cell"), Tr::tr("Go to index"), {});
    SourcePtr m_shown;
    Projection m_projection;
};

} // namespace

TensorPage* makeTablePage(Workspace& workspace)
{
    return new TablePage(workspace);
}

} // namespace netloupe
