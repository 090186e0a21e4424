#include "io/core/OutputFile.h"
#include "io/hdf5/Hdf5.h"
#include "io/hdf5/Types.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

H5::DataType textType()
{
    const H5::StrType type(H5::PredType::C_S1, H5T_VARIABLE);
    type.setCset(H5T_CSET_UTF8);
    return type;
}

H5::DataSpace spaceOfShape(const Shape& shape)
{
    if (shape.size() > H5S_MAX_RANK)
        fail(Tr::tr("HDF5 holds at most %1 axes."), H5S_MAX_RANK);
    const std::vector<hsize_t> sizes(shape.begin(), shape.end());
    return {int(sizes.size()), sizes.data()};
}

struct AttributeWriter {
    const H5::H5Object& object;
    QString name;

    void put(const H5::DataType& type, const Shape& shape, const void* values) const
    {
        if (name.isEmpty() || object.attrExists(name.toStdString()))
            return;
        const H5::Attribute attribute = object.createAttribute(name.toStdString(), type, spaceOfShape(shape));
        if (elementCount(shape) > 0)
            attribute.write(type, values);
    }

    template <class Number>
        requires std::is_arithmetic_v<Number>
    void operator()(Number number) const
    {
        put(hdf5TypeOf(elementTypeOf<Number>()), {}, &number);
    }
    template <class Number>
    void operator()(const std::vector<Number>& numbers) const
    {
        put(hdf5TypeOf(elementTypeOf<Number>()), {std::ssize(numbers)}, numbers.data());
    }
    void operator()(const QString& text) const
    {
        const QByteArray utf8 = text.toUtf8();
        const char* characters = utf8.constData();
        put(textType(), {}, static_cast<const void*>(&characters));
    }
    void operator()(const Choice& choice) const { (*this)(choice.name); }
    void operator()(GraphLink link) const { (*this)(link.graph); }
    void operator()(const BytesPtr& bytes) const
    {
        put(hdf5TypeOf(ElementType::UInt8), {bytes->size()}, bytes->read(0, bytes->size()).constData());
    }
    void operator()(const std::shared_ptr<const Tensor>& tensor) const
    {
        if (hdf5Format().holds(tensor->type) && isNumeric(tensor->type))
            put(hdf5TypeOf(tensor->type), tensor->shape, tensor->read().bytes.data());
    }
    void operator()(const Attributes& nested) const
    {
        for (const Attribute& each : nested)
            std::visit(AttributeWriter{object, name + '.' + each.name}, each.value);
    }
};

/// How ONE's readers want a type stored, where that is not h5py's way.
enum class StoredAs : std::uint8_t { Usual, OneSample };

/// Takes the lock for each step only, so that open HDF5 files stay readable during a long write.
class Hdf5Output {
public:
    explicit Hdf5Output(const OutputFile& file) : m_sink{file.descriptor()}
    {
        withHdf5([&] {
            const H5::FileAccPropList access;
            // The oldest version of the format that holds attributes of any size, as scales per channel need.
            access.setLibverBounds(H5F_LIBVER_V18, H5F_LIBVER_V18);
            // Left alone, the cache of metadata grows with the number of records.
            H5AC_cache_config_t cache{.version = H5AC__CURR_CACHE_CONFIG_VERSION};
            checkedHdf5(H5Pget_mdc_config(access.getId(), &cache));
            cache.min_size = cache.initial_size = cache.max_size = 512 << 10;
            checkedHdf5(H5Pset_mdc_config(access.getId(), &cache));
            m_file = createHdf5(m_sink, access);
        });
    }
    ~Hdf5Output()
    {
        withHdf5([&] {
            m_dataset.reset();
            m_file.reset();
        });
    }
    Q_DISABLE_COPY_MOVE(Hdf5Output)

    void addGroup(const QString& path, const Attributes& attributes)
    {
        step([&] { annotate(m_file->createGroup(path.toStdString()), attributes); });
    }

    void addDataset(const QString& path, const Tensor& tensor, const Attributes& attributes,
                    StoredAs storedAs, const Progress& progress)
    {
        step([&] {
            const H5::LinkCreatPropList links;
            links.setCreateIntermediateGroup(true);
            links.setCharEncoding(H5T_CSET_UTF8);
            const H5::DSetCreatPropList creation;
            checkedHdf5(H5Pset_obj_track_times(creation.getId(), false));
            m_dataset = std::make_unique<H5::DataSet>(m_file->createDataSet(
                path.toStdString(), storedType(tensor.type, storedAs), spaceOfShape(tensor.shape), creation,
                H5::DSetAccPropList::DEFAULT, links));
            annotate(*m_dataset, attributes);
        });
        constexpr std::int64_t piece = 1 << 18;
        for (std::int64_t done = 0; done < tensor.count(); done += piece) {
            progress.report(done, tensor.count());
            forEachBox(tensor.shape, done, std::min(piece, tensor.count() - done),
                       [&, first = done](const Slice& box) mutable {
                           const Array values = tensor.readRange(first, elementCount(shapeOf(box)));
                           step([&] { writeBox(box, values); });
                           first += values.count();
                       });
        }
        step([&] { m_dataset->close(); });
    }

    void close()
    {
        step([&] { m_file->close(); });
    }

private:
    void step(const std::function<void()>& action) const
    {
        withHdf5(action);
        if (m_sink.error != 0)
            failToWrite(qt_error_string(m_sink.error));
    }

    static void annotate(const H5::H5Object& object, const Attributes& attributes)
    {
        for (const Attribute& attribute : attributes) {
            if (attribute.name != QLatin1String(storageAttribute))
                std::visit(AttributeWriter{object, attribute.name}, attribute.value);
        }
    }

    static H5::DataType storedType(ElementType type, StoredAs storedAs)
    {
        if (storedAs == StoredAs::OneSample && type == ElementType::Float32)
            return H5::FloatType(H5::PredType::IEEE_F32BE);
        if (storedAs == StoredAs::OneSample && type == ElementType::Bool)
            return hdf5TypeOf(ElementType::UInt8);
        return type == ElementType::String ? textType() : hdf5TypeOf(type);
    }

    void writeBox(const Slice& box, const Array& values) const
    {
        std::vector<hsize_t> starts;
        std::vector<hsize_t> counts;
        for (const AxisRange& range : box) {
            starts.push_back(range.start);
            counts.push_back(range.count);
        }
        const H5::DataSpace stored = m_dataset->getSpace();
        if (!box.empty())
            stored.selectHyperslab(H5S_SELECT_SET, counts.data(), starts.data());
        std::vector<const char*> texts;
        for (const QByteArray& text : values.strings) {
            if (text.contains('\0'))
                fail(Tr::tr("An HDF5 string cannot hold a zero byte. Write an npz file instead."));
            texts.push_back(text.constData());
        }
        const void* data = texts.empty() ? static_cast<const void*>(values.bytes.data())
                                         : static_cast<const void*>(texts.data());
        m_dataset->write(data, storedType(values.type, StoredAs::Usual), spaceOfShape(shapeOf(box)), stored);
    }

    Hdf5Sink m_sink;
    std::unique_ptr<H5::H5File> m_file;
    std::unique_ptr<H5::DataSet> m_dataset;
};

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

void writeByKey(WriteJob& job, Hdf5Output& output)
{
    DatasetPaths paths(job.entries);
    job.forEachEntry([&](const Entry& entry, const Progress& progress) {
        const QString path = paths.pathOf(entry.key);
        const Quantization& quantization = entry.tensor.quantization;
        Attributes attributes;
        if (path != entry.key)
            attributes.push_back({hdf5Mark::key, entry.key});
        if (entry.feed)
            attributes.push_back({hdf5Mark::feed, true});
        if (!quantization.scales.empty()) {
            attributes.push_back({hdf5Mark::scale, std::vector<double>(quantization.scales.begin(),
                                                                       quantization.scales.end())});
            attributes.push_back({hdf5Mark::zeroPoint, quantization.zeroPoints});
        }
        if (quantization.isPerAxis())
            attributes.push_back({hdf5Mark::quantizedAxis, std::int64_t(quantization.axis)});
        attributes.insert(attributes.end(), entry.attributes.begin(), entry.attributes.end());
        output.addDataset(path, entry.tensor, attributes, StoredAs::Usual, progress);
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

void writeRecords(WriteJob& job, Hdf5Output& output)
{
    std::int64_t count = 0;
    for (const EntryPtr& entry : job.entries)
        count = std::max(count, entry->feed ? entry->feed->count() : 0);
    const bool isRaw = needsRawRecords(job.entries);
    output.addGroup("value", isRaw ? Attributes{{"rawData", QStringLiteral("1")}} : Attributes());
    for (std::int64_t record = 0; record < count; ++record) {
        job.progress.report(record, count);
        for (std::size_t position = 0; position < job.entries.size(); ++position) {
            const Entry& entry = *job.entries[position];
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

void writeByPosition(WriteJob& job, Hdf5Output& output)
{
    if (!job.warnings.isEmpty())
        fail(Tr::tr("The positions would shift: %1"), job.warnings.first());
    Attributes names;
    for (const EntryPtr& entry : job.entries)
        names.push_back({toText(names.size()), entry->key});
    output.addGroup("name", names);
    if (std::ranges::any_of(job.entries, [](const EntryPtr& entry) { return entry->feed != nullptr; }))
        return writeRecords(job, output);
    output.addGroup("value", {});
    int position = 0;
    job.forEachEntry([&](const Entry& entry, const Progress& progress) {
        output.addDataset("value/" + toText(position++), entry.tensor, {}, StoredAs::OneSample, progress);
    });
}

} // namespace

void writeHdf5(WriteJob& job)
{
    Hdf5Output output(job.file);
    if (job.options.byPosition)
        writeByPosition(job, output);
    else
        writeByKey(job, output);
    output.close();
}

} // namespace netloupe
