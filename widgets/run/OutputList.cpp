#include "widgets/run/OutputList.h"

#include "model/core/Error.h"
#include "model/document/Bundle.h"
#include "model/run/OutputSummary.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/TableDialog.h"
#include "widgets/common/Theme.h"

#include <QPainter>
#include <QPushButton>

namespace netloupe {

struct OutputList::Summary : OutputSummary {
    QString description;
};

namespace {

constexpr std::size_t maxOutputCards = 50;

/// A class and its score, over a bar of that length.
class ScoreRow final : public QWidget {
public:
    ScoreRow(const Score& score, double share) : m_share(share)
    {
        auto* name = new ElidedLabel;
        name->setObjectName("scoreLabel");
        name->setFullText(score.label.isEmpty() ? formatted(Tr::tr("index %1"), score.index) : score.label);
        name->setToolTip(plainToolTip(toText(score.index) + ": " + score.label));
        const double size = std::abs(score.value);
        setLayout(
            row({name, Stretch(),
                 plainLabel(size >= 1000 || (size < 0.001 && size > 0) ? QString::number(score.value, 'g', 2)
                                                                       : QString::number(score.value, 'f', 3),
                            "muted")}));
        layout()->setContentsMargins(5, 1, 5, 1);
    }

private:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().selected);
        painter.drawRoundedRect(QRectF(0, 0, width() * m_share, height()), 3, 3);
    }

    double m_share;
};

} // namespace

OutputList::OutputList(Workspace& workspace, DocumentPtr document, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_document(std::move(document)), m_cards(column({}, 6)),
      m_error(wrappedLabel())
{
    m_error->hide();
    setLayout(column({m_error, m_cards}, 6));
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
    const auto summarise = [run, document = m_document, ports = m_ports, path = m_labelFile,
                            services = m_workspace.services(),
                            item = m_workspace.currentItem()](const Progress&) {
        const auto itemOf = [&](const Entry& entry) { return std::min(item, entry.feed->count() - 1); };
        std::vector<Tensor> outputs;
        for (std::size_t i = 0; i < std::min({run->outputs.size(), ports.size(), maxOutputCards}); ++i) {
            const Entry& entry = *run->outputs[i];
            outputs.push_back(entry.feed ? entry.feed->item(itemOf(entry)) : entry.tensor);
        }
        OutputReader reader(*document, ports, {path.isEmpty() ? nullptr : services->openBytes(path), path});
        const std::vector<OutputSummary> read = reader.summaries(outputs);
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
        return summaries;
    };
    m_job.start(
        summarise,
        [this](const std::vector<Summary>& summaries) {
            while (const std::unique_ptr<QLayoutItem> item{m_cards->takeAt(0)})
                delete item->widget();
            for (std::size_t i = 0; i < summaries.size(); ++i)
                m_cards->addWidget(cardFor(m_ports[i], summaries[i]));
            QStringList notes;
            for (const OutputCheck& check : m_checks) {
                if (!check.isChecked && !portNamed(m_ports, check.key))
                    notes << formatted(Tr::tr("Not checked: %1"), check.key + ", " + check.message);
            }
            if (m_ports.size() > maxOutputCards)
                notes << Tr::tr("The other outputs are in the explorer.");
            showMessage(m_error, notes.join('\n'), "muted");
            Q_EMIT filled();
        },
        [this](const QString& message) { showMessage(m_error, message, "error"); });
}

QWidget* OutputList::cardFor(const Port& port, const Summary& summary)
{
    const QString name = port.alias.isEmpty() ? port.value.key : port.alias;
    // What the type and shape leave of the panel at its narrowest.
    const int room = std::max(215 - fontMetrics().horizontalAdvance(summary.description), 80);
    QPushButton* link = pushButton(
        withoutMnemonics(fontMetrics().elidedText(name, Qt::ElideLeft, room)),
        [this, place = port.place] { m_workspace.select({m_document, place}); }, "link");
    link->setToolTip(plainToolTip(port.value.key));
    auto* description = new ElidedLabel("muted");
    description->setFullText(summary.description);
    description->setContentsMargins(0, 0, 5, 0);
    QVBoxLayout* lines = column({row({link, Stretch(), description})}, 2);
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
