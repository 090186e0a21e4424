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

} // namespace

ModelOrigin unchangedOrigin(const DocumentPtr& document, int model)
{
    ModelOrigin origin{document, model};
    for (const Graph& graph : document->models[model].graphs) {
        ModelOrigin::GraphOrigin& indices = origin.graphs.emplace_back(std::vector<int>(graph.values.size()),
                                                                       std::vector<int>(graph.nodes.size()));
        std::iota(indices.values.begin(), indices.values.end(), 0);
        std::iota(indices.nodes.begin(), indices.nodes.end(), 0);
    }
    return origin;
}

DocumentPtr newDocument(const Format& format, const QString& name)
{
    Document document{.name = name, .format = &format};
    if (format.is(Format::Package))
        document.package.emplace();
    return std::make_shared<const Document>(std::move(document));
}

Revision applyEdit(const Revision& revision, const Edit& edit, const EditSupport& support)
{
    if (!isEditable(*revision.document))
        fail(Tr::tr("This edit cannot be made in a file of the format \"%1\"."),
             revision.document->format->name);
    Draft draft{*revision.document, revision.models, revision.entries, revision.testCase, support};
    draft.document.stored = {};
    for (int model = 0; !revision.isEdited() && model < std::ssize(draft.document.models); ++model)
        draft.models.push_back(unchangedOrigin(revision.original, model));
    std::visit(EditRouter{draft}, edit);

    Document& document = draft.document;
    std::vector<Problem> unfitting;
    if (holdsNetwork(document)) {
        if (const Dialect* dialect = document.models[0].dialect)
            unfitting = dialect->editor->finishEdit(draft, revision);
        for (int model = 0; model < std::ssize(document.models); ++model)
            assignKeys(document.models[model],
                       document.models.size() > 1 ? formatted("model%1/", model) : QString());
        std::ranges::move(updateShapes(draft), std::back_inserter(unfitting));
        updateMetadataEntries(draft);
    }
    document.problems = readersProblems(*revision.original);
    std::ranges::move(structuralProblems(document), std::back_inserter(document.problems));
    std::ranges::move(unfitting, std::back_inserter(document.problems));
    return {revision.original, std::make_shared<const Document>(std::move(document)), std::move(draft.models),
            std::move(draft.entries), std::move(draft.testCase)};
}

} // namespace netloupe
