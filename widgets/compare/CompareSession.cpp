#include "widgets/compare/CompareSession.h"

#include "model/compare/SharedInputs.h"
#include "model/workspace/Workspace.h"

#include <QFileInfo>
#include <mutex>

namespace netloupe {
namespace {

using CompareMode = CompareSetup::Mode;

ComparisonResult resultOf(const Comparison& comparison, const CompareSources& sources,
                          const Services& services, const Progress& progress)
{
    if (leadingSide(comparison))
        return services.compare(comparison, sources.revisions[0], sources.revisions[1], progress);
    std::vector<std::array<Tensor, 2>> watched(comparison.pairs.size());
    ComparisonResult result =
        compareSides(comparison, {}, progress,
                     [&](std::size_t pair, const Tensor& a, const Tensor& b) { watched[pair] = {a, b}; });
    result.watched = std::move(watched);
    return result;
}

void addWarning(CompareSession::Outcome& outcome, const QString& path, const QString& warning)
{
    if (!warning.isEmpty())
        outcome.warning += (outcome.warning.isEmpty() ? "" : "\n") +
                           (path.isEmpty() ? warning : QFileInfo(path).fileName() + ": " + warning);
}

Shape trueClassesFor(const QString& path, const Services& services, CompareSession::Outcome& outcome)
{
    Classification& classification = *outcome.classification;
    const Shape classes = path.isEmpty() ? classification.classesOfFolders() : within(path, [&] {
        if (holdsClassesAsText(path))
            return classification.classesInText(*services.openBytes(path), tableOptionsOf(path));
        const Services::Opened opened = services.open(path, {});
        return classification.classesInFile(*opened.document, opened.entry);
    });
    for (const QString& warning : classification.warnings)
        addWarning(outcome, path, warning);
    return classes;
}

void findOutcome(const CompareSources& sources, const Services& services, const Progress& progress,
                 CompareSession::Outcome& outcome)
{
    const CompareSetup& setup = sources.setup;
    Comparison comparison = sources.comparison();
    for (const int side : {0, 1}) {
        const ComparedSide& own = comparison.sideAt(side);
        for (const Problem& problem : own.kind == ComparedSide::Kind::Tensors
                                          ? std::span(own.document->problems)
                                          : std::span<const Problem>())
            addWarning(outcome, own.document->name, problem.message);
        for (const ComparedSide::Member& member : comparison.sideAt(side).members) {
            if (comparison.sideAt(side).compares(member))
                outcome.keys[side] << member.key;
        }
    }
    if (setup.mode == CompareMode::Changes) {
        outcome.changes = changesBetween(outcome.documents[0], outcome.documents[1], {}, progress);
        return;
    }
    // A pair of weights has no meaning among activations, and the other way round.
    std::vector<KeyPair> byHand = setup.byHand;
    std::erase_if(byHand, [&](const KeyPair& keys) {
        return !outcome.keys[0].contains(keys.first) || !outcome.keys[1].contains(keys.second);
    });
    comparison.pairUp(byHand, progress);
    // The dialog has shown what was assumed for the first item.
    const auto laterAssumptions = std::make_shared<QStringList>();
    if (const ComparedSide* leader = leadingSide(comparison)) {
        const std::vector<Port> inputs = portsOf(*leader->document, leader->signature).inputs;
        if (inputs.size() != setup.recipes.size())
            fail(Tr::tr("The inputs of %1 have changed. Choose them again."), leader->document->name);
        RunPlan plan{.resetsState = setup.resetsState};
        SharedInputs shared(comparison, inputs, setup.recipes);
        const auto tell = [laterAssumptions,
                           mutex = std::make_shared<std::mutex>()](const Assumption& later) {
            const std::scoped_lock lock(*mutex);
            *laterAssumptions << later.text;
        };
        for (InputRecipe& recipe : shared.recipes)
            recipe.tell = tell;
        plan.setInputs(shared.prepared({}));
        comparison.setPlan(plan);
    }
    if (setup.mode != CompareMode::Weights) {
        if (!setup.items.isEmpty())
            comparison.plan.setItems(setup.items);
        outcome.classification.emplace(
            comparison, setup.recipes,
            setup.labelPath.isEmpty() ? nullptr : services.openBytes(setup.labelPath), setup.labelPath);
        if (!setup.labelPath.isEmpty())
            addWarning(outcome, setup.labelPath, outcome.classification->labels.warning);
        comparison.trueClasses = trueClassesFor(setup.truthPath, services, outcome);
    }
    comparison.watchedItem = comparison.plan.firstItem;
    ComparisonResult result = resultOf(comparison, sources, services, progress.part(0, 9, 10));
    for (const QString& text : *laterAssumptions)
        addWarning(outcome, {}, text);
    outcome.warning = result.error.isEmpty() ? outcome.warning : result.error;
    const auto measure = [&](const Comparison& sample) {
        return resultOf(sample, sources, services, progress.part(9, 1, 10));
    };
    outcome.findings = std::make_shared<Findings>(std::move(comparison), std::move(result), measure);
    outcome.advice = adviseOnDump(*outcome.findings, measure);
}

} // namespace

QString CompareChoice::title() const
{
    const QString name = file ? file->name() : QString();
    return form == Form::Current ? name
                                 : formatted(form == Form::BeforeEdits ? Tr::tr("%1 before the edits")
                                                                       : Tr::tr("the last run of %1"),
                                             name);
}

bool CompareChoice::isModel() const
{
    return file && holdsNetwork(*file->document());
}

QString CompareSetup::titleOf(int side) const
{
    return choices[side].title() + (choices[side].takesArithmetic() && arithmetics[0] != arithmetics[1]
                                        ? " (" + wordOf(arithmetics[side]) + ')'
                                        : QString());
}

CompareSources::CompareSources(CompareSetup chosen) : setup(std::move(chosen))
{
    for (const int side : {0, 1}) {
        const auto& [file, form] = setup.choices[side];
        const EditHistory& history = file->history();
        revisions[side] = form == CompareChoice::Form::BeforeEdits ? Revision{history.onDisk, history.onDisk}
                                                                   : history.revision;
        areModified[side] = history.isModified();
        runs[side] = file->run();
    }
}

Comparison CompareSources::comparison() const
{
    const auto sideAt = [this](int side) {
        const DocumentPtr& document = revisions[side].document;
        if (setup.choices[side].form == CompareChoice::Form::BeforeEdits && !areModified[side])
            fail(Tr::tr("%1 has no unsaved edits to compare. Choose another file."), document->name);
        if (!holdsNetwork(*document))
            return ComparedSide::ofTensors(document);
        if (setup.mode == CompareMode::Weights || setup.mode == CompareMode::Changes)
            return ComparedSide::ofWeights(document);
        if (setup.choices[side].form != CompareChoice::Form::LastRun) {
            ComparedSide model =
                within(document->name, [&] { return ComparedSide::ofModel(document, setup.signature); });
            model.arithmetic = setup.arithmetics[side];
            return model;
        }
        if (!runs[side])
            fail(Tr::tr("%1 has not been run since it changed."), document->name);
        return ComparedSide::ofRun(document, *runs[side]);
    };
    return {.a = sideAt(0),
            .b = sideAt(1),
            .isIsolated = setup.mode == CompareMode::Isolated,
            .tolerance = setup.tolerance};
}

CompareSession::CompareSession(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace)
{
    const auto uses = [this](const OpenFile* file) {
        return m_setup.choices[0].file == file || m_setup.choices[1].file == file;
    };
    connect(&workspace, &Workspace::fileRemoved, this, [this, uses](const OpenFile* file) {
        if (uses(file))
            prepare({});
    });
    connect(&workspace, &Workspace::fileChanged, this, [this, uses](const OpenFile* file) {
        if (!uses(file))
            return;
        m_job.cancel();
        m_earlier = m_outcome.findings ? m_outcome.findings : m_earlier;
        setOutcome({});
    });
    connect(&workspace, &Workspace::currentItemChanged, this, &CompareSession::followCurrentItem);
    connect(&workspace.tasks(), &Tasks::cancelled, this, &CompareSession::cancel);
    workspace.setComparedTensors([self = QPointer(this)](const Selection& value) {
        const int row = self ? self->rowOf(value) : -1;
        std::array<Tensor, 2> tensors = row < 0 ? std::array<Tensor, 2>() : self->tensorsOf(row);
        if (row >= 0 && value.document != self->m_outcome.documents[0])
            std::swap(tensors[0], tensors[1]);
        return tensors;
    });
}

void CompareSession::prepare(CompareSetup setup)
{
    m_job.cancel();
    m_setup = std::move(setup);
    m_sources.reset();
    m_earlier.reset();
    setOutcome({});
}

void CompareSession::replaceInputs(std::vector<InputChoice> inputs, std::vector<InputRecipe> recipes)
{
    m_setup.inputs = std::move(inputs);
    m_setup.recipes = std::move(recipes);
    m_earlier.reset();
    m_job.cancel();
    setOutcome({});
}

void CompareSession::start(CompareSetup setup)
{
    const auto hasSameData = [](const InputRecipe& a, const InputRecipe& b) { return a.entry == b.entry; };
    if (m_outcome.findings || setup.choices != m_setup.choices || setup.mode != m_setup.mode ||
        setup.arithmetics != m_setup.arithmetics ||
        !std::ranges::equal(setup.recipes, m_setup.recipes, hasSameData))
        m_earlier.reset();
    m_setup = std::move(setup);
    m_sources.emplace(m_setup);
    m_job.start(
        [sources = *m_sources, services = m_workspace.services()](const Progress& progress) {
            Outcome outcome{{sources.revisions[0].document, sources.revisions[1].document}};
            try {
                findOutcome(sources, *services, progress, outcome);
            } catch (const Error& error) {
                outcome.error = error.message();
            }
            return outcome;
        },
        [this](Outcome outcome) { setOutcome(std::move(outcome)); },
        [this](const QString& message) { setOutcome({.error = message}); });
}

void CompareSession::cancel()
{
    if (m_job.isRunning()) {
        m_job.cancel();
        setOutcome({.error = Tr::tr("The comparison was cancelled."), .isCancelled = true});
    }
}

void CompareSession::setOutcome(Outcome outcome)
{
    m_itemJob.cancel();
    m_outcome = std::move(outcome);
    m_tensors.clear();
    if (m_outcome.findings) {
        m_tensors = m_outcome.findings->result.watched;
        m_shownItem = m_outcome.findings->comparison.watchedItem;
    }
    Q_EMIT changed();
    followCurrentItem();
}

void CompareSession::followCurrentItem()
{
    if (!m_outcome.findings || m_job.isRunning())
        return;
    const std::int64_t first = m_outcome.findings->comparison.plan.firstItem;
    const std::int64_t item =
        std::clamp(m_workspace.currentItem(), first, first + m_outcome.findings->result.itemCount - 1);
    if (item == m_shownItem)
        return m_itemJob.cancel();
    m_itemJob.start(
        [findings = m_outcome.findings, sources = *m_sources, services = m_workspace.services(),
         item](const Progress& progress) {
            Comparison comparison = findings->comparison;
            comparison.watchOnly(item);
            return resultOf(comparison, sources, *services, progress).watched;
        },
        [this, item](std::vector<std::array<Tensor, 2>> tensors) {
            m_tensors = std::move(tensors);
            m_shownItem = item;
            Q_EMIT itemShown();
        },
        [this](const QString& message) { Q_EMIT m_workspace.failed(message); });
}

std::array<Tensor, 2> CompareSession::tensorsOf(int row) const
{
    return row < std::ssize(m_tensors) ? m_tensors[row] : std::array<Tensor, 2>();
}

int CompareSession::selectedRow() const
{
    return rowOf(m_workspace.selection());
}

int CompareSession::rowOf(const Selection& selection) const
{
    for (int side = 0; side < 2 && m_outcome.findings; ++side) {
        if (selection.document != m_outcome.documents[side])
            continue;
        for (const int row : m_outcome.findings->rows) {
            const ComparedSide::Member& member = m_outcome.findings->memberOf(row, side);
            if (selection.entry ? selection.entry->key == member.key
                                : selection.place.graph >= 0 &&
                                      (selection.place == member.place || selection.place == member.node))
                return row;
        }
    }
    return -1;
}

bool CompareSession::isOpen(const DocumentPtr& document) const
{
    return std::ranges::count(m_workspace.documents(), document) > 0;
}

int CompareSession::shownSide() const
{
    const auto& [a, b] = m_outcome.documents;
    // A graph says more than a list of tensors.
    if (!isOpen(a) || holdsNetwork(*a) != holdsNetwork(*b))
        return isOpen(a) && holdsNetwork(*a) ? 0 : 1;
    return m_workspace.selection().document == b && a != b ? 1 : 0;
}

void CompareSession::selectMember(int side, const ComparedSide::Member& member)
{
    const bool isOnlyOutput = member.node.node >= 0 &&
                              m_outcome.findings->comparison.sideAt(side).nodeOf(member)->outputs.size() == 1;
    m_workspace.select({m_outcome.documents[side], isOnlyOutput ? member.node : member.place,
                        member.place.value < 0 ? member.entry : nullptr});
}

void CompareSession::selectRow(int row)
{
    if (row >= 0 && row != selectedRow())
        selectMember(shownSide(), m_outcome.findings->memberOf(row, shownSide()));
}

void CompareSession::selectChange(const ModelChange& change)
{
    const int side = change.places[shownSide()].graph >= 0 ? shownSide() : 1 - shownSide();
    m_workspace.select({m_outcome.documents[side], change.places[side]});
}

} // namespace netloupe
