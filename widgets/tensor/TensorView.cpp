#include "widgets/tensor/TensorView.h"

#include "model/analysis/SliceText.h"
#include "model/core/Error.h"
#include "model/input/ImageFit.h"
#include "model/plot/ComplexParts.h"
#include "model/run/Detection.h"
#include "model/tensor/Conversions.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/tensor/AxisBar.h"
#include "widgets/tensor/Plot.h"
#include "widgets/tensor/StatisticsBar.h"

#include "model/document/Keys.h"
#include "model/document/Ports.h"
#include "model/document/Records.h"
#include "model/series/Recording.h"
#include "model/tensor/Difference.h"
#include "model/tensor/Views.h"
#include "widgets/common/TensorChooser.h"
#include "widgets/series/SeriesSources.h"
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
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
    OverlayIndex,
    HistogramIndex,
    RangesIndex,
    ItemsIndex,
    SeriesIndex
};
static_assert(SeriesIndex + 1 == int(TensorViewState::Page::Automatic));

bool fitsShape(const Projection& projection, const Shape& shape)
{
    const Projection usual = Projection::suitedTo(shape);
    const auto isAxis = [&](int axis, int usualAxis) {
        return axis < std::ssize(shape) && (axis < 0) == (usualAxis < 0);
    };
    return isAxis(projection.rowAxis, usual.rowAxis) && isAxis(projection.columnAxis, usual.columnAxis) &&
           (projection.rowAxis != projection.columnAxis || projection.rowAxis < 0) &&
           std::ranges::equal(projection.index, shape, std::less());
}

} // namespace

TensorView::TensorView(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_pageButtons(row({}, 1)),
      m_values(comboBox(Tr::tr("Show real values, or the integers as they are stored"),
                        {Tr::tr("Real"), Tr::tr("Stored")}, [this] { loadItem(); })),
      m_part(comboBox(
          Tr::tr("The part of each complex number to show"),
          {Tr::tr("Complex"), Tr::tr("Magnitude"), Tr::tr("Real part"), Tr::tr("Imaginary"), Tr::tr("Phase")},
          [this] { loadItem(); })),
      m_asFeed(wordButton(Tr::tr("As a feed"), Tr::tr("Step through the first axis as a feed"),
                          [this] { setEntry(EntryPtr(m_entry), TensorOrigin(m_frame.origin)); })),
      m_asTable(wordButton(Tr::tr("As a table"),
                           Tr::tr("All items by their elements, to edit or to save as CSV"),
                           [this] {
                               m_chosenPage = m_asTable->isChecked() ? m_pages[TableIndex].first : nullptr;
                               setEntry(EntryPtr(m_entry), TensorOrigin(m_frame.origin));
                           })),
      m_play(wordButton(Tr::tr("Play"), Tr::tr("Play"))), m_item(new PositionSlider(Tr::tr("item"))),
      m_player(new QTimer(this)),
      m_slice(lineEdit(Tr::tr("Type a slice as in numpy, such as 0, :, 2:8, and press Enter"),
                       Tr::tr("Slice"), {})),
      m_tools(row({})), m_axes(new AxisBar), m_stack(new QStackedWidget),
      m_failure(wrappedLabel({}, "error")), m_statistics(new StatisticsBar)
{
    m_asFeed->setCheckable(true);
    m_asTable->setCheckable(true);
    m_play->setCheckable(true);
    m_slice->setClearButtonEnabled(true);
    m_slice->setFixedWidth(fontMetrics().averageCharWidth() * 18);
    m_controls = frame(row({m_slice, m_asFeed, m_asTable, m_values, m_part, buildSaveMenu()}, 6));
    m_feedBar = frame(row({m_play, m_item}), "bar", {6, 2, 8, 2});
    m_pageBar = frame(row({m_pageButtons, Stretch()}), "bar", {6, 1, 6, 1});
    m_pageBar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_toolBar = frame(row({m_axes, frame(row({Stretch(), m_tools}))}), "bar", {8, 3, 8, 3});
    // A tensor of many axes must not push the docks aside.
    m_toolBar->setMinimumWidth(200);
    m_toolBar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_failure->setAlignment(Qt::AlignCenter);
    m_failure->setMargin(20);
    m_failure->setObjectName("tensorFailure");
    m_stack->addWidget(m_failure);
    setLayout(column({m_pageBar, m_feedBar, m_toolBar, m_stack, m_statistics}));
    for (TensorPage* page : {makeTablePage(workspace), makeLinePage(), makeHeatMapPage(), makeChannelsPage(),
                             makeImagePage(), makeOverlayPage(), makeHistogramPage(), makeChannelRangesPage(),
                             makeItemsPage(workspace), makeSeriesPage(workspace)})
        addPage(page);

    m_player->setInterval(120);
    connect(m_player, &QTimer::timeout, this, &TensorView::playNext);
    connect(m_play, &QToolButton::toggled, this, [this](bool playing) {
        m_play->setText(playing ? Tr::tr("Pause") : Tr::tr("Play"));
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
    connect(m_slice, &QLineEdit::returnPressed, this, &TensorView::loadItem);
    connect(m_slice, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (text.isEmpty() && m_entry)
            loadItem();
    });
    connect(m_statistics, &StatisticsBar::computed, this, [this](const Statistics& statistics) {
        m_frame.statistics = statistics;
        if (shownPage() && shownPage()->usesStatistics())
            shownPage()->display(m_frame);
    });
    connect(m_statistics, &StatisticsBar::failed, this,
            [this](const QString& message) { showFailure(message); });
    connect(m_statistics, &StatisticsBar::elementChosen, this, &TensorView::showElement);
    connect(m_statistics, &StatisticsBar::cancelled, this, [this] {
        if (shownPage())
            shownPage()->stop();
    });
}

QWidget* TensorView::buildSaveMenu()
{
    QToolButton* whole = wordButton(Tr::tr("Save…"), Tr::tr("Save to a file (Ctrl+Shift+E)"), [this] {
        const Tensor slice = m_frame.stored;
        if (const Entries& fields = m_frame.origin.fields; !fields.empty() && !m_frame.isSliced)
            return saveTensorsAs(this, m_workspace, m_entry->name, false,
                                 [fields](QStringList&) { return fields; });
        const bool isWhole = (m_slice->text().isEmpty() && !m_frame.tabledItem) || !slice.hasValues();
        exportEntry(this, m_workspace, isWhole ? m_entry : tensorEntry(m_entry->key, slice));
    });
    whole->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    auto* menu = new QMenu(whole);
    menu->addAction(Tr::tr("Save all values…"), this, [this] { exportEntry(this, m_workspace, m_entry); });
    QAction* slice = menu->addAction(Tr::tr("Save the slice in view…"), this, [this] {
        const bool isPlane =
            shownPage()->axes() == TensorPage::Axes::Plane && m_frame.projection.columnAxis >= 0;
        exportEntry(this, m_workspace,
                    tensorEntry(m_entry->key,
                                isPlane ? m_frame.projection.matrixOf(m_frame.tensor) : m_frame.tensor));
    });
    QAction* plot = menu->addAction(Tr::tr("Save the plot…"), this, [this] {
        shownPage()->plot()->saveAs(QString(m_entry->name).replace('.', '_'));
    });
    QAction* figure = menu->addAction(Tr::tr("Export a figure…"), this, [this] {
        shownPage()->plot()->setAccessibleDescription(m_entry->name);
        shownPage()->plot()->exportFigure(QString(m_entry->name).replace('.', '_'));
    });
    menu->addSeparator();
    QAction* difference = menu->addAction(Tr::tr("Subtract another tensor…"), this, &TensorView::subtract);
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        figure->setEnabled(shownPage() && shownPage()->plot());
        difference->setEnabled(m_entry && isNumeric(m_entry->tensor.type));
        slice->setEnabled(shownPage() != nullptr);
        plot->setEnabled(shownPage() && shownPage()->plot());
    });
    QToolButton* more = iconButton("down", Tr::tr("Save a slice, the plot or a difference"));
    more->setIconSize({10, 16});
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    return frame(row({whole, more}, 0));
}

void TensorView::subtract()
{
    auto* chooser = new TensorChooser(m_workspace,
                                      formatted(Tr::tr("Subtract it from \"%1\", which is %2."),
                                                m_entry->name, typeAndShapeText(m_entry->tensor)),
                                      nullptr, this);
    connect(chooser, &TensorChooser::chosen, this,
            [this, first = m_entry, origin = m_frame.origin](const Selection& other) {
                try {
                    Entry difference{.name = first->name + " − " + other.entry->name,
                                     .key = first->name + " - " + other.entry->name};
                    difference.tensor = subtracted(first->tensor, other.entry->tensor);
                    difference.feed = first->feed ? firstAxisFeed(difference.tensor) : nullptr;
                    std::ranges::copy_if(first->attributes, std::back_inserter(difference.attributes),
                                         [](const Attribute& each) {
                                             return each.name == QLatin1String(columnsAttribute) ||
                                                    each.name == "sample_rate";
                                         });
                    Q_EMIT renamed(difference.name);
                    setEntry(sharedEntry(std::move(difference)),
                             {.file = origin.file, .minuend = origin.minuend ? origin.minuend : first});
                } catch (const Error& error) {
                    Q_EMIT m_workspace.failed(error.message());
                }
            });
    chooser->open();
}

TensorPage* TensorView::shownPage() const
{
    return qobject_cast<TensorPage*>(m_stack->currentWidget());
}

bool TensorView::showsResultPicture() const
{
    return m_entry && ((m_frame.origin.isOutput && shownPage() == m_pages[OverlayIndex].first) ||
                       (isOfStream(m_frame) && shownPage() == m_pages[SeriesIndex].first));
}

void TensorView::resizeEvent(QResizeEvent*)
{
    arrangeToolBar();
}

/// Icons for the pages whose names have no room, and two rows of tools where one is too short.
void TensorView::arrangeToolBar()
{
    int wordsWidth = 12;
    for (const auto& [page, button] : m_pages) {
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        wordsWidth += button->isHidden() ? 0 : button->sizeHint().width() + 1;
    }
    for (const auto& [page, button] : m_pages) {
        if (wordsWidth > width())
            button->setToolButtonStyle(page == shownPage() ? Qt::ToolButtonTextBesideIcon
                                                           : Qt::ToolButtonIconOnly);
    }
    auto* bar = static_cast<QBoxLayout*>(m_toolBar->layout());
    int needed = 20;
    for (int part = 0; part < bar->count(); ++part) {
        const QWidget* controls = bar->itemAt(part)->widget();
        controls->layout()->invalidate();
        needed += controls->isHidden() ? 0 : controls->layout()->minimumSize().width();
    }
    bar->setStretch(1, 1);
    bar->setDirection(needed > width() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void TensorView::takeOver(const TensorView& other)
{
    TensorOrigin origin = other.m_frame.origin;
    origin.isEditable = false;
    setState(other.state());
    m_chosenPage = qobject_cast<TensorPage*>(m_stack->widget(other.m_stack->currentIndex()));
    setEntry(other.m_entry, origin);
}

TensorViewState TensorView::state() const
{
    if (m_awaited)
        return *m_awaited;
    const auto page = std::ranges::find(m_pages, m_chosenPage, [](const auto& each) { return each.first; });
    TensorViewState shown{TensorViewState::Page(page - m_pages.begin()), m_values->currentIndex() == 1,
                          TensorViewState::Part(m_part->currentIndex())};
    if (m_entry) {
        shown.key = m_entry->key;
        shown.firstAxisIsFeed = m_asFeed->isChecked();
        shown.slice = m_slice->text();
        shown.projection = m_frame.projection;
        for (const auto& each : m_pages)
            each.first->storeIn(shown, m_frame);
    }
    return shown;
}

void TensorView::setState(const TensorViewState& state)
{
    m_chosenPage = state.page == TensorViewState::Page::Automatic ? nullptr : m_pages[int(state.page)].first;
    m_values->setCurrentIndex(state.showsStored ? 1 : 0);
    m_part->setCurrentIndex(int(state.part));
    m_awaited = state;
}

void TensorView::addPage(TensorPage* page)
{
    QToolButton* button = iconButton(page->icon(), page->title(), [this, page] {
        m_chosenPage = page;
        showPage();
    });
    button->setCheckable(true);
    button->setText(page->title());
    setRole(button, "tab");
    m_pageButtons->insertWidget(m_pages.size() == SeriesIndex ? LineIndex : -1, button);
    m_stack->addWidget(page);
    if (page->plot())
        page->plot()->setAccessibleName(page->title());
    if (page->tools())
        m_tools->addWidget(page->tools());
    m_pages.emplace_back(page, button);
    connect(page, &TensorPage::pointed, m_statistics, &StatisticsBar::setPointed);
    connect(page, &TensorPage::progressed, m_statistics, &StatisticsBar::showPageProgress);
    connect(page, &TensorPage::failed, this, [this](const QString& message) { showFailure(message); });
    connect(page, &TensorPage::elementChosen, this, &TensorView::showElement);
    connect(page, &TensorPage::itemChosen, this, &TensorView::chooseItem);
    connect(page, &TensorPage::axesChanged, this, &TensorView::showPage);
}

void TensorView::setEntry(EntryPtr entry, const TensorOrigin& origin)
{
    if (!entry || !m_entry || entry->tensor.shape != m_entry->tensor.shape)
        m_asFeed->setChecked(false);
    if (entry && m_awaited && m_awaited->key != entry->key)
        m_awaited.reset();
    if (entry && m_awaited)
        m_asFeed->setChecked(m_awaited->firstAxisIsFeed);
    if (!entry || !entry->feed)
        m_asTable->setChecked(false);
    m_frame.entry = m_entry = std::move(entry);
    m_frame.origin = origin;
    m_itemJob.cancel();
    m_statistics->clear();
    for (const auto& [page, button] : m_pages)
        page->stop();
    m_frame.feed.reset();
    m_frame.item = 0;
    if (!m_entry)
        return m_play->setChecked(false);

    const Shape& shape = m_entry->tensor.shape;
    const bool canStep =
        !m_entry->feed && origin.fields.empty() && !shape.empty() && shape[0] > 1 && m_entry->kind != "image";
    m_asFeed->setVisible(canStep);
    m_frame.name = m_entry->key;
    m_frame.isImage = m_entry->kind == "image";
    m_frame.feed = canStep && m_asFeed->isChecked() ? firstAxisFeed(m_entry->tensor) : m_entry->feed;
    m_asTable->setVisible(m_entry->feed && !shape.empty());
    m_frame.tabledItem.reset();
    if (m_asTable->isChecked() && !shape.empty()) {
        m_frame.tabledItem.emplace(shape.begin() + 1, shape.end());
        m_frame.feed.reset();
    }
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
    const TensorPage* page = shownPage();
    if (m_frame.feed && m_frame.feed->count() > 0 && !m_itemJob.isRunning() && !m_statistics->isBusy() &&
        !(page && page->isLoading()))
        chooseItem((m_frame.item + 1) % m_frame.feed->count());
}

void TensorView::loadItem()
{
    const FeedPtr feed = m_frame.feed;
    if (const Tensor& whole = m_entry->tensor; m_frame.tabledItem) {
        const bool keepsScales = !whole.quantization.isPerAxis() && !whole.quantization.blocks;
        return showItem(reshaped(keepsScales ? whole : realValues(whole),
                                 {whole.shape[0], elementCount(*m_frame.tabledItem)}));
    }
    if (!feed)
        return showItem(m_entry->tensor);
    if (feed->count() == 0)
        return showFailure(Tr::tr("This feed has no items."));
    m_frame.item = std::min(m_workspace.currentItem(), feed->count() - 1);
    m_item->setPosition(m_frame.item, feed->count());
    m_item->setName(m_frame.origin.firstItem > 0 ? formatted(Tr::tr("item %1 +"), m_frame.origin.firstItem)
                                                 : Tr::tr("item"));
    m_itemJob.start([feed, item = m_frame.item](const Progress&) { return feed->item(item); },
                    [this](Tensor item) { showItem(std::move(item)); },
                    [this](const QString& message) { showFailure(message); });
}

void TensorView::showItem(Tensor stored)
{
    m_values->setVisible(isQuantized(stored));
    m_part->setVisible(kindOf(stored.type) == TypeKind::Complex);
    m_slice->setVisible(stored.count() > 1);
    const std::optional<TensorViewState> awaited = std::exchange(m_awaited, {});
    for (const auto& each : m_pages) {
        if (awaited)
            each.first->restore(*awaited, m_frame);
    }
    if (std::exchange(m_slicedShape, stored.shape) != stored.shape || awaited) {
        const QSignalBlocker quiet(m_slice);
        m_slice->setText(awaited ? awaited->slice : QString());
    }
    QString description = !m_frame.origin.fields.empty() ? formatted(Tr::tr("%1 records"), stored.shape.at(0))
                          : m_frame.feed
                              ? formatted(Tr::tr("%1 × %2"), m_frame.feed->count(), typeAndShapeText(stored))
                              : typeAndShapeText(stored);
    const QString slice = m_slice->text().trimmed();
    m_frame.showsRealValues = m_values->currentIndex() == 0;
    m_frame.isSliced = !slice.isEmpty();
    m_frame.statistics.reset();
    try {
        m_frame.tensor = complexPart(m_frame.showsRealValues ? realValues(stored) : stored,
                                     ComplexPart(m_part->currentIndex()));
        // Typing over a cell would change another one, or only a part of its value.
        const bool isAsStored = slice.isEmpty() && (m_part->isHidden() || m_part->currentIndex() == 0);
        m_frame.editKey = m_frame.origin.isEditable && isAsStored ? m_entry->key : QString();
        if (!slice.isEmpty()) {
            m_frame.tensor = slicedByText(m_frame.tensor, slice);
            stored = slicedByText(stored, slice);
            description += " → " + toText(stored.shape);
        }
    } catch (const std::exception& exception) {
        Q_EMIT described(description);
        return showFailure(messageOf(exception));
    }
    Q_EMIT described(description);
    if (stored.count() == 0)
        return showFailure(formatted(Tr::tr("There are no values: the shape is %1."), stored.shape), "muted");
    if (std::exchange(m_projectedShape, stored.shape) != stored.shape)
        m_frame.projection = Projection::suitedTo(stored.shape, m_frame.origin.expectsChannelsFirst);
    if (awaited && fitsShape(awaited->projection, stored.shape))
        m_frame.projection = awaited->projection;
    m_frame.stored = std::move(stored);
    if (m_frame.origin.fields.empty())
        m_statistics->compute(m_frame);
    showPage();
}

void TensorView::showElement(const Shape& index)
{
    m_frame.projection.index = index;
    showPage();
    m_statistics->setPointed(toText(index));
    if (shownPage()->reveal(index))
        return;
    m_chosenPage = m_pages[TableIndex].first;
    showPage();
    m_chosenPage->reveal(index);
}

TensorPage* TensorView::suitedPage() const
{
    if (m_chosenPage && m_chosenPage->suits(m_frame))
        return m_chosenPage;
    const Tensor& tensor = m_frame.tensor;
    const Projection& projection = m_frame.projection;
    const std::optional<ImageLayout> image = imageLayoutOf(tensor.shape);
    // A filter of three taps would pass for a picture. In a Keras file only its shape tells: [3, 3, in, out].
    const bool isFilter =
        m_frame.origin.isWeight || (tensor.shape.size() == 4 && tensor.shape[0] == 3 && tensor.shape[1] == 3);
    const bool isPicture = m_frame.isImage || (image && image->channels == 3 && !isFilter &&
                                               std::min(image->width, image->height) >= 16);
    const bool isVector = projection.columnAxis < 0;
    const bool isFinding = m_frame.origin.isOutput && m_frame.origin.picture && !isVector &&
                           (!m_frame.origin.annotatedKey.isEmpty() || mayHoldDetections(tensor.shape) ||
                            tensor.shape[projection.rowAxis] * m_frame.origin.pictureSize.width() ==
                                tensor.shape[projection.columnAxis] * m_frame.origin.pictureSize.height());
    const DocumentPtr file = m_frame.origin.file.lock();
    const bool isFromModel = file && holdsNetwork(*file);
    const bool isRecording =
        isOfStream(m_frame) ? m_frame.origin.run->outputNamed(m_entry->key) != nullptr
                            : !isFromModel && !m_frame.isSliced && !m_asFeed->isChecked() &&
                                  looksRecorded(m_frame.origin.minuend ? *m_frame.origin.minuend : *m_entry);
    const PageIndex wishes[] = {isRecording && !m_frame.isImage && m_frame.origin.fields.empty() ? SeriesIndex
                                : isPicture                                                      ? ImageIndex
                                : isFinding                                               ? OverlayIndex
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
        if (page->tools())
            page->tools()->setVisible(page == shown);
        if (page != shown)
            page->stop();
    }
    m_statistics->setShowsText(!shown->hasOwnStatistics());
    m_stack->setCurrentWidget(shown);
    shown->display(m_frame);
    m_axes->setVisible(m_axes->display(m_frame.tensor.shape, m_frame.projection, shown->axes()));
    m_pageBar->show();
    m_toolBar->setVisible(!m_axes->isHidden() || shown->tools());
    arrangeToolBar();
    Q_EMIT pageShown();
}

void TensorView::showFailure(const QString& message, const char* role)
{
    m_statistics->clear();
    m_play->setChecked(false);
    m_frame.tensor = {};
    m_frame.stored = {};
    m_failure->setText(message);
    setRole(m_failure, role);
    m_stack->setCurrentWidget(m_failure);
    for (const auto& [page, button] : m_pages) {
        page->stop();
        button->hide();
        if (page->tools())
            page->tools()->hide();
    }
    m_axes->hide();
    m_pageBar->hide();
    m_toolBar->hide();
}

} // namespace netloupe
