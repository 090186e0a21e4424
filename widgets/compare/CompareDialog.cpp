#include "widgets/compare/CompareDialog.h"

#include "model/compare/SharedInputs.h"
#include "model/input/InputCheck.h"
#include "model/tensor/Conversions.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/run/InputRow.h"

#include "widgets/run/ArithmeticBox.h"
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace netloupe {
namespace {

using ChoiceForm = CompareChoice::Form;

/// Enter belongs to the one that is marked.
QPushButton* sideButton(const QString& text, const std::function<void()>& clicked, const char* role = "")
{
    QPushButton* button = pushButton(text, clicked, role);
    button->setAutoDefault(false);
    button->setDefault(QLatin1String(role) == QLatin1String("primary"));
    return button;
}

bool holdsScales(const CompareChoice& model)
{
    return std::ranges::any_of(model.file->document()->models[0].graphs[0].values,
                               [](const Value& value) { return value.tensor.quantization.isSet(); });
}

/// The two models that were opened last, with a float one as the reference; then the others, and data.
std::vector<CompareChoice> inOrderOfLikelihood(std::vector<CompareChoice> choices)
{
    const auto data = std::ranges::stable_partition(choices, &CompareChoice::runs);
    std::ranges::stable_partition(data, [](const CompareChoice& choice) {
        return !choice.file->document()->format->is(Format::Pictures);
    });
    if (data.begin() - choices.begin() >= 2) {
        std::rotate(choices.begin(), data.begin() - 2, data.begin());
        if (holdsScales(choices[0]) && !holdsScales(choices[1]))
            std::swap(choices[0], choices[1]);
    }
    return choices;
}

} // namespace

std::optional<std::array<CompareChoice, 2>> CompareDialog::proposal(const Workspace& workspace)
{
    std::vector<CompareChoice> models;
    for (OpenFile* file : workspace.files()) {
        if (file->isModified() && !file->path().isEmpty())
            models.push_back({file, ChoiceForm::BeforeEdits});
        models.push_back({file});
    }
    models = inOrderOfLikelihood(models);
    if (models.size() < 2 || !models[1].runs())
        return std::nullopt;
    return std::array{models[0], models[1]};
}

CompareDialog::CompareDialog(CompareSession& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_workspace(session.workspace()),
      m_signature(comboBox(Tr::tr("The signature to run"), {}, [this] { followChoices(); })),
      m_rowLayout(column({}, 6)), m_inputs(new QScrollArea),
      m_items(lineEdit(Tr::tr("The first and the last item"), Tr::tr("All, or a range such as 0..99"), {})),
      m_resetsState(new QCheckBox(Tr::tr("Reset the state for each item"))),
      m_truth(lineEdit(Tr::tr("A file with each item's true class"),
                       Tr::tr("For accuracy; a folder for each class needs none"), {})),
      m_labels(lineEdit(Tr::tr("A file with the names of the classes"), Tr::tr("The model's own"), {})),
      m_form(new QFormLayout), m_error(wrappedLabel()),
      m_start(sideButton(Tr::tr("Compare"), [this] { accept(); }, "primary"))
{
    setWindowTitle(Tr::tr("Compare"));
    for (const int side : {0, 1}) {
        m_sides[side] = comboBox(side == 0 ? Tr::tr("The reference") : Tr::tr("What is compared with it"), {},
                                 [this, side] { choose(side); });
        m_sides[side]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_sides[side]->setPlaceholderText(Tr::tr("Choose a file"));
        m_arithmetics[side] =
            arithmeticBox(side == 0 ? Tr::tr("The arithmetic of A") : Tr::tr("The arithmetic of B"), [] {});
        m_tolerances[side] =
            lineEdit(side == 0 ? Tr::tr("The absolute tolerance") : Tr::tr("The relative tolerance"),
                     side == 0 ? Tr::tr("Absolute") : Tr::tr("Relative"), {});
    }
    m_truth->setObjectName("truthFile");
    m_start->setObjectName("startComparing");
    m_error->setObjectName("compareError");
    m_error->hide();
    m_inputs->setWidget(frame(column({m_rowLayout, Stretch()})));
    m_inputs->setWidgetResizable(true);
    m_inputs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_inputs->setFocusPolicy(Qt::NoFocus);
    m_inputs->setMinimumHeight(fontMetrics().height() * 12);
    m_form->addRow(Tr::tr("A, the reference"), row({m_sides[0], m_arithmetics[0]}));
    m_form->addRow(Tr::tr("B"), row({m_sides[1], m_arithmetics[1]}));
    m_form->addRow(Tr::tr("Signature"), m_signature);
    m_form->addRow(Tr::tr("Inputs for both"), m_inputs);
    m_form->addRow(Tr::tr("Items"), row({m_items, m_resetsState}, 10));
    m_form->addRow(Tr::tr("True classes"), fileField(m_truth, Tr::tr("Choose the true classes")));
    m_form->addRow(Tr::tr("Class names"), fileField(m_labels, Tr::tr("Choose a label file")));
    m_form->addRow(Tr::tr("Tolerance"), row({m_tolerances[0], m_tolerances[1]}));
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(8);
    QPushButton* swap = sideButton(Tr::tr("Swap A and B"), [this] {
        std::swap(m_chosen[0], m_chosen[1]);
        const int first = m_arithmetics[0]->currentIndex();
        m_arithmetics[0]->setCurrentIndex(m_arithmetics[1]->currentIndex());
        m_arithmetics[1]->setCurrentIndex(first);
        listChoices();
    });
    setLayout(column({m_form, m_error,
                      row({swap, Stretch(), sideButton(Tr::tr("Cancel"), [this] { reject(); }), m_start})},
                     12));
    layout()->setContentsMargins(16, 16, 16, 14);
    setMinimumWidth(fontMetrics().averageCharWidth() * 104);

    connect(&m_workspace, &Workspace::fileAdded, this, [this](const OpenFile* file) {
        // The next proposal is to hold the new model.
        if (!isVisible() && holdsNetwork(*file->document()))
            m_hasNewModel = true;
    });
    connect(&m_workspace, &Workspace::fileChanged, this, [this] {
        if (isVisible())
            listChoices();
    });
    connect(&m_workspace, &Workspace::fileRemoved, this, [this](const OpenFile* file) {
        for (CompareChoice& choice : m_chosen)
            choice = choice.file == file ? CompareChoice() : choice;
        m_offered.clear();
        m_check.cancel();
        if (isVisible())
            listChoices();
    });
}

QWidget* CompareDialog::fileField(QLineEdit* field, const QString& title)
{
    return frame(row({field, iconButton("open", title,
                                        [=, this] {
                                            if (const QString path = askOpenFile(this, title, {});
                                                !path.isEmpty())
                                                field->setText(path);
                                        })},
                     4));
}

void CompareDialog::ask()
{
    if (std::exchange(m_hasNewModel, false))
        takeProposal();
    m_error->hide();
    listChoices();
    open();
}

void CompareDialog::askForArithmetics(OpenFile* model)
{
    m_chosen = {{{model}, {model}}};
    m_hasNewModel = false;
    const Arithmetic onScreen = model->runChoices().arithmetic;
    m_arithmetics[0]->setCurrentIndex(int(Arithmetic::Reference));
    m_arithmetics[1]->setCurrentIndex(
        int(onScreen == Arithmetic::Reference ? Arithmetic::Xnnpack : onScreen));
    ask();
}

void CompareDialog::takeProposal()
{
    const auto proposed = proposal(m_workspace);
    for (int side = 0; proposed && side < 2; ++side) {
        m_chosen[side] = (*proposed)[side];
        m_arithmetics[side]->setCurrentIndex(int(m_chosen[side].file->runChoices().arithmetic));
    }
}

void CompareDialog::compareProposed()
{
    takeProposal();
    listChoices();
    accept();
    if (result() != Accepted)
        open();
}

void CompareDialog::compare(const DocumentPtr& a, const DocumentPtr& b, const Selection& data)
{
    m_chosen = {{{m_workspace.fileOf(a)}, {m_workspace.fileOf(b)}}};
    listChoices();
    m_rows.at(0)->useData(data);
    accept();
}

void CompareDialog::takePrepared()
{
    const CompareSetup prepared = m_session.setup();
    m_chosen = prepared.choices;
    m_hasNewModel = false;
    m_signature->clear();
    m_signature->addItem(prepared.signature);
    m_items->setText(prepared.items);
    m_resetsState->setChecked(prepared.resetsState);
    m_truth->setText(prepared.truthPath);
    m_labels->setText(prepared.labelPath);
    for (const int side : {0, 1}) {
        m_tolerances[side]->setText(prepared.toleranceTexts[side]);
        m_arithmetics[side]->setCurrentIndex(int(prepared.arithmetics[side]));
    }
    listChoices();
    for (std::size_t i = 0; i < std::min(m_rows.size(), prepared.inputs.size()); ++i)
        m_rows[i]->setChoice(prepared.inputs[i]);
    passOnNewData();
}

void CompareDialog::startPrepared()
{
    // The user may have chosen other files here since, and cancelled.
    if (m_chosen != m_session.setup().choices)
        takePrepared();
    try {
        m_session.start(setup());
    } catch (const Error& error) {
        showMessage(m_error, error.message(), "error");
        open();
    }
}

void CompareDialog::listChoices()
{
    // A prepared comparison may be waiting for its run, or for its edits to be restored.
    const auto offer = [this](const CompareChoice& choice, bool isAtHand) {
        if (isAtHand ||
            (!m_session.hasStarted() && std::ranges::count(m_session.setup().choices, choice) > 0))
            m_offered.push_back(choice);
    };
    m_offered.clear();
    for (OpenFile* file : m_workspace.files()) {
        offer({file, ChoiceForm::BeforeEdits}, file->isModified() && !file->path().isEmpty());
        offer({file}, true);
    }
    for (OpenFile* file : m_workspace.files())
        offer({file, ChoiceForm::LastRun}, file->run() != nullptr);
    std::vector<CompareChoice> likely = inOrderOfLikelihood(m_offered);
    for (const int side : {0, 1}) {
        if (std::ranges::count(m_offered, m_chosen[side]) == 0) {
            std::erase(likely, m_chosen[1 - side]);
            m_chosen[side] = likely.empty() ? CompareChoice() : likely[0];
        }
        m_sides[side]->clear();
        for (const CompareChoice& choice : m_offered)
            m_sides[side]->addItem(choice.title());
        m_sides[side]->addItem(Tr::tr("Another file…"));
        m_sides[side]->setCurrentIndex(
            m_chosen[side].file ? int(std::ranges::find(m_offered, m_chosen[side]) - m_offered.begin()) : -1);
    }
    followChoices();
}

void CompareDialog::choose(int side)
{
    const int index = m_sides[side]->currentIndex();
    if (index < std::ssize(m_offered)) {
        m_chosen[side] = m_offered[index];
    } else if (const QString path = askOpenFile(this, Tr::tr("Open"), m_workspace.services()->openFilters());
               !path.isEmpty()) {
        m_workspace.openThen(path, [this, side](const Selection& opened) {
            m_chosen[side] = {m_workspace.fileOf(opened.document)};
            listChoices();
        });
    }
    listChoices();
}

void CompareDialog::followChoices()
{
    const CompareChoice& leader = m_chosen[m_chosen[0].runs() ? 0 : 1];
    const bool isRun = leader.runs() && std::ranges::none_of(m_chosen, &CompareChoice::hasOnlyWeights);
    const DocumentPtr document = !isRun                                   ? nullptr
                                 : leader.form == ChoiceForm::BeforeEdits ? leader.file->history().onDisk
                                                                          : leader.file->document();
    const QString signature = m_signature->currentText();
    m_signature->clear();
    for (const Signature& each :
         document && !document->package ? document->models[0].signatures : std::vector<Signature>())
        m_signature->addItem(each.key);
    m_signature->setCurrentIndex(std::max(m_signature->findText(signature), 0));
    m_form->setRowVisible(m_signature, m_signature->count() > 1);
    for (const int side : {0, 1})
        m_arithmetics[side]->setVisible(m_chosen[side].takesArithmetic());
    m_form->setRowVisible(m_inputs, isRun);
    // Weights have neither items nor classes.
    int inputsRow = 0;
    m_form->getWidgetPosition(m_inputs, &inputsRow, nullptr);
    for (int below = inputsRow + 1; below < m_form->rowCount() - 1; ++below)
        m_form->setRowVisible(below, std::ranges::none_of(m_chosen, &CompareChoice::hasOnlyWeights));
    m_start->setEnabled(m_chosen[0].file && m_chosen[1].file);
    buildRows(document ? portsOf(*document, m_signature->count() > 1 ? m_signature->currentText() : QString())
                       : Ports());
    adjustSize();
}

void CompareDialog::buildRows(const Ports& ports)
{
    const std::vector<Port>& inputs = ports.inputs;
    const std::vector<CarryProposal> proposals = proposedCarries(ports);
    const std::vector<InputRow*> before = std::exchange(m_rows, {});
    const OpenFile* other = m_chosen[m_chosen[0].runs() ? 1 : 0].file;
    const DocumentPtr dump = other ? other->document() : nullptr;
    for (const Port& port : inputs) {
        auto* added = new InputRow(m_workspace, port, m_rows.size());
        const std::size_t i = m_rows.size();
        added->offerCarries(ports.outputs, proposals[i]);
        const RunResultPtr run = m_chosen[0].runs() == m_chosen[1].runs() ? nullptr : m_workspace.runOf(dump);
        const std::optional<InputChoice> onScreen = chosenForRunning(port, i);
        m_onScreen.resize(inputs.size());
        const bool isAsBefore = std::exchange(m_onScreen[i], onScreen) == onScreen || !onScreen;
        // A run or a dump that holds the input says what it was made from.
        const Entries& known = run ? run->inputs : dump && dump->models.empty() ? dump->entries : Entries();
        if (const auto found = std::ranges::find(known, port.value.key, &Entry::key);
            found != known.end() && (*found)->tensor.hasValues())
            added->useData({dump, {}, *found});
        else if (i < before.size() && !before[i]->choice().isUntouched() && isAsBefore &&
                 arePermutations(m_ports[i].value.tensor.shape, port.value.tensor.shape))
            added->setChoice(before[i]->choice());
        else if (onScreen)
            added->setChoice(*onScreen);
        m_rows.push_back(added);
        m_rowLayout->addWidget(added);
        for (QPushButton* button : added->findChildren<QPushButton*>())
            button->setAutoDefault(false);
        connect(added, &InputRow::changed, this, &CompareDialog::checkInputs);
        connect(added, &InputRow::dataReplaced, this, &CompareDialog::passOnNewData);
    }
    qDeleteAll(before);
    m_ports = inputs;
    checkInputs();
}

/// That of the model in view comes first. Converters rename inputs, so the position and the shape count too.
std::optional<InputChoice> CompareDialog::chosenForRunning(const Port& port, std::size_t position) const
{
    const bool viewsB = m_chosen[1].file == m_workspace.selectedFile();
    for (const CompareChoice& choice : {m_chosen[viewsB ? 1 : 0], m_chosen[viewsB ? 0 : 1]}) {
        if (!choice.isModel())
            continue;
        const RunChoices& run = choice.file->runChoices();
        auto same = std::ranges::find(run.inputs, port.value.key, &InputChoice::key);
        if (same == run.inputs.end() && position < run.inputs.size()) {
            const Document& document = *choice.file->document();
            const std::optional<Place> input = findValue(document, run.inputs[position].key);
            if (input && arePermutations(document.valueAt(*input).tensor.shape, port.value.tensor.shape))
                same = run.inputs.begin() + std::ptrdiff_t(position);
        }
        if (same != run.inputs.end() && !same->isUntouched())
            return *same;
    }
    return std::nullopt;
}

std::vector<InputChoice> CompareDialog::inputs() const
{
    std::vector<InputChoice> chosen;
    std::ranges::transform(m_rows, std::back_inserter(chosen), &InputRow::choice);
    return chosen;
}

void CompareDialog::checkInputs()
{
    m_check.cancel();
    m_error->hide();
    InputRow::followEachOther(m_rows);
    const bool keepsState = std::ranges::any_of(m_chosen, [](const CompareChoice& choice) {
        return choice.runs() && hasVariables(*choice.file->document());
    });
    m_resetsState->setVisible(keepsState);
    if (m_rows.empty() || !m_chosen[0].file || !m_chosen[1].file)
        return;
    try {
        CompareSetup chosen = setup();
        chosen.mode = CompareSetup::Mode::Accumulated;
        m_resetsState->setVisible(keepsState ||
                                  std::ranges::any_of(chosen.recipes, [](const InputRecipe& recipe) {
                                      return recipe.carriedFrom >= 0;
                                  }));
        m_check.start(
            [sources = CompareSources(chosen), ports = m_ports](const Progress&) {
                Comparison comparison = sources.comparison();
                comparison.pairUp();
                const SharedInputs shared(comparison, ports, sources.setup.recipes);
                std::vector<InputCheck> checks = netloupe::checkInputs(shared.ports, shared.recipes, {});
                // Such a note speaks of the stored values of B's input, in a row that describes A's.
                for (std::size_t i = 0; i < checks.size(); ++i) {
                    if (shared.recipes[i].isImage() && isQuantized(shared.ports[i].value.tensor) &&
                        !isQuantized(ports[i].value.tensor))
                        checks[i].note += ". " + Tr::tr("That is what B stores; A gets the same real values");
                }
                return checks;
            },
            [this](const std::vector<InputCheck>& checks) {
                for (std::size_t i = 0; i < checks.size(); ++i)
                    m_rows[i]->showCheck(checks[i]);
                // A warning must not hide below the edge.
                const int wanted = m_inputs->widget()->heightForWidth(m_inputs->viewport()->width()) + 2;
                m_inputs->setMinimumHeight(
                    std::clamp(wanted, fontMetrics().height() * 12, fontMetrics().height() * 26));
            },
            [this](const QString& message) { showMessage(m_error, message, "warning"); });
    } catch (const Error& error) {
        showMessage(m_error, error.message(), "error");
    }
}

void CompareDialog::passOnNewData()
{
    if (m_session.setup().choices != m_chosen)
        return;
    try {
        m_session.replaceInputs(inputs(), setup().recipes);
    } catch (const Error&) { // Without recipes, comparing again asks for new inputs.
        m_session.replaceInputs(inputs(), {});
    }
}

CompareSetup CompareDialog::setup() const
{
    const CompareSetup& last = m_session.setup();
    const bool isSamePair = last.choices == m_chosen;
    CompareSetup chosen{.choices = m_chosen,
                        .mode = isSamePair ? last.mode
                                : std::ranges::any_of(m_chosen, &CompareChoice::hasOnlyWeights)
                                    ? CompareSetup::Mode::Weights
                                    : CompareSetup::Mode::Accumulated,
                        .signature = m_signature->count() > 1 ? m_signature->currentText() : QString(),
                        .inputs = inputs(),
                        .items = m_items->text().trimmed(),
                        .resetsState = m_resetsState->isChecked(),
                        .truthPath = m_truth->text().trimmed(),
                        .labelPath = m_labels->text().trimmed(),
                        .toleranceTexts = {m_tolerances[0]->text(), m_tolerances[1]->text()},
                        .byHand = isSamePair ? last.byHand : std::vector<KeyPair>()};
    for (const int side : {0, 1}) {
        if (m_chosen[side].takesArithmetic())
            chosen.arithmetics[side] = Arithmetic(m_arithmetics[side]->currentIndex());
    }
    for (const InputRow* input : m_rows)
        chosen.recipes.push_back(input->recipe());
    const auto toleranceIn = [](const QLineEdit* field) {
        const QString text = field->text().trimmed();
        const double number =
            text.isEmpty() ? 0 : parseValues(ElementType::Float64, {}, {text}).as<double>()[0];
        if (!(number >= 0))
            fail(Tr::tr("A tolerance must not be negative."));
        return number;
    };
    if (!QString(m_tolerances[0]->text() + m_tolerances[1]->text()).trimmed().isEmpty())
        chosen.tolerance = {toleranceIn(m_tolerances[0]), toleranceIn(m_tolerances[1])};
    return chosen;
}

void CompareDialog::accept()
{
    try {
        m_session.start(setup());
        m_hasNewModel = false;
        QDialog::accept();
    } catch (const Error& error) {
        setResult(Rejected);
        showMessage(m_error, error.message(), "error");
    }
}

void askForPair(CompareSession& session, const KeyPair& suggested, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Pair by hand"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QFormLayout;
    std::array<QComboBox*, 2> boxes{};
    for (const int side : {0, 1}) {
        const QString title = (side == 0 ? "A: " : "B: ") + session.setup().choices[side].title();
        QComboBox* box = boxes[side] = comboBox(title, session.outcome().keys[side], [] {});
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(64);
        box->completer()->setFilterMode(Qt::MatchContains);
        box->completer()->setCompletionMode(QCompleter::PopupCompletion);
        box->lineEdit()->setObjectName(side == 0 ? "keyOfA" : "keyOfB");
        box->lineEdit()->setStyleSheet("border: none; padding: 0; background: transparent");
        box->setCurrentIndex(std::max(box->findText(side == 0 ? suggested.first : suggested.second), 0));
        box->lineEdit()->setCursorPosition(0);
        form->addRow(plainLabel(title), box);
    }
    QLabel* error = wrappedLabel();
    error->hide();
    const auto compareWith = [&session, dialog](const std::vector<KeyPair>& pairs) {
        CompareSetup setup = session.setup();
        setup.byHand = pairs;
        session.start(setup);
        dialog->accept();
    };
    QPushButton* pair = sideButton(
        Tr::tr("Pair"),
        [=, &session] {
            for (const QComboBox* box : boxes) {
                if (box->findText(box->currentText()) < 0)
                    return showMessage(
                        error, formatted(Tr::tr("There is no tensor \"%1\"."), box->currentText()), "error");
            }
            const KeyPair keys{boxes[0]->currentText(), boxes[1]->currentText()};
            std::vector<KeyPair> pairs = session.setup().byHand;
            std::erase_if(pairs, [&](const KeyPair& old) {
                return old.first == keys.first || old.second == keys.second;
            });
            pairs.push_back(keys);
            compareWith(pairs);
        },
        "primary");
    QPushButton* forget =
        sideButton(Tr::tr("Forget all pairs made by hand"), [compareWith] { compareWith({}); });
    dialog->setLayout(
        column({form, error,
                row({forget, Stretch(), sideButton(Tr::tr("Cancel"), [dialog] { dialog->reject(); }), pair})},
               12));
    dialog->layout()->setContentsMargins(16, 16, 16, 14);
    forget->setVisible(!session.setup().byHand.empty());
    dialog->open();
}

} // namespace netloupe
