#include "widgets/run/OutputList.h"

#include "model/core/Error.h"
#include "model/document/Bundle.h"
#include "model/run/OutputSummary.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/TableDialog.h"
#include "widgets/common/Theme.h"

#include "model/plot/AnnotatedPicture.h"
#include "model/plot/ColourScale.h"
#include "widgets/run/ResultPicture.h"
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace netloupe {

struct OutputList::Summary : OutputSummary {
    QString description;
    ResultKind possibleKind = ResultKind::Numbers;
    std::optional<Annotation> annotation;
    QImage picture;
    Labels labels;
    /// Another output's annotation says all that it holds.
    bool isExplained = false;
};

namespace {

constexpr std::size_t maxOutputCards = 50;

/// A class and its score, over a bar of that length.
class ScoreRow final : public QWidget {
public:
    ScoreRow(const Score& score, double share, QColor swatch = {}, bool isArea = false)
        : m_share(share), m_swatch(swatch)
    {
        auto* name = new ElidedLabel;
        name->setObjectName("scoreLabel");
        name->setFullText(score.label.isEmpty() ? formatted(Tr::tr("index %1"), score.index) : score.label);
        name->setToolTip(plainToolTip(toText(score.index) + ": " + score.label));
        const double size = std::abs(score.value);
        setLayout(row(
            {name, Stretch(),
             plainLabel(isArea ? formatted(Tr::tr("%1% of the area"), QString::number(100 * size, 'f', 1))
                        : size >= 1000 || (size < 0.001 && size > 0) ? QString::number(score.value, 'g', 2)
                                                                     : QString::number(score.value, 'f', 3),
                        "muted")}));
        layout()->setContentsMargins(swatch.isValid() ? 19 : 5, 1, 5, 1);
    }

private:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().selected);
        painter.drawRoundedRect(QRectF(0, 0, width() * m_share, height()), 3, 3);
        if (!m_swatch.isValid())
            return;
        painter.setPen(m_swatch.alpha() == 0 ? QPen(theme().muted) : QPen(Qt::NoPen));
        painter.setBrush(m_swatch);
        painter.drawRoundedRect(QRectF(5, (height() - 9) / 2.0, 9, 9), 2, 2);
    }

    double m_share;
    QColor m_swatch;
};

} // namespace

OutputList::OutputList(Workspace& workspace, DocumentPtr document, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_document(std::move(document)), m_cards(column({}, 6)),
      m_error(wrappedLabel()), m_threshold(new QSlider(Qt::Horizontal)),
      m_thresholdText(plainLabel({}, "muted")),
      m_thresholdRow(frame(row({m_thresholdText, m_threshold}, 8), "", {5, 0, 5, 0}))
{
    m_error->hide();
    m_thresholdRow->hide();
    m_threshold->setAccessibleName(Tr::tr("Lowest score"));
    m_threshold->setRange(1, 99);
    setLayout(column({m_error, m_thresholdRow, m_cards}, 6));
    connect(m_threshold, &QSlider::valueChanged, this, [this](int percent) {
        changeChoices([=](ResultChoices& choices) { choices.threshold = percent / 100.0; });
    });
    connect(&workspace, &Workspace::currentItemChanged, this, [this] {
        if (const RunResultPtr run = m_workspace.runOf(m_document); run && run->finishedItems > 1)
            refresh();
    });
}

void OutputList::setRun(std::vector<Port> ports, std::vector<OutputCheck> checks)
{
    const RunResultPtr run = m_workspace.runOf(m_document);
    m_ports = std::move(ports);
    std::erase_if(m_ports, [&](const Port& port) { return !run || !run->outputNamed(port.value.key); });
    m_checks = std::move(checks);
    m_isNewRun = true;
    refresh();
}

void OutputList::changeChoices(const std::function<void(ResultChoices&)>& change)
{
    OpenFile* file = m_workspace.fileOf(m_document);
    if (!file)
        return;
    ResultChoices choices = file->resultChoices();
    change(choices);
    file->setResultChoices(std::move(choices));
    refresh();
}

void OutputList::setLabelFile(const QString& path)
{
    m_labelFile = path;
    refresh();
}

void OutputList::refresh()
{
    const RunResultPtr run = m_workspace.runOf(m_document);
    if (!run)
        return;
    const OpenFile& file = *m_workspace.fileOf(m_document);
    const auto summarise = [run, choices = file.resultChoices(), stretched = file.stretchedPicture(),
                            document = m_document, ports = m_ports, path = m_labelFile,
                            services = m_workspace.services(),
                            item = m_workspace.currentItem()](const Progress& progress) {
        const auto itemOf = [&](const Entry& entry) { return std::min(item, entry.feed->count() - 1); };
        std::vector<Tensor> outputs;
        for (std::size_t i = 0; i < std::min({run->outputs.size(), ports.size(), maxOutputCards}); ++i) {
            const Entry& entry = *run->outputs[i];
            outputs.push_back(entry.feed ? entry.feed->item(itemOf(entry)) : entry.tensor);
        }
        OutputReader reader(*document, ports, {path.isEmpty() ? nullptr : services->openBytes(path), path});
        const std::vector<OutputSummary> read = reader.summaries(outputs, {.choices = choices});
        std::vector<Summary> summaries;
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            const Entry& entry = *run->outputs[i];
            const bool areMembers =
                entry.feed && entry.feed->count() > run->finishedItems && run->error.isEmpty();
            summaries.push_back(
                {read[i], areMembers
                              ? formatted(Tr::tr("member %1 of %2"), itemOf(entry), entry.feed->count())
                          : entry.feed ? formatted(Tr::tr("item %1"), run->firstItem + itemOf(entry))
                                       : typeAndShapeText(outputs[i])});
        }
        const std::optional<PictureRun> pictureRun = PictureRun::of(*document, *run, item);
        if (!pictureRun || summaries.size() != pictureRun->outputs.size())
            return summaries;
        for (std::size_t i = 0; i < summaries.size(); ++i)
            summaries[i].possibleKind = pictureRun->possibleKindOf(i);
        for (Annotation& annotation : annotationsOf(*pictureRun, choices, progress)) {
            constexpr int maxSide = 640;
            for (const std::size_t other : std::span(annotation.outputs).subspan(1))
                summaries[other].isExplained = true;
            Summary& summary = summaries[annotation.outputs[0]];
            summary.picture = pictureToAnnotate(*pictureRun, stretched, run->firstItem + item, maxSide);
            summary.labels = reader.labelsOfValues();
            summary.annotation = std::move(annotation);
        }
        return summaries;
    };
    m_job.start(
        summarise, [this](const std::vector<Summary>& summaries) { showSummaries(summaries); },
        [this](const QString& message) { showMessage(m_error, message, "error"); });
}

void OutputList::showSummaries(const std::vector<Summary>& summaries)
{
    while (const std::unique_ptr<QLayoutItem> item{m_cards->takeAt(0)})
        delete item->widget();
    bool hasScores = false;
    int annotated = 0;
    for (std::size_t i = 0; i < summaries.size(); ++i) {
        const std::optional<Annotation>& annotation = summaries[i].annotation;
        m_cards->insertWidget(annotation ? annotated++ : m_cards->count(), cardFor(m_ports[i], summaries[i]));
        hasScores = hasScores || (annotation && annotation->kind != ResultKind::Mask);
        // The picture or the stream is what the run was for, unless the user is looking at something else.
        const Selection& selection = m_workspace.selection();
        const RunResultPtr run = m_workspace.runOf(m_document);
        if ((annotation || (run && run->stream && run->finishedItems > 1)) &&
            std::exchange(m_isNewRun, false) && selection.document == m_document && !selection.entry &&
            selection.place.node < 0 && selection.place.value < 0)
            m_workspace.select({m_document, m_ports[i].place});
    }
    m_thresholdRow->setVisible(hasScores);
    if (const OpenFile* file = m_workspace.fileOf(m_document)) {
        const QSignalBlocker quiet(m_threshold);
        m_threshold->setValue(int(std::lround(file->resultChoices().threshold * 100)));
        m_thresholdText->setText(
            formatted(Tr::tr("score from %1"), QString::number(file->resultChoices().threshold, 'f', 2)));
    }
    QStringList notes;
    for (const OutputCheck& check : m_checks) {
        if (!check.isChecked && !portNamed(m_ports, check.key))
            notes << formatted(Tr::tr("Not checked: %1"), check.key + ", " + check.message);
    }
    if (m_ports.size() > maxOutputCards)
        notes << Tr::tr("The other outputs are in the explorer.");
    showMessage(m_error, notes.join('\n'), "muted");
    m_isNewRun = false;
    Q_EMIT filled();
}

QWidget* OutputList::kindButtonFor(const Port& port, const Summary& summary)
{
    QToolButton* button = wordButton(Tr::tr("As"), Tr::tr("Show this output as"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    const OpenFile* file = m_workspace.fileOf(m_document);
    const QStringList titles{Tr::tr("What it seems to be"),
                             Tr::tr("Classes"),
                             Tr::tr("A mask"),
                             Tr::tr("Boxes"),
                             Tr::tr("A pose"),
                             Tr::tr("Numbers")};
    for (qsizetype index = 0; index < titles.size(); ++index) {
        const auto kind = ResultKind(index);
        QAction* action = button->menu()->addAction(titles[index]);
        // Queued, since the cards are made anew.
        connect(
            action, &QAction::triggered, this,
            [this, kind, key = port.value.key] {
                changeChoices([&](ResultChoices& choices) { choices.kinds[key] = kind; });
            },
            Qt::QueuedConnection);
        action->setCheckable(true);
        action->setChecked(file && file->resultChoices().kindOf(port.value.key) == kind);
        action->setEnabled(kind == ResultKind::Automatic || kind == ResultKind::Numbers ||
                           kind == summary.possibleKind ||
                           (kind == ResultKind::Classes && summary.mayHoldClasses));
    }
    return button;
}

void OutputList::addAnnotation(QVBoxLayout& lines, const Port& port, const Summary& summary)
{
    constexpr std::size_t maxLegendRows = 8;
    const Annotation& annotation = summary.annotation.value();
    auto* picture = new ResultPicture(summary.picture, annotation, summary.labels);
    connect(picture, &QAbstractButton::clicked, this,
            [this, place = port.place] { m_workspace.select({m_document, place}); });
    lines.addWidget(picture);
    std::vector<Score> legend = annotation.shares;
    for (const Detection& found :
         annotation.kind == ResultKind::Boxes ? annotation.detections : std::span<const Detection>())
        legend.push_back({found.label.value_or(0), found.score.value_or(1)});
    for (Score entry : std::span(legend).first(std::min(legend.size(), maxLegendRows))) {
        const bool isClear = annotation.kind == ResultKind::Mask && entry.index == 0;
        entry.label = isClear && summary.labels.names.empty() ? Tr::tr("background")
                                                              : classText(summary.labels, entry.index);
        lines.addWidget(new ScoreRow(entry, std::clamp(entry.value, 0.0, 1.0),
                                     isClear ? QColor(Qt::transparent) : QColor(classColour(entry.index)),
                                     annotation.kind == ResultKind::Mask));
    }
    const QString count =
        annotation.kind == ResultKind::Pose
            ? Tr::tr("%n point(s) with this score or more.", nullptr, int(annotation.detections.size()))
        : legend.empty()                ? Tr::tr("No box has this score.")
        : legend.size() > maxLegendRows ? Tr::tr("and %n more", nullptr, int(legend.size() - maxLegendRows))
                                        : QString();
    for (const QString& note : {count, annotation.assumption}) {
        if (!note.isEmpty())
            lines.addWidget(frame(row({wrappedLabel(note, "muted")}), "", {5, 0, 5, 0}));
    }
}

QWidget* OutputList::cardFor(const Port& port, const Summary& summary)
{
    const QString name = port.alias.isEmpty() ? port.value.key : port.alias;
    // What the type and shape leave of the panel at its narrowest.
    const int room = std::max(200 - fontMetrics().horizontalAdvance(summary.description), 80);
    QPushButton* link = pushButton(
        withoutMnemonics(fontMetrics().elidedText(name, Qt::ElideLeft, room)),
        [this, place = port.place] { m_workspace.select({m_document, place}); }, "link");
    link->setToolTip(plainToolTip(port.value.key));
    auto* description = new ElidedLabel("muted");
    description->setFullText(summary.description);
    description->setContentsMargins(0, 0, 5, 0);
    QVBoxLayout* lines = column({row({link, Stretch(), description, kindButtonFor(port, summary)}, 2)}, 2);
    const auto addText = [&](const QString& text, const char* role) {
        if (text.isEmpty())
            return;
        QLabel* label = wrappedLabel(text, role);
        label->setContentsMargins(5, 0, 5, 0);
        lines->addWidget(label);
    };
    if (const auto check = std::ranges::find(m_checks, port.value.key, &OutputCheck::key);
        check != m_checks.end())
        addText(formatted(!check->isChecked ? Tr::tr("Not checked: %1")
                          : check->passed   ? Tr::tr("As expected: %1")
                                            : Tr::tr("Not as expected: %1"),
                          check->message),
                !check->isChecked ? "warning"
                : check->passed   ? "success"
                                  : "error");
    if (summary.annotation)
        addAnnotation(*lines, port, summary);
    if (summary.annotation || summary.isExplained)
        return frame(lines, "card", {3, 3, 3, 5});
    addText(summary.names.isEmpty() ? summary.values : summary.names.join(", "), "");
    const auto addScores = [&](const std::vector<Score>& scores, std::size_t most) {
        for (const Score& score : std::span(scores).first(std::min(most, scores.size())))
            lines->addWidget(
                new ScoreRow(score, std::clamp(score.value / std::max(scores.front().value, 1.0), 0.0, 1.0)));
    };
    addScores(summary.detections, SIZE_MAX);
    for (std::size_t i = 0; i < summary.rows.size(); ++i) {
        if (summary.rowCount > 1)
            addText(formatted(Tr::tr("row %1"), i), "muted");
        addScores(summary.rows[i], summary.rowCount > 1 ? 2 : SIZE_MAX);
    }
    if (summary.rowCount > std::ssize(summary.rows))
        addText(formatted(Tr::tr("%1 rows in all"), summary.rowCount), "muted");
    addText(summary.warnings.join(' '), "warning");
    if (!summary.warnings.isEmpty() && !m_labelFile.isEmpty())
        lines->addLayout(
            row({pushButton(
                     Tr::tr("Read the labels as…"),
                     [this] { askHowToReadTable(this, m_workspace, m_labelFile, [this] { refresh(); }); },
                     "link"),
                 Stretch()}));
    return frame(lines, "card", {3, 3, 3, 5});
}

} // namespace netloupe
