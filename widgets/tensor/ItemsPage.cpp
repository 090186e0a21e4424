#include "widgets/tensor/TensorPage.h"

#include "model/core/Error.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/tensor/Plot.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>

#include <cmath>

namespace netloupe {
namespace {

struct NamedFeed {
    QString name;
    FeedPtr feed;
    OpenFilePtr file;
    QString key;
};

/// What has the overlay's key in a document or its run. The feed is null if nothing does.
NamedFeed feedAgain(NamedFeed overlay, const Document& document, const RunResultPtr& run)
{
    const std::optional<Place> value = run ? findValue(document, overlay.key) : std::nullopt;
    const EntryPtr entry =
        value && run->values.contains(*value) ? run->values.at(*value) : findEntry(document, overlay.key);
    const bool hasItems =
        entry && entry->tensor.hasValues() && isNumeric(entry->tensor.type) && !entry->tensor.shape.empty();
    overlay.feed = !hasItems     ? nullptr
                   : entry->feed ? entry->feed
                   : run         ? nullptr
                                 : firstAxisFeed(entry->tensor);
    return overlay;
}

/// The feeds of all open files and their runs. Lazy trees stay unread: their feeds are in the bundle.
std::vector<NamedFeed> openFeeds(const Workspace& workspace)
{
    std::vector<NamedFeed> feeds;
    for (OpenFile* file : workspace.files()) {
        const DocumentPtr& document = file->document();
        const auto add = [&](const EntryPtr& entry) {
            if (entry->feed && isNumeric(entry->tensor.type) &&
                std::ranges::count(feeds, entry->feed, &NamedFeed::feed) == 0)
                feeds.push_back(
                    {formatted(Tr::tr("%1 in %2"), entry->key, file->name()), entry->feed, file, entry->key});
        };
        std::ranges::for_each(document->bundle, add);
        if (document->format->is(Format::JoinsByName))
            forEachEntry(document->entries, add);
        if (const RunResultPtr run = file->run()) {
            for (const auto& [place, entry] : run->values)
                add(entry);
        }
    }
    return feeds;
}

/// A feed from its first item to its last, with other feeds laid over it.
class ItemsPage final : public TensorPage {
public:
    explicit ItemsPage(Workspace& workspace) : m_workspace(workspace)
    {
        setLayout(column({m_plot}));
        m_element->setFixedWidth(fontMetrics().averageCharWidth() * 14);
        auto* menu = new QMenu(m_overlay);
        m_overlay->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillOverlayMenu(*menu); });
        m_tools = frame(row({m_what, m_element, m_overlay}));
        connect(m_plot, &Plot::clicked, this,
                [this](QPointF position) { Q_EMIT itemChosen(std::llround(position.x())); });
        connect(m_plot, &Plot::pointed, this, [this](QPointF position) { point(position.x()); });
        connect(m_plot, &Plot::pointerLeft, this, [this] { Q_EMIT pointed({}); });
        connect(&workspace, &Workspace::fileRemoved, this, [this](const OpenFile* file) {
            if (std::erase_if(m_overlays, [&](const NamedFeed& each) { return each.file == file; }) > 0 &&
                isVisible())
                resample();
        });
        connect(&workspace, &Workspace::fileChanged, this, &ItemsPage::followOverlays);
        connect(&workspace, &Workspace::runChanged, this, &ItemsPage::followOverlays);
    }

    QString title() const override { return Tr::tr("Across items"); }
    QString icon() const override { return "feed"; }
    bool suits(const TensorFrame& frame) const override { return frame.feed && isNumeric(frame.tensor.type); }

private:
    enum What : std::uint8_t { Summary, Element };

    bool isShown(const NamedFeed& feed) const
    {
        return feed.feed == m_frame.feed ||
               (feed.key == m_frame.name && feed.file == m_workspace.selectedFile() &&
                !m_frame.editKey.isEmpty());
    }

    void refresh() override
    {
        m_plot->setCursorLine(double(m_frame.item));
        if (m_sampled != m_frame.feed || m_sampledReal != m_frame.showsRealValues)
            resample();
    }

    /// An overlay shows what its key names now. Until that is found, or while there is none, it shows
    /// nothing.
    void followOverlays(OpenFile* file)
    {
        if (std::ranges::none_of(m_overlays, [&](const NamedFeed& overlay) { return overlay.file == file; }))
            return;
        std::vector<std::tuple<NamedFeed, DocumentPtr, RunResultPtr>> wanted;
        for (NamedFeed& overlay : m_overlays) {
            if (overlay.file == file)
                overlay.feed.reset();
            if (!overlay.feed)
                wanted.emplace_back(overlay, overlay.file->document(), overlay.file->run());
        }
        const auto show = [this](const std::vector<NamedFeed>& found) {
            for (const NamedFeed& each : found)
                std::ranges::replace_if(
                    m_overlays,
                    [&](const NamedFeed& old) { return old.file == each.file && old.key == each.key; }, each);
            m_sampled.reset();
            if (isVisible() && m_frame.feed)
                resample();
        };
        m_following.start(
            [wanted](const Progress&) {
                std::vector<NamedFeed> found;
                found.reserve(wanted.size());
                for (const auto& [overlay, document, run] : wanted)
                    found.push_back(feedAgain(overlay, *document, run));
                return found;
            },
            show, [show](const QString&) { show({}); });
    }

    /// A full index, or one number counted through the whole item.
    static Shape elementIndex(const QString& text, const Shape& shape)
    {
        Shape index;
        for (const QString& word : text.split(QRegularExpression(R"([\s,;\[\]()]+)"), Qt::SkipEmptyParts)) {
            bool isNumber = false;
            index.push_back(word.toLongLong(&isNumber));
            if (!isNumber || index.back() < 0)
                fail(Tr::tr("\"%1\" is not an index. Type numbers such as 0,3."), text);
        }
        if (index.size() <= 1 && (index.empty() || index[0] < elementCount(shape)))
            return indexAt(shape, index.empty() ? 0 : index[0]);
        if (index.size() != shape.size() || !std::ranges::equal(index, shape, std::less()))
            fail(Tr::tr("An item of shape %1 has no element %2."), shape, index);
        return index;
    }

    void resample()
    {
        m_sampled.reset();
        const bool isElement = m_what->currentIndex() == Element;
        m_element->setVisible(isElement);
        std::vector<NamedFeed> feeds{{m_frame.name, m_frame.feed}};
        std::ranges::copy_if(m_overlays, std::back_inserter(feeds),
                             [&](const NamedFeed& each) { return each.feed && !isShown(each); });
        std::int64_t longest = 1;
        for (const NamedFeed& each : feeds)
            longest = std::max(longest, each.feed->count());
        m_plot->setExtent({-0.5, double(longest) - 0.5});
        m_plot->setAxisLabels(Tr::tr("item"), {});
        load(
            [=, element = m_element->text(), real = m_frame.showsRealValues](const Progress& progress) {
                std::vector<Plot::Series> series;
                QString problem;
                for (int i = 0; i < std::ssize(feeds); ++i) {
                    const Feed& feed = *feeds[i].feed;
                    try {
                        const auto index = isElement
                                               ? std::optional(elementIndex(element, feed.item(0).shape))
                                               : std::nullopt;
                        const FeedCurves curves =
                            sampleFeed(feed, index, real, 4000, progress.part(i, 1, std::ssize(feeds)));
                        series.push_back({curves.min, {}, i, true});
                        series.push_back({curves.max, {}, i, true});
                        series.push_back({curves.mean, feeds[i].name.right(60), i});
                    } catch (const Error& error) {
                        problem = feeds[i].name + ": " + error.message();
                    }
                }
                return std::pair(series, problem);
            },
            [this](const std::pair<std::vector<Plot::Series>, QString>& result) {
                m_sampled = m_frame.feed;
                m_sampledReal = m_frame.showsRealValues;
                m_plot->showSeries(result.first);
                m_plot->setAxisLabels(result.second.isEmpty() ? Tr::tr("item") : result.second, {});
            });
    }

    void point(double x)
    {
        if (m_plot->series().empty())
            return;
        const std::vector<double>& items = m_plot->series()[0].curve.x;
        const std::size_t at = std::ranges::lower_bound(items, x - 0.5) - items.begin();
        if (at == items.size())
            return;
        const auto number = [&](int series) { return briefNumber(m_plot->series()[series].curve.y[at]); };
        Q_EMIT pointed(m_what->currentIndex() == Element
                           ? formatted(Tr::tr("item %1: %2"), std::int64_t(items[at]), number(2))
                           : formatted(Tr::tr("item %1: min %2, mean %3, max %4"), std::int64_t(items[at]),
                                       number(0), number(2), number(1)));
    }

    void fillOverlayMenu(QMenu& menu)
    {
        menu.clear();
        const auto addChoice = [&](const QString& text, const NamedFeed& feed) {
            QAction* action =
                menu.addAction(withoutMnemonics(text.right(90)), this, [this, feed](bool checked) {
                    std::erase_if(m_overlays, [&](const NamedFeed& each) {
                        return each.file == feed.file && each.key == feed.key;
                    });
                    if (checked)
                        m_overlays.push_back(feed);
                    resample();
                });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(m_overlays, feed.feed, &NamedFeed::feed) > 0);
        };
        addChoice(Tr::tr("Keep this feed in the plot when another is selected"),
                  {m_frame.name, m_frame.feed, m_workspace.selectedFile(), m_frame.name});
        menu.addSeparator();
        std::vector<NamedFeed> feeds = m_overlays;
        for (const NamedFeed& feed : openFeeds(m_workspace)) {
            if (feeds.size() < 40 && std::ranges::count(feeds, feed.feed, &NamedFeed::feed) == 0)
                feeds.push_back(feed);
        }
        for (const NamedFeed& feed : feeds) {
            if (feed.feed && !isShown(feed))
                addChoice(feed.name, feed);
        }
    }

    Workspace& m_workspace;
    Plot* m_plot = new Plot;
    QComboBox* m_what = comboBox(Tr::tr("What to plot"), {Tr::tr("Min, mean and max"), Tr::tr("One element")},
                                 [this] { resample(); });
    QLineEdit* m_element = lineEdit(Tr::tr("The element's index, such as 0,3"), "0", [this] { resample(); });
    QPushButton* m_overlay = pushButton(Tr::tr("Overlay…"), [] {});
    std::vector<NamedFeed> m_overlays;
    Job m_following;

    FeedPtr m_sampled;
    bool m_sampledReal = false;
};

} // namespace

TensorPage* makeItemsPage(Workspace& workspace)
{
    return new ItemsPage(workspace);
}

} // namespace netloupe
