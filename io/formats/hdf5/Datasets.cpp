#include "io/formats/hdf5/Hdf5.h"
#include "io/formats/hdf5/Hdf5File.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

class DatasetSource final : public TensorSource {
public:
    DatasetSource(std::shared_ptr<Hdf5File> file, QByteArray path, std::vector<unsigned> fields, Shape shape,
                  std::int64_t innerCount)
        : m_file(std::move(file)), m_path(std::move(path)), m_fields(std::move(fields)),
          m_shape(std::move(shape)), m_innerCount(innerCount)
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        if (m_innerCount == 1) {
            return forEachBox(m_shape, first, count, [&](const Slice& box) {
                select(box, [&](const Hdf5Element& element, const auto& readInto) {
                    readInto(out);
                    out += elementCount(shapeOf(box)) * elementSize(element.type);
                });
            });
        }
        forEachPart(first, count, [&](const Array& values, std::int64_t start, std::int64_t size) {
            const std::int64_t bytes = elementSize(values.type);
            out = std::copy_n(values.bytes.data() + start * bytes, size * bytes, out);
        });
    }

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        auto next = out.begin();
        forEachPart(first, std::ssize(out), [&](const Array& values, std::int64_t start, std::int64_t size) {
            next = std::copy_n(values.strings.begin() + start, size, next);
        });
    }

    void readSlice(const Shape& shape, std::int64_t elementBytes, const Slice& slice,
                   std::byte* out) const override
    {
        if (shape != m_shape)
            return TensorSource::readSlice(shape, elementBytes, slice, out);
        // A hyperslab runs forwards only, so axes that run backwards are turned afterwards.
        Slice forwards = slice;
        Slice turned = wholeSlice(shapeOf(slice));
        for (std::size_t axis = 0; axis < slice.size(); ++axis) {
            const auto [start, count, step] = slice[axis];
            if (step < 0) {
                forwards[axis] = {start + (count - 1) * step, count, -step};
                turned[axis] = {count - 1, count, -1};
            }
        }
        Array values = readBox(forwards);
        values.shape = shapeOf(slice);
        Tensor::fromArray(std::move(values)).source->readSlice(shapeOf(slice), elementBytes, turned, out);
    }

private:
    /// The library reads whole elements, each of which may be an array.
    template <class Visit>
    void forEachPart(std::int64_t first, std::int64_t count, const Visit& visit) const
    {
        const std::int64_t firstElement = first / m_innerCount;
        std::int64_t skipped = first % m_innerCount;
        forEachBox(m_shape, firstElement, (first + count - 1) / m_innerCount + 1 - firstElement,
                   [&](const Slice& box) {
                       const Array values = readBox(box);
                       const std::int64_t size = std::min(count, values.count() - skipped);
                       visit(values, std::exchange(skipped, 0), size);
                       count -= size;
                   });
    }

    Array readBox(const Slice& box) const
    {
        Array values;
        select(box, [&](const Hdf5Element& element, const auto& readInto) {
            values = element.decode(elementCount(shapeOf(box)), readInto);
        });
        return values;
    }

    /// Gives `use` the element, and a function that fills a buffer with the box.
    void select(const Slice& box,
                const std::function<void(const Hdf5Element&, const std::function<void(void*)>&)>& use) const
    {
        std::vector<hsize_t> starts;
        std::vector<hsize_t> counts;
        std::vector<hsize_t> steps;
        for (const AxisRange& range : box) {
            starts.push_back(range.start);
            counts.push_back(range.count);
            steps.push_back(std::max<std::int64_t>(range.step, 1));
        }
        withHdf5([&] {
            const Hdf5File::OpenDataset& open = m_file->dataset(m_path, m_fields);
            const H5::DataSpace stored = open.dataset.getSpace();
            if (!box.empty())
                stored.selectHyperslab(H5S_SELECT_SET, counts.data(), starts.data(), steps.data());
            const H5::DataSpace memory(int(counts.size()), counts.data());
            use(open.element,
                [&](void* out) { open.dataset.read(out, open.element.memoryType, memory, stored); });
        });
    }

    std::shared_ptr<Hdf5File> m_file;
    QByteArray m_path;
    std::vector<unsigned> m_fields;
    Shape m_shape;
    std::int64_t m_innerCount;
};

Attributes storageOf(const H5::DataSet& dataset, bool mayBeVirtual = true);

/// Throws Error unless they all hold their values in this very file.
QStringList checkedVirtualSources(const H5::DataSet& dataset)
{
    QStringList sources;
    for (const auto& [file, path] : virtualSourcesOf(dataset)) {
        // A percent sign stands for many names.
        if (file != "." || path.contains('%'))
            fail(Tr::tr("Its values are stored in other files, which are not followed."));
        sources << QString::fromUtf8(path);
    }
    sources.removeDuplicates();
    for (const QString& path : sources)
        storageOf(adoptedHdf5<H5::DataSet>(H5Dopen2(dataset.getId(), path.toUtf8().constData(), H5P_DEFAULT)),
                  false);
    return sources;
}

/// Chunks and filters. Throws Error where the values are out of reach.
Attributes storageOf(const H5::DataSet& dataset, bool mayBeVirtual)
{
    const H5::DSetCreatPropList creation = dataset.getCreatePlist();
    if (creation.getExternalCount() > 0)
        fail(Tr::tr("Its values are stored in other files, which are not followed."));
    if (creation.getLayout() == H5D_VIRTUAL && !mayBeVirtual)
        fail(Tr::tr("It is a virtual dataset made of another, which is not followed."));
    Attributes storage;
    if (creation.getLayout() == H5D_VIRTUAL)
        storage.push_back({"virtual", checkedVirtualSources(dataset).join(", ")});
    if (creation.getLayout() == H5D_CHUNKED) {
        std::array<hsize_t, H5S_MAX_RANK> sizes{};
        const int rank = creation.getChunk(int(sizes.size()), sizes.data());
        storage.push_back({"chunks", Shape(sizes.begin(), sizes.begin() + rank)});
    }
    QStringList filters;
    for (int index = 0; index < creation.getNfilters(); ++index) {
        std::array<char, 128> name{};
        const H5Z_filter_t filter = checkedHdf5(H5Pget_filter2(
            creation.getId(), index, nullptr, nullptr, nullptr, name.size() - 1, name.data(), nullptr));
        filters << QString::fromUtf8(name.data());
        if (H5Zfilter_avail(filter) <= 0)
            fail(Tr::tr("It needs the HDF5 filter \"%1\" (number %2), which is not installed. "
                        "HDF5_PLUGIN_PATH names the folder of filters."),
                 filters.last(), filter);
    }
    if (!filters.isEmpty())
        storage.push_back({"filters", filters.join(", ")});
    return storage;
}

template <class Number>
std::vector<Number> numbersOfAttribute(const Attributes& attributes, const char* name)
{
    const Attribute* attribute = findAttribute(attributes, QLatin1String(name));
    if (const auto* one = attribute ? std::get_if<Number>(&attribute->value) : nullptr)
        return {*one};
    const auto* many = attribute ? std::get_if<std::vector<Number>>(&attribute->value) : nullptr;
    return many ? *many : std::vector<Number>();
}

void dropAttribute(Entry& entry, const char* name)
{
    std::erase_if(entry.attributes, [&](const Attribute& each) { return each.name == QLatin1String(name); });
}

void takeQuantization(Entry& entry)
{
    const std::vector<double> scales = numbersOfAttribute<double>(entry.attributes, hdf5Mark::scale);
    const Shape zeroPoints = numbersOfAttribute<std::int64_t>(entry.attributes, hdf5Mark::zeroPoint);
    const Shape axis = numbersOfAttribute<std::int64_t>(entry.attributes, hdf5Mark::quantizedAxis);
    const Shape& shape = entry.tensor.shape;
    const bool fitsAxis =
        axis.size() == 1 && std::size_t(axis[0]) < shape.size() && shape[axis[0]] == std::ssize(scales);
    if (!isInteger(entry.tensor.type) || scales.empty() || zeroPoints.size() != scales.size() ||
        (scales.size() > 1 && !fitsAxis))
        return;
    entry.tensor.quantization = {
        {scales.begin(), scales.end()}, zeroPoints, scales.size() > 1 ? int(axis[0]) : 0};
    for (const char* name : {hdf5Mark::scale, hdf5Mark::zeroPoint, hdf5Mark::quantizedAxis})
        dropAttribute(entry, name);
}

void applyMarks(Entry& entry)
{
    takeQuantization(entry);
    const Attribute* key = findAttribute(entry.attributes, QLatin1String(hdf5Mark::key));
    if (key && std::holds_alternative<QString>(key->value) && entry.key == entry.name)
        entry.name = entry.key = std::get<QString>(key->value);
    if (findAttribute(entry.attributes, QLatin1String(hdf5Mark::feed)) && !entry.tensor.shape.empty())
        entry.feed = firstAxisFeed(entry.tensor);
    dropAttribute(entry, hdf5Mark::key);
    dropAttribute(entry, hdf5Mark::feed);
}

void describeField(const std::shared_ptr<Hdf5File>& file, const QByteArray& path, const H5::DataSet& dataset,
                   std::vector<unsigned> fields, Entry& entry)
{
    const Hdf5Element element(dataset.getDataType(), fields);
    if (!element.fieldNames.isEmpty()) {
        Entries children;
        fields.push_back(0);
        for (const QString& name : element.fieldNames) {
            Entry field{.name = name, .key = entry.key + '/' + name};
            describeField(file, path, dataset, fields, field);
            children.push_back(sharedEntry(std::move(field)));
            ++fields.back();
        }
        entry.kind = "compound";
        entry.children = [children] { return children; };
        return;
    }
    entry.unreadable = element.unsupported;
    if (element.type == ElementType::Unknown)
        return;
    if (!element.enumerators.empty())
        entry.attributes.push_back({"enum", element.enumerators});
    const Shape outerShape = shapeOfSpace(dataset.getSpace());
    Shape shape = outerShape;
    shape.insert(shape.end(), element.innerShape.begin(), element.innerShape.end());
    elementCount(shape); // Throws past the limits.
    entry.tensor = {
        element.type,
        shape,
        {},
        std::make_shared<DatasetSource>(file, path, fields, outerShape, elementCount(element.innerShape))};
}

} // namespace

std::vector<std::pair<QByteArray, QByteArray>> virtualSourcesOf(const H5::DataSet& dataset)
{
    const H5::DSetCreatPropList creation = dataset.getCreatePlist();
    std::size_t count = 0;
    if (creation.getLayout() == H5D_VIRTUAL)
        checkedHdf5(H5Pget_virtual_count(creation.getId(), &count));
    const auto nameOf = [&](auto ask, std::size_t index) {
        QByteArray name(checkedHdf5(ask(creation.getId(), index, nullptr, 0)) + 1, 0);
        checkedHdf5(ask(creation.getId(), index, name.data(), name.size()));
        return name.chopped(1);
    };
    std::vector<std::pair<QByteArray, QByteArray>> sources;
    for (std::size_t index = 0; index < count; ++index) {
        const QByteArray path = nameOf(H5Pget_virtual_dsetname, index);
        sources.emplace_back(nameOf(H5Pget_virtual_filename, index),
                             path.startsWith('/') ? path : '/' + path);
    }
    return sources;
}

void describeDataset(const std::shared_ptr<Hdf5File>& file, const QByteArray& path,
                     const H5::DataSet& dataset, Entry& entry)
{
    entry.attributes = attributesOfObject(dataset);
    if (const Attributes storage = storageOf(dataset); !storage.empty())
        entry.attributes.push_back({storageAttribute, storage});
    describeField(file, path, dataset, {}, entry);
    applyMarks(entry);
}

} // namespace netloupe
