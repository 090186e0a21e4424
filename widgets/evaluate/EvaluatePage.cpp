#include "widgets/evaluate/EvaluatePage.h"

#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/VerdictBar.h"
#include "widgets/compare/ResultTable.h"
#include "widgets/evaluate/ConfusionView.h"
#include "widgets/evaluate/Gallery.h"
#include "widgets/evaluate/SampleButton.h"
#include "widgets/evaluate/SampleSetting.h"

#include <QHeaderView>
#include <QMenu>
#include <QSplitter>
#include <QTabBar>

namespace netloupe {

QString EvaluatePage::ModelChoice::title() const
{
    return isBeforeEdits        ? formatted(Tr::tr("%1 before the edits"), file->name())
           : file->isModified() ? formatted(Tr::tr("%1 with edits"), file->name())
                                : file->name();
}

Revision EvaluatePage::ModelChoice::revision() const
{
    const EditHistory& history = file->history();
    return isBeforeEdits ? Revision{history.onDisk, history.onDisk} : history.revision;
}

EvaluatePage::EvaluatePage(Workspace& workspace, SampleSetting& samples)
    : JobPage(workspace, "evaluate"), m_samples(samples), m_modelButton(new QPushButton),
      m_sampleButton(new SampleButton(workspace, samples)),
      m_again(pushButton(Tr::tr("Evaluate again"), [this] { refresh(true); })),
      m_summary(new ResultTable(Tr::tr("Models"))), m_classes(new ResultTable(Tr::tr("Classes"))),
      m_confusion(new ConfusionView), m_tabs(new QTabBar), m_gallery(new Gallery)
{
    m_modelButton->setAccessibleName(Tr::tr("Models"));
    m_modelButton->setToolTip(Tr::tr("Tick several to see which items change"));
    m_modelButton->setMenu(new QMenu(this));
    m_tabs->setProperty("role", "plain");
    m_tabs->setAccessibleName(Tr::tr("Items"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->addTab({});
    m_tabs->addTab({});

    auto* figures = new QSplitter(Qt::Vertical);
    figures->addWidget(m_confusion);
    figures->addWidget(m_classes);
    figures->setSizes({6200, 3800});
    auto* evidence = new QSplitter;
    evidence->addWidget(figures);
    evidence->addWidget(frame(column({frame(row({m_tabs, Stretch()}), "bar"), m_gallery})));
    evidence->setSizes({4000, 6000});
    for (QSplitter* splitter : {figures, evidence})
        splitter->setHandleWidth(1);
    QHBoxLayout* choices = row({plainLabel(Tr::tr("Models")), m_modelButton, plainLabel(Tr::tr("Samples")),
                                m_sampleButton, Stretch(), m_again},
                               8);
    choices->insertSpacing(2, 8);
    assemble(
        choices,
        frame(row({Stretch(),
                   pushButton(
                       Tr::tr("A file of samples…"), [this] { m_sampleButton->chooseFile(); }, "primary"),
                   pushButton(Tr::tr("A folder of samples…"), [this] { m_sampleButton->chooseFolder(); }),
                   Stretch()})),
        frame(column({m_summary, evidence})));

    connect(m_modelButton->menu(), &QMenu::aboutToShow, this, &EvaluatePage::fillModelMenu);
    connect(&samples, &SampleSetting::changed, this, [this] { refresh(true); });
    for (const auto signal : {&Workspace::selectionChanged, &Workspace::requestServed})
        connect(&workspace, signal, this, [this] { refresh(false); }, Qt::QueuedConnection);
    connect(&workspace, &Workspace::fileRemoved, this, [this] { refresh(false); }, Qt::QueuedConnection);
    connect(m_summary, &ResultTable::chosen, this, &EvaluatePage::showModel);
    connect(m_tabs, &QTabBar::currentChanged, this, &EvaluatePage::showItems);
    const auto filter = [this](std::int64_t wanted, std::int64_t chosen) {
        m_filter = {wanted, chosen};
        m_tabs->setCurrentIndex(0);
        showItems();
    };
    connect(m_confusion, &ConfusionView::chosen, this, filter);
    connect(m_classes, &ResultTable::chosen, this,
            [=, this](int row) { filter(m_results[m_shown].evaluation.classes[row].index, -1); });
    connect(m_gallery, &Gallery::chosen, this, &EvaluatePage::runItem);
}

std::vector<EvaluatePage::ModelChoice> EvaluatePage::offeredModels() const
{
    std::vector<ModelChoice> offered;
    for (OpenFile* file : m_workspace.files()) {
        if (holdsNetwork(*file->document()) && file->isModified() && holdsNetwork(*file->history().onDisk))
            offered.push_back({file, true});
        if (holdsNetwork(*file->document()))
            offered.push_back({file});
    }
    return offered;
}

std::vector<EvaluatePage::ModelChoice> EvaluatePage::models() const
{
    std::vector<ModelChoice> offered = offeredModels();
    std::vector<ModelChoice> chosen = m_ticked;
    std::erase_if(chosen, [&](const ModelChoice& model) { return std::ranges::count(offered, model) == 0; });
    if (!chosen.empty() || offered.empty())
        return chosen;
    const OpenFile* selected = m_workspace.selectedFile();
    const OpenFile* file = selected && holdsNetwork(*selected->document())   ? selected
                           : !m_evaluated.empty() && m_evaluated.back().file ? m_evaluated.back().file.data()
                                                                             : offered[0].file.data();
    std::erase_if(offered, [&](const ModelChoice& model) { return model.file != file; });
    return offered;
}

void EvaluatePage::chooseModels(std::vector<ModelChoice> chosen)
{
    m_ticked = std::move(chosen);
    refresh(m_isHeld);
}

void EvaluatePage::fillModelMenu()
{
    m_modelButton->menu()->clear();
    for (const ModelChoice& model : offeredModels()) {
        QAction* action =
            m_modelButton->menu()->addAction(withoutMnemonics(model.title()), this, [this, model] {
                std::vector<ModelChoice> chosen = models();
                if (std::erase(chosen, model) == 0)
                    chosen.push_back(model);
                chooseModels(std::move(chosen));
            });
        action->setCheckable(true);
        action->setChecked(std::ranges::count(models(), model) > 0);
    }
}

void EvaluatePage::showEvent(QShowEvent*)
{
    refresh(false);
}

void EvaluatePage::refresh(bool isForced)
{
    if (isForced) {
        m_documents.clear();
        m_isHeld = false;
    }
    if (!isVisible())
        return;
    const std::vector<ModelChoice> chosen = models();
    std::vector<Revision> revisions;
    std::vector<DocumentPtr> documents;
    std::vector<Result> results;
    for (const ModelChoice& model : chosen) {
        documents.push_back(revisions.emplace_back(model.revision()).document);
        results.push_back({model.title()});
    }
    if (documents == m_documents && !documents.empty())
        return;
    m_job.cancel();
    m_evaluated = chosen;
    m_documents = documents;
    m_modelButton->setText(
        chosen.empty()
            ? Tr::tr("None")
            : withoutMnemonics(fontMetrics().elidedText(results.back().title, Qt::ElideMiddle, 240)) +
                  (chosen.size() > 1 ? " +" + toText(chosen.size() - 1) : QString()));
    m_again->setEnabled(!chosen.empty() && !m_samples.state().path.isEmpty());
    if (chosen.empty())
        return showPlaceholder(Tr::tr("Open a model to measure how well it does on labelled samples."),
                               "muted");
    if (m_samples.state().path.isEmpty())
        return showPlaceholder(Tr::tr("Choose labelled samples: a folder for each class, a table, an npz or "
                                      "HDF5 file of samples and classes, or "
                                      "pictures with COCO or YOLO boxes or with masks."),
                               "muted", true);
    if (m_isHeld)
        return showPlaceholder(Tr::tr("The evaluation is set up, and has not been run yet."), "muted");
    showPlaceholder(Tr::tr("Evaluating…"), "muted");
    m_job.start(
        [=, state = m_samples.state(), services = m_workspace.services()](const Progress& progress) {
            std::vector<Result> found = results;
            const std::int64_t count = std::ssize(found);
            for (std::int64_t i = 0; i < count; ++i) {
                found[i].samples = samplesFor(
                    revisions[i], sampleChoiceOf(state, SampleChoice::Purpose::Evaluating, revisions),
                    services, progress.part(3 * i, 1, 3 * count));
                found[i].evaluation = found[i].samples->evaluate(progress.part(3 * i + 1, 2, 3 * count));
            }
            return found;
        },
        [this](std::vector<Result> found) {
            m_results = std::move(found);
            showResults();
        },
        [this](const QString& message) { showPlaceholder(message, "error", true); });
}

void EvaluatePage::stopped()
{
    showPlaceholder(Tr::tr("The evaluation was cancelled."), "muted");
}

void EvaluatePage::showResults()
{
    const auto results = std::make_shared<const std::vector<Result>>(m_results);
    const auto figure = [=](const QString& title, double Evaluation::* member) {
        return ResultTable::Column{title,
                                   [=](int row) {
                                       return std::isnan(results->at(row).evaluation.*member)
                                                  ? QString()
                                                  : percentText(results->at(row).evaluation.*member);
                                   },
                                   [=](int row) { return results->at(row).evaluation.*member; }};
    };
    const auto changes = [=](const QString& title, std::int64_t EvaluationChanges::* member) {
        const auto countAt = [=](int row) {
            return EvaluationChanges(results->at(0).evaluation, results->at(row).evaluation).*member;
        };
        return ResultTable::Column{
            title, [=](int row) { return row == 0 ? QString(QChar(0x2013)) : toText(countAt(row)); },
            [=](int row) { return double(countAt(row)); }, Tr::tr("Items, against the first model")};
    };
    const Task task = m_results[0].evaluation.task;
    const int count = int(m_results.size());
    m_summary->display({{Tr::tr("Model"), [=](int row) { return results->at(row).title; }},
                        figure(figureTitle(task), &Evaluation::figure),
                        figure(figureTitle(task, true), &Evaluation::secondFigure),
                        changes(Tr::tr("Worse"), &EvaluationChanges::worsened),
                        changes(Tr::tr("Better"), &EvaluationChanges::mended)},
                       count);
    m_summary->setVisible(count > 1);
    m_summary->setFixedHeight(m_summary->horizontalHeader()->sizeHint().height() +
                              std::min(count, 4) * m_summary->verticalHeader()->defaultSectionSize() + 2);
    m_summary->markRow(count - 1);
    showModel(count - 1);
}

void EvaluatePage::showModel(int index)
{
    m_shown = index;
    m_filter = {-1, -1};
    const auto& [title, samples, evaluation] = m_results[index];
    const EvaluationChanges changes(m_results[0].evaluation, evaluation);
    const bool isWorse = changes.worsened > changes.mended && changes.chance < 0.05;
    const bool isNearChance = evaluation.task == Task::Classes
                                  ? evaluation.interval().first <= 1 / double(evaluation.classCount)
                                  : !(evaluation.figure > 0.02);
    m_verdict->setVerdict(verdictOf(evaluation) +
                              (index > 0 ? ' ' + verdictOf(changes, m_results[0].title, title) : QString()),
                          isWorse || isNearChance ? VerdictBar::Mood::Doubtful : VerdictBar::Mood::Good);
    QStringList notes = assumptionsOf(*samples);
    std::ranges::transform(evaluation.assumptions, std::back_inserter(notes), withoutFlags);
    showEvidence(notes);

    const auto classes = std::make_shared<const std::vector<Evaluation::Class>>(evaluation.classes);
    const auto share = [=](const QString& heading, const std::function<double(const Evaluation::Class&)>& of,
                           const QString& description) {
        return ResultTable::Column{heading, [=](int row) { return percentText(of(classes->at(row))); },
                                   [=](int row) { return of(classes->at(row)); }, description};
    };
    std::vector<ResultTable::Column> columns{
        {Tr::tr("Class"), [=](int row) { return classes->at(row).name.left(24); }},
        {Tr::tr("Count"), [=](int row) { return toText(classes->at(row).wanted); },
         [=](int row) { return double(classes->at(row).wanted); }},
        share(Tr::tr("Precision"), &Evaluation::Class::precision,
              Tr::tr("Of what the model gave this class, the share that is right")),
        share(Tr::tr("Recall"), &Evaluation::Class::recall,
              Tr::tr("Of this class, the share that the model found"))};
    if (evaluation.task != Task::Classes)
        columns.push_back(
            share(evaluation.task == Task::Boxes ? "AP" : "IoU", &Evaluation::Class::figure, {}));
    m_classes->display(std::move(columns), int(classes->size()));
    m_confusion->showEvaluation(evaluation);
    m_confusion->setVisible(evaluation.task != Task::Boxes);
    m_tabs->setTabText(1, formatted(Tr::tr("Changed (%1)"), changes.positions.size()));
    m_tabs->setTabVisible(1, index > 0);
    showItems();
}

void EvaluatePage::showItems()
{
    const auto& [title, samples, evaluation] = m_results[m_shown];
    const auto [wanted, chosen] =
        evaluation.task == Task::Classes ? m_filter : std::pair<std::int64_t, std::int64_t>(-1, -1);
    std::vector<Gallery::Tile> tiles;
    for (const Evaluation::Item& item :
         wanted >= 0 && wanted == chosen ? evaluation.items : evaluation.mistakes()) {
        if ((wanted < 0 || item.wanted == wanted) && (chosen < 0 || item.chosen == chosen))
            tiles.push_back({item.index, wanted >= 0 && wanted == chosen ? evaluation.nameOfClass(wanted)
                                                                         : evaluation.textOf(item)});
    }
    const QString subject =
        chosen >= 0   ? formatted(Tr::tr("%1, taken for %2"), evaluation.nameOfClass(wanted).left(24),
                                  evaluation.nameOfClass(chosen).left(24))
        : wanted >= 0 ? formatted(Tr::tr("Mistakes on %1"), evaluation.nameOfClass(wanted).left(24))
                      : Tr::tr("Mistakes");
    m_tabs->setTabText(0, withoutMnemonics(formatted("%1 (%2)", subject, tiles.size())));
    if (m_tabs->currentIndex() == 1) {
        const Evaluation& first = m_results[0].evaluation;
        tiles.clear();
        for (const std::size_t position : EvaluationChanges(first, evaluation).positions)
            tiles.push_back({first.items[position].index, textOfChange(first, evaluation, position)});
    }
    m_gallery->showTiles(samples, tiles, Tr::tr("There are none."));
}

void EvaluatePage::runItem(std::int64_t item)
{
    // Only a file's present document can be run for inspection.
    const OpenFilePtr file = m_evaluated[m_shown].file;
    m_workspace.tasks().start(
        Tr::tr("Reading the item"),
        [self = QPointer(this), file, samples = m_results[m_shown].samples, item](const Progress&) {
            return [self, file, inputs = samples->choicesFor(item)] {
                if (!self || !file)
                    return;
                RunChoices choices = file->runChoices();
                choices.inputs = inputs;
                choices.items = RunChoices::Items::All;
                file->replaceRunChoices(choices);
                Q_EMIT self->runRequested(file);
            };
        });
}

} // namespace netloupe
