#include "model/edit/Revision.h"

#include "model/edit/EditBatch.h"

#include <numeric>

namespace netloupe {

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

Draft draftOf(const Revision& revision, const EditSupport& support)
{
    Draft draft{*revision.document, revision.models, revision.entries, revision.testCase, support};
    draft.document.stored = {};
    for (int model = 0; !revision.isEdited() && model < std::ssize(draft.document.models); ++model)
        draft.models.push_back(unchangedOrigin(revision.original, model));
    return draft;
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

Revision applyEdit(const Revision& revision, const Edit& edit, const EditSupport& support)
{
    EditBatch batch(revision, support);
    batch.add(edit);
    return batch.finish();
}

} // namespace netloupe
