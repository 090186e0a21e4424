#include "widgets/compare/PairView.h"

#include "model/plot/PairSummary.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/WrappingBar.h"
#include "widgets/compare/CompareSession.h"
#include "widgets/tensor/AxisBar.h"
#include "widgets/tensor/HeatMap.h"

#include <QStackedWidget>
#include <QTabBar>

#include <cmath>

namespace netloupe {
namespace {

enum PairPage : std::uint8_t { MapsPage, LinesPage, DistributionPage, HintPage };

} // namespace

PairView::PairView(CompareSession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_name(new ElidedLabel("title")),
      m_description(new ElidedLabel("muted")), m_tabs(new QTabBar), m_pages(new QStackedWidget),
      m_hint(wrappedLabel({}, "muted")), m_histograms(new Plot), m_scatter(new Plot), m_axes(new AxisBar),
      m_item(new PositionSlider(Tr::tr("Item")))
{
    const auto addPage = [this](const std::vector<Plot*>& plots, const QStringList& titles) {
        // The last plot can go below the others.
        QHBoxLayout* others = row({}, 0);
        QBoxLayout* layout = m_plotLayouts.emplace_back(row({others}, 0));
        for (std::size_t i = 0; i < plots.size(); ++i) {
            ElidedLabel* title = m_titles.emplace_back(new ElidedLabel("muted"));
            title->setFullText(titles.value(qsizetype(i)));
            plots[i]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
            QVBoxLayout* cell =
                column({frame(row({Stretch(), title, Stretch()}), "", {8, 4, 8, 0}), plots[i]});
            cell->setStretch(1, 1);
            (i + 1 < plots.size() ? others : layout)->addLayout(cell, 1);
        }
        m_pages->addWidget(frame(layout, "page"));
    };
    for (std::size_t i = 0; i < 3; ++i) {
        m_maps[i] = new HeatMap;
        m_lines[i] = new Plot;
        connect(m_maps[i], &HeatMap::failed, this, &PairView::showHint);
        connect(m_maps[i], &Plot::pointed, this, [this](QPointF at) {
            showValuesAt(m_projection.indexOf(std::llround(at.y()), std::llround(at.x())));
        });
        connect(m_lines[i], &Plot::pointed, this, [this](QPointF at) {
            if (m_summary && at.x() > -0.5 && at.x() < double(m_summary->tensors[0].count()) - 0.5)
                showValuesAt(indexAt(m_summary->tensors[0].shape, std::llround(at.x())));
        });
    }
    for (const std::vector<Plot*>& plots :
         {std::vector<Plot*>(m_maps.begin(), m_maps.end()), std::vector(m_lines.begin(), m_lines.end())}) {
        addPage(plots, {{}, {}, Tr::tr("B − A")});
        Plot::linkViews(plots);
    }
    addPage({m_histograms, m_scatter},
            {Tr::tr("How many elements have each value"), Tr::tr("B over A, element by element")});
    m_histograms->setLogarithmicY(true);
    m_histograms->setObjectName("pairHistograms");
    m_scatter->setObjectName("pairScatter");
    m_hint->setAlignment(Qt::AlignCenter);
    m_pages->addWidget(frame(column({m_hint}), "page"));

    m_name->setObjectName("pairName");
    m_description->setObjectName("pairDescription");
    m_description->setKeptWidth(260);
    m_tabs->setObjectName("pairTabs");
    m_tabs->setAccessibleName(Tr::tr("Values"));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setProperty("role", "plain");
    m_tabs->addTab(Tr::tr("Values"));
    m_tabs->addTab(Tr::tr("Histograms and scatter"));
    m_footer = new WrappingBar(m_axes, m_item, "footer", {10, 3, 8, 3});
    static_cast<QBoxLayout*>(m_footer->layout())->setStretch(1, 1);
    QFrame* title = frame(row({m_name, m_description, Stretch()}, 8));
    title->setMinimumHeight(m_tabs->sizeHint().height());
    setLayout(column({new WrappingBar(title, frame(row({m_tabs, Stretch()}, 0)), "bar", {10, 0, 6, 0}),
                      m_pages, m_footer}));
    setMinimumHeight(170);

    connect(m_lines[0], &Plot::viewChanged, this, &PairView::showLines);
    connect(m_tabs, &QTabBar::currentChanged, this, &PairView::showPage);
    connect(m_axes, &AxisBar::changed, this, [this](const Projection& projection) {
        m_projection = projection;
        showValues();
    });
    connect(m_item, &PositionSlider::moved, &session.workspace(), &Workspace::setCurrentItem);
    connect(&session, &CompareSession::itemShown, this, [this] { showRow(m_row); });
}

void PairView::resizeEvent(QResizeEvent*)
{
    // Three sets of axes would take more room than the maps. The pointer tells a cell's index too.
    for (HeatMap* map : m_maps)
        map->setAxesVisible(width() > 48 * fontMetrics().height());
    const bool isStacked = isNarrow(*this) && height() > width() * 2 / 3;
    for (QBoxLayout* layout : m_plotLayouts) {
        layout->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        layout->setStretch(0, isStacked ? 1 : layout->itemAt(0)->layout()->count());
    }
}

bool PairView::isVector() const
{
    const Shape& shape = m_summary->tensors[0].shape;
    return std::ranges::count_if(shape, [](std::int64_t size) { return size > 1; }) < 2;
}

void PairView::showHint(const QString& text)
{
    m_summary.reset();
    m_hint->setText(text);
    m_pages->setCurrentIndex(HintPage);
    m_axes->hide();
}

void PairView::showRow(int row)
{
    const bool isSameRow = std::exchange(m_row, row) == row;
    for (Job* job : {&m_job, &m_valuesJob, &m_pointerJob})
        job->cancel();
    if (row < 0)
        return showHint({});
    const Findings& findings = *m_session.outcome().findings;
    const auto [a, b] = m_session.tensorsOf(row);
    m_name->setFullText(findings.memberOf(row).key);
    m_description->setFullText(a.hasValues() ? formatted(Tr::tr("%1 against %2"), typeAndShapeText(a), b.type)
                                             : QString());
    for (const int title : {0, 1, 3, 4})
        m_titles[title]->setFullText((title % 3 == 0 ? "A: " : "B: ") + m_session.setup().titleOf(title % 3));
    const RunPlan& plan = findings.comparison.plan;
    m_item->setPosition(m_session.shownItem(), plan.firstItem + findings.result.itemCount);
    m_item->setVisible(findings.result.itemCount > 1);
    if (!a.hasValues() || a.count() == 0 || !isNumeric(a.type))
        return showHint(findings.noteOf(row));
    m_job.start([a = a, b = b](
                    const Progress& progress) { return std::make_shared<const PairSummary>(a, b, progress); },
                [this, isSameRow](const std::shared_ptr<const PairSummary>& summary) {
                    showSummary(summary, isSameRow);
                },
                [this](const QString& message) { showHint(message); });
}

void PairView::showSummary(const std::shared_ptr<const PairSummary>& summary, bool keepsProjection)
{
    const Shape& shape = summary->tensors[0].shape;
    if (!keepsProjection || !m_summary || m_summary->tensors[0].shape != shape) {
        m_projection = Projection::suitedTo(shape);
        m_projection.index = indexAt(shape, summary->worst);
    }
    m_summary = summary;
    m_histograms->showBars({{summary->histograms[0], "A", 0}, {summary->histograms[1], "B", 1}});
    m_scatter->showScatter(summary->scatter);
    showPage();
    showValues();
}

void PairView::showPage()
{
    if (!m_summary)
        return;
    m_pages->setCurrentIndex(m_tabs->currentIndex() == 1 ? DistributionPage
                             : isVector()                ? LinesPage
                                                         : MapsPage);
    const bool hasAxes = m_pages->currentIndex() == MapsPage &&
                         m_axes->display(m_summary->tensors[0].shape, m_projection, TensorPage::Axes::Plane);
    m_axes->setVisible(hasAxes);
    m_footer->setVisible(hasAxes || !m_item->isHidden());
}

void PairView::showLines()
{
    if (!m_summary || !isVector())
        return;
    const std::int64_t count = m_summary->tensors[0].count();
    for (Plot* line : m_lines)
        line->setExtent({-0.5, double(count) - 0.5});
    const Plot::Range inView = m_lines[0]->visibleX();
    const std::int64_t first = std::clamp<std::int64_t>(std::llround(inView.low) - 1, 0, count - 1);
    const std::int64_t end = std::clamp<std::int64_t>(std::llround(inView.high) + 2, first + 1, count);
    m_valuesJob.start(
        [summary = m_summary, first, end](const Progress& progress) {
            std::array<Curve, 3> curves;
            for (std::size_t i = 0; i < 3; ++i)
                curves[i] = sampleCurve(summary->tensors[i], first, end - first, 2048, progress);
            return curves;
        },
        [this](const std::array<Curve, 3>& curves) {
            m_lines[0]->setSpannedHeights(curves[1].y);
            m_lines[1]->setSpannedHeights(curves[0].y);
            for (int i = 0; i < 3; ++i)
                m_lines[i]->showSeries({{curves[i], {}, i}});
        },
        [this](const QString& message) { showHint(message); });
}

void PairView::showValues()
{
    if (isVector())
        return showLines();
    std::array<Tensor, 3> matrices;
    for (std::size_t i = 0; i < 3; ++i)
        matrices[i] = m_projection.matrixOf(m_summary->tensors[i]);
    m_axes->display(m_summary->tensors[0].shape, m_projection, TensorPage::Axes::Plane);
    m_valuesJob.start(
        [matrices](const Progress& progress) {
            return std::array{statisticsOf(matrices[0], progress), statisticsOf(matrices[1], progress),
                              statisticsOf(matrices[2], progress)};
        },
        [this, matrices](const std::array<Statistics, 3>& found) {
            // One scale for both sides, so that equal colours are equal values.
            const ColourChoice both{ColourMap::Sequential,
                                    std::fmin(std::fmin(found[0].min, found[1].min), 0),
                                    std::fmax(std::fmax(found[0].max, found[1].max), 0)};
            const double reach = std::fmax(std::fmax(-found[2].min, found[2].max), 0);
            const ColourChoice apart{ColourMap::Diverging, reach > 0 ? -reach : -1, reach > 0 ? reach : 1};
            for (std::size_t i = 0; i < 3; ++i) {
                m_maps[i]->setColours(i < 2 ? both : apart);
                m_maps[i]->setMatrix(matrices[i]);
            }
        },
        [this](const QString& message) { showHint(message); });
}

void PairView::showValuesAt(const Shape& index)
{
    if (!m_summary)
        return;
    m_pointerJob.start(
        [summary = m_summary, index](const Progress&) {
            Slice cell;
            for (const std::int64_t position : index)
                cell.push_back({position, 1});
            const auto valueOf = [&](int side) {
                return QString::number(summary->tensors[side].read(cell).toDoubles()[0], 'g', 5);
            };
            return formatted(Tr::tr("%1  A %2  B %3  B − A %4"), index, valueOf(0), valueOf(1), valueOf(2));
        },
        [this](const QString& text) { m_description->setFullText(text); },
        // The pointer is beside the matrix.
        [](const QString&) {});
}

} // namespace netloupe
