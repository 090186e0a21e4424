#include "io/formats/hdf5/worker/Datasets.h"

#include "io/formats/hdf5/worker/Chunks.h"
#include "io/formats/hdf5/worker/Types.h"
#include "model/document/Keys.h"
#include "model/document/Records.h"

namespace netloupe {
namespace {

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

/// By address, since finding the path of a reference takes a walk through the whole file.
void noteDimensionScales(const H5::DataSet& dataset, Attributes& storage)
{
    if (hobj_ref_t own = 0; H5Aexists(dataset.getId(), "REFERENCE_LIST") > 0 &&
                            H5Rcreate(&own, dataset.getId(), ".", H5R_OBJECT, -1) >= 0)
        storage.push_back({scaleAddressAttribute, std::int64_t(own)});
    if (H5Aexists(dataset.getId(), "DIMENSION_LIST") <= 0)
        return;
    const H5::Attribute list = dataset.openAttribute("DIMENSION_LIST");
    const H5::DataType type = adoptedHdf5<H5::DataType>(H5Tvlen_create(H5T_STD_REF_OBJ));
    std::vector<hvl_t> axes(
        std::clamp<hssize_t>(list.getSpace().getSimpleExtentNpoints(), 0, H5S_MAX_RANK + 1));
    if (axes.empty() || axes.size() > H5S_MAX_RANK || H5Aread(list.getId(), type.getId(), axes.data()) < 0)
        return;
    Shape addresses;
    for (const hvl_t& scales : axes) {
        addresses.push_back(scales.len > 0 ? std::int64_t(*static_cast<const hobj_ref_t*>(scales.p)) : 0);
        H5free_memory(scales.p);
    }
    storage.push_back({scalesAttribute, addresses});
}

void describeField(const H5::DataSet& dataset, std::vector<unsigned> fields, Hdf5Object& object)
{
    noteLife();
    const Hdf5Element element(dataset.getDataType(), fields);
    if (!element.fieldNames.isEmpty()) {
        std::vector<Hdf5Object> members;
        fields.push_back(0);
        for (const QString& name : element.fieldNames) {
            describeField(dataset, fields, members.emplace_back(Hdf5Object{name}));
            ++fields.back();
        }
        object.kind = compoundKind;
        object.fields = std::move(members);
        return;
    }
    object.unreadable = element.unsupported;
    if (element.type == ElementType::Unknown)
        return;
    if (!element.enumerators.empty())
        object.attributes.push_back({"enum", element.enumerators});
    object.shape = shapeOfSpace(dataset.getSpace());
    object.shape.insert(object.shape.end(), element.innerShape.begin(), element.innerShape.end());
    elementCount(object.shape); // Throws past the limits.
    object.type = element.type;
}

void notePlainStorage(const H5::DataSet& dataset, std::int64_t fileSize, Hdf5Object& object)
{
    const bool isNumber = isInteger(object.type) || kindOf(object.type) == TypeKind::Float;
    const std::int64_t size = isNumber ? elementCount(object.shape) * elementSize(object.type) : 0;
    if (size == 0 || size > fileSize || dataset.getDataType() != hdf5TypeOf(object.type))
        return;
    if (const haddr_t offset = H5Dget_offset(dataset.getId());
        offset <= haddr_t(fileSize - size) && H5Dget_storage_size(dataset.getId()) == hsize_t(size))
        object.plainOffset = std::int64_t(offset);
    else
        object.hasPlainChunks = chunkBytesInRowOrder(dataset) > 0;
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

void describeDataset(const H5::DataSet& dataset, std::int64_t fileSize, Hdf5Object& object)
{
    object.attributes = attributesOfObject(dataset);
    Attributes storage = storageOf(dataset);
    noteDimensionScales(dataset, storage);
    if (!storage.empty())
        object.attributes.push_back({storageAttribute, storage});
    describeField(dataset, {}, object);
    notePlainStorage(dataset, fileSize, object);
    object.isDataset = true;
}

} // namespace netloupe
