#include "io/formats/hdf5/Hdf5Marks.h"
#include "io/formats/hdf5/worker/FileCopy.h"
#include "io/formats/hdf5/worker/Hdf5Output.h"
#include "io/formats/hdf5/worker/Hdf5Saving.h"
#include "model/document/Keys.h"

#include <deque>

namespace netloupe {
namespace {

/// Gives each key its own path, or an escaped name at the top where it cannot be one.
class DatasetPaths {
public:
    explicit DatasetPaths(const Entries& entries)
    {
        for (const EntryPtr& entry : entries) {
            noteLife();
            const QString& key = entry->key;
            m_taken << key;
            for (qsizetype slash = key.indexOf('/'); slash >= 0 && isWellFormed(key);
                 slash = key.indexOf('/', slash + 1))
                m_groups << key.left(slash);
        }
        m_taken += m_groups;
    }

    /// If so, no escaped name will be that.
    bool canBeGroup(const QString& key)
    {
        const qsizetype slash = key.lastIndexOf('/');
        if (!isWellFormed(key) || (m_taken.contains(key) && !m_groups.contains(key)) ||
            (slash > 0 && !canBeGroup(key.left(slash))))
            return false;
        m_taken << key;
        m_groups << key;
        return true;
    }

    QString pathOf(const QString& key)
    {
        if (isWellFormed(key) && !m_groups.contains(key))
            return key;
        QString name = QString(key).replace('%', "%25").replace('/', "%2F").replace(QChar(), "%00");
        while (m_taken.contains(name))
            name += '%';
        m_taken << name;
        return name;
    }

private:
    static bool isWellFormed(const QString& key)
    {
        constexpr int mostLevels = 64;
        const QStringList parts = key.split('/');
        return parts.size() <= mostLevels && !parts.contains(QString()) && !parts.contains(".") &&
               !key.contains(QChar());
    }

    QSet<QString> m_groups;
    QSet<QString> m_taken;
};

/// Writes attributes as their HDF5 file stores them where there is one, and names those that are left out.
class AttributeCarrier {
public:
    AttributeCarrier(const std::vector<LentFile>& sources, Hdf5Output& output) : m_output(output)
    {
        for (const LentFile& source : sources) {
            m_avoided.emplace_back(source);
            withHdf5([&] { m_sources.push_back(openHdf5(source.bytes)); });
        }
    }

    const QStringList& lost() const { return m_lost; }

    /// The object exists, and keeps those attributes that it has.
    void complete(const QString& key, const Attributes& attributes)
    {
        QStringList wanted;
        std::ranges::transform(attributes, std::back_inserter(wanted), &Attribute::name);
        wanted.removeDuplicates();
        for (const auto& source : wanted.isEmpty() ? std::span<std::unique_ptr<H5::H5File>>() : m_sources) {
            m_output.step([&] {
                for (const QString& done :
                     copyStoredAttributes(*source, m_output.file(), '/' + key.toUtf8(), wanted))
                    wanted.removeOne(done);
            });
        }
        if (!wanted.isEmpty()) {
            m_output.step([&] {
                const H5::H5File& file = m_output.file();
                const std::string path = '/' + key.toStdString();
                if (file.childObjType(path) == H5O_TYPE_DATASET)
                    annotate(file.openDataSet(path), attributes);
                else
                    annotate(file.openGroup(path), attributes);
            });
        }
        for (const Attribute& attribute : attributes) {
            const bool isReserved = key.isEmpty() && (attribute.name.isEmpty() ||
                                                      attribute.name == QLatin1String(storageAttribute));
            if ((isUnread(attribute.value) || isReserved) && wanted.contains(attribute.name))
                m_lost << (key.isEmpty() ? attribute.name : key + '/' + attribute.name);
        }
    }

private:
    Hdf5Output& m_output;
    std::deque<AvoidedHdf5Damage> m_avoided;
    std::vector<std::unique_ptr<H5::H5File>> m_sources;
    QStringList m_lost;
};

/// Visits the entries with their share of the progress, and names the entry in any Error.
void forEachWritten(const Entries& entries, const Progress& progress,
                    const std::function<void(const Entry&, const Progress&)>& visit)
{
    for (std::int64_t i = 0; i < std::ssize(entries); ++i)
        within(entries[i]->key, [&] { visit(*entries[i], progress.part(i, 1, std::ssize(entries))); });
}

void writeByKey(const WriteHdf5Entries& request, Hdf5Output& output, AttributeCarrier& carrier,
                const Progress& progress)
{
    DatasetPaths paths(request.entries);
    QSet<QString> groups;
    for (const EntryPtr& group : request.groups) {
        // Files that are merged may have a group each of one name, or a dataset of that name.
        if (!paths.canBeGroup(group->key))
            continue;
        if (!groups.contains(group->key))
            output.addGroup(group->key, {});
        carrier.complete(group->key, group->attributes);
        groups << group->key;
    }
    forEachWritten(request.entries, progress, [&](const Entry& entry, const Progress& share) {
        const QString path = paths.pathOf(entry.key);
        Attributes attributes = markedAttributes({.tensor = entry.tensor, .feed = entry.feed});
        if (path != entry.key)
            attributes.insert(attributes.begin(), {hdf5Mark::key, entry.key});
        output.addDataset(path, entry.tensor, attributes, StoredAs::Usual, share);
        carrier.complete(path, entry.attributes);
    });
}

/// The bytes of a numeric tensor as they lie in memory.
class RawBytesSource final : public TensorSource {
public:
    explicit RawBytesSource(Tensor tensor) : m_tensor(std::move(tensor)) {}

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const std::int64_t size = elementSize(m_tensor.type);
        const Array values = m_tensor.readRange(first / size, (first + count - 1) / size + 1 - first / size);
        std::copy_n(values.bytes.data() + first % size, count, out);
    }

private:
    Tensor m_tensor;
};

/// ONE's readers take typed records of four types only, and anything else as raw bytes.
bool needsRawRecords(const Entries& entries)
{
    using enum ElementType;
    const auto isTyped = [](const EntryPtr& entry) {
        const ElementType type = entry->tensor.type;
        return type == Float32 || type == Int32 || type == Int64 || type == Bool;
    };
    const auto isString = [](const EntryPtr& entry) { return entry->tensor.type == String; };
    return !std::ranges::all_of(entries, isTyped) && std::ranges::none_of(entries, isString);
}

void writeRecords(const WriteHdf5Entries& request, Hdf5Output& output, const Progress& progress)
{
    std::int64_t count = 0;
    for (const EntryPtr& entry : request.entries)
        count = std::max(count, entry->feed ? entry->feed->count() : 0);
    const bool isRaw = needsRawRecords(request.entries);
    output.addGroup("value", isRaw ? Attributes{{"rawData", QStringLiteral("1")}} : Attributes());
    for (std::int64_t record = 0; record < count; ++record) {
        progress.report(record, count);
        for (std::size_t position = 0; position < request.entries.size(); ++position) {
            const Entry& entry = *request.entries[position];
            // As in a run, a tensor holds for all records and a shorter feed repeats its last item.
            Tensor item =
                entry.feed ? entry.feed->item(std::min(record, entry.feed->count() - 1)) : entry.tensor;
            Attributes attributes;
            if (isRaw && !entry.isRawBytes)
                attributes = {{hdf5Mark::type, toText(item.type)}, {hdf5Mark::shape, item.shape}};
            if (isRaw)
                item = {ElementType::UInt8,
                        {item.count() * elementSize(item.type)},
                        {},
                        std::make_shared<RawBytesSource>(item)};
            output.addDataset(formatted("value/%1/%2", record, position), item, attributes, StoredAs::Usual,
                              {});
        }
    }
}

void writeByPosition(const WriteHdf5Entries& request, Hdf5Output& output, const Progress& progress)
{
    Attributes names;
    for (const EntryPtr& entry : request.entries)
        names.push_back({toText(names.size()), entry->key});
    output.addGroup("name", names);
    if (std::ranges::any_of(request.entries, [](const EntryPtr& entry) { return entry->feed != nullptr; }))
        return writeRecords(request, output, progress);
    output.addGroup("value", {});
    int position = 0;
    forEachWritten(request.entries, progress, [&](const Entry& entry, const Progress& share) {
        output.addDataset("value/" + toText(position++), entry.tensor, {}, StoredAs::OneSample, share);
    });
}

} // namespace

QStringList writeHdf5Entries(const WriteHdf5Entries& call, const Progress& progress)
{
    const std::unique_ptr<QFile> file = openOutput(call.outputPath);
    Hdf5Output output(*file);
    AttributeCarrier carrier(call.sources, output);
    carrier.complete({}, call.attributes);
    if (call.byPosition)
        writeByPosition(call, output, progress);
    else
        writeByKey(call, output, carrier, progress);
    output.close();
    return carrier.lost();
}

} // namespace netloupe
