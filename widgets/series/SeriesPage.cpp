#include "model/core/Text.h"
#include "model/workspace/SelectedData.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/ExplorerTree.h"
#include "widgets/common/TensorChooser.h"
#include "widgets/series/SeriesLanes.h"
#include "widgets/series/SeriesSources.h"
#include "widgets/series/SeriesTable.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDragEnterEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

#include "widgets/series/SeriesArrangement.h"
#include <cmath>

namespace netloupe {
namespace {

/// A recording as a named line for each column, or a stream's outputs under its recording.
class SeriesPage final : public TensorPage {
public:
    explicit SeriesPage(Workspace& workspace) : m_workspace(workspace)
    {
        QVBoxLayout* parts = column({m_lanes, m_table});
        parts->setStretch(0, 1);
        setLayout(parts);
        setAcceptDrops(true);
        m_x->setObjectName("seriesX");
        m_x->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_rate->setObjectName("seriesRate");
        m_rate->setFixedWidth(fontMetrics().averageCharWidth() * 12);
        m_analysis->setObjectName("seriesAnalysis");
        QPushButton* more = pushButton(Tr::tr("Arrange"), [] {});
        more->setMenu(new QMenu(more));
        m_tools = frame(
            row({m_x, m_rate, m_analysis, pushButton(Tr::tr("Add…"), [this] { chooseSeries(); }), more}));
        connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMenu(*more->menu()); });
        m_table->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(m_table, &QWidget::customContextMenuRequested, this,
                [more] { more->menu()->popup(QCursor::pos()); });
        connect(m_table, &SeriesTable::lineToggled, this, [this](int line, bool isShown) {
            placeOf(line).isShown = isShown;
            draw();
        });
        connect(m_table, &QTreeWidget::currentItemChanged, this, [this] { draw(); });
        connect(m_lanes, &SeriesLanes::read, m_table, &SeriesTable::showReadings);
        connect(m_lanes, &SeriesLanes::failed, this, &TensorPage::failed);
        connect(m_lanes, &SeriesLanes::clicked, this, [this](double x) { chooseItemAt(x); });
        connect(m_lanes, &SeriesLanes::pointed, this, [this](const QString& text) {
            Q_EMIT pointed(text.isEmpty() ? text : text + "   " + Tr::tr("Click to set a cursor"));
        });
        for (const auto change : {&Workspace::runChanged, &Workspace::fileRemoved})
            connect(&workspace, change, this, [this](const OpenFile* file) { follow(file); });
        connect(&workspace, &Workspace::fileChanged, this, [this](const OpenFile* file) { follow(file); });
    }

    QString title() const override { return Tr::tr("Series"); }
    QString icon() const override { return "series"; }
    bool hasOwnStatistics() const override { return true; }
    bool isLoading() const override { return TensorPage::isLoading() || m_lanes->isLoading(); }

    bool suits(const TensorFrame& frame) const override
    {
        const Tensor& whole = frame.feed ? frame.entry->tensor : frame.tensor;
        return !frame.origin.fields.empty() ||
               (isNumeric(whole.type) && kindOf(whole.type) != TypeKind::Complex &&
                (isOfStream(frame) || canBeRecording(whole.shape)));
    }

    void stop() override
    {
        TensorPage::stop();
        m_lanes->stop();
        m_shown.reset();
    }

    void storeIn(TensorViewState& state, const TensorFrame& frame) const override
    {
        if (const auto found = m_arrangements.find(nameOf(frame)); found != m_arrangements.end())
            state.series = found->second.stored();
    }

    void restore(const TensorViewState& state, const TensorFrame& frame) override
    {
        m_arrangements[nameOf(frame)] = SeriesArrangement::of(state.series, m_workspace);
    }

private:
    static std::pair<QString, QString> nameOf(const TensorFrame& frame)
    {
        const DocumentPtr file = frame.origin.file.lock();
        return {file ? file->path : QString(), frame.name};
    }

    SeriesArrangement& arrangement() { return m_arrangements[m_name]; }

    SeriesPlace& placeOf(int index)
    {
        const SeriesLine& line = m_lines.at(index);
        return arrangement().places.try_emplace({line.source, line.column}, line.place).first->second;
    }

    void refresh() override
    {
        const std::pair shown(m_frame.feed ? m_frame.entry->tensor.source : m_frame.stored.source,
                              m_frame.showsRealValues);
        if (std::exchange(m_shown, shown) == shown)
            return;
        m_name = nameOf(m_frame);
        m_analysis->setCurrentIndex(int(arrangement().options.analysis));
        m_rate->setText(arrangement().rate);
        summarise();
    }

    void follow(const OpenFile* file)
    {
        if (isVisible() && m_shown &&
            std::ranges::any_of(arrangement().added, [&](const auto& each) { return each.first == file; }))
            summarise();
    }

    void summarise()
    {
        const SeriesArrangement& chosen = arrangement();
        const double rate = QString(chosen.rate).remove("hz", Qt::CaseInsensitive).toDouble();
        const bool isRate = rate > 1e-9 && rate < 1e15;
        if (!isRate && !chosen.rate.isEmpty())
            Q_EMIT pointed(formatted(Tr::tr("\"%1\" is not a rate such as 100 or 0.5."), chosen.rate));
        SeriesRequest request{m_frame, {}, chosen.xChoice, isRate ? rate : 0};
        const std::vector<OpenFile*> open = m_workspace.files();
        for (const auto& [file, key] : chosen.added) {
            const bool isOpen = std::ranges::count(open, file.data()) > 0;
            request.added.push_back({isOpen ? file->document() : std::make_shared<const Document>(),
                                     isOpen ? file->run() : nullptr, key});
        }
        load([request](const Progress& progress) { return seriesContentsOf(request, progress); },
             [this](const SeriesContents& contents) {
                 m_x->clear();
                 for (const QString& choice : contents.xChoices)
                     m_x->addItem(fontMetrics().elidedText("x: " + choice, Qt::ElideRight,
                                                           fontMetrics().averageCharWidth() * 26));
                 m_x->setCurrentIndex(std::min(arrangement().xChoice, m_x->count() - 1));
                 m_rate->setVisible(m_x->currentIndex() == contents.indexChoice);
                 m_lines = contents.lines;
                 m_table->setLines(placedLines());
                 draw();
             });
    }

    std::vector<SeriesLine> placedLines()
    {
        std::vector<SeriesLine> lines = m_lines;
        const auto& places = arrangement().places;
        for (SeriesLine& line : lines) {
            if (const auto chosen = places.find({line.source, line.column}); chosen != places.end())
                line.place = chosen->second;
        }
        return lines;
    }

    void draw()
    {
        SeriesLanes::Options& options = arrangement().options;
        options.analysis = SeriesLanes::Analysis(m_analysis->currentIndex());
        options.analysed = m_table->currentLine();
        m_lanes->display(placedLines(), options);
    }

    void chooseItemAt(double x)
    {
        const auto own = std::ranges::find(m_lines, 0, &SeriesLine::source);
        if (!m_frame.feed || own == m_lines.end() || !own->summary->isOrdered())
            return;
        m_finding.start([summary = own->summary, x](const Progress&) { return summary->nearestTo(x); },
                        [this](std::int64_t item) { Q_EMIT itemChosen(item); },
                        [this](const QString& message) { Q_EMIT failed(message); });
    }

    void chooseSeries()
    {
        auto* chooser = new TensorChooser(
            m_workspace, Tr::tr("Plot it with these series. It can also be dragged in from the explorer."),
            nullptr, this);
        connect(chooser, &TensorChooser::chosen, this, [this](const Selection& data) { addSeries(data); });
        chooser->open();
    }

    /// Null if it cannot be plotted here.
    EntryPtr seriesOf(const Selection& selection) const
    {
        const EntryPtr entry = !selection.document ? nullptr
                               : !selection.entry && selection.document->models.empty() &&
                                       selection.document->entries.size() == 1
                                   ? selection.document->entries[0]
                                   : dataOf(m_workspace, selection);
        const RunResultPtr run = entry ? m_workspace.runOf(selection.document) : nullptr;
        return entry && entry->tensor.hasValues() && isNumeric(entry->tensor.type) &&
                       kindOf(entry->tensor.type) != TypeKind::Complex &&
                       (canBeRecording(entry->tensor.shape) || (run && run->stream && entry->feed))
                   ? entry
                   : nullptr;
    }

    void addSeries(const Selection& selection)
    {
        const EntryPtr entry = seriesOf(selection);
        if (!entry)
            return Q_EMIT m_workspace.failed(
                formatted(Tr::tr("A series is real numbers in rows of at most %1."), maxTraces));
        arrangement().added.emplace_back(m_workspace.fileOf(selection.document), entry->key);
        summarise();
    }

    static Selection draggedIn(const QDropEvent& event)
    {
        const auto* tree = qobject_cast<ExplorerTree*>(event.source());
        return tree ? tree->dragged() : Selection();
    }

    void dragEnterEvent(QDragEnterEvent* event) override
    {
        event->setAccepted(seriesOf(draggedIn(*event)) != nullptr);
    }
    void dropEvent(QDropEvent* event) override { addSeries(draggedIn(*event)); }

    void fillMenu(QMenu& menu)
    {
        constexpr int mostLanes = 8;
        menu.clear();
        const auto add = [&](const QString& text, const std::function<void()>& change) {
            return menu.addAction(text, this, [this, change] {
                change();
                draw();
            });
        };
        const auto addSwitch = [&](const QString& text, bool isOn, const std::function<void(bool)>& set) {
            QAction* action = add(text, [=] { set(!isOn); });
            action->setCheckable(true);
            action->setChecked(isOn);
            return action;
        };
        const auto spread = [this](int lanes) {
            for (int line = 0; line < std::ssize(m_lines); ++line)
                placeOf(line).lane = line % lanes;
        };
        add(Tr::tr("A plot for each series"), [=] { spread(mostLanes); });
        add(Tr::tr("One plot for all"), [=] { spread(1); });
        menu.addSeparator();
        // The lines may be others by the time that an item is chosen.
        const auto changeCurrent = [this](const std::function<void(SeriesPlace&)>& change) {
            if (const int line = currentOrLast(); line >= 0)
                change(placeOf(line));
        };
        if (const int line = currentOrLast(); line >= 0) {
            const QString name = withoutMnemonics(m_lines[line].summary->trace().quantity.name.left(30));
            addSwitch(formatted(Tr::tr("%1 on a second y axis"), name), placeOf(line).isOnRight,
                      [=](bool isOn) { changeCurrent([=](SeriesPlace& place) { place.isOnRight = isOn; }); });
            add(formatted(Tr::tr("%1 one plot down"), name),
                [=] { changeCurrent([](SeriesPlace& place) { ++place.lane; }); });
            add(formatted(Tr::tr("%1 one plot up"), name),
                [=] { changeCurrent([](SeriesPlace& place) { --place.lane; }); });
            menu.addSeparator();
        }
        addSwitch(Tr::tr("Logarithmic x"), arrangement().options.isLogarithmicX,
                  [this](bool isOn) { arrangement().options.isLogarithmicX = isOn; });
        addSwitch(Tr::tr("Logarithmic y"), arrangement().options.isLogarithmicY,
                  [this](bool isOn) { arrangement().options.isLogarithmicY = isOn; });
        menu.addSeparator();
        menu.addAction(Tr::tr("Remove the cursors"), m_lanes, &SeriesLanes::clearCursors);
        menu.addAction(Tr::tr("Remove the added series"), this,
                       [this] {
                           arrangement().added.clear();
                           std::erase_if(arrangement().places,
                                         [](const auto& each) { return each.first.first > 0; });
                           summarise();
                       })
            ->setEnabled(!arrangement().added.empty());
    }

    int currentOrLast() const
    {
        return m_table->currentLine() >= 0 ? m_table->currentLine() : int(m_lines.size()) - 1;
    }

    Workspace& m_workspace;
    /// By the file's path and the tensor's key.
    std::map<std::pair<QString, QString>, SeriesArrangement> m_arrangements;
    std::pair<QString, QString> m_name;
    std::optional<std::pair<SourcePtr, bool>> m_shown;
    std::vector<SeriesLine> m_lines;
    Job m_finding;
    SeriesLanes* m_lanes = new SeriesLanes;
    SeriesTable* m_table = new SeriesTable;
    QComboBox* m_x = comboBox(Tr::tr("What the series are plotted against"), {}, [this] {
        arrangement().xChoice = m_x->currentIndex();
        arrangement().places.clear();
        summarise();
    });
    QLineEdit* m_rate =
        lineEdit(Tr::tr("The sample rate, which turns the index into a time"), Tr::tr("Rate, Hz"), [this] {
            if (std::exchange(arrangement().rate, m_rate->text().trimmed()) != m_rate->text().trimmed())
                summarise();
        });
    QComboBox* m_analysis =
        comboBox(Tr::tr("What to plot"), {Tr::tr("Lines"), Tr::tr("Spectrum"), Tr::tr("Spectrogram")},
                 [this] { draw(); });
};

} // namespace

TensorPage* makeSeriesPage(Workspace& workspace)
{
    return new SeriesPage(workspace);
}

} // namespace netloupe
