#include "widgets/compare/FindingsView.h"

#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/compare/Colourings.h"
#include "widgets/compare/CompareDialog.h"
#include "widgets/compare/ResultTable.h"
#include "widgets/tensor/Plot.h"

#include <QAction>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

#include "model/compare/Verdict.h"
#include "model/edit/EditText.h"
#include "widgets/compare/ItemsView.h"
#include "widgets/edit/RangeDialog.h"
#include <cmath>

namespace netloupe {
namespace {

enum FindingsTab : std::uint8_t { PlotTab, ItemsTab, UnpairedTab };

/// The tensor of a side to suggest as the partner of one with this shape: `chosen` if it fits, else one that
/// is still unpaired, else any.
QString fittingKey(const Comparison& comparison, int side, const Shape& shape, const QString& chosen)
{
    const ComparedSide& own = comparison.sideAt(side);
    std::vector<int> candidates = comparison.unpaired(side);
    candidates.insert(candidates.begin(), own.memberNamed(chosen));
    for (const TensorPair& pair : comparison.pairs)
        candidates.push_back(side == 0 ? pair.a : pair.b);
    const auto found = std::ranges::find_if(candidates, [&](int member) {
        return member >= 0 && arePermutations(own.members[member].tensor.shape, shape);
    });
    return found == candidates.end() ? chosen : own.members[*found].key;
}

/// The side whose nodes the table names.
int describedSide(const Findings& findings)
{
    return findings.comparison.a.kind == ComparedSide::Kind::Tensors ? 1 : 0;
}

/// For each row the number of the node that computes it, or -1. Empty unless they are of one graph and rise.
std::vector<int> risingNodeNumbers(const Findings& findings)
{
    const int side = describedSide(findings);
    const ComparedSide& described = findings.comparison.sideAt(side);
    if (described.kind == ComparedSide::Kind::Tensors || described.kind == ComparedSide::Kind::Weights ||
        described.document->models.size() > 1)
        return {};
    std::vector<int> numbers;
    numbers.reserve(findings.rows.size());
    for (const int row : findings.rows)
        numbers.push_back(findings.memberOf(row, side).node.node);
    return std::ranges::is_sorted(numbers) ? numbers : std::vector<int>();
}

} // namespace

FindingsView::FindingsView(CompareSession& session, QWidget* parent)
    : QSplitter(parent), m_session(session), m_table(new ResultTable(Tr::tr("Compared tensors"))),
      m_tabs(new QTabBar), m_pages(new QStackedWidget), m_plot(new Plot), m_items(new ItemsView(session)),
      m_unpaired(new ResultTable(Tr::tr("Unpaired tensors")))
{
    m_plot->setObjectName("errorPlot");
    m_plot->setAccessibleName(Tr::tr("Plot"));
    m_unpaired->setEmptyText(Tr::tr("Every tensor has a partner."));
    m_tabs->setObjectName("findingsTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setProperty("role", "plain");
    m_tabs->setStyleSheet("QTabBar::tab { padding: 2px 8px 1px 8px; }");
    for (const QString& title : {Tr::tr("Plot"), Tr::tr("Worst items"), QString()})
        m_tabs->addTab(title);
    m_pages->addWidget(m_plot);
    m_pages->addWidget(m_items);
    m_pages->addWidget(
        frame(column({m_unpaired, row({pushButton(
                                           Tr::tr("Pair by hand…"), [this] { pairByHand(); }, "link"),
                                       Stretch()})}),
              "page"));
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addWidget(m_table);
    addWidget(frame(column({frame(row({m_tabs, Stretch()}), "bar"), m_pages})));
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setSizes({6300, 3700});
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addAction(Tr::tr("Pair by hand…"), this, &FindingsView::pairByHand);
    m_setRange = m_table->addAction(Tr::tr("Set the range") + "…", this, [this] {
        if (const auto range = selectedRange())
            askForRange(this, m_session.workspace(), {range->first}, range->second);
    });

    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_table, &ResultTable::chosen, &session, &CompareSession::selectRow);
    connect(m_plot, &Plot::clicked, this, [this](QPointF position) {
        if (m_findings)
            m_session.selectRow(std::ranges::min(
                m_findings->rows, {}, [&](int row) { return std::abs(positionOf(row) - position.x()); }));
    });
    connect(m_unpaired, &ResultTable::chosen, this, [this](int row) {
        const auto [side, index] = m_unpairedMembers[row];
        const ComparedSide::Member& member = m_findings->comparison.sideAt(side).members[index];
        (side == 0 ? m_suggestedPair.first : m_suggestedPair.second) = member.key;
        QString& other = side == 0 ? m_suggestedPair.second : m_suggestedPair.first;
        other = fittingKey(m_findings->comparison, 1 - side, member.tensor.shape, other);
        m_session.selectMember(side, member);
    });
}

void FindingsView::pairByHand()
{
    askForPair(m_session, m_suggestedPair, this);
}

void FindingsView::display(const Metric& metric, const NodeColouringPtr& colouring)
{
    m_findings = m_session.outcome().findings;
    if (!m_findings) {
        for (ResultTable* table : {m_table, m_unpaired})
            table->display({}, 0);
        m_items->refresh();
        return;
    }
    m_nodeNumbers = risingNodeNumbers(*m_findings);
    fillTable(metric, colouring);
    fillPlot(metric);
    fillItems();
    fillUnpaired();
}

int FindingsView::positionOf(int row) const
{
    return m_nodeNumbers.empty() ? row : m_nodeNumbers[row];
}

std::optional<std::pair<DocumentPtr, RangeHolder>> FindingsView::selectedRange() const
{
    const int row = m_findings ? m_session.selectedRow() : -1;
    for (const int side : {1, 0}) {
        const DocumentPtr& document = m_session.outcome().documents[side];
        const OpenFile* file = row < 0 ? nullptr : m_session.workspace().fileOf(document);
        if (!file || file->document() != document || !isEditable(*document) ||
            m_findings->memberOf(row, side).place.value < 0)
            continue;
        if (const std::optional<RangeHolder> holder =
                rangeHolderOf(*document, m_findings->memberOf(row, side).place))
            return std::pair(document, *holder);
    }
    return std::nullopt;
}

void FindingsView::markRow(int row)
{
    m_setRange->setEnabled(row >= 0 && selectedRange());
    m_table->markRow(row);
    m_plot->setCursorLine(row < 0 ? std::nullopt : std::optional<double>(positionOf(row)));
    if (row >= 0)
        m_suggestedPair = {m_findings->memberOf(row).key, m_findings->memberOf(row, 1).key};
}

// The window measures every pair, so the table's rows are those of the findings.
void FindingsView::fillTable(const Metric& shown, const NodeColouringPtr& colouring)
{
    const FindingsPtr findings = m_findings;
    const int side = describedSide(*findings);
    const ComparedSide& described = findings->comparison.sideAt(side);
    std::vector<ResultTable::Column> columns{
        {m_nodeNumbers.empty() ? Tr::tr("Row") : "#",
         [this](int row) { return positionOf(row) < 0 ? QString() : toText(positionOf(row)); },
         [](int row) { return row; },
         m_nodeNumbers.empty() ? Tr::tr("The position in A's order, as in the plot")
                               : Tr::tr("The node that computes it, as in the explorer and the plot")},
        {Tr::tr("Tensor"),
         [findings](int row) { return findings->memberOf(row).key; },
         {},
         Tr::tr("Its key in A"),
         24},
        {Tr::tr("Operator"),
         [findings, side, &described](int row) {
             return described.kind == ComparedSide::Kind::Weights
                        ? QString()
                        : described.originOf(findings->memberOf(row, side));
         },
         {},
         {},
         24}};
    for (const Metric& metric : allMetrics()) {
        const auto figureOf = [findings, &metric](int row) {
            return metric.of(findings->result.rows[row].difference);
        };
        ResultTable::Column column{
            metric.title, [figureOf, &metric](int row) { return metric.text(figureOf(row)); },
            // So the first click on a title puts the worst first.
            [findings, &metric](int row) { return -findings->badnessOf(row, metric); }, metric.description};
        if (&metric == &shown)
            column.colour = [=](int row) {
                const bool isMismatch = findings->isMismatch(row);
                return isMismatch || !std::isnan(figureOf(row))
                           ? QColor(colouring->colourOf(isMismatch ? NAN : figureOf(row)))
                           : QColor();
            };
        columns.insert(&metric == &shown ? columns.begin() + 3 : columns.end(), column);
    }
    if (const FindingsPtr earlier = m_session.earlierFindings()) {
        const auto figureOf = [earlier, &shown, rows = earlierRowsOf(*findings, *earlier)](int row) {
            return rows[row] < 0 ? NAN : shown.of(earlier->result.rows[rows[row]].difference);
        };
        columns.insert(columns.begin() + 4,
                       {Tr::tr("Before"), [figureOf, &shown](int row) { return shown.text(figureOf(row)); },
                        figureOf, Tr::tr("The same figure before the last edit")});
    }
    const bool hasMismatch =
        std::ranges::any_of(findings->rows, [&](int row) { return findings->isMismatch(row); });
    columns.insert(hasMismatch ? columns.begin() + 4 : columns.end(),
                   {Tr::tr("Note"), [findings](int row) { return findings->noteOf(row); }, {}, {}, 40});
    columns.push_back({Tr::tr("Partner in B"),
                       [findings](int row) {
                           const QString how = QStringList{Tr::tr("by hand"),      Tr::tr("by name"),
                                                           Tr::tr("by structure"), Tr::tr("by position"),
                                                           Tr::tr("by values"),    Tr::tr("by shape")}[int(
                               findings->comparison.pairs[row].how)];
                           return formatted("%1 (%2)", findings->memberOf(row, 1).key, how);
                       },
                       {},
                       {},
                       40});
    m_table->display(std::move(columns), int(findings->rows.size()));
}

void FindingsView::fillPlot(const Metric& metric)
{
    Curve curve;
    for (const int row : m_findings->rows) {
        // As on the graph, an input's figure would flatten all others.
        const bool isLeftOut =
            m_findings->memberOf(row).input >= 0 && sqnrOf(m_findings->result.rows[row].difference) > 100;
        curve.x.push_back(positionOf(row));
        curve.y.push_back(isLeftOut ? NAN : metric.of(m_findings->result.rows[row].difference));
        if (m_findings->isMismatch(row))
            curve.nans.push_back(positionOf(row));
        else if (curve.y.back() == INFINITY)
            curve.infinities.push_back(positionOf(row));
    }
    m_plot->setLogarithmicY(isShownLogarithmically(metric) &&
                            std::ranges::any_of(curve.y, [](double y) { return y > 0; }));
    m_plot->setAxisLabels({}, metric.form == Metric::Form::Decibels ? metric.title + ", dB" : metric.title);
    m_plot->setExtent({curve.x.front() - 0.5, curve.x.back() + 0.5});
    const FindingsPtr& earlier = m_session.earlierFindings();
    if (!earlier)
        return m_plot->showSeries({{curve}});
    Curve before;
    const std::vector<int> rows = earlierRowsOf(*m_findings, *earlier);
    for (std::size_t i = 0; i < curve.x.size(); ++i) {
        const int row = rows[m_findings->rows[i]];
        before.x.push_back(curve.x[i]);
        before.y.push_back(
            row < 0 || std::isnan(curve.y[i]) ? NAN : metric.of(earlier->result.rows[row].difference));
    }
    m_plot->showSeries({{curve, Tr::tr("Now")}, {before, Tr::tr("Before"), 1}});
}

void FindingsView::fillItems()
{
    const bool isFeed = m_items->refresh();
    if (!isFeed && m_tabs->currentIndex() == ItemsTab)
        m_tabs->setCurrentIndex(PlotTab);
    m_tabs->setTabVisible(ItemsTab, isFeed);
}

void FindingsView::fillUnpaired()
{
    m_unpairedMembers.clear();
    for (const int side : {0, 1}) {
        for (const int member : m_findings->comparison.unpaired(side))
            m_unpairedMembers.emplace_back(side, member);
    }
    m_tabs->setTabText(UnpairedTab, formatted(Tr::tr("Unpaired (%1)"), m_unpairedMembers.size()));
    const auto memberAt = [this](int row) -> const ComparedSide::Member& {
        return m_findings->comparison.sideAt(m_unpairedMembers[row].first)
            .members[m_unpairedMembers[row].second];
    };
    m_unpaired->display(
        {{Tr::tr("In"), [this](int row) { return m_unpairedMembers[row].first == 0 ? "A" : "B"; }},
         {Tr::tr("Tensor"), [=](int row) { return memberAt(row).key; }, {}, {}, 18},
         {Tr::tr("Type and shape"), [=](int row) { return typeAndShapeText(memberAt(row).tensor); }}},
        int(m_unpairedMembers.size()));
}

} // namespace netloupe
