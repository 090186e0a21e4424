#include "io/formats/hdf5/Hdf5.h"

#include "io/core/StoredTensor.h"
#include "io/formats/hdf5/Hdf5Edits.h"
#include "io/formats/hdf5/Hdf5File.h"
#include "io/formats/hdf5/Hdf5Marks.h"
#include "io/formats/keras/Keras.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

bool isHdf5(const ReadRequest& request)
{
    // A block of the user's own may come first, of 512 bytes times a power of two.
    constexpr QByteArrayView signature("\x89HDF\r\n\x1a\n");
    constexpr std::int64_t largestUserBlock = 1 << 20;
    for (std::int64_t offset = 0;
         offset <= largestUserBlock && offset + signature.size() <= request.bytes->size();
         offset = std::max<std::int64_t>(512, 2 * offset)) {
        if (request.bytes->read(offset, signature.size()) == signature)
            return true;
    }
    return false;
}

template <class T>
const T* markOf(const Attributes& attributes, const char* name)
{
    const Attribute* attribute = findAttribute(attributes, QLatin1String(name));
    return attribute ? std::get_if<T>(&attribute->value) : nullptr;
}

/// A record's tensor, with its type and shape again if we wrote it as raw bytes.
Tensor tensorOfRecord(const Entry& entry)
{
    if (!entry.tensor.hasValues())
        fail("/%1: %2", entry.key,
             entry.unreadable.isEmpty() ? Tr::tr("It is not a tensor.") : entry.unreadable);
    const auto* typeName = markOf<QString>(entry.attributes, hdf5Mark::type);
    const auto* shape = markOf<Shape>(entry.attributes, hdf5Mark::shape);
    const std::optional<ElementType> type = typeName ? elementTypeNamed(*typeName) : std::nullopt;
    if (!type || !isNumeric(*type) || !shape || entry.tensor.type != ElementType::UInt8)
        return entry.tensor;
    return storedTensor(*type, *shape, storedBytes(entry.tensor));
}

/// The two layouts in which ONE keeps a model's inputs or outputs: `/value/I`, or `/value/RECORD/I`.
class OneLayoutReader {
public:
    OneLayoutReader(std::shared_ptr<Hdf5File> file, Document& document)
        : m_file(std::move(file)), m_document(document)
    {
    }

    void read()
    {
        const EntryPtr values = topGroup("value");
        const std::vector<int> numbers = values ? numberedNames("/value") : std::vector<int>();
        if (numbers.empty())
            return;
        if (const EntryPtr names = topGroup("name"))
            m_names = names->attributes;
        if (m_file->entryAt(pathOf({numbers[0]})).children)
            readRecords(numbers, findAttribute(values->attributes, QLatin1String("rawData")) != nullptr);
        else
            readSample(numbers);
    }

private:
    EntryPtr topGroup(const QString& name) const
    {
        const auto found = std::ranges::find(m_document.entries, name, &Entry::key);
        return found != m_document.entries.end() && (*found)->children && (*found)->kind.isEmpty() ? *found
                                                                                                   : nullptr;
    }

    static QByteArray pathOf(std::initializer_list<std::int64_t> numbers)
    {
        QByteArray path = "/value";
        for (const qint64 number : numbers)
            path += '/' + QByteArray::number(number);
        return path;
    }

    /// Nothing unless all names are plain numbers.
    std::vector<int> numberedNames(const QByteArray& group) const
    {
        std::vector<int> numbers;
        for (const QByteArray& name : m_file->namesIn(group)) {
            numbers.push_back(name.toInt());
            if (numbers.back() < 0 || QByteArray::number(numbers.back()) != name)
                return {};
        }
        return numbers;
    }

    void add(Entry entry, int position, const QString& keyWithoutName)
    {
        const auto* name = markOf<QString>(m_names, QByteArray::number(position).constData());
        entry.name = name && !name->isEmpty() ? *name : keyWithoutName;
        entry.key = m_keys.take(entry.name);
        entry.position = position;
        m_document.bundle.push_back(sharedEntry(std::move(entry)));
    }

    void readSample(const std::vector<int>& positions)
    {
        m_document.attributes.push_back({"layout", Tr::tr("ONE, one sample")});
        for (const int position : positions)
            add(m_file->entryAt(pathOf({position})), position, "value/" + toText(position));
    }

    void readRecords(const std::vector<int>& records, bool isRaw)
    {
        const std::vector<int> positions = numberedNames(pathOf({records[0]}));
        if (positions.empty())
            return;
        m_document.attributes.push_back(
            {"layout", isRaw ? Tr::tr("ONE, raw records") : Tr::tr("ONE, records")});
        if (records.back() != std::ssize(records) - 1)
            m_document.problems.push_back(
                {Problem::Severity::Warning,
                 Tr::tr("The records are not numbered from 0 without gaps, which ONE's tools need.")});
        const auto shared = std::make_shared<const std::vector<int>>(records);
        for (const int position : positions) {
            const FeedPtr feed =
                feedOf(std::ssize(records), [file = m_file, shared, position](std::int64_t index) {
                    return tensorOfRecord(file->entryAt(pathOf({(*shared)[index], position})));
                });
            const Entry first = m_file->entryAt(pathOf({records[0], position}));
            Entry entry = first.tensor.hasValues() ? *feedEntry({}, feed) : first;
            entry.isRawBytes = isRaw && !markOf<QString>(first.attributes, hdf5Mark::type);
            add(std::move(entry), position, "value/*/" + toText(position));
        }
    }

    std::shared_ptr<Hdf5File> m_file;
    Document& m_document;
    Attributes m_names;
    UniqueKeys m_keys;
};

/// A dataset with an escaped name has the key that was a group's path, so that group goes without one.
Entries topEntriesOf(Hdf5File& file)
{
    Entries entries = file.childrenOf("/");
    QSet<QString> datasetKeys;
    for (const EntryPtr& entry : entries) {
        if (!entry->children)
            datasetKeys << entry->key;
    }
    for (EntryPtr& entry : entries) {
        if (entry->children && datasetKeys.contains(entry->key))
            entry = sharedEntry(
                {.name = entry->name, .attributes = entry->attributes, .children = entry->children});
    }
    return entries;
}

void readHdf5(const ReadRequest& request, Document& document)
{
    if (!isHdf5(request))
        fail(Tr::tr("This is not an HDF5 file: it lacks the signature."));
    const auto file = std::make_shared<Hdf5File>(request.bytes);
    document.attributes = file->entryAt("/").attributes;
    document.entries = topEntriesOf(*file);
    OneLayoutReader(file, document).read();
    deriveKerasModel(document);
    for (const QByteArray& path : file->lend().damage.objects) {
        const QString key = QString::fromUtf8(path.mid(1));
        document.problems.push_back({Problem::Severity::Error, key + ": " + fatalHdf5Damage(), {}, key});
    }
}

} // namespace

const FileFormat& hdf5Format()
{
    static const FileFormat registered{
        .format = {.name = "hdf5",
                   .description = QT_TRANSLATE_NOOP("Tr", "HDF5 file"),
                   .extensions = {"h5", "hdf5"},
                   .traits = Format::Editable | Format::Container | Format::FreeAttributes,
                   .holds = hdf5Holds,
                   .editor = hdf5Editor,
                   .canSwitchCompression = canSwitchHdf5Compression,
                   .deriveModels = deriveKerasModel},
        .probe = matchIf<isHdf5, Match::Wrapping>,
        .read = readHdf5,
        .write = writeHdf5,
        .describes = FileFormat::Describes::Everything,
        .losses = losingEntries<hdf5Losses>,
        .save = savingEntries<saveHdf5>,
    };
    return registered;
}

} // namespace netloupe
