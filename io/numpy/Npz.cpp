#include "io/numpy/Numpy.h"
#include "io/zip/ZipArchive.h"
#include "io/zip/ZipWriter.h"
#include "model/core/Error.h"

#include <map>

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

/// The N of a key `turn_N/NAME`, or -1.
int turnOfKey(const QString& key)
{
    bool isNumber = false;
    const int turn =
        key.startsWith("turn_") && key.contains('/') ? key.section('/', 0, 0).mid(5).toInt(&isNumber) : -1;
    return isNumber ? turn : -1;
}

/// Joins the turns of each name into a feed. A name without a turn is its value from the first turn on.
void readTurns(Document& document)
{
    if (std::ranges::none_of(document.entries,
                             [](const EntryPtr& each) { return turnOfKey(each->key) >= 0; }))
        return;
    QStringList names;
    std::map<QString, std::map<std::int64_t, EntryPtr>> turnsOfName;
    for (const EntryPtr& entry : document.entries) {
        if (entry->bytes || entry->children)
            continue;
        const int turn = turnOfKey(entry->key);
        const QString name = turn < 0 ? entry->key : entry->key.section('/', 1);
        if (!turnsOfName.contains(name))
            names << name;
        if (turn < 0)
            turnsOfName[name].emplace(0, entry);
        else
            turnsOfName[name][turn] = entry;
    }
    for (const QString& name : names) {
        auto& turns = turnsOfName[name];
        const EntryPtr first = turns.begin()->second;
        const std::int64_t count = turns.rbegin()->first + 1;
        const auto unreadable =
            std::ranges::find_if(turns, [](const auto& turn) { return !turn.second->tensor.hasValues(); });
        if (count == 1 && turnOfKey(first->key) < 0) {
            document.bundle.push_back(first);
        } else if (unreadable != turns.end()) {
            document.bundle.push_back(
                sharedEntry({.name = name, .key = name, .unreadable = unreadable->second->unreadable}));
        } else if (std::ssize(turns) != count) {
            std::int64_t missing = 0;
            while (turns.contains(missing))
                ++missing;
            const QString gap =
                formatted(Tr::tr("Turn %1 is missing, though there are later ones."), missing);
            document.problems.push_back({Problem::Severity::Error, name + ": " + gap, {}, first->key});
            document.bundle.push_back(sharedEntry({.name = name, .key = name, .unreadable = gap}));
        } else {
            document.bundle.push_back(feedEntry(
                name,
                feedOf(count, [all = std::move(turns)](std::int64_t turn) { return all.at(turn)->tensor; })));
        }
    }
}

void readNpz(const ReadJob& job, Document& document)
{
    const ZipArchive archive(job.bytes);
    const QStringList& names = archive.names();
    const bool hasArrays =
        std::ranges::any_of(names, [](const QString& name) { return name.endsWith(".npy"); });
    if (!hasArrays && !job.fileName.endsWith(".npz", Qt::CaseInsensitive))
        fail(Tr::tr("This zip archive holds neither npy arrays nor the metadata/MANIFEST of an nnpackage."));
    document.format = "npz";
    UniqueKeys keys;
    for (qsizetype i = 0; i < names.size(); ++i) {
        job.progress.report(i, names.size());
        const QString key = keys.take(names[i].endsWith(".npy") ? names[i].chopped(4) : names[i]);
        document.entries.push_back(readNpzMember(archive, i, key, document));
    }
    readTurns(document);
}

void writeNpz(WriteJob& job)
{
    ZipWriter archive(job.file);
    const auto add = [&](const QString& key, const Tensor& tensor, const Progress& progress) {
        archive.add(key + ".npy", [&](const ZipWriter::Sink& sink) { writeNpy(tensor, progress, sink); });
    };
    job.forEachEntry([&](const Entry& entry, const Progress& progress) {
        if (!entry.feed || job.options.stackFeeds)
            return add(entry.key, entry.tensor, progress);
        const std::int64_t count = entry.feed->count();
        for (std::int64_t turn = 0; turn < count; ++turn)
            add(formatted("turn_%1/%2", turn, entry.key), entry.feed->item(turn),
                progress.part(turn, 1, count));
    });
    archive.finish();
}

} // namespace

Format npzFormat()
{
    return {
        .description = Tr::tr("NumPy archive"),
        .extensions = {"npz"},
        .recognises = [](const ReadJob& job) { return ZipArchive::startsAsZip(job.head(4)); },
        .read = readNpz,
        .write = writeNpz,
        .holds = numpyHolds,
    };
}

} // namespace netloupe
