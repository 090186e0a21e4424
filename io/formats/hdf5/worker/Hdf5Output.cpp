#include "io/formats/hdf5/worker/Hdf5Output.h"

#include "io/core/FileFormat.h"
#include "io/core/OutputFile.h"
#include "io/formats/hdf5/Hdf5Marks.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

H5::DataType textType()
{
    const H5::StrType type(H5::PredType::C_S1, H5T_VARIABLE);
    type.setCset(H5T_CSET_UTF8);
    return type;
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
        if (hdf5Holds(tensor->type) && isNumeric(tensor->type))
            put(hdf5TypeOf(tensor->type), tensor->shape, tensor->read().bytes.data());
    }
    void operator()(const Attributes& nested) const
    {
        // A list of texts is read as members named 0, 1 and so on.
        QByteArrayList texts;
        for (const Attribute& each : nested) {
            if (const auto* text = std::get_if<QString>(&each.value);
                text && each.name == toText(texts.size()))
                texts << text->toUtf8();
        }
        if (texts.size() == std::ssize(nested)) {
            std::vector<const char*> starts;
            std::ranges::transform(texts, std::back_inserter(starts),
                                   [](const QByteArray& text) { return text.constData(); });
            return put(textType(), {texts.size()}, static_cast<const void*>(starts.data()));
        }
        for (const Attribute& each : nested)
            std::visit(AttributeWriter{object, name + '.' + each.name}, each.value);
    }
};

} // namespace

std::unique_ptr<QFile> openOutput(const QString& path)
{
    auto file = std::make_unique<QFile>(path);
    checkWritten(file->open(QIODevice::ReadWrite | QIODevice::Truncate | QIODevice::Unbuffered), *file);
    return file;
}

Hdf5Output::Hdf5Output(const QFile& file, const BytesPtr& base) : m_sink{file.handle(), base}
{
    // The oldest version of the format that holds attributes of any size, as scales per channel need.
    withHdf5([&] {
        const H5::FileCreatPropList creation;
        checkedHdf5(H5Pset_obj_track_times(creation.getId(), false));
        open(creation, H5F_LIBVER_V18, base ? H5F_LIBVER_LATEST : H5F_LIBVER_V18);
        // A file that needs 1.10 anyway gets that version's smaller indices of chunks.
        H5F_info2_t info{};
        checkedHdf5(H5Fget_info2(m_file->getId(), &info));
        if (info.super.version >= 3)
            checkedHdf5(H5Fset_libver_bounds(m_file->getId(), H5F_LIBVER_V110, H5F_LIBVER_LATEST));
    });
}

Hdf5Output::Hdf5Output(const QFile& file, const H5::FileCreatPropList& creation, bool isInFirstFormat)
    : m_sink{file.handle()}
{
    open(creation, isInFirstFormat ? H5F_LIBVER_EARLIEST : H5F_LIBVER_V18, H5F_LIBVER_LATEST);
}

void Hdf5Output::open(const H5::FileCreatPropList& creation, H5F_libver_t oldest, H5F_libver_t newest)
{
    const H5::FileAccPropList access;
    access.setLibverBounds(oldest, newest);
    // Left alone, the cache of metadata grows with the number of records. But the first format has all names
    // of a group in one block, which must fit.
    if (oldest != H5F_LIBVER_EARLIEST && !m_sink.base) {
        H5AC_cache_config_t cache{.version = H5AC__CURR_CACHE_CONFIG_VERSION};
        checkedHdf5(H5Pget_mdc_config(access.getId(), &cache));
        cache.min_size = cache.initial_size = cache.max_size = 512 << 10;
        checkedHdf5(H5Pset_mdc_config(access.getId(), &cache));
    }
    m_file = createHdf5(m_sink, creation, access);
}

void Hdf5Output::reportWrites(const Progress& progress, std::int64_t expectedSize)
{
    m_sink.grew = [=](std::int64_t size) { progress.report(std::min(size, expectedSize), expectedSize); };
}

void Hdf5Output::addGroup(const QString& path, const Attributes& attributes)
{
    workOn(path.toUtf8());
    step([&] {
        const Hdf5Id creation(H5Pcreate(H5P_GROUP_CREATE));
        checkedHdf5(H5Pset_obj_track_times(creation, false));
        const Hdf5Id group(H5Gcreate2(m_file->getId(), path.toUtf8().constData(), newLinkProperties().getId(),
                                      creation, H5P_DEFAULT));
        annotate(H5::Group(group), attributes);
    });
}

void Hdf5Output::addDataset(const QString& path, const Tensor& tensor, const Attributes& attributes,
                            StoredAs storedAs, const Progress& progress)
{
    workOn(path.toUtf8());
    m_work = {};
    step([&] {
        const H5::DSetCreatPropList creation;
        checkedHdf5(H5Pset_obj_track_times(creation.getId(), false));
        m_dataset = std::make_unique<H5::DataSet>(m_file->createDataSet(
            path.toStdString(), storedType(tensor.type, storedAs), spaceOfShape(tensor.shape), creation,
            H5::DSetAccPropList::DEFAULT, newLinkProperties()));
        annotate(*m_dataset, attributes);
    });
    fillOpenDataset(tensor, progress);
}

void Hdf5Output::fill(const QString& path, const Tensor& tensor, const Progress& progress)
{
    step([&] {
        // A chunk that does not fit here would be compressed anew for each piece.
        const H5::DSetAccPropList access;
        access.setChunkCache(4099, 128 << 20, 1);
        m_dataset = std::make_unique<H5::DataSet>(m_file->openDataSet(path.toStdString(), access));
        m_work = ChunkWork(*m_dataset);
    });
    fillOpenDataset(tensor, progress);
}

void Hdf5Output::fillOpenDataset(const Tensor& tensor, const Progress& progress)
{
    constexpr std::int64_t piece = 1 << 18;
    for (std::int64_t done = 0; done < tensor.count(); done += piece) {
        progress.report(done, tensor.count());
        forEachBox(tensor.shape, done, std::min(piece, tensor.count() - done),
                   [&, first = done](const Slice& box) mutable {
                       Array values = tensor.readRange(first, elementCount(shapeOf(box)));
                       step([&] { writeBox(box, values); });
                       first += values.count();
                   });
    }
    step([&] { m_dataset->close(); });
}

void Hdf5Output::close()
{
    step([&] { m_file->close(); });
}

void Hdf5Output::step(const std::function<void()>& action) const
{
    const auto checkSink = [this] {
        if (m_sink.interruption)
            std::rethrow_exception(m_sink.interruption);
        if (m_sink.error != 0)
            failToWrite(qt_error_string(m_sink.error));
    };
    try {
        withHdf5(action);
    } catch (const Error&) {
        checkSink(); // That is then the cause.
        throw;
    }
    checkSink();
}

void annotate(const H5::H5Object& object, const Attributes& attributes)
{
    for (const Attribute& attribute : attributes) {
        noteLife();
        if (attribute.name != QLatin1String(storageAttribute) && !isUnread(attribute.value))
            std::visit(AttributeWriter{object, attribute.name}, attribute.value);
    }
}

H5::DataType storedType(ElementType type, StoredAs storedAs)
{
    if (storedAs == StoredAs::OneSample && type == ElementType::Float32)
        return H5::FloatType(H5::PredType::IEEE_F32BE);
    if (storedAs == StoredAs::OneSample && type == ElementType::Bool)
        return hdf5TypeOf(ElementType::UInt8);
    return type == ElementType::String ? textType() : hdf5TypeOf(type);
}

bool fitsStoredType(const Tensor& tensor, const H5::DataSet& dataset)
{
    const Hdf5Element element(dataset.getDataType(), {});
    bool fits = element.type == tensor.type && element.innerShape.empty();
    if (fits && element.stringWidth > 0)
        forEachString(tensor, {},
                      [&](const QByteArray& text) { fits = fits && text.size() <= element.stringWidth; });
    return fits;
}

bool filterSuitsNewType(H5Z_filter_t filter, unsigned flags, ElementType type)
{
    // These two are set up for one type and would round another; strings take optional filters only.
    return filter != H5Z_FILTER_SCALEOFFSET && filter != H5Z_FILTER_NBIT &&
           (type != ElementType::String || (flags & H5Z_FLAG_OPTIONAL) != 0);
}

void Hdf5Output::writeBox(const Slice& box, Array& values) const
{
    std::vector<hsize_t> starts;
    std::vector<hsize_t> counts;
    for (const AxisRange& range : box) {
        starts.push_back(range.start);
        counts.push_back(range.count);
    }
    m_work.expect(box);
    const H5::DataSpace stored = m_dataset->getSpace();
    if (!box.empty())
        stored.selectHyperslab(H5S_SELECT_SET, counts.data(), starts.data());
    std::vector<const char*> texts;
    for (const QByteArray& text : values.strings) {
        if (text.contains('\0'))
            fail(Tr::tr("An HDF5 string cannot hold a zero byte. Write an npz file instead."));
        texts.push_back(text.constData());
    }
    // The library turns no plain numbers into an enum, and no text into another character set.
    const H5::DataType own = m_dataset->getDataType();
    if (own.getClass() == H5T_ENUM)
        checkedHdf5(H5Tconvert(Hdf5Element(own, {}).memoryType.getId(), own.getSuper().getId(),
                               values.count(), values.bytes.data(), nullptr, H5P_DEFAULT));
    const void* data = texts.empty() ? static_cast<const void*>(values.bytes.data())
                                     : static_cast<const void*>(texts.data());
    QByteArray padded;
    if (own.getClass() == H5T_STRING && !own.isVariableStr()) {
        const char padding = Hdf5Element(own, {}).isSpacePadded ? ' ' : '\0';
        for (const QByteArray& text : values.strings)
            padded += text.leftJustified(qsizetype(own.getSize()), padding, true);
        data = padded.constData();
    }
    const bool isOwnType = own.getClass() == H5T_ENUM || values.type == ElementType::String;
    m_dataset->write(data, isOwnType ? own : storedType(values.type), spaceOfShape(shapeOf(box)), stored);
}

H5::DataSpace spaceOfShape(const Shape& shape)
{
    if (shape.size() > H5S_MAX_RANK)
        fail(Tr::tr("HDF5 holds at most %1 axes. Write an npz file instead."), H5S_MAX_RANK);
    const std::vector<hsize_t> sizes(shape.begin(), shape.end());
    return {int(sizes.size()), sizes.data()};
}

H5::LinkCreatPropList newLinkProperties()
{
    const H5::LinkCreatPropList links;
    links.setCreateIntermediateGroup(true);
    links.setCharEncoding(H5T_CSET_UTF8);
    return links;
}

Attributes markedAttributes(const Entry& entry)
{
    const Quantization& quantization = entry.tensor.quantization;
    Attributes attributes;
    if (entry.feed)
        attributes.push_back({hdf5Mark::feed, true});
    if (!quantization.scales.empty()) {
        attributes.push_back(
            {hdf5Mark::scale, std::vector<double>(quantization.scales.begin(), quantization.scales.end())});
        attributes.push_back({hdf5Mark::zeroPoint, quantization.zeroPoints});
    }
    if (quantization.isPerAxis())
        attributes.push_back({hdf5Mark::quantizedAxis, std::int64_t(quantization.axis)});
    attributes.insert(attributes.end(), entry.attributes.begin(), entry.attributes.end());
    return attributes;
}

} // namespace netloupe
