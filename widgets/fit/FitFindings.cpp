#include "widgets/fit/FitFindings.h"

#include "model/fit/FitVerdict.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/common/WrappingRows.h"

#include <QHeaderView>

namespace netloupe {
namespace {

/// More rows than this help no one; the graph marks all nodes.
constexpr std::size_t maxFitRows = 300;

/// Converters put a long path before a name's telling end.
QString endOfName(const QString& name)
{
    constexpr qsizetype kept = 40;
    return name.size() > kept ? "…" + name.right(kept) : name;
}

/// The operator, and which of its operands is meant.
QString subjectOf(const Node& node, int value)
{
    if (value == noValue)
        return node.op->name.left(80);
    const qsizetype position = std::ranges::find(node.inputs, value) - node.inputs.begin();
    return node.op->name.left(80) + ", " +
           (position == std::ssize(node.inputs)
                ? Tr::tr("output")
                : node.op->inputNames.value(position, formatted(Tr::tr("input %1"), position)));
}

} // namespace

FitFindings::FitFindings(QWidget* parent) : QTreeWidget(parent)
{
    setObjectName("fitFindings");
    setAccessibleName(Tr::tr("What was found"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(14);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setVerticalScrollMode(ScrollPerPixel);
    wrapRowsOf(*this);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const auto found = m_places.find(item); found != m_places.end())
            Q_EMIT chosen(found->second);
    });
}

QTreeWidgetItem* FitFindings::addRow(QTreeWidgetItem* parent, const QString& text, const QString& figure,
                                     const Place& place)
{
    auto* item = new QTreeWidgetItem(parent ? parent : invisibleRootItem(), {text, figure});
    item->setTextAlignment(1, Qt::Alignment(Qt::AlignRight | Qt::AlignVCenter));
    if (place.graph >= 0)
        m_places[item] = place;
    if (place.graph >= 0 && parent)
        m_rows.try_emplace(place, item);
    return item;
}

void FitFindings::addRefusals(const Fit& fit)
{
    std::vector<RefusedNode> refused = fit.nodes.refused;
    std::ranges::stable_partition(refused, [](const RefusedNode& each) { return each.why.isFatal; });
    QHash<QString, std::pair<QTreeWidgetItem*, int>> groups;
    for (const auto& [node, why] : refused) {
        const QString text =
            subjectOf(fit.document->graphAt(node).nodes[node.node], why.value) + ": " + why.rule;
        if (!groups.contains(text) && std::size_t(groups.size()) >= maxFitRows)
            continue;
        auto& [group, count] = groups[text];
        if (!group) {
            group = addRow(nullptr, text, {}, node);
            addRow(nullptr, "→ " + why.mend)->setFlags(Qt::NoItemFlags);
            group->setIcon(0, why.isFatal ? themedIcon("error", &Theme::error)
                                          : themedIcon("warning", &Theme::warning));
            group->setToolTip(0, why.isFatal ? Tr::tr("cannot run") : Tr::tr("CPU: breaks a rule"));
        }
        group->setText(1, Tr::tr("%n node(s)", nullptr, ++count));
        if (std::size_t(count) <= maxFitRows)
            addRow(group,
                   nodeText(fit, node) +
                       (why.value == noValue
                            ? QString()
                            : ": " + endOfName(fit.document->graphAt(node).values[why.value].key)),
                   {}, node);
        else
            m_rows.try_emplace(node, group);
    }
    if (const auto stranded = int(fit.nodes.count(Assignment::Stranded)); stranded > 0)
        addRow(nullptr, fit.nodes.strandedReason, Tr::tr("%n node(s)", nullptr, stranded))
            ->setIcon(0, themedIcon("warning", &Theme::warning));
}

void FitFindings::addMemory(const Fit& fit)
{
    const auto estimated = [](std::int64_t bytes) { return "≈ " + bytesText(bytes); };
    const Place& peak = fit.arena.steps[fit.arena.peakStep()];
    QTreeWidgetItem* planned =
        addRow(nullptr,
               formatted(!fit.isPlanExact     ? Tr::tr("Tensors (an estimate), with the peak at %1")
                         : fit.hasOfflinePlan ? Tr::tr("Tensors by the offline plan, with the peak at %1")
                                              : Tr::tr("Tensors and scratch, with the peak at %1"),
                         nodeText(fit, peak)),
               fit.isPlanExact ? bytesText(fit.arena.bytes()) : estimated(fit.arena.bytes()),
               peak.node < 0 ? Place() : peak);
    planned->setToolTip(1, toText(fit.arena.bytes()));
    const std::vector<const ArenaBlock*> blocks = blocksAtPeak(fit.arena);
    for (const ArenaBlock* block : std::span(blocks).first(std::min(blocks.size(), maxFitRows)))
        addRow(planned, endOfName(nameOf(fit, *block)), bytesText(block->bytes), block->place)
            ->setToolTip(0, plainToolTip(nameOf(fit, *block).right(400)));
    if (const std::int64_t gaps = fit.arena.bytes() - fit.arena.liveBytes()[fit.arena.peakStep() + 1];
        gaps > 0)
        addRow(planned, Tr::tr("gaps that the planner leaves"), bytesText(gaps));
    planned->setExpanded(blocks.size() <= 8);
    addRow(nullptr,
           isMicrocontroller(fit.target)
               ? Tr::tr("Persistent (an estimate): kernels' state, variables and bookkeeping")
               : Tr::tr("Persistent (an estimate): variables and packed weights"),
           estimated(fit.persistentBytes));
    for (const QString& note :
         fit.notes + QStringList{formatted(Tr::tr("The rules are those of %1."), fit.source())})
        addRow(nullptr, note)->setFlags(Qt::NoItemFlags);
}

void FitFindings::showFit(const FitPtr& fit)
{
    m_rows.clear();
    m_places.clear();
    clear();
    if (fit) {
        addRefusals(*fit);
        addMemory(*fit);
    }
}

void FitFindings::mark(const Place& place)
{
    if (const auto current = m_places.find(currentItem());
        current != m_places.end() && current->second == place)
        return;
    const auto found = m_rows.find(place);
    QTreeWidgetItem* row = found == m_rows.end() ? nullptr : found->second;
    // The rule and its mend are in the group's row.
    const QSignalBlocker quiet(this);
    setCurrentItem(row && row->parent() && !row->parent()->isExpanded() ? row->parent() : row);
}

} // namespace netloupe
