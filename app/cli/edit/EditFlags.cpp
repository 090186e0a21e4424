#include "app/cli/edit/EditFlags.h"

#include "app/cli/Console.h"
#include "io/Formats.h"
#include "io/core/FileAccess.h"
#include "io/core/FileBytes.h"
#include "model/core/Text.h"
#include "model/document/SourceFiles.h"

namespace netloupe::cli {
namespace {

class CommandLineSources final : public EditSources {
public:
    Found open(const QString& text, bool opensBlob) const override
    {
        const Source source = opensBlob ? openSource(text) : locateSource(text);
        for (const Problem& problem : source.document->problems) {
            if (problem.place.model < 0 && problem.entryKey.isEmpty())
                printWarning(text + ": " + problem.message);
        }
        if (source.document->sourceFiles)
            std::ranges::for_each(source.document->sourceFiles->paths(), noteAsSource);
        return {source.document, source.entry};
    }

    BytesPtr bytesOf(const QString& path) const override
    {
        noteAsSource(path);
        return openFile(path);
    }
};

} // namespace

std::vector<EditFlag> editFlags()
{
    std::vector<EditFlag> flags;
    for (const EditKind& kind : editKinds()) {
        for (const EditForm& form : kind.forms) {
            QStringList words;
            std::ranges::transform(form.parameters, std::back_inserter(words), &EditParameter::word);
            if (!form.help.isEmpty())
                flags.push_back({"--" + form.name, words.join(' ').trimmed(), form, kind.blank.index()});
        }
    }
    std::ranges::stable_sort(flags, {}, [](const EditFlag& flag) { return flag.form.heading; });
    return flags;
}

QString headingText(EditForm::Heading heading)
{
    return QStringList{Tr::tr("Tensors"), Tr::tr("Containers"), Tr::tr("Models"), Tr::tr("Packages")}.at(
        int(heading));
}

const EditSources& commandLineSources()
{
    static const CommandLineSources sources;
    return sources;
}

} // namespace netloupe::cli
