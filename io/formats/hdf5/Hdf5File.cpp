#include "io/formats/hdf5/Hdf5File.h"

#include "io/core/FileFormat.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

constexpr int maxGroupDepth = 256;

/// A chunk's size where they are unfiltered, small, and a scan is done with each before the next; else 0.
/// Keeping more of those only pushes the values out of the processor's cache.
std::size_t chunkBytesInRowOrder(const H5::DataSet& dataset)
{
    const H5::DSetCreatPropList creation = dataset.getCreatePlist();
    if (creation.getLayout() != H5D_CHUNKED || creation.getNfilters() > 0)
        return 0;
    std::array<hsize_t, H5S_MAX_RANK> chunk{};
    const int rank = creation.getChunk(int(chunk.size()), chunk.data());
    const Shape shape = shapeOfSpace(dataset.getSpace());
    double count = 1;
    for (int axis = 0; axis < rank; ++axis) {
        if (rank != std::ssize(shape) || (count > 1 && chunk[axis] < hsize_t(shape[axis])))
            return 0;
        count *= double(chunk[axis]);
    }
    const double bytes = count * double(dataset.getDataType().getSize());
    return bytes <= 16 << 20 ? std::size_t(bytes) : 0;
}

/// Where a soft link points, from the root, or an external one; empty for a hard link.
QString linkTarget(const H5::H5File& file, const QByteArray& path, bool& isExternal)
{
    H5L_info_t link{};
    checkedHdf5(H5Lget_info(file.getId(), path.constData(), &link, H5P_DEFAULT));
    isExternal = link.type != H5L_TYPE_HARD && link.type != H5L_TYPE_SOFT;
    if (link.type == H5L_TYPE_HARD)
        return {};
    QByteArray value(qsizetype(link.u.val_size), 0);
    checkedHdf5(H5Lget_val(file.getId(), path.constData(), value.data(), value.size(), H5P_DEFAULT));
    // An external link is a byte of flags, the file, and the path in it.
    if (isExternal)
        return QString::fromUtf8(value.mid(1).chopped(1).replace('\0', ':'));
    const QByteArray folder = value.startsWith('/') ? QByteArray() : path.left(path.lastIndexOf('/') + 1);
    QStringList names = QString::fromUtf8(folder + value.chopped(1)).split('/', Qt::SkipEmptyParts);
    names.removeAll(".");
    return '/' + names.join('/');
}

} // namespace

QByteArray pathWithoutLinks(const H5::H5File& file, const QByteArray& path)
{
    constexpr int maxLinks = 16;
    QByteArray done;
    QByteArrayList rest = path.split('/');
    for (int links = 0; !rest.isEmpty();) {
        const QByteArray name = rest.takeFirst();
        if (!isHdf5LinkName(name))
            continue;
        done += '/' + name;
        H5L_info_t link{};
        if (links == maxLinks || H5Lexists(file.getId(), done.constData(), H5P_DEFAULT) <= 0 ||
            H5Lget_info(file.getId(), done.constData(), &link, H5P_DEFAULT) < 0 || link.type != H5L_TYPE_SOFT)
            continue;
        bool isExternal = false;
        rest = linkTarget(file, std::exchange(done, {}), isExternal).toUtf8().split('/') + rest;
        ++links;
    }
    return done;
}

bool isHdf5LinkName(const QByteArray& name)
{
    return !name.isEmpty() && name != "." && !name.contains('/');
}

QString fatalHdf5Damage()
{
    return Tr::tr(
        "It is damaged in a way that crashes or stalls the HDF5 library. Write or copy the file again.");
}

Hdf5File::Hdf5File(const BytesPtr& bytes, QByteArrayList fatal) : m_bytes(bytes), m_fatal(std::move(fatal))
{
    withHdf5([&] { m_file = openHdf5(bytes); });
}

Hdf5File::~Hdf5File()
{
    withHdf5([&] {
        m_recent.clear();
        m_file.reset();
    });
}

QByteArrayList Hdf5File::namesIn(const QByteArray& group)
{
    using Keyed = std::vector<std::pair<QString, QByteArray>>;
    Keyed keyed;
    const auto collect = [](hid_t, const char* name, const H5L_info_t*, void* all) -> herr_t {
        static_cast<Keyed*>(all)->emplace_back(naturalSortKey(QString::fromUtf8(name)), name);
        return 0;
    };
    withHdf5([&] {
        checkedHdf5(H5Literate_by_name(m_file->getId(), group.constData(), H5_INDEX_NAME, H5_ITER_NATIVE,
                                       nullptr, collect, &keyed, H5P_DEFAULT));
    });
    std::ranges::sort(keyed);
    QByteArrayList names;
    for (const auto& [key, name] : keyed)
        names << name;
    return names;
}

Entries Hdf5File::childrenOf(const QByteArray& group, const Ancestors& ancestors)
{
    Entries children;
    for (const QByteArray& name : namesIn(group)) {
        const QByteArray path = (group == "/" ? group : group + '/') + name;
        children.push_back(sharedEntry(isHdf5LinkName(name)
                                           ? entryAt(path, ancestors)
                                           : Entry{.name = QString::fromUtf8(name),
                                                   .key = QString::fromUtf8(path.mid(1)) + '?',
                                                   .unreadable = Tr::tr("Its name is damaged.")}));
    }
    return children;
}

Entry Hdf5File::entryAt(const QByteArray& path, const Ancestors& ancestors)
{
    Entry entry{.name = QString::fromUtf8(path).section('/', -1), .key = QString::fromUtf8(path.mid(1))};
    try {
        withHdf5([&] { describeObject(path, ancestors, entry); });
    } catch (const Error& error) {
        entry.unreadable = error.message();
    }
    return entry;
}

void Hdf5File::describeObject(const QByteArray& path, Ancestors ancestors, Entry& entry)
{
    if (m_fatal.contains(path))
        throw Error(fatalHdf5Damage());
    bool isExternal = false;
    const QString target = path == "/" ? QString() : linkTarget(*m_file, path, isExternal);
    if (isExternal)
        fail(Tr::tr("It is a link to %1, and links to other files are not followed."), target);
    Hdf5ObjectInfo info{};
    if (const herr_t status =
            H5Oget_info_by_name2(m_file->getId(), path.constData(), &info, H5O_INFO_BASIC, H5P_DEFAULT);
        status < 0 && !target.isEmpty())
        fail(Tr::tr("It is a link to %1, which leads to nothing in this file."), target);
    else
        checkedHdf5(status);

    if (info.type == H5O_TYPE_DATASET) {
        describeDataset(shared_from_this(), path, m_file->openDataSet(path.constData()), entry);
        if (!target.isEmpty()) {
            auto storage = fieldOf<Attributes>(entry.attributes, storageAttribute);
            storage.push_back({linkTargetAttribute, QString::fromUtf8(pathWithoutLinks(*m_file, path))});
            putAttribute(entry.attributes, {storageAttribute, storage});
        }
        return;
    }
    if (info.type != H5O_TYPE_GROUP) {
        entry.kind = "datatype";
        return;
    }
    // A group is expanded in one place only, which ends cycles and keeps the tree as small as the file.
    const QString home = target.isEmpty() && info.rc > 1 ? QString::fromUtf8(homeOfGroup(info.addr)) : target;
    if (home.isEmpty() || (target.isEmpty() && home == QString::fromUtf8(path))) {
        if (std::ranges::count(ancestors, info.addr) > 0)
            fail(Tr::tr("The group is damaged: it holds itself."));
        ancestors.push_back(info.addr);
        describeGroup(path, ancestors, entry);
    } else {
        entry.kind = "link";
        entry.attributes = {{linkTargetAttribute, home}};
    }
}

void Hdf5File::describeGroup(const QByteArray& path, const Ancestors& ancestors, Entry& entry)
{
    if (path.count('/') > maxGroupDepth)
        fail(Tr::tr("It lies deeper than the limit of %1 groups. Move it up, as with h5py's move()."),
             maxGroupDepth);
    entry.attributes = attributesOfObject(m_file->openGroup(path.constData()));
    entry.children = [file = shared_from_this(), path, ancestors] {
        return file->childrenOf(path, ancestors);
    };
}

QByteArray Hdf5File::homeOfGroup(haddr_t address)
{
    const auto note = [](hid_t, const char* name, const Hdf5ObjectInfo* info, void* homes) -> herr_t {
        if (info->type == H5O_TYPE_GROUP && info->rc > 1)
            static_cast<decltype(m_groupHomes)*>(homes)->emplace(
                info->addr, qstrcmp(name, ".") == 0 ? "/" : '/' + QByteArray(name));
        return 0;
    };
    if (m_groupHomes.empty())
        checkedHdf5(
            H5Ovisit2(m_file->getId(), H5_INDEX_NAME, H5_ITER_INC, note, &m_groupHomes, H5O_INFO_BASIC));
    return m_groupHomes[address];
}

const Hdf5File::OpenDataset& Hdf5File::dataset(const QByteArray& path, const std::vector<unsigned>& fields)
{
    constexpr std::size_t keptOpen = 2;
    m_bytes->read(0, 1); // Notices a changed file even when the library has all it needs in its caches.
    const auto found = std::ranges::find_if(
        m_recent, [&](const OpenDataset& open) { return open.path == path && open.fields == fields; });
    if (found != m_recent.end()) {
        m_recent.splice(m_recent.begin(), m_recent, found);
        return m_recent.front();
    }
    H5::DSetAccPropList access;
    if (const std::size_t bytes = chunkBytesInRowOrder(m_file->openDataSet(path.constData())))
        access.setChunkCache(H5D_CHUNK_CACHE_NSLOTS_DEFAULT, std::max<std::size_t>(bytes, 1 << 20), 1);
    const H5::DataSet opened = m_file->openDataSet(path.constData(), access);
    m_recent.push_front({path, fields, opened, Hdf5Element(opened.getDataType(), fields)});
    if (m_recent.size() > keptOpen)
        m_recent.pop_back();
    return m_recent.front();
}

} // namespace netloupe
