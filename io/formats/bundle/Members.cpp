#include "io/formats/bundle/Bundles.h"
#include "io/formats/tflite/TfLite.h"
#include "model/core/Error.h"

namespace netloupe {

void addBundleMember(const ReadRequest& request, Document& document, Entry member, const FolderPtr& beside)
{
    constexpr std::size_t maxModels = 256;
    const ReadRequest inner{member.bytes, member.key, beside, request.progress};
    member.name = member.key;
    if (tfliteFormat().probe(inner) == Match::Sure) {
        if (document.models.size() >= maxModels)
            fail(Tr::tr("The bundle has more than %1 models."), maxModels);
        member.kind = "model";
        Document file;
        try {
            tfliteFormat().read(inner, file);
            document.models.push_back(std::move(file.models[0]));
        } catch (const Error& error) {
            file.problems = {{.message = error.message(), .entryKey = member.key}};
        }
        for (Problem& problem : file.problems) {
            problem.message.prepend(member.key + ": ");
            problem.place.model = problem.place.model < 0 ? -1 : int(document.models.size()) - 1;
            document.problems.push_back(problem);
        }
    }
    document.entries.push_back(sharedEntry(std::move(member)));
}

void finishBundle(Document& document)
{
    if (document.models.size() > 1) {
        for (Model& model : document.models)
            assignKeys(model, model.name + '/');
    }
    if (!document.models.empty())
        document.entries = {groupEntry(Tr::tr("Files"), document.entries)};
}

} // namespace netloupe
