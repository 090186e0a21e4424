#include "io/formats/hdf5/FileCopy.h"
#include "io/formats/hdf5/Hdf5.h"
#include "io/formats/hdf5/Hdf5Edits.h"
#include "io/formats/hdf5/Hdf5File.h"
#include "io/formats/hdf5/Hdf5Output.h"
#include "io/formats/hdf5/Inventory.h"
#include "io/formats/hdf5/LinkMoves.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

using Hdf5Step = EntryChanges::Step;

void removeAttribute(const H5::H5Object& object, const std::string& name)
{
    if (object.attrExists(name))
        object.removeAttr(name);
}

/// In their stored types, whether or not we can read those.
void copyAttributes(const H5::DataSet& from, const H5::DataSet& to)
{
    for (const QByteArray& name : attributeNamesInOrder(from.getId())) {
        const H5::Attribute attribute = from.openAttribute(name.constData());
        const H5::DataType type = attribute.getDataType();
        const H5::DataSpace space = attribute.getSpace();
        const H5::Attribute copy = to.createAttribute(attribute.getName(), type, space);
        std::vector<std::byte> values(type.getSize() * space.getSimpleExtentNpoints());
        if (values.empty())
            continue;
        attribute.read(type, values.data());
        copy.write(type, values.data());
        H5::DataSet::vlenReclaim(values.data(), type, space);
    }
}

/// How `old` is stored, as far as that suits the new shape and type. Sets the limits of the axes.
H5::DSetCreatPropList creationLike(const H5::DataSet& old, const Tensor& tensor, bool keepsType,
                                   bool needsChunks, H5::DataSpace& space)
{
    const H5::DSetCreatPropList before = old.getCreatePlist();
    const int rank = int(tensor.shape.size());
    H5::DSetCreatPropList creation;
    unsigned order = 0;
    checkedHdf5(H5Pget_attr_creation_order(before.getId(), &order));
    checkedHdf5(H5Pset_attr_creation_order(creation.getId(), order));
    const bool wasChunked = before.getLayout() == H5D_CHUNKED;
    if (keepsType && before.getLayout() == H5D_CONTIGUOUS)
        creation.copy(before);
    if (!(wasChunked || needsChunks) || rank == 0)
        return creation;
    const std::vector<hsize_t> sizes(tensor.shape.begin(), tensor.shape.end());
    std::vector<hsize_t> chunk(H5S_MAX_RANK);
    std::vector<hsize_t> limits(H5S_MAX_RANK);
    const bool keepsRank = wasChunked && before.getChunk(H5S_MAX_RANK, chunk.data()) == rank;
    old.getSpace().getSimpleExtentDims(nullptr, limits.data());
    hsize_t room = 1 << 18;
    for (int axis = rank; axis-- > 0;) {
        const bool isUnlimited = sizes[axis] == 0 || (keepsRank && limits[axis] == H5S_UNLIMITED);
        limits[axis] = isUnlimited ? H5S_UNLIMITED : std::max(sizes[axis], keepsRank ? limits[axis] : 0);
        chunk[axis] =
            keepsRank ? std::min(chunk[axis], limits[axis]) : std::clamp<hsize_t>(sizes[axis], 1, room);
        room = std::max<hsize_t>(room / chunk[axis], 1);
    }
    space.setExtentSimple(rank, sizes.data(), limits.data());
    if (keepsType && wasChunked)
        creation.copy(before);
    creation.setChunk(rank, chunk.data());
    for (int index = 0; !keepsType && index < before.getNfilters(); ++index) {
        unsigned flags = 0;
        std::array<unsigned, 64> settings{};
        std::size_t count = settings.size();
        const H5Z_filter_t filter = checkedHdf5(
            H5Pget_filter2(before.getId(), index, &flags, &count, settings.data(), 0, nullptr, nullptr));
        if (filterSuitsNewType(filter, flags, tensor.type))
            creation.setFilter(filter, flags, std::min(count, settings.size()), settings.data());
    }
    return creation;
}

/// With deflate, which every HDF5 library reads. A checksum stays.
void switchCompression(const H5::DSetCreatPropList& creation, bool isOn)
{
    bool hasChecksum = false;
    for (int index = 0; index < creation.getNfilters(); ++index)
        hasChecksum |= H5Pget_filter2(creation.getId(), index, nullptr, nullptr, nullptr, 0, nullptr,
                                      nullptr) == H5Z_FILTER_FLETCHER32;
    if (creation.getNfilters() > 0)
        creation.removeFilter(H5Z_FILTER_ALL);
    if (isOn)
        creation.setDeflate(4);
    if (hasChecksum)
        creation.setFletcher32();
}

/// Makes the edits on top of the old file, so that all else stays as the library stored it.
class Hdf5Saver {
public:
    Hdf5Saver(const SaveRequest& request, OutputFile& file) : m_output(file, request.oldBytes)
    {
        if (!request.oldBytes)
            return;
        const auto old = std::make_shared<Hdf5File>(request.oldBytes);
        const QByteArrayList names = old->namesIn("/");
        for (qsizetype i = 0; i < names.size(); ++i) {
            if (const Entry& entry = *request.original.entries.at(i);
                entry.name != QString::fromUtf8(names[i]))
                m_escapedNames[entry.key] = QString::fromUtf8(names[i]);
        }
    }

    void make(const Hdf5Step& step, const Progress& progress)
    {
        const QString path = '/' + m_escapedNames.value(step.key, step.key);
        switch (step.kind) {
        case Hdf5Step::Kind::Put:
            return put(path, step, progress);
        case Hdf5Step::Kind::Move:
            return m_output.step([&] { move(path, '/' + step.newKey, m_escapedNames.remove(step.key)); });
        case Hdf5Step::Kind::Remove:
            m_escapedNames.remove(step.key);
            return m_output.step([&] { m_output.file().unlink(path.toStdString()); });
        case Hdf5Step::Kind::SetAttribute:
            return m_output.step([&] {
                withObject(path, [&](const H5::H5Object& object) {
                    removeAttribute(object, step.attribute.name.toStdString());
                    annotate(object, {step.attribute});
                });
            });
        }
    }

    Hdf5Output& output() { return m_output; }

private:
    void withObject(const QString& path, const std::function<void(const H5::H5Object&)>& action) const
    {
        const H5::H5File& file = m_output.file();
        if (file.childObjType(path.toStdString()) == H5O_TYPE_DATASET)
            action(file.openDataSet(path.toStdString()));
        else
            action(file.openGroup(path.toStdString()));
    }

    void put(const QString& path, const Hdf5Step& step, const Progress& progress)
    {
        const Entry& entry = *step.entry;
        if (entry.children)
            return m_output.addGroup(path, entry.attributes);
        if (!step.replaced)
            return m_output.addDataset(path, entry.tensor, markedAttributes(entry), StoredAs::Usual,
                                       progress);
        m_output.step([&] {
            makeRoom(pathWithoutLinks(m_output.file(), path.toUtf8()).toStdString(), entry.tensor,
                     step.isCompressed);
            if (entry.tensor.quantization == step.replaced->tensor.quantization)
                return;
            const H5::DataSet dataset = m_output.file().openDataSet(path.toStdString());
            for (const char* name : {hdf5Mark::scale, hdf5Mark::zeroPoint, hdf5Mark::quantizedAxis})
                removeAttribute(dataset, name);
            annotate(dataset, markedAttributes({.tensor = entry.tensor}));
        });
        m_output.fill(path, entry.tensor, progress);
    }

    /// Puts another dataset in the place of one that the tensor does not fit, or that other hard links share.
    void makeRoom(const std::string& path, const Tensor& tensor, std::optional<bool> isCompressed) const
    {
        const H5::H5File& file = m_output.file();
        const H5::DataSet old = file.openDataSet(path);
        const bool keepsType = fitsStoredType(tensor, old);
        Hdf5ObjectInfo object{};
        checkedHdf5(H5Oget_info2(old.getId(), &object, H5O_INFO_BASIC));
        if (keepsType && !isCompressed && shapeOfSpace(old.getSpace()) == tensor.shape && object.rc == 1 &&
            old.getCreatePlist().getLayout() != H5D_VIRTUAL)
            return;
        H5::DataSpace space = spaceOfShape(tensor.shape);
        const H5::DSetCreatPropList creation =
            creationLike(old, tensor, keepsType, isCompressed == true, space);
        if (isCompressed && !tensor.shape.empty())
            switchCompression(creation, *isCompressed);
        file.unlink(path);
        copyAttributes(old, file.createDataSet(path, keepsType ? old.getDataType() : storedType(tensor.type),
                                               space, creation, H5::DSetAccPropList::DEFAULT,
                                               newLinkProperties()));
    }

    void move(const QString& from, const QString& to, bool wasEscaped)
    {
        const H5::H5File& file = m_output.file();
        const std::vector<SoftLink> links = m_mayHaveSoftLinks ? softLinksIn(file) : std::vector<SoftLink>();
        m_mayHaveSoftLinks = !links.empty();
        file.moveLink(from.toStdString(), to.toStdString(), newLinkProperties());
        if (wasEscaped)
            removeAttribute(file.openDataSet(to.toStdString()), hdf5Mark::key);
        redirectSoftLinks(file, links, from.toUtf8(), to.toUtf8());
    }

    Hdf5Output m_output;
    /// The datasets at the top whose keys cannot be paths.
    QHash<QString, QString> m_escapedNames;
    bool m_mayHaveSoftLinks = true;
};

} // namespace

void saveHdf5(const SaveRequest& request, OutputFile& file)
{
    std::optional<OutputFile> changes;
    if (isSavedInACopyOfItself(request))
        file.write(*request.oldBytes, request.progress.part(0, 1, 3));
    else
        changes.emplace(file.scratchFolder() + "/changes");
    file.flush();
    Hdf5Saver saver(request, changes ? *changes : file);
    const std::int64_t count = std::ssize(request.changes.steps);
    for (std::int64_t i = 0; i < count; ++i) {
        const Hdf5Step& step = request.changes.steps[i];
        request.progress.report(i, 3 * count);
        within('/' + step.key, [&] { saver.make(step, request.progress.part(i, 1, 3 * count)); });
    }
    if (changes)
        copyHdf5File(saver.output(), request.oldBytes ? request.oldBytes : memoryBytes({}),
                     fatalHdf5Paths(request.original), file, request.progress.part(1, 2, 3));
    else
        saver.output().close();
}

} // namespace netloupe
