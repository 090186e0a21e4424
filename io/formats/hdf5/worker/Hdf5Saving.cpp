#include "io/formats/hdf5/worker/Hdf5Saving.h"

#include "io/core/OutputFile.h"
#include "io/formats/hdf5/Hdf5Marks.h"
#include "io/formats/hdf5/worker/FieldWriting.h"
#include "io/formats/hdf5/worker/FileCopy.h"
#include "io/formats/hdf5/worker/Hdf5Reader.h"
#include "io/formats/hdf5/worker/Inventory.h"
#include "io/formats/hdf5/worker/LinkMoves.h"

namespace netloupe {
namespace {

using Hdf5Step = EntryChanges::Step;

/// In their stored types, whether or not we can read those.
void copyAttributes(const H5::DataSet& from, const H5::DataSet& to, const QByteArrayList& names)
{
    for (const QByteArray& name : names) {
        if (!isIntactAttribute(from.getId(), name))
            continue;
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
    Hdf5Saver(const SaveHdf5Edits& call, const QFile& file)
        : m_output(file, call.old ? call.old->bytes : nullptr)
    {
        if (!call.old)
            return;
        m_fatal = call.old->damage.objects;
        const QByteArrayList names = Hdf5Reader(call.old->bytes).namesIn("/");
        for (qsizetype i = 0; i < names.size(); ++i) {
            if (const auto& [name, key] = call.topEntries.at(i); name != QString::fromUtf8(names[i]))
                m_escapedNames[key] = QString::fromUtf8(names[i]);
        }
    }

    void make(const Hdf5Step& step, const Progress& progress)
    {
        const QString path = '/' + m_escapedNames.value(step.key, step.key);
        workOn(path.toUtf8());
        switch (step.kind) {
        case Hdf5Step::Kind::Put:
            return put(path, step, progress);
        case Hdf5Step::Kind::PutField:
            return writeHdf5Field(m_output, path, step.members, step.entry->tensor, progress);
        case Hdf5Step::Kind::Move:
            m_output.step([&] { move(path, '/' + step.newKey, m_escapedNames.remove(step.key)); });
            for (QByteArray& fatal : m_fatal)
                fatal = '/' + keyAfterMoves({&step, 1}, QString::fromUtf8(fatal.mid(1))).toUtf8();
            return;
        case Hdf5Step::Kind::Remove:
            m_escapedNames.remove(step.key);
            m_fatal.removeIf([&](const QByteArray& fatal) {
                return QByteArray(fatal + '/').startsWith(path.toUtf8() + '/');
            });
            return m_output.step([&] {
                m_order.keepLink(m_output.file(), path.toUtf8(), QByteArray());
                m_output.file().unlink(path.toStdString());
            });
        case Hdf5Step::Kind::SetAttribute:
            return m_output.step([&] {
                withObject(path, [&](const H5::H5Object& object) {
                    removeAttribute(object, step.attribute.name.toUtf8());
                    annotate(object, {step.attribute});
                });
            });
        }
    }

    void close() { m_output.close(); }

    void copyTo(QFile& file, const BytesPtr& oldBytes, const Progress& progress) const
    {
        copyHdf5File(m_output, oldBytes, m_fatal, m_order, file, progress);
    }

private:
    void removeAttribute(const H5::H5Object& object, const QByteArray& name)
    {
        if (!object.attrExists(name.constData()))
            return;
        m_order.keepAttribute(object.getId(), name);
        object.removeAttr(name.constData());
    }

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
            makeRoom(pathWithoutLinks(m_output.file(), path.toUtf8()), entry.tensor, step.isCompressed);
            if (entry.tensor.quantization == step.replaced->tensor.quantization)
                return;
            const H5::DataSet dataset = m_output.file().openDataSet(path.toStdString());
            for (const char* name : {hdf5Mark::scale, hdf5Mark::zeroPoint, hdf5Mark::quantizedAxis})
                removeAttribute(dataset, name);
            annotate(dataset, markedAttributes({.tensor = entry.tensor}));
        });
        m_output.fill(path, entry.tensor, progress);
    }

    /// Puts another dataset in the place of one that the tensor does not fit, under all of its names.
    void makeRoom(const QByteArray& path, const Tensor& tensor, std::optional<bool> isCompressed)
    {
        const H5::H5File& file = m_output.file();
        const H5::DataSet old = file.openDataSet(path.constData());
        const bool keepsType = fitsStoredType(tensor, old);
        if (keepsType && !isCompressed && shapeOfSpace(old.getSpace()) == tensor.shape &&
            old.getCreatePlist().getLayout() != H5D_VIRTUAL)
            return;
        H5::DataSpace space = spaceOfShape(tensor.shape);
        const H5::DSetCreatPropList creation =
            creationLike(old, tensor, keepsType, isCompressed == true, space);
        if (isCompressed && !tensor.shape.empty())
            switchCompression(creation, *isCompressed);
        const QByteArrayList names = hardLinksTo(path, infoOfObject(old.getId()));
        workOn(path);
        for (const QByteArray& name : names) {
            m_order.keepLink(file, name);
            file.unlink(name.constData());
        }
        const H5::DataSet made = file.createDataSet(
            names.first().constData(), keepsType ? old.getDataType() : storedType(tensor.type), space,
            creation, H5::DSetAccPropList::DEFAULT, newLinkProperties());
        copyAttributes(old, made, m_order.attributesOf(old.getId()));
        m_order.forgetAttributes(old.getId());
        for (const QByteArray& name : names.mid(1))
            checkedHdf5(H5Olink(made.getId(), file.getId(), name.constData(), newLinkProperties().getId(),
                                H5P_DEFAULT));
    }

    QByteArrayList hardLinksTo(const QByteArray& path, const Hdf5ObjectInfo& dataset) const
    {
        QByteArrayList names;
        if (dataset.rc > 1)
            forEachHdf5Link(m_output.file(), m_fatal,
                            [&](const QByteArray& name, H5L_type_t type, const Hdf5ObjectInfo& object) {
                                if (type == H5L_TYPE_HARD && object.addr == dataset.addr)
                                    names << name;
                            });
        return names.isEmpty() ? QByteArrayList{path} : names;
    }

    void move(const QString& from, const QString& to, bool wasEscaped)
    {
        const H5::H5File& file = m_output.file();
        const std::vector<SoftLink> links =
            m_mayHaveSoftLinks ? softLinksIn(file, m_fatal) : std::vector<SoftLink>();
        m_mayHaveSoftLinks = !links.empty();
        workOn(from.toUtf8());
        const bool staysInGroup = from.section('/', 0, -2) == to.section('/', 0, -2);
        m_order.keepLink(file, from.toUtf8(), staysInGroup ? to.section('/', -1).toUtf8() : QByteArray());
        file.moveLink(from.toStdString(), to.toStdString(), newLinkProperties());
        if (wasEscaped)
            removeAttribute(file.openDataSet(to.toStdString()), hdf5Mark::key);
        redirectSoftLinks(file, links, from.toUtf8(), to.toUtf8(), m_order);
    }

    Hdf5Output m_output;
    CreationOrder m_order;
    QByteArrayList m_fatal;
    /// The datasets at the top whose keys cannot be paths.
    QHash<QString, QString> m_escapedNames;
    bool m_mayHaveSoftLinks = true;
};

} // namespace

SaveHdf5Edits::Reply saveHdf5Edits(const SaveHdf5Edits& call, const Progress& progress)
{
    const LentFile old = call.old.value_or(LentFile{.bytes = memoryBytes({})});
    const AvoidedHdf5Damage avoided(old);
    const std::unique_ptr<QFile> file = openOutput(call.outputPath);
    std::unique_ptr<QFile> changes;
    if (call.old && isSavedInACopyOfItself(old, call.steps)) {
        forEachPiece(*old.bytes, progress.part(0, 1, 3), [&](QByteArrayView piece) {
            checkWritten(file->write(piece.data(), piece.size()) == piece.size(), *file);
        });
    } else {
        changes = openOutput(call.outputPath + ".changes");
        QFile::remove(changes->fileName());
    }
    workOn("/");
    Hdf5Saver saver(call, changes ? *changes : *file);
    const std::int64_t count = std::ssize(call.steps);
    for (std::int64_t i = 0; i < count; ++i) {
        progress.report(i, 3 * count);
        within('/' + call.steps[i].key, [&] { saver.make(call.steps[i], progress.part(i, 1, 3 * count)); });
    }
    workOn("/");
    if (changes)
        saver.copyTo(*file, old.bytes, progress.part(1, 2, 3));
    else
        saver.close();
    return {};
}

} // namespace netloupe
