#include "io/codec/zip/ZipArchive.h"
#include "io/formats/bundle/Bundles.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

bool namesTaskPart(const QString& name)
{
    return name.endsWith(".tflite", Qt::CaseInsensitive) || name.endsWith(".task", Qt::CaseInsensitive) ||
           name.startsWith("TF_LITE_");
}

bool isTask(const ReadRequest& request)
{
    // Some writers put two zero bytes first, so that the members are aligned.
    const bool isShifted = request.head(6) == QByteArrayView("\0\0PK\3\4", 6);
    if (!isShifted && !isZip(request))
        return false;
    const QStringList& names = archiveOf(request)->names();
    return std::ranges::any_of(names, namesTaskPart) &&
           std::ranges::none_of(names, [](const QString& name) { return name.endsWith(".npy"); });
}

void addTaskMembers(const ReadRequest& request, Document& document, const ZipArchive& archive,
                    const QString& prefix, UniqueKeys& keys, int depth)
{
    constexpr int maxNesting = 4;
    constexpr std::size_t maxMembers = 10'000;
    if (depth > maxNesting)
        fail(Tr::tr("It nests more than %1 levels deep."), maxNesting);
    for (qsizetype index = 0; index < archive.names().size(); ++index) {
        if (document.entries.size() >= maxMembers)
            fail(Tr::tr("The bundle has more than %1 files."), maxMembers);
        const QString key = keys.take(prefix + archive.names()[index]);
        within(key, [&] {
            const BytesPtr bytes = archive.member(index);
            addBundleMember(request, document, {.key = key, .kind = "file", .bytes = bytes});
            if (key.endsWith(".task", Qt::CaseInsensitive) && ZipArchive::endsAsZip(*bytes))
                addTaskMembers(request, document, ZipArchive(bytes), key + '/', keys, depth + 1);
        });
    }
}

void readTask(const ReadRequest& request, Document& document)
{
    UniqueKeys keys;
    addTaskMembers(request, document, *archiveOf(request), {}, keys, 0);
    finishBundle(document);
}

} // namespace

const FileFormat& taskFormat()
{
    static const FileFormat registered{
        .format = {.name = "mediapipe",
                   .description = QT_TRANSLATE_NOOP("Tr", "MediaPipe task"),
                   .extensions = {"task"}},
        .probe = matchIf<isTask>,
        .read = readTask,
    };
    return registered;
}

} // namespace netloupe
