#include "io/formats/shards/Shards.h"

#include "io/codec/json/Json.h"
#include "model/core/Error.h"

#include <QDir>

namespace netloupe {
namespace {

bool isShardIndex(const ReadRequest& request)
{
    const QByteArray head = request.head(64 << 10);
    return !head.contains('\0') && head.left(64).contains('{') && head.contains("\"weight_map\"");
}

/// Safetensors first, where a folder has its weights in two formats.
QString shardIndexIn(const QString& folder)
{
    const QStringList names = QDir(folder).entryList({"*.safetensors.index.json"}, QDir::Files) +
                              QDir(folder).entryList({"*.bin.index.json"}, QDir::Files);
    return names.value(0);
}

FolderMatch probeShardFolder(const QString& path)
{
    return {QFileInfo(path).isDir() && !shardIndexIn(path).isEmpty() ? Match::Sure : Match::None, path};
}

struct Shard {
    QHash<QString, EntryPtr> tensors;
    QString fault;
};

Shard openShard(const ReadRequest& request, const QString& file)
{
    Shard shard;
    try {
        if (!request.folder)
            fail(Tr::tr("Its values are in \"%1\", which a model inside another file cannot reach."), file);
        const EntryPtr blob = blobEntry(file, {}, request.folder->open(file));
        for (const EntryPtr& entry :
             tensorsOf(*openBlob({.path = request.fileName}, *blob, request.progress)))
            shard.tensors.insert(entry->key, entry);
    } catch (const Error& error) {
        shard.fault = error.message();
    }
    return shard;
}

void readShards(const ReadRequest& request, Document& document)
{
    const QJsonValue index =
        jsonIn(*(request.bytes ? request.bytes : request.folder->open(shardIndexIn(request.folderPath))));
    const QJsonObject files = index["weight_map"].toObject();
    if (files.isEmpty())
        fail(Tr::tr("It has no \"%1\"."), QString("weight_map"));
    document.attributes = attributesOfJson(index["metadata"].toObject());
    std::multimap<QString, QString> keys;
    for (const QString& key : files.keys())
        keys.emplace(naturalSortKey(key), key);
    std::map<QString, Shard> shards;
    for (const auto& [order, key] : keys) {
        const QString file = files[key].toString();
        const auto [shard, isNew] = shards.try_emplace(file);
        if (isNew)
            shard->second = openShard(request, file);
        const EntryPtr found = shard->second.tensors.value(key);
        Entry entry = found ? *found : Entry{.name = key, .key = key, .unreadable = shard->second.fault};
        if (!found && entry.unreadable.isEmpty())
            entry.unreadable = formatted(Tr::tr("\"%1\" does not hold \"%2\"."), file, key);
        if (!entry.unreadable.isEmpty() && (isNew || shard->second.fault.isEmpty()))
            document.problems.push_back({Problem::Severity::Error, entry.unreadable, {}, key});
        entry.attributes.push_back({storageAttribute, Attributes{{"file", file}}});
        document.entries.push_back(sharedEntry(std::move(entry)));
    }
}

} // namespace

const FileFormat& shardsFormat()
{
    static const FileFormat registered{
        .format = {.name = "shards",
                   .description = QT_TRANSLATE_NOOP("Tr", "Index of sharded weights"),
                   .extensions = {"index.json"},
                   .traits = Format::Weights},
        .probe = matchIf<isShardIndex>,
        .probeFolder = probeShardFolder,
        .read = readShards,
    };
    return registered;
}

} // namespace netloupe
