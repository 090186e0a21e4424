#include "io/journal/VersionCopy.h"

#include "io/Formats.h"
#include "io/Saving.h"
#include "model/core/Scratch.h"

namespace netloupe {

QString versionPathIn(const QString& folder, const QString& name)
{
    // The name of a blob comes from its container, and must not lead to another folder.
    const QString last = name.section('/', -1).right(60);
    return folder + '/' + (last.count('.') == last.size() ? "file" : last);
}

void writeVersionInto(const QString& folder, const DocumentPtr& document, const Progress& progress)
{
    saveRevision({document, document}, versionPathIn(folder, document->name), {.force = true}, progress);
}

FileVersion outlastingSave(const FileVersion& version, const Progress& progress)
{
    const DocumentPtr& document = version.document;
    if (version.copy || document->stored.bytes || !document->stored.folder)
        return version;
    const auto scratch = std::make_shared<const ScratchFolder>();
    writeVersionInto(scratch->path(), document, progress.part(0, 9, 10));
    return {openDocument(versionPathIn(scratch->path(), document->name), progress.part(9, 1, 10)), scratch};
}

} // namespace netloupe
