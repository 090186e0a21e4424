#include "widgets/run/RunForm.h"

#include "model/core/Error.h"
#include "model/document/Bundle.h"
#include "model/input/Completion.h"
#include "model/input/InputCheck.h"
#include "model/run/RunSetup.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/run/ConventionList.h"
#include "widgets/run/InputRow.h"
#include "widgets/run/OutputList.h"

#include "model/results/Annotations.h"
#include "model/run/ArithmeticAdvice.h"
#include "widgets/run/ArithmeticBox.h"
#include "widgets/run/WindowRunner.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace netloupe {

struct RunForm::Outcome {
    RunResultPtr result;
    std::vector<Port> outputs;
    std::vector<OutputCheck> checks;
    QString checkError;
    std::optional<ArithmeticAdvice> advice;
    /// By row: what later items added to the assumptions.
    std::vector<QStringList> warnings;
    EntryPtr stretchedPicture;
    /// Set where windows are run again for their values.
    std::optional<RunPlan> windowPlan;
};

RunForm::RunForm(Workspace& workspace, OpenFile& file, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_document(file.document()),
      m_runButton(pushButton(
          Tr::tr("Run"), [this] { m_run.isRunning() ? m_run.cancel() : run(); }, "primary")),
      m_progress(new QProgressBar), m_summary(new ElidedLabel("muted")), m_scroll(new QScrollArea),
      m_message(wrappedLabel()), m_takeAdvice(pushButton({},
                                                         [this] {
                                                             m_arithmetic->setCurrentIndex(int(m_advised));
                                                             noteChoices();
                                                             run();
                                                         })),
      m_arithmetic(arithmeticBox(Tr::tr("Arithmetic"),
                                 [this] {
                                     noteChoices();
                                     // What is shown would otherwise be taken for the new arithmetic's.
                                     if (m_file && m_file->run())
                                         run();
                                 })),
      m_signature(comboBox(Tr::tr("The signature to run"), {}, [this] { buildRows(); })),
      m_rowLayout(column({}, 6)), m_defaulted(pushButton(
                                      {}, [] {}, "link")),
      m_symbols(lineEdit(Tr::tr("The sizes of symbolic dimensions"), Tr::tr("Symbols: S=8, N=1"),
                         [this] { checkInputs(); })),
      m_items(comboBox(Tr::tr("Which items to run"),
                       {Tr::tr("All items"), Tr::tr("The current item"), Tr::tr("A range of items")},
                       [this] {
                           m_range->setVisible(m_items->currentIndex() == int(RunChoices::Items::Range));
                           noteChoices();
                       })),
      m_range(lineEdit(Tr::tr("The first and the last item"), "0..9", [this] { noteChoices(); })),
      m_resetsState(new QCheckBox(Tr::tr("Reset the state for each item"))),
      m_kept(wrappedLabel({}, "muted")), m_outputs(new OutputList(workspace, m_document))
{
    m_runButton->setObjectName("runButton");
    m_symbols->setObjectName("symbols");
    m_runButton->setToolTip(Tr::tr("Run the model (Ctrl+R)"));
    m_runButton->setMinimumWidth(74);
    m_summary->setObjectName("runSummary");
    m_message->setObjectName("runMessage");
    m_progress->setTextVisible(false);
    m_progress->setMinimumWidth(40);
    QToolButton* more = wordButton(Tr::tr("More"), Tr::tr("Bundles, checks, limits and saving"));
    more->setObjectName("runMenu");
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMenu(*more->menu()); });

    for (const Signature& each :
         m_document->package ? std::vector<Signature>() : m_document->models[0].signatures)
        m_signature->addItem(formatted(Tr::tr("Signature %1"), each.key.left(40)), each.key);
    const QStringList unsupported = workspace.services()->unsupportedOperators(*m_document);
    QLabel* lacking = wrappedLabel(
        unsupported.isEmpty()
            ? workspace.services()->missingRuntime(*m_document)
            : formatted(Tr::tr("Netloupe cannot run %1. A run computes all that does not depend on that."),
                        unsupported.mid(0, 12).join(", ")),
        "warning");
    lacking->setObjectName("unsupported");
    QPushButton* testCase =
        pushButton(m_document->package ? Tr::tr("Run the package's test case")
                                       : formatted(Tr::tr("Run the test case in %1"),
                                                   QFileInfo(m_document->testCasePath).fileName()),
                   [this] { runTestCase(); });
    testCase->setObjectName("testCaseButton");
    m_feedOptions = frame(column({row({m_items, m_range}), m_resetsState, m_kept}, 4));
    m_outputHeading =
        frame(row({plainLabel(Tr::tr("Outputs"), "heading"), Stretch(),
                   pushButton(
                       Tr::tr("Labels…"),
                       [this] {
                           if (const QString path = askOpenFile(this, Tr::tr("Choose a label file"), {});
                               !path.isEmpty())
                               m_outputs->setLabelFile(path);
                           noteChoices();
                       },
                       "link")}),
              "", {2, 0, 0, 0});
    m_takeAdvice->setObjectName("takeAdvice");
    m_scroll->setWidget(
        frame(column({m_message, m_takeAdvice, lacking, testCase, m_signature, m_rowLayout, m_defaulted,
                      m_symbols, m_feedOptions, m_outputHeading, m_outputs, Stretch()},
                     6),
              "", {8, 4, 8, 8}));
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    QFrame* arithmetic = frame(row({m_arithmetic}), "bar", {8, 0, 8, 6});
    setLayout(column({frame(row({m_runButton, m_progress, m_summary, Stretch(), more}, 8), "", {8, 2, 8, 4}),
                      arithmetic, m_scroll}));
    arithmetic->setVisible(hasArithmetics(*m_document));
    lacking->setVisible(!lacking->text().isEmpty());
    testCase->setVisible(testCaseOf(*m_document).has_value());
    m_signature->setVisible(m_signature->count() > 1);
    for (QWidget* later : std::initializer_list<QWidget*>{m_message, m_takeAdvice, m_progress, m_range,
                                                          m_feedOptions, m_outputHeading, m_symbols})
        later->hide();

    connect(&m_run, &Job::runningChanged, this, &RunForm::showRunning);
    connect(&m_run, &Job::progressed, this, [this](double share) { m_progress->setValue(int(share * 100)); });
    connect(m_resetsState, &QCheckBox::clicked, this, &RunForm::noteChoices);
    const auto showMarks = [this] {
        const auto count = m_file ? int(m_file->marks().size()) : 0;
        m_kept->setText(count == 0 ? Tr::tr("Only the outputs are kept. Right-click an edge to keep it too.")
                                   : Tr::tr("The outputs and %n marked value(s) are kept.", nullptr, count));
    };
    connect(&workspace, &Workspace::marksChanged, this, showMarks);
    connect(&workspace, &Workspace::requestServed, this, [this] {
        if (m_runsAfterEdits && !hasPendingEdits())
            run();
    });
    // After a run, and once the new cards have their size, the first output comes into view.
    connect(m_scroll->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int maximum) {
        if (m_revealsOutputs && !m_message->isVisible())
            m_scroll->verticalScrollBar()->setValue(std::min(maximum, m_outputHeading->y()));
    });
    offerDefaultedInputs();
    showChoices(file.runChoices());
    m_file = &file;
    checkInputs();
    showMarks();
}

bool RunForm::hasPendingEdits() const
{
    return std::ranges::any_of(m_workspace.files(), &OpenFile::hasPendingEdits);
}

QString RunForm::signature() const
{
    return m_signature->count() > 1 ? m_signature->currentData().toString() : QString();
}

void RunForm::buildRows()
{
    qDeleteAll(m_rows);
    m_rows.clear();
    m_ports = portsOf(*m_document, signature());
    m_rowPorts.clear();
    const std::vector<CarryProposal> proposals = proposedCarries(m_ports);
    for (std::size_t i = 0; i < m_ports.inputs.size(); ++i) {
        InputRow* added = addRow(m_ports.inputs[i]);
        added->offerCarries(m_ports.outputs, proposals[i]);
        ConventionList* conventions = added->offerConventions();
        connect(conventions, &ConventionList::requested, this, [=, this] {
            try {
                conventions->tryOn(m_workspace, m_document, setup(), i, m_outputs->labelFile());
            } catch (const Error& error) {
                conventions->showError(error.message());
            }
        });
    }
    checkInputs();
}

void RunForm::offerDefaultedInputs()
{
    // Old exporters list every weight as an input; those are overridden in the graph.
    constexpr std::size_t mostListed = 12;
    const bool listsOnlyInputs = !m_document->models.empty() &&
                                 fieldOf<std::int64_t>(m_document->models[0].attributes, "ir_version") > 3;
    const std::vector<Port> inputs = listsOnlyInputs ? defaultedInputsOf(*m_document) : std::vector<Port>();
    m_defaulted->setVisible(!inputs.empty() && inputs.size() <= mostListed);
    m_defaulted->setText(Tr::tr("%n more input(s) with a default", nullptr, int(inputs.size())));
    m_defaulted->setObjectName("defaultedInputs");
    m_defaulted->setMenu(new QMenu(m_defaulted));
    for (const Port& input : std::span(inputs).first(std::min(inputs.size(), mostListed)))
        m_defaulted->menu()->addAction(withoutMnemonics(input.value.key), this,
                                       [this, place = input.place] { addOverride(place); });
}

InputRow* RunForm::addRow(const Port& port)
{
    auto* added = new InputRow(m_workspace, port, m_rows.size());
    m_rows.push_back(added);
    m_rowPorts.push_back(port);
    m_rowLayout->addWidget(added);
    connect(added, &InputRow::changed, this, &RunForm::checkInputs);
    return added;
}

InputRow* RunForm::addOverride(const Place& value)
{
    if (const auto known = std::ranges::find(m_rowPorts, value, &Port::place); known != m_rowPorts.end())
        return m_rows[known - m_rowPorts.begin()];
    InputRow* added = addRow({value, {}, m_document->valueAt(value)});
    const bool isInput = std::ranges::count(defaultedInputsOf(*m_document), value, &Port::place) > 0;
    added->makeOverride(isInput ? Tr::tr("Instead of its default") : Tr::tr("Override"), [this, added] {
        m_rowPorts.erase(m_rowPorts.begin() + (std::ranges::find(m_rows, added) - m_rows.begin()));
        std::erase(m_rows, added);
        added->hide();
        added->deleteLater();
        checkInputs();
    });
    return added;
}

void RunForm::checkInputs()
{
    if (!m_file)
        return;
    m_revealsOutputs = false;
    m_kept->show();
    m_message->hide();
    m_takeAdvice->hide();
    InputRow::followEachOther(m_rows);
    noteChoices();
    std::vector<InputRecipe> recipes(m_rows.size());
    QStringList mistyped(std::ssize(m_rows));
    bool hasSymbols = !m_symbols->text().isEmpty();
    for (qsizetype i = 0; i < std::ssize(m_rows); ++i) {
        try {
            recipes[i] = m_rows[i]->recipe();
        } catch (const Error& error) {
            mistyped[i] = error.message();
        }
        for (const Dimension& dimension : recipes[i].spec.dimensions.value_or(std::vector<Dimension>()))
            hasSymbols = hasSymbols || !dimension.symbols().isEmpty();
    }
    QStringList declared;
    for (const Port& port : m_ports.inputs)
        declared << port.value.openDimensions;
    declared.removeIf([](const QString& symbol) { return symbol.isEmpty() || symbol == "?"; });
    declared.removeDuplicates();
    if (!declared.isEmpty())
        m_symbols->setPlaceholderText(formatted(Tr::tr("Symbols: %1=1"), declared.join("=1, ")));
    m_symbols->setVisible(hasSymbols || !declared.isEmpty());
    m_check.start(
        [document = m_document, inputs = m_rowPorts, recipes, symbols = m_symbols->text()](const Progress&) {
            return netloupe::checkInputs(inputs, completedRecipes(*document, inputs, recipes),
                                         parseSymbols(symbols));
        },
        [this, mistyped,
         carries =
             std::ranges::any_of(recipes, [](const InputRecipe& each) { return each.carriedFrom >= 0; })](
            const std::vector<InputCheck>& checks) {
            for (qsizetype i = 0; i < std::ssize(checks); ++i)
                m_rows[i]->showCheck(mistyped[i].isEmpty() ? checks[i] : InputCheck{.error = mistyped[i]});
            const bool isFeed =
                std::ranges::any_of(checks, [](const InputCheck& check) { return check.items > 1; });
            m_feedOptions->setVisible(isFeed);
            m_resetsState->setVisible(isFeed && (carries || hasVariables(*m_document)));
        },
        [this](const QString& message) { showMessage(m_message, message, "error"); });
}

void RunForm::useInput(const QString& text, std::size_t position)
{
    try {
        const QString name = parseInput(text).name;
        const std::vector<Port> defaulted = defaultedInputsOf(*m_document);
        const std::optional<std::size_t> other = portNamed(defaulted, name);
        (other ? addOverride(defaulted[*other].place) : m_rows[inputPortFor(m_ports.inputs, name, position)])
            ->useText(text);
    } catch (const Error& error) {
        Q_EMIT m_workspace.failed(text + ": " + error.message());
    }
}

void RunForm::offerMedia(const DocumentPtr& media)
{
    const auto wants = [&](const InputRow* each) { return each->wants(*media->entries[0]); };
    if (std::ranges::count_if(m_rows, wants) == 1)
        (*std::ranges::find_if(m_rows, wants))->useData({media});
}

void RunForm::abandon()
{
    m_file = nullptr;
    m_runsAfterEdits = false;
    m_run.cancel();
    m_check.cancel();
    hide();
    deleteLater();
}

RunSetup RunForm::setup() const
{
    checkWiring(*m_document);
    RunSetup chosen{.ports = m_ports,
                    .overridden = {m_rowPorts.begin() + std::ssize(m_ports.inputs), m_rowPorts.end()},
                    .symbols = m_symbols->text(),
                    .settings = {.options = {.threads = m_limits.threads,
                                             .memoryLimit = std::int64_t(m_limits.mebibytes) << 20,
                                             .stopAtNonFinite = m_limits.stopsAtNonFinite,
                                             .arithmetic = hasArithmetics(*m_document)
                                                               ? Arithmetic(m_arithmetic->currentIndex())
                                                               : Arithmetic::Reference},
                                 .resetsState = m_resetsState->isChecked()}};
    for (std::size_t i = 0; i < m_rows.size(); ++i)
        chosen.recipes.push_back(within(m_rowPorts[i].value.key, [&] { return m_rows[i]->recipe(); }));
    chosen.settings.options.signature = signature();
    for (const Place& mark : m_file->marks())
        chosen.settings.kept << m_document->valueAt(mark).key;
    const auto items = RunChoices::Items(m_items->currentIndex());
    chosen.items = m_feedOptions->isHidden() || items == RunChoices::Items::All ? QString()
                   : items == RunChoices::Items::Current ? toText(m_workspace.currentItem())
                   : m_range->text().isEmpty()           ? m_range->placeholderText()
                                                         : m_range->text();
    return chosen;
}

void RunForm::run(const std::optional<Place>& lastNode)
{
    const auto refuse = [this](const QString& message) {
        m_summary->setFullText(Tr::tr("Not run"));
        showMessage(m_message, message, "error");

        m_scroll->verticalScrollBar()->setValue(0);
    };

    if (!m_file)
        return;
    // The run is to be of what was typed before it. A node's place would not outlast an edit.
    Q_EMIT m_workspace.typingShouldEnd();
    m_runsAfterEdits = !lastNode && hasPendingEdits();
    if (m_runsAfterEdits)
        return m_summary->setFullText(Tr::tr("Waiting for the edits"));

    RunSetup chosen;
    try {
        chosen = setup();
    } catch (const Error& error) {
        return refuse(error.message());
    }
    if (lastNode)
        chosen.settings.endAfter(*m_document, *lastNode);
    m_message->hide();
    m_takeAdvice->hide();

    const OpenFile* expectedFile =
        m_expected.document ? m_workspace.fileOf(m_expected.document) : m_workspace.fileAt(m_expected.path);
    m_run.start(
        [chosen, document = m_document, shaped = m_file->withInferredShapes(),
         revision = m_file->history().revision,
         expected = expectedFile ? expectedFile->document() : m_expected.document,
         expectedPath = m_expected.path, tolerance = m_tolerance,
         services = m_workspace.services()](const Progress& progress) {
            const Ports& ports = chosen.ports;
            std::vector<QStringList> warnings(chosen.recipes.size());
            RunSetup listening = chosen;
            for (std::size_t i = 0; i < warnings.size(); ++i)
                listening.recipes[i].tell = [&warnings, i](const Assumption& assumption) {
                    warnings[i] << assumption.text;
                };
            RunPlan plan = listening.plan(*document);
            plan.keepsAll =
                plan.itemCount == 1 ||
                (plan.stream && plan.itemCount * bytesOfActivations(*shaped, plan) <= maxKeptStreamBytes);
            plan.isFeed = plan.itemCount > 1;
            RunResult ran = services->run(revision, plan, progress);
            ran.stream = plan.stream;
            if (plan.stream && !plan.keepsAll && ran.finishedItems > 0)
                ran.window = RunResult::Window();
            Outcome outcome{std::make_shared<const RunResult>(std::move(ran)), ports.outputs};
            if (outcome.result->window)
                outcome.windowPlan = plan;
            outcome.warnings = warnings;
            const EntryPtr picture = pictureInputOf(*outcome.result);
            for (std::size_t i = 0; picture && i < ports.inputs.size(); ++i) {
                const InputRecipe& recipe = chosen.recipes[i];
                if (ports.inputs[i].value.key == picture->key && recipe.isImage() &&
                    (recipe.image.resize == ImageOptions::Resize::Stretch ||
                     recipe.image.resize == ImageOptions::Resize::Automatic))
                    outcome.stretchedPicture = recipe.entry;
            }
            try {
                const DocumentPtr wanted =
                    expected || expectedPath.isEmpty() ? expected : services->open(expectedPath, {}).document;
                const auto checksOf = [&](const RunResult& result) {
                    return wanted && result.error.isEmpty()
                               ? checkOutputs(result, ports.outputs, *wanted, tolerance)
                               : std::vector<OutputCheck>();
                };
                outcome.checks = checksOf(*outcome.result);
                if (!std::ranges::all_of(outcome.checks, &OutputCheck::passed) && hasArithmetics(*document))
                    outcome.advice =
                        adviseOnArithmetic(chosen.plan(*document), outcome.checks, [&](const RunPlan& other) {
                            return checksOf(services->run(revision, other, progress));
                        });
            } catch (const Error& error) {
                outcome.checkError = error.message();
            }
            return outcome;
        },
        [this](Outcome outcome) { finish(std::move(outcome)); }, refuse);
}

void RunForm::showRunning(bool running)
{
    m_runButton->setText(running ? Tr::tr("Cancel") : Tr::tr("Run"));
    setRole(m_runButton, running ? "" : "primary");
    m_progress->setValue(0);
    m_progress->setVisible(running);
    m_summary->setVisible(!running);
    m_summary->setFullText(Tr::tr("Cancelled"));
    setRole(m_summary, "muted");
}

void RunForm::followWindows(const WindowRunner& windows)
{
    connect(&windows.job(), &Job::runningChanged, this,
            [this](bool running) { m_progress->setVisible(running || m_run.isRunning()); });
    connect(&windows.job(), &Job::progressed, this, [this](double share) {
        if (!m_run.isRunning())
            m_progress->setValue(int(share * 100));
    });
}

void RunForm::finish(Outcome outcome)
{
    const RunResult& result = *outcome.result;
    const bool passed = std::ranges::all_of(outcome.checks, &OutputCheck::passed);
    const QString time = durationText(result.totalTime());
    m_summary->setFullText(!result.error.isEmpty()   ? Tr::tr("Stopped early")
                           : !outcome.checks.empty() ? (passed ? Tr::tr("Passed") : Tr::tr("Failed"))
                           : result.finishedItems > 1
                               ? formatted(Tr::tr("%1 items in %2"), result.finishedItems, time)
                               : formatted(Tr::tr("Done in %1"), time));
    setRole(m_summary, !result.error.isEmpty() || !passed ? "error"
                       : outcome.checks.empty()           ? "muted"
                                                          : "success");
    const QString failure = result.error + outcome.checkError;
    const QString advice = outcome.advice ? outcome.advice->text : QString();
    showMessage(m_message, QString(result.overflow + '\n' + failure + advice).trimmed(),
                failure.isEmpty() ? "warning" : "error");
    m_advised = outcome.advice ? outcome.advice->nearest : m_advised;
    m_takeAdvice->setText(formatted(Tr::tr("Run in %1"), wordOf(m_advised)));
    m_takeAdvice->setVisible(outcome.advice && !outcome.advice->matching.empty());
    if (!m_message->isHidden())
        m_scroll->verticalScrollBar()->setValue(0);
    for (std::size_t i = 0; i < std::min(m_rows.size(), outcome.warnings.size()); ++i)
        m_rows[i]->addWarnings(outcome.warnings[i]);
    m_kept->setVisible(!result.stream);
    m_outputHeading->setVisible(!result.outputs.empty());
    m_revealsOutputs = true;
    m_file->setRun(outcome.result, outcome.stretchedPicture);
    if (outcome.windowPlan)
        followWindows(*new WindowRunner(m_workspace, *m_file, std::move(*outcome.windowPlan)));

    const Selection& selection = m_workspace.selection();
    if (result.errorPlace.node >= 0)
        m_workspace.select({m_document, result.errorPlace});
    else if (result.overflowPlace.node >= 0)
        m_workspace.select({m_document, result.overflowPlace});
    else if (selection.document != m_document)
        m_workspace.select({m_document});
    m_outputs->setRun(std::move(outcome.outputs), std::move(outcome.checks));
}

} // namespace netloupe
