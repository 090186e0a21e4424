#include "widgets/fit/FitPanel.h"

#include "model/core/Error.h"
#include "model/edit/RevisionFit.h"
#include "model/fit/FitVerdict.h"
#include "model/plot/FitColouring.h"
#include "model/workspace/Workspace.h"
#include "model/workspace/WorkspaceState.h"
#include "widgets/common/Controls.h"
#include "widgets/common/VerdictBar.h"
#include "widgets/edit/Saving.h"
#include "widgets/fit/FitFindings.h"
#include "widgets/fit/MemoryMap.h"

#include <QComboBox>
#include <QHideEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>

namespace netloupe {

FitPanel::FitPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_target(comboBox(Tr::tr("Target"), {}, [this] { start(); })),
      m_ram(lineEdit(Tr::tr("The RAM that the device has for the model"),
                     formatted(Tr::tr("such as %1"), QString("256K")), [this] { showVerdict(); })),
      m_flash(lineEdit(Tr::tr("The flash that the device has for the model"),
                       formatted(Tr::tr("such as %1"), QString("1M")), [this] { showVerdict(); })),
      m_mistyped(wrappedLabel()), m_verdict(new VerdictBar("fitVerdict", nullptr)),
      m_storePlan(pushButton(
          {}, [this] { m_workspace.apply(m_document, edit::PlanMemory{wordOf(m_fit->target)}); }, "primary")),
      m_saveArray(
          pushButton(Tr::tr("Save as a C array…"), [this] { saveAsCArray(this, m_workspace, m_file); })),
      m_map(new MemoryMap), m_findings(new FitFindings), m_message(wrappedLabel({}, "muted")),
      m_pages(new QStackedLayout(this))
{
    for (const Target target : allTargets)
        m_target->addItem(titleOf(target));
    m_ram->setObjectName("fitRam");
    m_flash->setObjectName("fitFlash");
    m_mistyped->setObjectName("fitMistyped");
    m_message->setObjectName("fitMessage");
    m_storePlan->setObjectName("storePlan");
    m_storePlan->setToolTip(
        Tr::tr("An edit: the next save stores the tensors' offsets as the model's offline plan"));
    m_saveArray->setToolTip(
        Tr::tr("Export C source, with a header that has the operator resolver and the arena's size"));
    for (QLineEdit* size : {m_ram, m_flash})
        size->setFixedWidth(fontMetrics().horizontalAdvance(m_ram->placeholderText()) + 30);
    QHBoxLayout* device = row({plainLabel(Tr::tr("Target")), m_target, plainLabel(Tr::tr("RAM")), m_ram,
                               plainLabel(Tr::tr("Flash")), m_flash, Stretch(), m_storePlan},
                              8);
    device->insertSpacing(4, 8);
    device->insertSpacing(2, 8);
    m_top = frame(column({m_verdict, frame(column({device, m_mistyped}, 4), "bar", {12, 5, 12, 5})}));
    m_top->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_top->setParent(this);
    m_top->hide();
    m_tools = frame(row({Stretch(), m_saveArray}));

    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->addWidget(m_findings);
    splitter->addWidget(m_map);
    splitter->setSizes({5500, 4500});
    m_message->setAlignment(Qt::AlignCenter);
    m_pages->addWidget(frame(column({m_message}), "page", {30, 4, 30, 4}));
    m_pages->addWidget(splitter);

    const auto select = [this](const Place& place) { m_workspace.select({m_document, place}); };
    connect(m_map, &MemoryMap::chosen, this, select);
    connect(m_findings, &FitFindings::chosen, this, select);
    connect(&workspace, &Workspace::selectionChanged, this, &FitPanel::followSelection);
    connect(&workspace, &Workspace::fileChanged, this, &FitPanel::followSelection, Qt::QueuedConnection);
    take(nullptr, nullptr, {});
}

void FitPanel::storeIn(WorkspaceState& state) const
{
    state.device = {Target(m_target->currentIndex()), m_ram->text(), m_flash->text()};
}

void FitPanel::restore(const WorkspaceState& state)
{
    m_target->setCurrentIndex(int(state.device.target));
    m_ram->setText(state.device.ram);
    m_flash->setText(state.device.flash);
    if (isVisible())
        start();
}

void FitPanel::showEvent(QShowEvent*)
{
    m_top->show();
    start();
    Q_EMIT shownChanged();
}

void FitPanel::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    m_top->hide();
    m_job.cancel();
    uncolour();
    Q_EMIT shownChanged();
}

void FitPanel::uncolour()
{
    if (m_file && m_colouring && m_file->colouring() == m_colouring)
        m_file->setColouring(nullptr);
}

void FitPanel::followSelection()
{
    const OpenFile* file = m_workspace.selectedFile();
    if (!isVisible())
        return;
    if (file != m_file || (file ? file->document() : nullptr) != m_document)
        return start();
    const Place place = m_workspace.selection().place;
    m_map->mark(place);
    m_findings->mark(place);
}

void FitPanel::start()
{
    m_job.cancel();
    uncolour();
    m_file = m_workspace.selectedFile();
    m_document = m_file ? m_file->document() : nullptr;
    if (!m_document || !hasTargets(*m_document))
        return take(nullptr, nullptr,
                    Tr::tr("Open or select a TFLite model to see whether it fits a device and runs there."));
    take(nullptr, nullptr, Tr::tr("Planning…"));
    using Found = std::pair<FitPtr, NodeColouringPtr>;
    m_job.start(
        [revision = m_file->history().revision,
         target = Target(m_target->currentIndex())](const Progress& progress) {
            const auto fit = std::make_shared<const Fit>(fitOf(revision, target, progress));
            return Found(fit, std::make_shared<const NodeColouring>(colouringBy(*fit)));
        },
        [this](const Found& found) { take(found.first, found.second, {}); },
        [this](const QString& message) { take(nullptr, nullptr, message); });
}

void FitPanel::take(const FitPtr& fit, const NodeColouringPtr& colouring, const QString& message)
{
    m_fit = fit;
    m_colouring = colouring;
    m_message->setText(message);
    m_pages->setCurrentIndex(fit ? 1 : 0);
    m_findings->showFit(fit);
    m_storePlan->setVisible(fit && fit->tighterBytes > 0);
    m_saveArray->setVisible(fit && isMicrocontroller(fit->target));
    showVerdict();
    if (!fit || !m_file || m_file->document() != fit->document)
        return;
    m_storePlan->setText(
        formatted(Tr::tr("Store a better plan: %1 less"), bytesText(fit->arena.bytes() - fit->tighterBytes)));
    m_file->setColouring(colouring);
    m_file->setFit(fit);
    followSelection();
}

Budget FitPanel::budget()
{
    QStringList mistakes;
    const auto sizeIn = [&](const QLineEdit* field) {
        try {
            return parseSize(field->text());
        } catch (const Error& error) {
            mistakes << error.message();
            return std::optional<std::int64_t>();
        }
    };
    const Budget typed{sizeIn(m_ram), sizeIn(m_flash)};
    showMessage(m_mistyped, mistakes.value(0), "error");
    return typed;
}

void FitPanel::showVerdict()
{
    const Budget typed = budget();
    m_map->showFit(m_fit,
                   m_fit && typed.ram ? std::optional(*typed.ram - m_fit->persistentBytes) : std::nullopt);
    // While the next answer is on its way, the bar keeps its place.
    m_verdict->setVisible(m_document && hasTargets(*m_document));
    if (!m_fit)
        return m_verdict->setVerdict(m_message->text(), VerdictBar::Mood::Doubtful);
    const FitVerdict verdict = verdictOf(*m_fit, typed);
    m_verdict->setVerdict(verdict.text, !verdict.fits || !verdict.runs  ? VerdictBar::Mood::Bad
                                        : m_fit->nodes.countOnCpu() > 0 ? VerdictBar::Mood::Doubtful
                                                                        : VerdictBar::Mood::Good);
}

} // namespace netloupe
