#include "io/formats/hdf5/FileCopy.h"
#include "io/formats/hdf5/Hdf5.h"
#include "io/formats/hdf5/Hdf5Output.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

/// Gives each key its own path, or an escaped name at the top where it cannot be one.
class DatasetPaths {
public:
    explicit DatasetPaths(const Entries& entries)
    {
        for (const EntryPtr& entry : entries) {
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
    AttributeCarrier(WriteRequest& request, Hdf5Output& output) : m_request(request), m_output(output)
    {
        withHdf5([&] {
            std::ranges::transform(request.options.typedSources, std::back_inserter(m_sources), openHdf5);
        });
    }
    ~AttributeCarrier()
    {
        withHdf5([&] { m_sources.clear(); });
    }
    Q_DISABLE_COPY_MOVE(AttributeCarrier)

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
                m_request.lostAttributes << (key.isEmpty() ? attribute.name : key + '/' + attribute.name);
        }
    }

private:
    WriteRequest& m_request;
    Hdf5Output& m_output;
    std::vector<std::unique_ptr<H5::H5File>> m_sources;
};

void writeByKey(WriteRequest& request, Hdf5Output& output, AttributeCarrier& carrier)
{
    DatasetPaths paths(request.entries);
    QSet<QString> groups;
    for (const EntryPtr& group : request.options.groups) {
        // Files that are merged may have a group each of one name, or a dataset of that name.
        if (!paths.canBeGroup(group->key))
            continue;
        if (!groups.contains(group->key))
            output.addGroup(group->key, {});
        carrier.complete(group->key, group->attributes);
        groups << group->key;
    }
    request.forEachEntry([&](const Entry& entry, const Progress& progress) {
        const QString path = paths.pathOf(entry.key);
        Attributes attributes = markedAttributes({.tensor = entry.tensor, .feed = entry.feed});
        if (path != entry.key)
            attributes.insert(attributes.begin(), {hdf5Mark::key, entry.key});
        output.addDataset(path, entry.tensor, attributes, StoredAs::Usual, progress);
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

void writeRecords(WriteRequest& request, Hdf5Output& output)
{
    std::int64_t count = 0;
    for (const EntryPtr& entry : request.entries)
        count = std::max(count, entry->feed ? entry->feed->count() : 0);
    const bool isRaw = needsRawRecords(request.entries);
    output.addGroup("value", isRaw ? Attributes{{"rawData", QStringLiteral("1")}} : Attributes());
    for (std::int64_t record = 0; record < count; ++record) {
        request.progress.report(record, count);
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

void writeByPosition(WriteRequest& request, Hdf5Output& output)
{
    if (!request.warnings.isEmpty())
        fail(Tr::tr("The positions would shift: %1"), request.warnings.first());
    Attributes names;
    for (const EntryPtr& entry : request.entries)
        names.push_back({toText(names.size()), entry->key});
    output.addGroup("name", names);
    if (std::ranges::any_of(request.entries, [](const EntryPtr& entry) { return entry->feed != nullptr; }))
        return writeRecords(request, output);
    output.addGroup("value", {});
    int position = 0;
    request.forEachEntry([&](const Entry& entry, const Progress& progress) {
        output.addDataset("value/" + toText(position++), entry.tensor, {}, StoredAs::OneSample, progress);
    });
}

} // namespace

void writeHdf5(WriteRequest& request)
{
    Hdf5Output output(request.file);
    AttributeCarrier carrier(request, output);
    carrier.complete({}, request.options.attributes);
    if (request.options.byPosition)
        writeByPosition(request, output);
    else
        writeByKey(request, output, carrier);
    output.close();
}

} // namespace netloupe
