#include "model/edit/Revision.h"

#include "model/analysis/Verification.h"
#include "model/core/Error.h"
#include "model/document/Ports.h"
#include "model/edit/EditText.h"
#include "model/edit/EntryEdits.h"
#include "model/edit/ModelEditor.h"
#include "model/edit/ModelEdits.h"
#include "model/edit/PackageEdits.h"
#include "model/edit/TensorEdits.h"

#include <QSet>

#include "model/edit/BatchSize.h"
#include "model/edit/Consequences.h"
#include "model/edit/EditFaults.h"
#include "model/edit/HalfWeights.h"
#include "model/edit/Insertion.h"
#include "model/edit/Ranges.h"
#include "model/edit/ScaleFollowing.h"
#include <numeric>

namespace netloupe {
namespace {

void checkCanBePackaged(const Document& document)
{
    if (!canBePackaged(document))
        fail(Tr::tr("A package holds TFLite and circle models only, and %1 is neither."), document.name);
}

/// Sends each edit to the code for what its key names.
struct EditRouter {
    Draft& draft;

    void changeTensor(const QString& key, const std::function<Tensor(const Tensor&)>& change) const
    {
        if (holdsNetwork(draft.document))
            changeConstant(draft, requiredValue(draft.document, key), change);
        else
            changeEntryTensor(draft, key, change);
    }

    template <class Kind>
    void operator()(const Kind& edit) const
    {
        if constexpr (requires { editedTensor(Tensor(), edit); })
            changeTensor(edit.key, [&](const Tensor& tensor) { return editedTensor(tensor, edit); });
        else if constexpr (requires { editModel(draft, edit); })
            editModel(draft, edit);
        else if constexpr (requires { editPackage(draft, edit); })
            editPackage(draft, edit);
        else
            editEntries(draft, edit);
    }

    void operator()(const edit::ReplaceTensor& edit) const
    {
        changeTensor(edit.key, [&](const Tensor& tensor) {
            return holdsNetwork(draft.document) ? withValuesOf(tensor, edit.tensor) : edit.tensor;
        });
    }

    void operator()(const edit::ConvertType& edit) const
    {
        if (holdsNetwork(draft.document))
            convertConstant(draft, requiredValue(draft.document, edit.key), edit);
        else
            changeTensor(edit.key, [&](const Tensor& tensor) { return editedTensor(tensor, edit); });
    }

    void operator()(const edit::Rename& edit) const
    {
        if (holdsNetwork(draft.document))
            renameValue(draft, requiredValue(draft.document, edit.key), edit.name);
        else
            editEntries(draft, edit);
    }

    void operator()(const edit::SetAttribute& edit) const
    {
        if (holdsNetwork(draft.document) && edit.key.isEmpty())
            setModelAttribute(draft, edit.name, edit.text);
        else
            editEntries(draft, edit);
    }

    void operator()(const edit::AddModel& edit) const
    {
        if (holdsNetwork(*edit.from))
            checkCanBePackaged(*edit.from);
        editPackage(draft, edit);
    }

    void operator()(const edit::Split& edit) const
    {
        if (holdsNetwork(draft.document))
            checkCanBePackaged(draft.document);
        editPackage(draft, edit);
    }

    void operator()(const edit::Remove& edit) const
    {
        const Document& document = draft.document;
        if (!holdsNetwork(document))
            return editEntries(draft, edit);
        if (const auto model = std::ranges::find(document.models, edit.key, &Model::name);
            document.package && model != document.models.end())
            return removeModel(draft, int(model - document.models.begin()));
        const EntryPtr entry = findEntry(document, edit.key);
        if (!entry || entry->kind != "metadata" || document.models.size() > 1)
            fail(Tr::tr("\"%1\" is no metadata and no model of a package. A tensor goes with its node, or by "
                        "pruning."),
                 edit.key);
        editModel(draft, edit::SetMetadata{entry->name, nullptr});
    }
};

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

Draft draftOf(const Revision& revision, const EditSupport& support)
{
    Draft draft{*revision.document, revision.models, revision.entries, revision.testCase, support};
    draft.document.stored = {};
    for (int model = 0; !revision.isEdited() && model < std::ssize(draft.document.models); ++model)
        draft.models.push_back(unchangedOrigin(revision.original, model));
    return draft;
}

/// Infers what follows from a model's edits, and gives what no longer fits.
std::vector<Problem> inferAnew(Draft& draft, const Revision& before)
{
    Document& document = draft.document;
    std::vector<Problem> unfitting;
    if (!holdsNetwork(document))
        return unfitting;
    if (const Dialect* dialect = document.models[0].dialect)
        unfitting = dialect->editor->finishEdit(draft, before);
    for (int model = 0; model < std::ssize(document.models); ++model)
        assignKeys(document.models[model],
                   document.models.size() > 1 ? formatted("model%1/", model) : QString());
    std::ranges::move(updateShapes(draft), std::back_inserter(unfitting));
    return unfitting;
}

Revision verified(Draft& draft, const DocumentPtr& original, std::vector<Problem> unfitting)
{
    Document& document = draft.document;
    if (holdsNetwork(document))
        updateMetadataEntries(draft);
    document.problems = readersProblems(*original);
    std::ranges::move(structuralProblems(document), std::back_inserter(document.problems));
    std::ranges::copy(unfitting, std::back_inserter(document.problems));
    markFaultsOfEdits(draft, *original);
    return {original,
            std::make_shared<const Document>(std::move(document)),
            std::move(draft.models),
            std::move(draft.entries),
            std::move(draft.testCase),
            std::move(unfitting)};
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

ModelOrigin unchangedOrigin(const DocumentPtr& document, int model)
{
    ModelOrigin origin{document, model};
    for (const Graph& graph : document->models[model].graphs) {
        const auto counted = [](std::size_t count) {
            std::vector<int> indices(count);
            std::iota(indices.begin(), indices.end(), 0);
            return indices;
        };
        origin.graphs.push_back({counted(graph.values.size()), counted(graph.nodes.size()),
                                 counted(graph.inputs.size()), counted(graph.outputs.size())});
    }
    return origin;
}

ModelOrigin originOf(const Revision& revision, int model)
{
    return revision.isEdited() ? revision.models[model] : unchangedOrigin(revision.original, model);
}

DocumentPtr newDocument(const Format& format, const QString& name)
{
    Document document{.name = name, .format = &format};
    if (format.is(Format::Package))
        document.package.emplace();
    return std::make_shared<const Document>(std::move(document));
}

Revision applyEditAlone(const Revision& revision, const Edit& edit, const EditSupport& support)
{
    if (!isEditable(*revision.document))
        fail(Tr::tr("This edit cannot be made in a file of the format \"%1\"."),
             revision.document->format->name);
    constexpr int maxAttempts = 8;
    for (QStringList unresizable;;) {
        Draft draft = draftOf(revision, support);
        draft.unresizable = unresizable;
        std::visit(EditRouter{draft}, edit);
        Revision edited = verified(draft, revision.original, inferAnew(draft, revision));
        unresizable << wronglyResized(*edited.document, draft.resized);
        if (unresizable.back().isEmpty() || unresizable.size() == maxAttempts)
            return edited;
    }
}

Revision withConsequences(const Revision& edited, const Revision& base, const EditSupport& support)
{
    if (!holdsNetwork(*edited.document) || std::ranges::none_of(edited.models, &ModelOrigin::isChanged))
        return edited;
    Draft draft = draftOf(edited, support);
    bool isChanged = false;
    for (const Place& graph : graphsOfChangedModels(draft))
        isChanged = dropNodesLeftDead(draft, base, graph) || isChanged;
    // A scale that crosses a package's edge changes one more model.
    for (std::size_t followed = 0; followed != graphsOfChangedModels(draft).size();) {
        const std::vector<Place> graphs = graphsOfChangedModels(draft);
        followed = graphs.size();
        for (const Place& graph : graphs)
            isChanged = followScales(draft, base, graph) || isChanged;
    }
    std::vector<Problem> unfitting = isChanged ? inferAnew(draft, edited) : edited.unfitting;
    for (const Place& graph : graphsOfChangedModels(draft))
        raiseVersions(draft, base, graph);
    for (const Place& graph : graphsOfChangedModels(draft)) {
        if (graph.graph == 0)
            finishModel(draft, graph.model, unfitting);
    }
    return verified(draft, edited.original, std::move(unfitting));
}

Revision applyEdit(const Revision& revision, const Edit& edit, const EditSupport& support)
{
    return withConsequences(applyEditAlone(revision, edit, support), revision, support);
}

} // namespace netloupe
