#include "model/edit/EditBatch.h"

#include "model/analysis/Verification.h"
#include "model/core/Error.h"
#include "model/document/Ports.h"
#include "model/edit/BatchSize.h"
#include "model/edit/Consequences.h"
#include "model/edit/EditFaults.h"
#include "model/edit/EditRouter.h"
#include "model/edit/ModelEditor.h"
#include "model/edit/ModelEdits.h"
#include "model/edit/ScaleFollowing.h"

#include "model/edit/PackageEdits.h"
#include <QSet>

namespace netloupe {
namespace {

/// Takes the inferred shapes, and gives whether any differs.
bool adoptShapes(Model& model, const std::vector<std::vector<std::optional<Tensor>>>& inferred)
{
    bool hasChanged = false;
    for (std::size_t g = 0; g < model.graphs.size(); ++g) {
        for (std::size_t v = 0; v < model.graphs[g].values.size(); ++v) {
            Value& value = model.graphs[g].values[v];
            const std::optional<Tensor>& tensor = inferred[g][v];
            if (!tensor || value.isConstant() ||
                (tensor->shape == value.tensor.shape && tensor->type == value.tensor.type))
                continue;
            if (tensor->shape.size() != value.tensor.shape.size())
                value.openDimensions.clear();
            value.tensor = {tensor->type, tensor->shape,
                            tensor->type == value.tensor.type ? value.tensor.quantization : Quantization()};
            hasChanged = true;
        }
    }
    return hasChanged;
}

/// Infers the shapes of the changed models again and carries them along a package's edges.
std::vector<Problem> updateShapes(Draft& draft)
{
    Document& document = draft.document;
    std::vector<std::vector<Problem>> problems(document.models.size());
    std::vector<int> pending;
    for (int model = int(document.models.size()); model-- > 0;) {
        if (draft.models[model].isChanged && document.models[model].engine() == Dialect::Engine::Interpreter)
            pending.push_back(model);
    }
    // The bound ends the work on wiring that has a cycle.
    for (std::size_t rounds = (pending.size() + 1) * document.models.size(); !pending.empty() && rounds > 0;
         --rounds) {
        const int model = pending.back();
        pending.pop_back();
        problems[model].clear();
        const auto inferred = draft.support.inferShapes(document.models[model], model, problems[model]);
        const std::vector<Value> before = draft.needsShapes && document.package
                                              ? document.models[model].graphs[0].values
                                              : std::vector<Value>();
        if (!draft.needsShapes || !adoptShapes(document.models[model], inferred) || !document.package)
            continue;
        for (const Package::Edge& edge : document.package->edges) {
            const Place from = valueAtPort(document, edge.from, false);
            const Place to = valueAtPort(document, edge.to, true);
            const Shape& shape = document.valueAt(from).tensor.shape;
            if (from.model == model && from.graph == 0 && shape != before[from.value].tensor.shape &&
                document.models[to.model].isNetwork()) {
                editModel(draft, edit::SetInputShape{document.valueAt(to).key, shape});
                pending.push_back(to.model);
            }
        }
    }
    std::vector<Problem> all;
    for (const std::vector<Problem>& some : problems)
        all.insert(all.end(), some.begin(), some.end());
    for (Problem& problem : all)
        problem.rule = "shapes";
    return all;
}

/// Shows the first model's changed metadata among the entries.
void updateMetadataEntries(Draft& draft)
{
    if (draft.models.size() != 1 || draft.models[0].metadata.empty())
        return;
    Entries& entries = draft.document.entries;
    const auto group = std::ranges::find_if(
        entries, [](const EntryPtr& entry) { return entry->children && entry->name == Tr::tr("Metadata"); });
    Entries buffers = group == entries.end() ? Entries() : (*group)->children();
    for (const auto& [name, bytes] : draft.models[0].metadata) {
        std::erase_if(buffers, [&name](const EntryPtr& entry) { return entry->name == name; });
        if (bytes)
            buffers.push_back(std::make_shared<const Entry>(
                Entry{.name = name, .key = name, .kind = "metadata", .bytes = bytes}));
    }
    const auto position = group == entries.end() ? entries.begin() : entries.erase(group);
    if (!buffers.empty())
        entries.insert(position, groupEntry(Tr::tr("Metadata"), buffers));
}

/// What only the reader could find, and no edit has moved.
std::vector<Problem> readersProblems(const Document& original)
{
    QSet<QString> structural;
    for (const Problem& problem : structuralProblems(original))
        structural << problem.message;
    std::vector<Problem> problems = original.problems;
    std::erase_if(problems, [&](const Problem& problem) {
        return problem.place.model >= 0 || structural.contains(problem.message) || original.package;
    });
    return problems;
}

/// Brings names and declarations into line after an edit, and gives what no longer fits.
std::vector<Problem> finishEdit(Draft& draft, const Revision* before)
{
    Document& document = draft.document;
    std::vector<Problem> unfitting;
    if (document.format->deriveModels)
        document.format->deriveModels(document);
    if (!holdsNetwork(document))
        return unfitting;
    if (const Dialect* dialect = document.models[0].dialect)
        unfitting = dialect->editor->finishEdit(draft, before);
    for (int model = 0; model < std::ssize(document.models); ++model)
        assignKeys(document.models[model],
                   document.models.size() > 1 ? formatted("model%1/", model) : QString());
    updateMetadataEntries(draft);
    return unfitting;
}

void verify(Draft& draft, const Document& original, const std::vector<Problem>& unfitting)
{
    Document& document = draft.document;
    document.problems = readersProblems(original);
    std::ranges::move(structuralProblems(document), std::back_inserter(document.problems));
    std::ranges::copy(unfitting, std::back_inserter(document.problems));
    markFaultsOfEdits(draft, original);
}

Revision revisionOf(Draft draft, const DocumentPtr& original)
{
    return {original, std::make_shared<const Document>(std::move(draft.document)), std::move(draft.models),
            std::move(draft.entries), std::move(draft.testCase)};
}

/// A new input takes its type from the state before, and a new batch size may need another attempt from it.
bool needsStateBefore(const Edit& edit)
{
    return std::holds_alternative<edit::RemoveNode>(edit) || std::holds_alternative<edit::Extract>(edit) ||
           std::holds_alternative<edit::SetInputShape>(edit);
}

std::vector<Place> graphsOfChangedModels(const Draft& draft)
{
    std::vector<Place> graphs;
    for (int model = 0; model < std::ssize(draft.models); ++model) {
        const Model& each = draft.document.models[model];
        for (int graph = 0;
             draft.models[model].isChanged && each.isNetwork() && graph < std::ssize(each.graphs); ++graph)
            graphs.push_back({model, graph});
    }
    return graphs;
}

void finishModel(Draft& draft, int index, std::vector<Problem>& problems)
{
    Model& model = draft.document.models[index];
    ModelOrigin& origin = draft.models[index];
    model.dialect->editor->followDescriptions(model, origin);
    if (problems.empty())
        problems = model.dialect->editor->tryOut(model, origin, draft.support);
    // In a package, another model may compute it.
    for (const int input :
         draft.document.package ? std::vector<int>() : newSizeInputs(model.graphs[0], origin.graphs[0]))
        problems.push_back(
            {Problem::Severity::Warning,
             formatted(
                 Tr::tr(
                     "The new input \"%1\" holds sizes or indices. The model runs only for values that fit."),
                 model.graphs[0].values[input].key),
             {index, 0, -1, input}});
}

} // namespace

EditBatch::EditBatch(const Revision& base, const EditSupport& support)
    : m_base(base), m_draft(std::make_unique<Draft>(draftOf(base, support)))
{
}

void EditBatch::add(const Edit& edit)
{
    constexpr int maxAttempts = 8;
    std::optional<Revision> before;
    if (needsStateBefore(edit))
        before = m_isEmpty ? m_base : revisionOf(*m_draft, m_base.original);
    m_isEmpty = false;
    for (QStringList unresizable;;) {
        m_draft->needsShapes = false;
        m_draft->resized.clear();
        m_draft->unresizable = unresizable;
        makeEdit(*m_draft, edit);
        m_unfitting = finishEdit(*m_draft, before ? &*before : nullptr);
        m_areShapesChecked = false;
        if (m_draft->needsShapes)
            checkShapes();
        if (!before || m_draft->resized.empty())
            return;
        verify(*m_draft, *m_base.original, m_unfitting);
        unresizable << wronglyResized(m_draft->document, m_draft->resized);
        if (unresizable.back().isEmpty() || unresizable.size() == maxAttempts)
            return;
        m_draft = std::make_unique<Draft>(draftOf(*before, m_draft->support));
    }
}

Revision EditBatch::finish()
{
    if (m_isEmpty)
        return m_base;
    Draft& draft = *m_draft;
    draft.needsShapes = false;
    if (holdsNetwork(draft.document))
        drawConsequences();
    verify(draft, *m_base.original, m_unfitting);
    return revisionOf(std::move(draft), m_base.original);
}

void EditBatch::checkShapes()
{
    if (holdsNetwork(m_draft->document))
        std::ranges::move(updateShapes(*m_draft), std::back_inserter(m_unfitting));
    m_areShapesChecked = true;
}

void EditBatch::drawConsequences()
{
    Draft& draft = *m_draft;
    bool isChanged = false;
    for (const Place& graph : graphsOfChangedModels(draft))
        isChanged = dropNodesLeftDead(draft, m_base, graph) || isChanged;
    // A scale that crosses a package's edge changes one more model.
    for (std::size_t followed = 0; followed != graphsOfChangedModels(draft).size();) {
        const std::vector<Place> graphs = graphsOfChangedModels(draft);
        followed = graphs.size();
        for (const Place& graph : graphs)
            isChanged = followScales(draft, m_base, graph) || isChanged;
    }
    if (isChanged)
        m_unfitting = finishEdit(draft, nullptr);
    if (isChanged || !m_areShapesChecked)
        checkShapes();
    for (const Place& graph : graphsOfChangedModels(draft))
        raiseVersions(draft, m_base, graph);
    for (const Place& graph : graphsOfChangedModels(draft)) {
        if (graph.graph == 0)
            finishModel(draft, graph.model, m_unfitting);
    }
    updateMetadataEntries(draft);
}

} // namespace netloupe
