#include "io/codec/zip/ZipArchive.h"
#include "io/codec/zip/ZipRecords.h"
#include "io/codec/zip/ZipWriter.h"
#include "io/formats/numpy/NpzFeeds.h"
#include "io/formats/numpy/Numpy.h"
#include "model/core/Error.h"
#include "model/document/Keys.h"

namespace netloupe {
namespace {

EntryPtr readNpzMember(const ZipArchive& archive, qsizetype index, const QString& key, Document& document)
{
    Problem problem{Problem::Severity::Warning, {}, {}, key};
    EntryPtr entry;
    try {
        const BytesPtr bytes = archive.member(index);
        const bool isArray = archive.names()[index].endsWith(".npy") || isNpy(*bytes);
        entry = isArray ? readNpy(bytes, key) : blobEntry(key, "file", bytes);
        if (const auto rest = isArray && entry->unreadable.isEmpty() ? bytesAfterNpy(bytes)->size() : 0;
            rest > 0)
            document.problems.push_back(
                {Problem::Severity::Warning, key + ": " + unreadEndText(rest), {}, key});
        entry = withCompressionNoted(entry, archive.description(index).method != zip::stored);
    } catch (const Error& error) {
        problem.severity = Problem::Severity::Error;
        entry = sharedEntry({.name = key, .key = key, .unreadable = error.message()});
    }
    if (!entry->unreadable.isEmpty()) {
        problem.message = key + ": " + entry->unreadable;
        document.problems.push_back(problem);
    }
    return entry;
}

/// Its other members may have the names that mark other formats.
Match probeNpz(const ReadRequest& request)
{
    if (!isZip(request))
        return Match::None;
    return archiveOf(request)->names().value(0).endsWith(".npy") ? Match::Sure : Match::Wrapping;
}

void readNpz(const ReadRequest& request, Document& document)
{
    const ZipArchive& archive = *archiveOf(request);
    const QStringList& names = archive.names();
    const bool hasArrays =
        std::ranges::any_of(names, [](const QString& name) { return name.endsWith(".npy"); });
    if (!hasArrays && !request.fileName.endsWith(".npz", Qt::CaseInsensitive))
        fail(Tr::tr("This zip archive holds neither npy arrays nor the metadata/MANIFEST of an nnpackage."));
    UniqueKeys keys;
    for (qsizetype i = 0; i < names.size(); ++i) {
        request.progress.report(i, names.size());
        const QString key = keys.take(names[i].endsWith(".npy") ? names[i].chopped(4) : names[i]);
        document.entries.push_back(readNpzMember(archive, i, key, document));
    }
    readTurns(document);
}

void writeNpz(WriteRequest& request)
{
    ZipWriter archive(request.file);
    const auto add = [&](const QString& key, const Tensor& tensor, const Progress& progress) {
        archive.add(key + ".npy", [&](const ZipWriter::Sink& sink) { writeNpy(tensor, progress, sink); });
    };
    request.forEachEntry([&](const Entry& entry, const Progress& progress) {
        if (!entry.feed || request.options.stackFeeds)
            return add(entry.key, entry.tensor, progress);
        const std::int64_t count = entry.feed->count();
        for (std::int64_t turn = 0; turn < count; ++turn)
            add(formatted("turn_%1/%2", turn, entry.key), entry.feed->item(turn),
                progress.part(turn, 1, count));
    });
    archive.finish();
}

bool canSwitchNpzCompression(const Entry& entry, bool toCompressed)
{
    return entry.tensor.hasValues() && notedCompression(entry) != toCompressed;
}

} // namespace

const FileFormat& npzFormat()
{
    static const FileFormat registered{
        .format = {.name = "npz",
                   .description = QT_TRANSLATE_NOOP("Tr", "NumPy archive"),
                   .extensions = {"npz"},
                   .traits = Format::Editable | Format::Container,
                   .holds = numpyHolds,
                   .editor = npzEditor,
                   .canSwitchCompression = canSwitchNpzCompression},
        .probe = probeNpz,
        .read = readNpz,
        .write = writeNpz,
        .losses = losingEntries<npzLosses>,
        .save = savingEntries<saveNpz>,
    };
    return registered;
}

} // namespace netloupe
