#include "widgets/compare/ComparePanel.h"

#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/compare/Colourings.h"
#include "widgets/compare/CompareDialog.h"
#include "widgets/compare/FindingsView.h"
#include "widgets/compare/PairView.h"
#include "widgets/compare/ResultTable.h"

#include "model/compare/Verdict.h"
#include "widgets/common/Theme.h"
#include "widgets/common/VerdictBar.h"
#include <QComboBox>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QStandardItemModel>
#include <QToolButton>

namespace netloupe {
namespace {

enum PanelPage : std::uint8_t { MessagePage, LayersPage, ChangesPage };

/// Whether each mode suits the two.
std::array<bool, 4> modesFor(const CompareChoice& a, const CompareChoice& b)
{
    const bool hasValues = !a.hasOnlyWeights() && !b.hasOnlyWeights();
    return {hasValues, hasValues && b.runs(), true, a.isModel() && b.isModel()};
}

QPushButton* linkFor(QAction* action, const QString& text)
{
    QPushButton* link = pushButton(text, [action] { action->trigger(); }, "link");
    QObject::connect(action, &QAction::changed, link, [=] {
        link->setEnabled(action->isEnabled());
        link->setToolTip(action->toolTip());
    });
    return link;
}

} // namespace

ComparePanel::ComparePanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_session(new CompareSession(workspace, this)),
      m_firstDivergence(new QAction(Tr::tr("Go to the &first divergence"), this)),
      m_worstLayer(new QAction(Tr::tr("Go to the &worst layer"), this)),
      m_pair(new PairView(*m_session, this)), m_findings(new FindingsView(*m_session)),
      m_changes(new ResultTable(Tr::tr("Changes"))), m_pages(new QStackedWidget), m_message(wrappedLabel()),
      m_choose(pushButton(
          Tr::tr("Choose what to compare…"), [this] { dialog().ask(); }, "primary")),
      m_proposed(pushButton(
          Tr::tr("Compare these"), [this] { dialog().compareProposed(); }, "primary")),
      m_pairByHand(pushButton(Tr::tr("Pair by hand…"), [this] { m_findings->pairByHand(); })),
      m_again(pushButton(Tr::tr("Compare again"), [this] { restart(); })),
      m_mode(comboBox(
          Tr::tr("What to compare"),
          {Tr::tr("Accumulated error"), Tr::tr("Isolated error"), Tr::tr("Weights"), Tr::tr("Model changes")},
          [this] {
              m_selectsWorst = true;
              restart();
          })),
      m_metric(comboBox(Tr::tr("The metric of the colours and the plot"), {}, [this] { applyMetric(); })),
      m_save(wordButton(Tr::tr("Save…"), Tr::tr("Save the comparison as CSV"), [this] { saveTable(); })),
      m_warning(wrappedLabel()), m_sides(new ElidedLabel("muted")), m_arithmetic(plainLabel({}, "muted")),
      m_summary(new ElidedLabel), m_progress(new QProgressBar)
{
    for (const Metric& each : allMetrics()) {
        m_metric->addItem(each.title);
        m_metric->setItemData(m_metric->count() - 1, each.description, Qt::ToolTipRole);
    }
    m_mode->setItemData(0, Tr::tr("Each model runs by itself, so errors add up"), Qt::ToolTipRole);
    m_mode->setItemData(1, Tr::tr("Each operator of B, a TFLite or circle model, is fed A's values"),
                        Qt::ToolTipRole);
    m_mode->setItemData(2, Tr::tr("The constants of both, without running them"), Qt::ToolTipRole);
    m_mode->setItemData(3, Tr::tr("What is added, removed or changed, without running them"),
                        Qt::ToolTipRole);
    m_tools = frame(row({Stretch(), m_mode, m_metric, m_save,
                         wordButton(Tr::tr("Choose…"), Tr::tr("Choose the files and inputs to compare"),
                                    [this] { dialog().ask(); })}));
    m_pair->hide();
    buildPages();

    m_firstDivergence->setShortcut(Qt::Key_F8);
    m_worstLayer->setShortcut(Qt::SHIFT | Qt::Key_F8);
    connect(m_firstDivergence, &QAction::triggered, this, [this] {
        Q_EMIT attentionNeeded();
        m_session->selectRow(m_session->outcome().findings->firstDivergence);
    });
    connect(m_worstLayer, &QAction::triggered, this, [this] {
        Q_EMIT attentionNeeded();
        m_session->selectRow(m_session->outcome().findings->ranking[0]);
    });
    connect(m_changes, &ResultTable::chosen, this,
            [this](int row) { m_session->selectChange(m_session->outcome().changes->at(row)); });
    connect(m_session, &CompareSession::changed, this, &ComparePanel::showOutcome);
    connect(&m_session->job(), &Job::runningChanged, this, &ComparePanel::showProgress);
    connect(&m_session->job(), &Job::progressed, this,
            [this](double share) { m_progress->setValue(int(share * 100)); });
    connect(&workspace, &Workspace::selectionChanged, this, [this] { followSelection(false); });
    const auto propose = [this] {
        if (!m_session->setup().choices[0].file)
            showOutcome();
    };
    // Queued, since a file is still listed while it is removed.
    connect(&workspace, &Workspace::fileAdded, this, propose, Qt::QueuedConnection);
    connect(&workspace, &Workspace::fileRemoved, this, propose, Qt::QueuedConnection);
    connect(&workspace, &Workspace::fileChanged, this, propose, Qt::QueuedConnection);
    showOutcome();
}

void ComparePanel::buildPages()
{
    m_message->setObjectName("compareMessage");
    m_message->setAlignment(Qt::AlignCenter);
    m_pages->addWidget(
        frame(column({Stretch(), m_message,
                      row({Stretch(), m_proposed, m_choose, m_again, m_pairByHand, Stretch()}), Stretch()},
                     10),
              "page", {30, 4, 30, 4}));
    m_pages->addWidget(m_findings);
    m_pages->addWidget(m_changes);
    m_sides->setObjectName("compareSides");
    m_summary->setObjectName("compareSummary");
    m_summary->setKeptWidth(480);
    m_warning->setObjectName("compareWarning");
    m_warning->setContentsMargins(10, 4, 10, 4);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(140);
    QPushButton* cancel = pushButton(Tr::tr("Cancel"), [this] { m_session->cancel(); }, "link");
    cancel->setObjectName("cancelComparing");
    m_working = frame(row({m_progress, cancel}));
    m_goTo = frame(row({linkFor(m_firstDivergence, Tr::tr("First divergence")),
                        linkFor(m_worstLayer, Tr::tr("Worst layer"))},
                       0));
    m_footer = frame(row({m_sides, m_arithmetic, m_summary, Stretch(), m_working, m_goTo}, 10), "footer",
                     {10, 1, 6, 1});
    m_footer->setMinimumHeight(m_goTo->sizeHint().height() + 3);
    setLayout(column({m_warning, m_pages, m_footer}));
    m_working->hide();
    m_verdictBar = new VerdictBar("compareVerdict", this);
}

void ComparePanel::showVerdict()
{
    const Findings* findings = m_session->outcome().findings.get();
    m_verdictBar->setVisible(findings && isVisible());
    if (!findings)
        return;
    const Verdict verdict = verdictOf(*findings, m_session->earlierFindings().get());
    const std::optional<ArithmeticAdvice>& advice = m_session->outcome().advice;
    const CompareSetup& setup = m_session->setup();
    const bool isRandom =
        setup.mode < CompareSetup::Mode::Weights && !setup.inputs.empty() &&
        std::ranges::all_of(
            setup.inputs,
            [](const InputChoice& input) { return input.source <= InputChoice::Source::Random; });
    m_verdictBar->setVerdict(
        verdict.text + (advice ? ' ' + advice->text : QString()) +
            (isRandom ? ' ' + Tr::tr("The inputs are random; real data may blame another layer.")
                      : QString()),
        verdict.agrees ? VerdictBar::Mood::Good : VerdictBar::Mood::Doubtful);
}

QWidget* ComparePanel::verdictBar() const
{
    return m_verdictBar;
}

QWidget* ComparePanel::pairView() const
{
    return m_pair;
}

CompareDialog& ComparePanel::dialog()
{
    if (!m_dialog) {
        m_dialog = new CompareDialog(*m_session, this);
        connect(m_dialog, &QDialog::accepted, this, [this] {
            m_selectsWorst = true;
            Q_EMIT attentionNeeded();
        });
    }
    return *m_dialog;
}

void ComparePanel::addActionsTo(QMenu& menu)
{
    menu.addAction(Tr::tr("&Compare…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this, [this] { dialog().ask(); });
    QAction* arithmetics = menu.addAction(Tr::tr("Compare &arithmetics…"), this,
                                          [this] { dialog().askForArithmetics(m_workspace.selectedFile()); });
    arithmetics->setWhatsThis(formatted(Tr::tr("One model under the rounding of two runtimes: %1"),
                                        QString(arithmeticWords).replace('|', ", ")));
    arithmetics->setEnabled(false);
    connect(&m_workspace, &Workspace::selectionChanged, arithmetics, [this, arithmetics] {
        arithmetics->setEnabled(CompareChoice{m_workspace.selectedFile()}.takesArithmetic());
    });
    menu.addActions({m_firstDivergence, m_worstLayer});
}

void ComparePanel::compare(const DocumentPtr& a, const DocumentPtr& b, const Selection& data)
{
    dialog().compare(a, b, data);
}

void ComparePanel::compareWithOriginal(OpenFile* original, OpenFile* changed,
                                       const std::vector<InputRecipe>& recipes)
{
    constexpr std::int64_t comparedItems = 50;
    CompareSetup setup{
        .choices = {CompareChoice{original, original == changed ? CompareChoice::Form::BeforeEdits
                                                                : CompareChoice::Form::Current},
                    CompareChoice{changed}},
        .recipes = recipes};
    if (std::ranges::any_of(recipes, [](const InputRecipe& recipe) {
            return recipe.entry && recipe.entry->feed && recipe.entry->feed->count() > comparedItems;
        }))
        setup.items = formatted("0..%1", comparedItems - 1);
    m_selectsWorst = true;
    m_mode->setCurrentIndex(int(setup.mode));
    Q_EMIT attentionNeeded();
    if (!recipes.empty())
        return m_session->start(setup);
    setup.inputs = original->runChoices().inputs;
    m_session->prepare(setup);
    dialog().takePrepared();
    dialog().startPrepared();
}

const Metric& ComparePanel::chosenMetric() const
{
    return allMetrics()[m_metric->currentIndex()];
}

void ComparePanel::restart()
{
    CompareSetup setup = m_session->setup();
    setup.mode = CompareSetup::Mode(m_mode->currentIndex());
    if (m_session->hasStarted())
        return m_session->start(setup);
    m_session->prepare(setup);
    dialog().startPrepared();
}

void ComparePanel::storeIn(WorkspaceState& state) const
{
    const CompareSetup& setup = m_session->setup();
    const auto& [a, b] = setup.choices;
    if (a.file && b.file && !a.file->path().isEmpty() && !b.file->path().isEmpty())
        state.comparison = {.sides = {{{a.file->path(), a.form, setup.arithmetics[0]},
                                       {b.file->path(), b.form, setup.arithmetics[1]}}},
                            .mode = setup.mode,
                            .metric = chosenMetric().key,
                            .signature = setup.signature,
                            .inputs = setup.inputs,
                            .items = setup.items,
                            .resetsState = setup.resetsState,
                            .trueClassesPath = setup.truthPath,
                            .labelPath = setup.labelPath,
                            .tolerances = setup.toleranceTexts,
                            .pairedByHand = setup.byHand};
}

void ComparePanel::restore(const WorkspaceState& state)
{
    const ComparisonState& stored = state.comparison;
    const CompareChoice a{m_workspace.fileAt(stored.sides[0].path), stored.sides[0].form};
    const CompareChoice b{m_workspace.fileAt(stored.sides[1].path), stored.sides[1].form};
    if (!a.file || !b.file)
        return;
    for (int index = 0; index < std::ssize(allMetrics()); ++index) {
        if (stored.metric == allMetrics()[index].key)
            m_metric->setCurrentIndex(index);
    }
    const auto mode = modesFor(a, b)[int(stored.mode)] ? stored.mode
                      : modesFor(a, b)[0]              ? CompareSetup::Mode::Accumulated
                                                       : CompareSetup::Mode::Weights;
    m_mode->setCurrentIndex(int(mode));
    m_session->prepare({.choices = {a, b},
                        .mode = mode,
                        .signature = stored.signature,
                        .inputs = stored.inputs,
                        .items = stored.items,
                        .resetsState = stored.resetsState,
                        .truthPath = stored.trueClassesPath,
                        .labelPath = stored.labelPath,
                        .toleranceTexts = stored.tolerances,
                        .byHand = stored.pairedByHand,
                        .arithmetics = {stored.sides[0].arithmetic, stored.sides[1].arithmetic}});
    dialog().takePrepared();
}

void ComparePanel::showProgress(bool isRunning)
{
    const CompareSetup& setup = m_session->setup();
    m_working->setVisible(isRunning);
    m_progress->setValue(0);
    if (!isRunning)
        return;
    m_mode->setCurrentIndex(int(setup.mode));
    m_goTo->hide();
    m_footer->show();
    for (QPushButton* button : {m_proposed, m_choose, m_again, m_pairByHand})
        button->hide();
    showMessage(m_message, Tr::tr("Comparing…"), "muted");
    m_summary->setFullText({});
    m_sides->setFullText(formatted(Tr::tr("Comparing %1 with %2…"), setup.titleOf(0), setup.titleOf(1)));
}

void ComparePanel::showOutcome()
{
    const CompareSession::Outcome& outcome = m_session->outcome();
    const auto& [a, b] = m_session->setup().choices;
    const Findings* findings = outcome.findings.get();
    const bool hasChanges = outcome.changes && !outcome.changes->empty();
    const bool isPrepared = a.file && !m_session->hasStarted();
    const bool isStale = a.file && !isPrepared && !findings && !outcome.changes && outcome.error.isEmpty();
    // Saving or undoing the edits ends their comparison, which is no fault.
    const bool lacksEdits = std::ranges::any_of(m_session->setup().choices, [&](const CompareChoice& choice) {
        return choice.form == CompareChoice::Form::BeforeEdits && !choice.file->isModified();
    });
    const auto proposal = a.file ? std::nullopt : CompareDialog::proposal(m_workspace);
    m_proposed->setVisible(proposal.has_value());
    m_pages->setCurrentIndex(findings ? LayersPage : hasChanges ? ChangesPage : MessagePage);
    showMessage(
        m_message,
        !outcome.error.isEmpty() ? outcome.error
        : outcome.changes        ? Tr::tr("The nodes, options, scales and weights are the same.")
        : isPrepared ? formatted(Tr::tr("The comparison of %1 with %2 is set up, and has not been run yet."),
                                 a.title(), b.title())
        : isStale    ? Tr::tr("A file has changed since it was compared.")
        : proposal   ? formatted(Tr::tr("Do %1 and %2 agree? Both get the inputs of the Run panel."),
                                 (*proposal)[0].title(), (*proposal)[1].title())
                     : Tr::tr("Find the layer where a quantised, converted or edited model departs from "
                                "its original, or compare a run with a device's dump."),
        outcome.error.isEmpty() || outcome.isCancelled || lacksEdits ? "muted" : "error");
    showMessage(m_warning, outcome.warning, "warning");
    m_choose->show();
    setRole(m_choose, isPrepared || proposal ? "" : "primary");
    setRole(m_again, isPrepared ? "primary" : "");
    m_again->setVisible(a.file && !outcome.changes && !lacksEdits);
    m_pairByHand->setVisible(!outcome.error.isEmpty() && !outcome.keys[0].isEmpty() &&
                             !outcome.keys[1].isEmpty());
    m_mode->setVisible(a.isModel() || b.isModel());
    const std::array offersMode = modesFor(a, b);
    for (int mode = 0; mode < m_mode->count(); ++mode)
        static_cast<QStandardItemModel*>(m_mode->model())->item(mode)->setEnabled(offersMode[mode]);
    m_metric->setVisible(findings);
    m_save->setVisible(findings || hasChanges);
    m_goTo->setVisible(findings);
    m_footer->setVisible(findings || outcome.changes);
    m_firstDivergence->setEnabled(findings && findings->firstDivergence >= 0);
    m_firstDivergence->setToolTip(
        m_firstDivergence->isEnabled()
            ? Tr::tr(
                  "The first tensor that differs by more than the tolerance, or than rounding explains (F8)")
            : Tr::tr("No tensor differs by more than the tolerance, or than rounding explains"));
    m_worstLayer->setToolTip(findings && findings->rankedBy == Findings::Ranking::Estimated
                                 ? Tr::tr("The layer that adds the most error, by an estimate")
                                 : Tr::tr("The layer that adds the most error"));
    m_worstLayer->setEnabled(findings && !findings->ranking.empty());
    showChanges();
    showSummary();
    showVerdict();
    applyMetric();
    if (findings && std::exchange(m_selectsWorst, false))
        m_session->selectRow(findings->ranking.empty() ? findings->rows.back() : findings->ranking[0]);
    followSelection(true);
    // After an edit or a reload. A whole feed waits to be asked for.
    if (isStale && isVisible() &&
        std::ranges::none_of(m_session->setup().recipes, [](const InputRecipe& recipe) {
            return recipe.firstAxisIsFeed ||
                   (recipe.entry && recipe.entry->feed && recipe.entry->feed->count() > 100);
        }))
        restart();
}

void ComparePanel::showChanges()
{
    const auto changes = std::make_shared<const std::vector<ModelChange>>(
        m_session->outcome().changes.value_or(std::vector<ModelChange>()));
    m_changes->display({{.title = Tr::tr("Change"),
                         .text = [=](int row) { return titleOf(changes->at(row).kind); },
                         .colour = [=](int row) { return QColor(colourOfChange(changes->at(row).kind)); }},
                        {Tr::tr("Operator"), [=](int row) { return changes->at(row).op; }},
                        {Tr::tr("Name"), [=](int row) { return changes->at(row).name; }, {}, {}, 32},
                        {Tr::tr("Detail"), [=](int row) { return changes->at(row).detail; }}},
                       int(changes->size()));
}

void ComparePanel::showSummary()
{
    const CompareSession::Outcome& outcome = m_session->outcome();
    if (!outcome.findings && !outcome.changes)
        return;
    QStringList parts;
    if (outcome.changes)
        parts << formatted(Tr::tr("changes: %1"), outcome.changes->size());
    if (const Findings* findings = outcome.findings.get()) {
        const Metric& share = metricNamed("top1");
        if (findings->result.itemCount > 1)
            parts << formatted(Tr::tr("%1 items"), findings->result.itemCount);
        if (findings->result.labelledItems > 0)
            parts << formatted(Tr::tr("accuracy %1 against %2"), share.text(findings->accuracyOf(0, false)),
                               share.text(findings->accuracyOf(1, false)));
    }
    const CompareSetup& setup = m_session->setup();
    m_arithmetic->setText(formatted(Tr::tr("Arithmetic: %1"), wordOf(setup.arithmetics[0])));
    m_arithmetic->setVisible(setup.arithmetics[0] == setup.arithmetics[1] &&
                             setup.mode < CompareSetup::Mode::Weights &&
                             std::ranges::any_of(setup.choices, &CompareChoice::takesArithmetic));
    m_sides->setFullText(formatted(Tr::tr("%1 against %2"), setup.titleOf(0), setup.titleOf(1)));
    m_summary->setFullText(parts.join("  ·  "));
}

void ComparePanel::applyMetric()
{
    const CompareSession::Outcome& outcome = m_session->outcome();
    std::array<NodeColouringPtr, 2> colourings;
    for (const int side : {0, 1}) {
        colourings[side] = outcome.findings  ? colouringBy(*outcome.findings, chosenMetric(), side)
                           : outcome.changes ? colouringBy(*outcome.changes, side)
                                             : nullptr;
    }
    m_findings->display(chosenMetric(),
                        colourings[outcome.findings && outcome.findings->comparison.a.nodes.empty() ? 1 : 0]);
    m_findings->markRow(m_session->selectedRow());
    colourGraphs(isVisible() ? colourings : std::array<NodeColouringPtr, 2>());
}

void ComparePanel::colourGraphs(const std::array<NodeColouringPtr, 2>& colourings)
{
    for (const auto& [file, colouring] : std::exchange(m_colourings, {})) {
        if (file && file->colouring() == colouring)
            file->setColouring(nullptr);
    }
    for (const int side : {1, 0}) {
        OpenFile* file = m_session->setup().choices[side].file;
        if (colourings[side] && !colourings[side]->figures.empty() &&
            file->document() == m_session->outcome().documents[side]) {
            m_colourings.emplace_back(file, colourings[side]);
            file->setColouring(colourings[side]);
        }
    }
}

void ComparePanel::followSelection(bool isNewOutcome)
{
    const int row = isVisible() ? m_session->selectedRow() : -1;
    if (std::exchange(m_shownRow, row) == row && !isNewOutcome)
        return;
    m_findings->markRow(row);
    m_pair->showRow(row);
    Q_EMIT showsSelectionChanged();
}

void ComparePanel::showEvent(QShowEvent*)
{
    applyMetric();
    showVerdict();
    followSelection(false);
    Q_EMIT shownChanged(true);
}

void ComparePanel::hideEvent(QHideEvent*)
{
    if (isVisible())
        return; // The window was only minimised.
    colourGraphs({});
    showVerdict();
    followSelection(false);
    Q_EMIT shownChanged(false);
}

void ComparePanel::saveTable()
{
    const QString path =
        askSavePath(this, Tr::tr("Save the comparison"), "comparison", {Tr::tr("CSV (*.csv)")});
    const CompareSession::Outcome& outcome = m_session->outcome();
    if (path.isEmpty() || (!outcome.findings && !outcome.changes))
        return;
    m_workspace.tasks().start(Tr::tr("Saving"),
                              [path, services = m_workspace.services(),
                               text = outcome.findings ? outcome.findings->csv()
                                                       : csvOf(*outcome.changes)](const Progress& progress) {
                                  services->saveBytes(path, *memoryBytes(text), progress);
                                  return [] {};
                              });
}

} // namespace netloupe
