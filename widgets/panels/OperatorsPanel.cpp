#include "widgets/panels/OperatorsPanel.h"

#include "model/core/Error.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ExplorerTree.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/common/Theme.h"
#include "widgets/edit/SelectionMenu.h"
#include "widgets/graph/GraphPanel.h"
#include "widgets/tensor/Plot.h"

#include <QComboBox>
#include <QEvent>
#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QStackedLayout>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>

#include "model/plot/CostColouring.h"
#include <cmath>

namespace netloupe {
namespace {

constexpr int operatorDigits = 19;

/// A bar under each figure, as long as its share.
class ShareDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem plain = option;
        plain.state &= ~QStyle::State_HasFocus;
        plain.textElideMode = Qt::ElideMiddle;
        QStyledItemDelegate::paint(painter, plain, index);
        const int length = int(index.data(CostTableModel::ShareRole).toDouble() * (option.rect.width() - 10));
        painter->fillRect(option.rect.right() - 2 - length, option.rect.bottom() - 2, length, 2,
                          theme().series(0));
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == CostTable::Name)
            option->text = distinctText(index, option->fontMetrics, option->rect.width() - 10);
    }
};

} // namespace

OperatorsPanel::OperatorsPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_model(new CostTableModel(this)), m_view(new QTableView),
      m_memory(new Plot), m_summary(new ElidedLabel("muted")), m_peak(new ElidedLabel("muted")),
      m_grouping(comboBox(Tr::tr("What a row stands for"), {Tr::tr("Each node"), Tr::tr("Each operator")},
                          [this] {
                              m_view->sortByColumn(CostTable::Number, m_grouping->currentIndex() == 1
                                                                          ? Qt::DescendingOrder
                                                                          : Qt::AscendingOrder);
                              m_model->setTable(m_table, m_grouping->currentIndex() == 1);
                          })),
      m_colourBy(comboBox(Tr::tr("Colour the graph by a column"), {}, [this] { colourGraph(); }))
{
    m_colourBy->addItem(Tr::tr("Colour the graph by…"), -1);
    for (int column = 0; column < CostTable::ColumnCount; ++column) {
        if (column != CostTable::Name)
            m_colourBy->addItem(formatted(Tr::tr("Colour by %1"), columnTitle(CostTable::Column(column))),
                                column);
    }
    m_summary->setObjectName("costSummary");
    m_peak->setObjectName("memoryPeak");
    m_tools =
        frame(row({Stretch(), m_grouping, m_colourBy,
                   wordButton(Tr::tr("Save…"), Tr::tr("Save the table as CSV"), [this] { saveTable(); })}));
    buildTable();
    buildPlot();
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    splitter->addWidget(m_view);
    splitter->addWidget(m_memory);
    splitter->setSizes({8100, 1900});
    QLabel* hint = wrappedLabel(Tr::tr("Select a model to see what its operators cost."), "muted");
    hint->setObjectName("costHint");
    hint->setAlignment(Qt::AlignCenter);
    m_pages = new QStackedLayout(this);
    m_pages->addWidget(
        frame(column({splitter, frame(row({m_summary, Stretch(), m_peak}, 16), "footer", {10, 4, 10, 4})})));
    m_pages->addWidget(frame(column({hint}), "page"));

    connect(&workspace, &Workspace::selectionChanged, this, &OperatorsPanel::followSelection);
    connect(&workspace, &Workspace::runChanged, this, &OperatorsPanel::followSelection);
    connect(&workspace, &Workspace::shapesInferred, this, &OperatorsPanel::followSelection);
    connect(&workspace, &Workspace::colouringChanged, this, [this](const OpenFile* file) {
        // Another panel has taken over, or the user has closed the legend.
        const NodeColouring* colouring = file->colouring().get();
        if (colouring == m_colouring.second.get() || (!colouring && m_colouring.first != file))
            return;
        m_colourJob.cancel();
        m_colourBy->setCurrentIndex(0);
        if (const OpenFilePtr own = std::exchange(m_colouring, {}).first; own && own != file)
            own->setColouring(nullptr);
    });
}

void OperatorsPanel::buildTable()
{
    m_view->setModel(m_model);
    m_view->setItemDelegate(new ShareDelegate(this));
    m_view->setAccessibleName(Tr::tr("Operators"));
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->viewport()->installEventFilter(this);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setMinimumSectionSize(10);
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView* header = m_view->horizontalHeader();
    const int digit = fontMetrics().horizontalAdvance('0');
    header->setMinimumSectionSize(digit * 7);
    for (int column = 0; column < CostTable::ColumnCount; ++column)
        header->resizeSection(
            column, std::max(fontMetrics().horizontalAdvance(columnTitle(CostTable::Column(column))) + 24,
                             digit * (column == CostTable::Operator ? operatorDigits
                                      : column == CostTable::Number ? 7
                                                                    : 9)));
    header->setHighlightSections(false);
    header->setSortIndicator(CostTable::Number, Qt::AscendingOrder);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->setSortingEnabled(true);
    connect(header, &QWidget::customContextMenuRequested, this, [this, header](QPoint position) {
        const int column = header->logicalIndexAt(position);
        QMenu menu(this);
        menu.addAction(Tr::tr("Colour the graph by this column"), [&] {
            m_colourBy->setCurrentIndex(
                m_colourBy->findData(column == CostTable::Name ? CostTable::Operator : column));
            colourGraph();
        });
        menu.exec(header->mapToGlobal(position));
    });
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        if (const int row = m_view->rowAt(position.y()); row >= 0 && !m_model->rows().byOperator)
            showSelectionMenu(this, m_workspace, {m_model->rows().table->document, m_model->nodeAt(row)},
                              m_view->viewport()->mapToGlobal(position));
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, &OperatorsPanel::arrangeColumns);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty() && !m_isMarking)
                    m_workspace.select(
                        {m_model->rows().table->document, m_model->nodeAt(selected.front().top())});
            });
}

void OperatorsPanel::buildPlot()
{
    const auto nodeAt = [this](QPointF position) {
        return int(std::clamp<double>(std::round(position.x()), 0, double(m_table->nodes.size()) - 1));
    };
    m_memory->setAccessibleName(Tr::tr("Activation memory"));
    connect(m_memory, &Plot::viewChanged, this, &OperatorsPanel::drawMemory);
    connect(m_memory, &Plot::clicked, this, [=, this](QPointF position) {
        if (m_table)
            m_workspace.select(
                {m_table->document, {m_table->graph.model, m_table->graph.graph, nodeAt(position)}});
    });
    const auto describe = [this](const QString& pattern, int node) {
        const CostTable::Row& row = m_table->nodes[node];
        m_peak->setFullText(formatted(pattern, m_table->textOf(row, CostTable::LiveBytes),
                                      m_table->textOf(row, CostTable::Operator), node));
    };
    connect(m_memory, &Plot::pointed, this, [=, this](QPointF position) {
        if (m_table)
            describe(Tr::tr("%1 at %2 #%3"), nodeAt(position));
    });
    const auto describePeak = [=, this] {
        if (m_table)
            describe(Tr::tr("Peak memory %1 at %2 #%3"), m_table->peakNode);
        else
            m_peak->setFullText({});
    };
    connect(m_memory, &Plot::pointerLeft, this, describePeak);
    connect(m_model, &QAbstractItemModel::modelReset, this, describePeak);
}

void OperatorsPanel::showEvent(QShowEvent*)
{
    followSelection();
}

void OperatorsPanel::followSelection()
{
    const DocumentPtr document = m_workspace.selection().document;
    const std::optional<Place> graph = GraphPanel::graphFor(m_workspace.selection());
    const bool isWanted = graph && graph->model >= 0 && !document->graphAt(*graph).nodes.empty() &&
                          (isVisible() || m_colourBy->currentIndex() > 0);
    const auto subject =
        isWanted ? std::tuple(m_workspace.withInferredShapes(document), *graph, m_workspace.runOf(document))
                 : decltype(m_subject)();
    if (std::exchange(m_subject, subject) == subject && isWanted)
        return markSelection();
    m_tableJob.cancel();
    if (!isWanted)
        return showTable(nullptr);
    m_tableJob.start(
        [subject, document](const Progress& progress) {
            const auto& [described, place, run] = subject;
            CostTable table = costTableOf(described, place, run.get(), progress);
            table.document = document;
            return std::make_shared<const CostTable>(std::move(table));
        },
        [this](std::shared_ptr<const CostTable> table) { showTable(std::move(table)); },
        [this](const QString& message) { Q_EMIT m_workspace.failed(message); });
}

void OperatorsPanel::showTable(std::shared_ptr<const CostTable> table)
{
    m_table = std::move(table);
    m_model->setTable(m_table, m_grouping->currentIndex() == 1);
    m_tools->setEnabled(m_table != nullptr);
    m_pages->setCurrentIndex(m_table ? 0 : 1);
    if (!m_table)
        return;
    const auto total = [&](CostTable::Column column) { return m_table->textOf(m_table->total, column); };
    QStringList parts{
        formatted(Tr::tr("%1 parameters in %2"), total(CostTable::Parameters), total(CostTable::WeightBytes)),
        formatted(Tr::tr("%1 MACs"), total(CostTable::Macs)),
        m_table->total.figures[CostTable::Nanoseconds] > 0 ? total(CostTable::Nanoseconds)
                                                           : Tr::tr("run it for times")};
    if (m_table->unknownSizes > 0)
        parts << formatted(Tr::tr("sizes unknown: %1"), m_table->unknownSizes);
    m_summary->setFullText(parts.join("  ·  "));
    m_memory->setExtent({-0.5, double(m_table->nodes.size()) - 0.5});
    drawMemory();
    colourGraph();
}

void OperatorsPanel::fitNameColumn()
{
    QHeaderView* header = m_view->horizontalHeader();
    const int column = m_model->rows().byOperator ? CostTable::Operator : CostTable::Name;
    const int digit = fontMetrics().horizontalAdvance('0');
    header->resizeSection(CostTable::Operator, m_operatorWidth);
    const int room = m_view->viewport()->width() - header->length() + header->sectionSize(column);
    // Where the window is narrow, the table scrolls rather than hide the names.
    header->resizeSection(column, std::max(room, digit * 15));
}

bool OperatorsPanel::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitNameColumn();
    return false;
}

void OperatorsPanel::arrangeColumns()
{
    const CostTableModel::Rows& rows = m_model->rows();
    QHeaderView* header = m_view->horizontalHeader();
    for (int column = 0; column < CostTable::ColumnCount; ++column)
        m_view->setColumnHidden(column,
                                !rows.table || (column == CostTable::Name && rows.byOperator) ||
                                    (column == CostTable::Nanoseconds && rows.largest.figures[column] == 0));
    int widest = fontMetrics().horizontalAdvance(columnTitle(CostTable::Operator)) + 12;
    for (std::size_t i = 0; rows.table && i < rows.table->operators.size(); ++i)
        widest = std::max(widest, fontMetrics().horizontalAdvance(
                                      rows.table->textOf(rows.table->operators[i], CostTable::Operator)));
    m_operatorWidth = std::min(widest + 12, fontMetrics().horizontalAdvance('0') * operatorDigits);
    fitNameColumn();
    m_view->doItemsLayout(); // Until then it cannot scroll to the selection.
    markSelection();
    // After sorting, it is the first rows that are of interest.
    if (header->sortIndicatorSection() != CostTable::Number)
        m_view->scrollToTop();
}

void OperatorsPanel::markSelection()
{
    const Selection& selection = m_workspace.selection();
    const CostTable* table = m_model->rows().table.get();
    const bool isListed = table && table->document == selection.document && selection.place.node >= 0 &&
                          table->graph == Place{selection.place.model, selection.place.graph};
    const QScopedValueRollback marking(m_isMarking, true);
    m_view->setCurrentIndex(isListed ? m_model->index(m_model->rowOf(selection.place.node), 0)
                                     : QModelIndex());
    m_memory->setCursorLine(isListed ? std::optional<double>(selection.place.node) : std::nullopt);
}

void OperatorsPanel::drawMemory()
{
    if (!m_table)
        return;
    const bool isLarge = m_table->total.figures[CostTable::LiveBytes] >= 1 << 20;
    m_memory->setAxisLabels(Tr::tr("order of execution"),
                            isLarge ? Tr::tr("activations, MiB") : Tr::tr("activations, KiB"));
    m_memoryJob.start(
        [table = m_table, inView = m_memory->visibleX(),
         unit = isLarge ? 0x1p20 : 0x1p10](const Progress& progress) {
            std::vector<double> heights;
            heights.reserve(table->nodes.size());
            for (const CostTable::Row& row : table->nodes)
                heights.push_back(double(row.figures[CostTable::LiveBytes]) / unit);
            const std::int64_t count = std::ssize(heights);
            const std::int64_t first = std::clamp<std::int64_t>(std::llround(inView.low) - 1, 0, count - 1);
            return sampleCurve(Tensor::fromArray(Array::of({count}, heights)), first,
                               std::clamp<std::int64_t>(std::llround(inView.high) + 2, first + 1, count) -
                                   first,
                               400, progress);
        },
        [this](Curve curve) { m_memory->showSeries({{.curve = std::move(curve), .isFilled = true}}); },
        [this](const QString& message) { Q_EMIT m_workspace.failed(message); });
}

void OperatorsPanel::colourGraph()
{
    const auto give = [this](const DocumentPtr& document, const NodeColouringPtr& colouring) {
        OpenFile* file = m_workspace.fileOf(document);
        if (const OpenFilePtr before = std::exchange(m_colouring, {file, colouring}).first;
            before && before != file)
            before->setColouring(nullptr);
        if (file && file->document() == document)
            file->setColouring(colouring);
    };
    const int column = m_colourBy->currentData().toInt();
    m_colourJob.cancel();
    if (column < 0 || !m_table)
        return give(nullptr, nullptr);
    if (column == CostTable::Nanoseconds && m_table->total.figures[column] == 0)
        Q_EMIT m_workspace.informed(Tr::tr("Run the model to see the times."));
    m_colourJob.start(
        [table = m_table, column](const Progress&) {
            return std::make_shared<const NodeColouring>(colouringBy(*table, CostTable::Column(column)));
        },
        [give, document = m_table->document](const NodeColouringPtr& colouring) {
            give(document, colouring);
        },
        [this](const QString& message) { Q_EMIT m_workspace.failed(message); });
}

void OperatorsPanel::saveTable()
{
    const CostTableModel::Rows rows = m_model->rows();
    const QString path =
        rows.table ? askSavePath(this, Tr::tr("Save the table"), "operators", {Tr::tr("CSV table (*.csv)")})
                   : QString();
    if (!path.isEmpty())
        saveBytesTo(m_workspace, path,
                    [rows] { return memoryBytes(costCsv(*rows.table, rows.byOperator, rows.order)); });
}

} // namespace netloupe
