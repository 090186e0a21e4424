#include "widgets/tensor/TensorView.h"

#include "model/input/ImageFit.h"
#include "model/tensor/Conversions.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/tensor/AxisBar.h"

#include <QComboBox>
#include <QProgressBar>
#include <QStackedWidget>
#include <QTimer>
#include <QToolButton>

namespace netloupe {
namespace {

/// In the order in which they are added.
enum PageIndex : std::uint8_t {
    TableIndex,
    LineIndex,
    HeatMapIndex,
    ChannelsIndex,
    ImageIndex,
    HistogramIndex,
    ItemsIndex
};

QString statisticsText(const Statistics& statistics)
{
    QStringList parts;
    if (statistics.finite() > 0)
        parts << formatted(Tr::tr("min %1   max %2   mean %3   std %4"),
                           QString::number(statistics.min, 'g', 4), QString::number(statistics.max, 'g', 4),
                           QString::number(statistics.mean, 'g', 4),
                           QString::number(statistics.deviation, 'g', 4));
    if (statistics.zeros > 0)
        parts << formatted(
            Tr::tr("zeros %1%"),
            QString::number(100.0 * double(statistics.zeros) / double(statistics.count), 'g', 3));
    if (statistics.nans > 0)
        parts << formatted(Tr::tr("NaN %1"), statistics.nans);
    if (statistics.infinities > 0)
        parts << formatted(Tr::tr("infinite %1"), statistics.infinities);
    return statistics.count == 0 ? Tr::tr("The tensor is empty.") : parts.join("   ");
}

} // namespace

TensorView::TensorView(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_pageButtons(row({}, 1)),
      m_values(comboBox(Tr::tr("Show real values, or the integers as they are stored"),
                        {Tr::tr("Real"), Tr::tr("Stored")}, [this] { loadItem(); })),
      m_asFeed(iconButton("run", Tr::tr("Step through the first axis as a feed"),
                          [this] { setEntry(EntryPtr(m_entry), m_firstItem, !m_frame.editKey.isEmpty()); })),
      m_play(iconButton("run", Tr::tr("Play"))), m_item(new PositionSlider(Tr::tr("item"))),
      m_player(new QTimer(this)), m_tools(row({})), m_axes(new AxisBar), m_stack(new QStackedWidget),
      m_failure(wrappedLabel({}, "error")), m_statistics(new ElidedLabel("muted")),
      m_pointed(new ElidedLabel), m_progress(new QProgressBar),
      m_cancel(iconButton("close", Tr::tr("Stop computing the statistics"), [this] {
          m_statisticsJob.cancel();
          m_statistics->setFullText(Tr::tr("The statistics were stopped."));
      }))
{
    m_asFeed->setCheckable(true);
    m_play->setCheckable(true);
    m_controls = frame(row({m_pageButtons, m_asFeed, m_values}, 8));
    m_feedBar = frame(row({m_play, m_item}), "bar", {6, 2, 8, 2});
    m_toolBar = frame(row({m_axes, Stretch(), m_tools}, 10), "bar", {8, 3, 8, 3});
    // A tensor of many axes must not push the docks aside.
    m_toolBar->setMinimumWidth(200);
    m_failure->setAlignment(Qt::AlignCenter);
    m_failure->setMargin(20);
    m_failure->setObjectName("tensorFailure");
    m_stack->addWidget(m_failure);
    m_statistics->setObjectName("statistics");
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(90);
    m_progress->hide();
    m_cancel->hide();
    m_cancel->setIconSize({10, 10});
    setLayout(column(
        {m_feedBar, m_toolBar, m_stack,
         frame(row({m_statistics, m_progress, m_cancel, Stretch(), m_pointed}), "footer", {10, 4, 10, 4})}));
    for (TensorPage* page : {makeTablePage(workspace), makeLinePage(), makeHeatMapPage(), makeChannelsPage(),
                             makeImagePage(), makeHistogramPage(), makeItemsPage(workspace)})
        addPage(page);

    m_player->setInterval(120);
    connect(m_player, &QTimer::timeout, this, &TensorView::playNext);
    connect(m_play, &QToolButton::toggled, this, [this](bool playing) {
        m_play->setIcon(themedIcon(playing ? "pause" : "run"));
        playing ? m_player->start() : m_player->stop();
    });
    connect(m_item, &PositionSlider::moved, this, &TensorView::chooseItem);
    connect(&workspace, &Workspace::currentItemChanged, this, [this] {
        if (m_frame.feed)
            loadItem();
    });
    connect(m_axes, &AxisBar::changed, this, [this](const Projection& projection) {
        m_frame.projection = projection;
        showPage();
    });
    connect(&m_statisticsJob, &Job::progressed, this, [this](double share) {
        const bool isLong = m_frame.tensor.count() > 20'000'000;
        m_progress->setValue(int(share * 100));
        m_progress->setVisible(isLong);
        m_cancel->setVisible(isLong);
    });
    connect(&m_statisticsJob, &Job::runningChanged, m_progress, &QWidget::hide);
    connect(&m_statisticsJob, &Job::runningChanged, m_cancel, &QWidget::hide);
}

void TensorView::addPage(TensorPage* page)
{
    QToolButton* button = iconButton(page->icon(), page->title(), [this, page] {
        m_chosenPage = page;
        showPage();
    });
    button->setCheckable(true);
    button->setText(page->title());
    m_pageButtons->addWidget(button);
    m_stack->addWidget(page);
    if (page->tools())
        m_tools->addWidget(page->tools());
    m_pages.emplace_back(page, button);
    connect(page, &TensorPage::pointed, m_pointed, &ElidedLabel::setFullText);
    connect(page, &TensorPage::failed, this, &TensorView::showFailure);
    connect(page, &TensorPage::itemChosen, this, &TensorView::chooseItem);
    connect(page, &TensorPage::axesChanged, this, &TensorView::showPage);
}

void TensorView::setEntry(EntryPtr entry, std::int64_t firstItem, bool isEditable)
{
    if (!entry || !m_entry || entry->tensor.shape != m_entry->tensor.shape)
        m_asFeed->setChecked(false);
    m_entry = std::move(entry);
    m_firstItem = firstItem;
    m_itemJob.cancel();
    m_statisticsJob.cancel();
    for (const auto& [page, button] : m_pages)
        page->stop();
    m_frame.feed.reset();
    if (!m_entry)
        return m_play->setChecked(false);

    const Shape& shape = m_entry->tensor.shape;
    const bool canStep = !m_entry->feed && !shape.empty() && shape[0] > 1 && m_entry->kind != "image";
    m_asFeed->setVisible(canStep);
    m_frame.name = m_entry->key;
    m_frame.editKey = isEditable ? m_entry->key : QString();
    m_frame.feed = canStep && m_asFeed->isChecked() ? firstAxisFeed(m_entry->tensor) : m_entry->feed;
    m_feedBar->setVisible(m_frame.feed != nullptr);
    if (!m_frame.feed)
        m_play->setChecked(false);
    loadItem();
}

void TensorView::chooseItem(std::int64_t item)
{
    if (m_frame.feed)
        m_workspace.setCurrentItem(std::clamp<std::int64_t>(item, 0, m_frame.feed->count() - 1));
}

void TensorView::playNext()
{
    // Waiting for the last item's work keeps a slow feed showing every item instead of none.
    const auto* page = qobject_cast<TensorPage*>(m_stack->currentWidget());
    if (m_frame.feed && m_frame.feed->count() > 0 && !m_itemJob.isRunning() && !m_statisticsJob.isRunning() &&
        !(page && page->isLoading()))
        chooseItem((m_frame.item + 1) % m_frame.feed->count());
}

void TensorView::loadItem()
{
    const FeedPtr feed = m_frame.feed;
    if (!feed)
        return showItem(m_entry->tensor);
    if (feed->count() == 0)
        return showFailure(Tr::tr("This feed has no items."));
    m_frame.item = std::min(m_workspace.currentItem(), feed->count() - 1);
    m_item->setPosition(m_frame.item, feed->count());
    m_item->setName(m_firstItem > 0 ? formatted(Tr::tr("item %1 +"), m_firstItem) : Tr::tr("item"));
    m_itemJob.start([feed, item = m_frame.item](const Progress&) { return feed->item(item); },
                    [this](Tensor item) { showItem(std::move(item)); },
                    [this](const QString& message) { showFailure(message); });
}

void TensorView::showItem(Tensor stored)
{
    m_values->setVisible(isQuantized(stored));
    Q_EMIT described(m_frame.feed
                         ? formatted(Tr::tr("%1 × %2"), m_frame.feed->count(), typeAndShapeText(stored))
                         : typeAndShapeText(stored));
    m_frame.showsRealValues = m_values->currentIndex() == 0;
    m_frame.statistics.reset();
    m_pointed->setFullText({});
    try {
        m_frame.tensor = m_frame.showsRealValues ? realValues(stored) : stored;
    } catch (const std::exception& exception) {
        return showFailure(QString::fromUtf8(exception.what()));
    }
    if (std::exchange(m_projectedShape, stored.shape) != stored.shape)
        m_frame.projection = Projection::suitedTo(stored.shape);
    m_frame.stored = std::move(stored);
    showStatistics();
    showPage();
}

void TensorView::showStatistics()
{
    m_statisticsJob.cancel();
    if (!isNumeric(m_frame.tensor.type))
        return m_statistics->setFullText(
            Tr::tr("%n element(s)", nullptr, int(std::min<std::int64_t>(m_frame.tensor.count(), INT_MAX))));
    if (m_frame.tensor.count() > 1'000'000)
        m_statistics->setFullText(Tr::tr("Computing statistics…"));
    m_statisticsJob.start(
        [tensor = m_frame.tensor](const Progress& progress) { return statisticsOf(tensor, progress); },
        [this](const Statistics& statistics) {
            m_frame.statistics = statistics;
            m_statistics->setFullText(statisticsText(statistics));
            setRole(m_statistics, statistics.finite() < statistics.count ? "error" : "muted");
            if (auto* page = qobject_cast<TensorPage*>(m_stack->currentWidget());
                page && page->usesStatistics())
                page->display(m_frame);
        },
        [this](const QString& message) { showFailure(message); });
}

TensorPage* TensorView::suitedPage() const
{
    if (m_chosenPage && m_chosenPage->suits(m_frame))
        return m_chosenPage;
    const Tensor& tensor = m_frame.tensor;
    const std::optional<ImageLayout> image = imageLayoutOf(tensor.shape);
    const bool isPicture = m_entry->kind == "image" ||
                           (image && image->channels == 3 && std::min(image->width, image->height) >= 16);
    const bool isVector = m_frame.projection.columnAxis < 0;
    const PageIndex wishes[] = {isPicture                                                 ? ImageIndex
                                : m_frame.feed && tensor.count() <= 16                    ? ItemsIndex
                                : tensor.count() <= 16                                    ? TableIndex
                                : isVector                                                ? LineIndex
                                : tensor.count() <= 4'000'000 && tensor.shape.size() == 4 ? ChannelsIndex
                                                                                          : HeatMapIndex,
                                HeatMapIndex};
    for (const PageIndex wish : wishes) {
        if (m_pages[wish].first->suits(m_frame))
            return m_pages[wish].first;
    }
    return m_pages[TableIndex].first;
}

void TensorView::showPage()
{
    if (!m_entry || !m_frame.tensor.hasValues())
        return;
    TensorPage* shown = suitedPage();
    for (const auto& [page, button] : m_pages) {
        button->setVisible(page->suits(m_frame));
        button->setChecked(page == shown);
        button->setToolButtonStyle(page == shown ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        if (page->tools())
            page->tools()->setVisible(page == shown);
        if (page != shown)
            page->stop();
    }
    m_stack->setCurrentWidget(shown);
    shown->display(m_frame);
    const bool hasAxes = m_axes->display(m_frame.tensor.shape, m_frame.projection, shown->axes());
    m_toolBar->setVisible(hasAxes || shown->hasTools());
}

void TensorView::showFailure(const QString& message)
{
    m_statisticsJob.cancel();
    m_play->setChecked(false);
    m_frame.tensor = {};
    m_statistics->setFullText({});
    m_failure->setText(message);
    m_stack->setCurrentWidget(m_failure);
    m_toolBar->hide();
}

} // namespace netloupe
