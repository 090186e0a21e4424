#include "widgets/quantize/NodeTypes.h"

#include "model/core/Text.h"
#include "model/quantize/QuantizeText.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QHeaderView>

namespace netloupe {
namespace {

enum NodeTypeColumn : std::uint8_t {
    NodeNameColumn,
    NodeOperatorColumn,
    AloneColumn,
    StoredTypeColumn,
    WideColumn,
    FloatColumn,
    ReasonColumn
};

/// Sorts by the figure in its column, and else in the order of execution.
class NodeTypeItem final : public QTreeWidgetItem {
public:
    NodeTypeItem(QTreeWidget* tree, const QStringList& texts, int position, double sqnr)
        : QTreeWidgetItem(tree, texts), m_position(position), m_sqnr(std::isnan(sqnr) ? HUGE_VAL : sqnr)
    {
    }

    bool operator<(const QTreeWidgetItem& item) const override
    {
        const auto& other = static_cast<const NodeTypeItem&>(item);
        const int column = treeWidget()->sortColumn();
        return column == AloneColumn      ? m_sqnr < other.m_sqnr
               : column == NodeNameColumn ? m_position < other.m_position
                                          : QTreeWidgetItem::operator<(item);
    }

private:
    int m_position;
    double m_sqnr;
};

} // namespace

NodeTypes::NodeTypes()
{
    setAccessibleName(Tr::tr("Nodes"));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideRight);
    setStyleSheet("QTreeView::item { padding: 2px 6px 2px 3px; }");
    setSelectionBehavior(SelectItems);
    setHeaderLabels({Tr::tr("Node"),
                     Tr::tr("Operator"),
                     Tr::tr("SQNR alone"),
                     Tr::tr("Type"),
                     Tr::tr("16 bits"),
                     Tr::tr("Float"),
                     {}});
    headerItem()->setToolTip(
        AloneColumn,
        Tr::tr(
            "Of the outputs before any softmax, if only this node were quantised. The lowest costs most."));
    headerItem()->setToolTip(WideColumn,
                             Tr::tr("Keeps its output in 16 bits, for the nodes that read it too"));
    headerItem()->setToolTip(FloatColumn, Tr::tr("Keeps its weights and its arithmetic in float"));
    setSortingEnabled(true);
    sortByColumn(AloneColumn, Qt::AscendingOrder);
    connect(this, &QTreeWidget::itemChanged, this, &NodeTypes::follow);
}

void NodeTypes::showResult(const QuantizeResult& result, const QuantizeRecipe& recipe)
{
    const QSignalBlocker quiet(this);
    m_kept = result.kept;
    clear();
    setSortingEnabled(false);
    for (const QuantizeResult::NodeRow& row : result.nodes) {
        auto* item = new NodeTypeItem(
            this, {row.node, row.op, decibelText(row.sqnrAlone), toText(row.type), {}, {}, row.reason},
            topLevelItemCount(), row.sqnrAlone);
        item->setToolTip(NodeNameColumn, plainToolTip(row.node));
        item->setToolTip(ReasonColumn, plainToolTip(row.reason));
        item->setTextAlignment(AloneColumn, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(ReasonColumn, theme().muted);
        for (const auto& [column, type] :
             {std::pair(WideColumn, ElementType::Int16), std::pair(FloatColumn, ElementType::Float32)}) {
            if (row.canBeQuantized)
                item->setCheckState(column, std::ranges::count(m_kept, KeptNode{row.node, type}) > 0
                                                ? Qt::Checked
                                                : Qt::Unchecked);
        }
    }
    setSortingEnabled(true);
    setColumnHidden(AloneColumn, !recipe.needsSamples());
    setColumnHidden(WideColumn, recipe.activations != ElementType::Int8);
    for (int column = 0; column < ReasonColumn; ++column)
        resizeColumnToContents(column);
    setColumnWidth(NodeNameColumn, std::clamp(columnWidth(NodeNameColumn), 6 * fontMetrics().height(),
                                              13 * fontMetrics().height()));
}

void NodeTypes::follow(QTreeWidgetItem* item, int column)
{
    const QString node = item->text(NodeNameColumn);
    std::vector<KeptNode> kept = m_kept;
    std::erase_if(kept, [&](const KeptNode& each) { return each.node == node; });
    if (item->checkState(column) == Qt::Checked)
        kept.push_back({node, column == WideColumn ? ElementType::Int16 : ElementType::Float32});
    Q_EMIT keptChanged(kept);
}

} // namespace netloupe
