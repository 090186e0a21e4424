#include "widgets/quantize/QuantizePage.h"

#include "model/core/Error.h"
#include "model/edit/Quantizing.h"
#include "model/quantize/QuantizeText.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/VerdictBar.h"
#include "widgets/compare/ResultTable.h"
#include "widgets/edit/Saving.h"
#include "widgets/evaluate/SampleButton.h"
#include "widgets/evaluate/SampleSetting.h"
#include "widgets/quantize/NodeTypes.h"
#include "widgets/quantize/QualityCurve.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSplitter>

namespace netloupe {
namespace {

bool endsWithQuantizing(const EditHistory& history)
{
    return history.position > 0 &&
           std::holds_alternative<edit::Quantize>(history.steps[history.position - 1].edit);
}

bool startsFromFloat(const OpenFile& file)
{
    return endsWithQuantizing(file.history()) || !hasQuantizedActivations(file.document()->models[0]);
}

} // namespace

QuantizePage::QuantizePage(Workspace& workspace, SampleSetting& samples)
    : JobPage(workspace, "quantize"), m_samples(samples),
      m_model(comboBox(Tr::tr("The model to quantise"), {}, [this] { stopped(); })),
      m_sampleButton(new SampleButton(workspace, samples)),
      m_form(comboBox(Tr::tr("Recipe"),
                      {"int8", Tr::tr("16-bit activations"), Tr::tr("int8 weights alone"),
                       Tr::tr("float16 weights alone")},
                      [this] { showState(); })),
      m_integerPorts(new QCheckBox(Tr::tr("Integer ports"))),
      m_goal(lineEdit(Tr::tr("Goal"), Tr::tr("30 dB or 90%"), [] {})),
      m_start(pushButton(
          Tr::tr("Quantise"), [this] { start({}); }, "primary")),
      m_nodes(new NodeTypes), m_steps(new ResultTable(Tr::tr("Steps"))), m_curve(new QualityCurve),
      m_compare(pushButton(Tr::tr("Compare with the original"),
                           [this] {
                               withOriginal([this, last = m_outcome.value()](OpenFile* original) {
                                   Q_EMIT comparisonRequested(original, last.file,
                                                              last.samples ? last.samples->recipes
                                                                           : std::vector<InputRecipe>());
                               });
                           })),
      m_evaluate(pushButton(Tr::tr("Evaluate both"),
                            [this] {
                                withOriginal([this, file = m_outcome.value().file](OpenFile* original) {
                                    Q_EMIT evaluationRequested(original, file);
                                });
                            })),
      m_save(pushButton(
          Tr::tr("Save as…"), [this] { saveFile(this, m_workspace, chosenFile(), true); }, "primary"))
{
    m_start->setObjectName("startQuantizing");
    m_model->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_model->setMinimumContentsLength(16);
    m_integerPorts->setToolTip(Tr::tr("Inputs and outputs are integers too, as microcontrollers want"));
    m_goal->setToolTip(
        Tr::tr("An SQNR or an accuracy. The worst nodes are kept in 16 bits or in float until it is met."));
    m_goal->setFixedWidth(fontMetrics().horizontalAdvance(m_goal->placeholderText()) + 24);
    QHBoxLayout* choices =
        row({plainLabel(Tr::tr("Model")), m_model, plainLabel(Tr::tr("Samples")), m_sampleButton, m_form,
             m_integerPorts, plainLabel(Tr::tr("Goal")), m_goal, Stretch(), m_start},
            8);
    for (const int position : {6, 4, 2})
        choices->insertSpacing(position, 6);
    auto* figures = new QSplitter(Qt::Vertical);
    figures->addWidget(m_steps);
    figures->addWidget(m_curve);
    figures->setSizes({3000, 7000});
    auto* evidence = new QSplitter;
    evidence->addWidget(m_nodes);
    evidence->addWidget(figures);
    evidence->setSizes({6500, 3500});
    for (QSplitter* splitter : {figures, evidence})
        splitter->setHandleWidth(1);
    QVBoxLayout* page = column(
        {evidence, frame(row({m_compare, m_evaluate, Stretch(), m_save}, 8), "footer", {12, 6, 12, 6})});
    page->setStretch(0, 1);
    assemble(
        choices,
        frame(row({Stretch(),
                   pushButton(Tr::tr("A file of samples…"), [this] { m_sampleButton->chooseFile(); }),
                   pushButton(Tr::tr("A folder of samples…"), [this] { m_sampleButton->chooseFolder(); }),
                   Stretch()})),
        frame(page));

    connect(m_goal, &QLineEdit::returnPressed, m_start, &QPushButton::click);
    connect(&samples, &SampleSetting::changed, this, &QuantizePage::showState);
    connect(
        &workspace, &Workspace::selectionChanged, this, [this] { listModels(true); }, Qt::QueuedConnection);
    connect(&workspace, &Workspace::requestServed, this, [this] { listModels(false); }, Qt::QueuedConnection);
    connect(&workspace, &Workspace::fileRemoved, this, [this] { listModels(false); }, Qt::QueuedConnection);
    // A choice of nodes by hand takes the place of the goal.
    const auto keep = [this](const std::vector<KeptNode>& kept) {
        m_goal->clear();
        start(kept);
    };
    connect(m_nodes, &NodeTypes::keptChanged, this, keep, Qt::QueuedConnection);
    connect(m_curve, &QualityCurve::chosen, this, keep);
}

const QuantizePage::Outcome* QuantizePage::outcomeFor(const OpenFile* file) const
{
    if (!file || !m_outcome || m_outcome->file != file)
        return nullptr;
    const EditHistory& history = file->history();
    return m_outcome->step == 0 ||
                   (history.position > 0 && history.steps[history.position - 1].number == m_outcome->step)
               ? &*m_outcome
               : nullptr;
}

void QuantizePage::storeIn(WorkspaceState& state) const
{
    state.recipe = {RecipeState::Form(m_form->currentIndex()), m_integerPorts->isChecked(), m_goal->text()};
}

void QuantizePage::restore(const WorkspaceState& state)
{
    m_form->setCurrentIndex(int(state.recipe.form));
    m_integerPorts->setChecked(state.recipe.hasIntegerPorts);
    m_goal->setText(state.recipe.goal);
}

void QuantizePage::showEvent(QShowEvent*)
{
    listModels(true);
}

OpenFile* QuantizePage::chosenFile() const
{
    return m_model->currentIndex() < 0 ? nullptr : m_listed[m_model->currentIndex()].data();
}

/// A float model goes before a selected one that is quantised already.
void QuantizePage::listModels(bool followsSelection)
{
    if (!isVisible())
        return;
    const OpenFile* chosen = chosenFile();
    const OpenFile* selected = m_workspace.selectedFile();
    m_listed.clear();
    m_model->clear();
    std::pair best(-1, -1);
    for (OpenFile* file : m_workspace.files()) {
        if (!holdsNetwork(*file->document()) || file->document()->package)
            continue;
        const bool isKept =
            file == chosen && (!followsSelection || m_job.isRunning() || m_isApplying || file == selected);
        const int rank =
            isKept ? 8
                   : (startsFromFloat(*file) ? 4 : 0) + (file == selected ? 2 : 0) + (file == chosen ? 1 : 0);
        if (rank > best.first)
            best = {rank, m_model->count()};
        m_listed.emplace_back(file);
        m_model->addItem(file->label());
    }
    m_model->setCurrentIndex(best.second);
    if (chosenFile() != chosen)
        m_job.cancel();
    showState();
}

QuantizeRecipe QuantizePage::recipe(std::vector<KeptNode> kept) const
{
    using enum RecipeState::Form;
    const auto form = RecipeState::Form(m_form->currentIndex());
    QuantizeRecipe chosen{.activations = form == Int8    ? ElementType::Int8
                                         : form == Int16 ? ElementType::Int16
                                                         : ElementType::Float32,
                          .weights = form == Float16Weights ? ElementType::Float16 : ElementType::Int8,
                          .kept = std::move(kept)};
    if (!chosen.needsSamples())
        return chosen;
    chosen.hasIntegerPorts = m_integerPorts->isChecked();
    chosen.measuresNodes = true;
    if (!m_goal->text().trimmed().isEmpty())
        chosen.goal = parseGoal(m_goal->text());
    return chosen;
}

void QuantizePage::start(const std::vector<KeptNode>& kept)
{
    OpenFile* file = chosenFile();
    if (!file)
        return;
    Q_EMIT m_workspace.typingShouldEnd();
    Outcome asked{.file = file,
                  .originalPath = outcomeFor(file) ? outcomeFor(file)->originalPath : file->path(),
                  .sampleFlags = flagsOf(m_samples.state())};
    try {
        asked.recipe = recipe(kept);
    } catch (const Error& error) {
        return showPlaceholder(error.message(), "error");
    }
    if (asked.recipe.needsSamples() && m_samples.state().path.isEmpty())
        return m_sampleButton->showMenu();
    const bool replacesLast = endsWithQuantizing(file->history());
    showPlaceholder(Tr::tr("Quantising…"), "muted");
    m_job.start(
        [asked, replacesLast, present = file->history(), state = m_samples.state(),
         services = m_workspace.services()](const Progress& progress) {
            Outcome outcome = asked;
            EditHistory history = present;
            if (replacesLast)
                history.moveTo(history.position - 1, services->editSupport(), progress.part(0, 0, 1));
            quantizingEditorOf(*history.revision.document);
            if (outcome.recipe.needsSamples())
                outcome.samples = samplesFor(history.revision,
                                             sampleChoiceOf(state, SampleChoice::Purpose::Calibrating, {}),
                                             services, progress.part(0, 1, 10));
            const std::optional<Answers> answers = outcome.samples ? outcome.samples->answers : std::nullopt;
            outcome.result = services->quantize(
                history.revision, outcome.recipe, outcome.samples ? outcome.samples->plan() : RunPlan(),
                answers ? answers->classes : netloupe::Shape(), progress.part(1, 9, 10));
            return outcome;
        },
        [this, before = file->document(), replacesLast](Outcome outcome) {
            apply(std::move(outcome), before, replacesLast);
        },
        [this](const QString& message) { showPlaceholder(message, "error", true); });
}

void QuantizePage::apply(Outcome outcome, const DocumentPtr& before, bool replacesLast)
{
    OpenFile* file = outcome.file;
    if (!file || file->document() != before || file->hasPendingEdits())
        return showPlaceholder(Tr::tr("The model has changed meanwhile. Quantise it again."), "warning");
    const std::optional<Edit> edit = outcome.result.edit();
    outcome.result.quantizing = outcome.result.quantizing ? std::optional(edit::Quantize()) : std::nullopt;
    if (!edit) {
        m_outcome = std::move(outcome);
        return showState();
    }
    if (replacesLast)
        file->step(-1);
    m_isApplying = true;
    file->apply(*edit, [self = QPointer(this), outcome](const QString& error) {
        if (!self)
            return;
        self->m_isApplying = false;
        if (!error.isEmpty() || !outcome.file)
            return self->showPlaceholder(error, "error");
        const EditHistory& history = outcome.file->history();
        self->m_outcome.emplace(outcome).step = history.steps[history.position - 1].number;
        self->m_workspace.select({outcome.file->document()});
        self->showState();
    });
}

void QuantizePage::stopped()
{
    m_job.cancel();
    showState();
}

void QuantizePage::showState()
{
    const OpenFile* file = chosenFile();
    const bool needsSamples = m_form->currentIndex() <= int(RecipeState::Form::Int16);
    for (QWidget* control : std::initializer_list<QWidget*>{m_sampleButton, m_integerPorts, m_goal})
        control->setEnabled(needsSamples);
    m_start->setEnabled(file != nullptr);
    if (m_job.isRunning() || m_isApplying)
        return;
    setRole(m_start, outcomeFor(file) ? "" : "primary");
    if (const Outcome* outcome = outcomeFor(file))
        return showOutcome(*outcome);
    if (!file)
        return showPlaceholder(Tr::tr("Open a float TFLite, circle or ONNX model to quantise it."), "muted");
    if (needsSamples && m_samples.state().path.isEmpty())
        return showPlaceholder(
            Tr::tr(
                "Choose a hundred or so samples that are like what the model will see. They need no labels."),
            "muted", true);
    showPlaceholder(startsFromFloat(*file)
                        ? Tr::tr("Click Quantise. The result is an edit, which can be undone, and is saved "
                                 "under a new name.")
                        : Tr::tr("This model is quantised already. Quantise looks for tensors of unlike "
                                 "range that share a scale, and mends them."),
                    "muted");
}

void QuantizePage::showOutcome(const Outcome& outcome)
{
    constexpr double goodSqnr = 20;
    const QuantizeResult& result = outcome.result;
    const bool hasShared = std::ranges::count(result.sharedScales, false, &SharedScale::isMended) > 0;
    m_verdict->setVerdict(verdictOf(result), !result.meetsGoal || hasShared || result.quality.sqnr < goodSqnr
                                                 ? VerdictBar::Mood::Doubtful
                                                 : VerdictBar::Mood::Good);
    QStringList notes;
    std::ranges::transform(result.sharedScales, std::back_inserter(notes),
                           [](const SharedScale& shared) { return textOf(shared); });
    showEvidence(notes + result.notes + (outcome.samples ? assumptionsOf(*outcome.samples) : QStringList()));
    m_nodes->showResult(result, outcome.recipe);
    m_steps->display(
        {{Tr::tr("Step"), [steps = result.steps](int row) { return titleOf(steps[row].step); }},
         {Tr::tr("Gain"), [steps = result.steps](int row) { return decibelText(steps[row].gain); },
          [steps = result.steps](int row) { return steps[row].gain; },
          Tr::tr("On the samples that were held out, over the steps before it")},
         {" ", [steps = result.steps](
                   int row) { return steps[row].isKept ? Tr::tr("kept") : Tr::tr("dropped"); }}},
        int(result.steps.size()));
    m_steps->parentWidget()->setVisible(!result.steps.empty());
    m_curve->setVisible(!result.curve.empty());
    m_curve->showCurve(result, outcome.recipe.goal.value_or(QualityGoal()));
    m_compare->setEnabled(outcome.step != 0);
    m_evaluate->setEnabled(outcome.step != 0);
    m_save->setEnabled(outcome.file->isModified());
}

void QuantizePage::withOriginal(const std::function<void(OpenFile*)>& use)
{
    const Outcome& outcome = m_outcome.value();
    if (outcome.file->path() == outcome.originalPath)
        return use(outcome.file);
    m_workspace.openThen(outcome.originalPath, [this, use](const Selection& original) {
        use(m_workspace.fileOf(original.document));
    });
}

} // namespace netloupe
