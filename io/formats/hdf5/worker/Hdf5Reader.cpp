#include "io/formats/hdf5/worker/Hdf5Reader.h"

#include "io/formats/hdf5/Hdf5Marks.h"
#include "io/formats/hdf5/worker/Datasets.h"
#include "io/formats/hdf5/worker/Inventory.h"
#include "model/document/Keys.h"

namespace netloupe {
namespace {

constexpr int maxGroupDepth = 256;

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

Hdf5Reader::Hdf5Reader(const BytesPtr& bytes) : m_bytes(bytes)
{
    withHdf5([&] { m_file = openHdf5(bytes); });
}

QByteArrayList Hdf5Reader::namesIn(const QByteArray& group)
{
    workOn(group);
    std::vector<std::pair<QString, QByteArray>> keyed;
    withHdf5([&] {
        for (const auto& [name, link] : linksOfGroup(*m_file, group))
            keyed.emplace_back(naturalSortKey(QString::fromUtf8(name)), name);
    });
    std::ranges::sort(keyed);
    QByteArrayList names;
    for (const auto& [key, name] : keyed)
        names << name;
    return names;
}

Hdf5Object Hdf5Reader::describe(const QByteArray& path, const Hdf5Ancestors& ancestors,
                                const QByteArrayList& fatal)
{
    workOn(path);
    Hdf5Object object;
    try {
        withHdf5([&] { describeObject(path, ancestors, fatal, object); });
    } catch (const std::exception& exception) { // A damaged size may be past any memory.
        object.unreadable = messageOf(exception);
    }
    return object;
}

void Hdf5Reader::describeObject(const QByteArray& path, const Hdf5Ancestors& ancestors,
                                const QByteArrayList& fatal, Hdf5Object& object)
{
    if (fatal.contains(path))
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
        describeDataset(m_file->openDataSet(path.constData()), m_bytes->size(), object);
        auto storage = fieldOf<Attributes>(object.attributes, storageAttribute);
        if (!target.isEmpty())
            storage.push_back({linkTargetAttribute, QString::fromUtf8(pathWithoutLinks(*m_file, path))});
        if (info.rc > 1)
            storage.push_back({sharedDatasetAttribute, std::int64_t(info.addr)});
        if (!target.isEmpty() || info.rc > 1)
            putAttribute(object.attributes, {storageAttribute, storage});
        return;
    }
    if (info.type != H5O_TYPE_GROUP) {
        object.kind = "datatype";
        return;
    }
    // A group is expanded in one place only, which ends cycles and keeps the tree as small as the file.
    const QString home =
        target.isEmpty() && info.rc > 1 ? QString::fromUtf8(homeOfGroup(info.addr, fatal)) : target;
    if (home.isEmpty() || (target.isEmpty() && home == QString::fromUtf8(path))) {
        if (std::ranges::count(ancestors, info.addr) > 0)
            fail(Tr::tr("The group is damaged: it holds itself."));
        if (path.count('/') > maxGroupDepth)
            fail(Tr::tr("It lies deeper than the limit of %1 groups. Move it up, as with h5py's move()."),
                 maxGroupDepth);
        workOn(path);
        object.attributes = attributesOfObject(m_file->openGroup(path.constData()));
        object.groupAddress = info.addr;
    } else {
        object.kind = "link";
        object.attributes = {{linkTargetAttribute, home}};
    }
}

QByteArray Hdf5Reader::homeOfGroup(haddr_t address, const QByteArrayList& fatal)
{
    if (m_groupHomes.empty()) {
        m_groupHomes[infoOfObject(m_file->openGroup("/").getId()).addr] = "/";
        forEachHdf5Link(*m_file, fatal,
                        [&](const QByteArray& path, H5L_type_t, const Hdf5ObjectInfo& object) {
                            if (object.type == H5O_TYPE_GROUP && object.rc > 1)
                                m_groupHomes.emplace(object.addr, path);
                        });
    }
    return m_groupHomes[address];
}

const Hdf5Reader::OpenDataset& Hdf5Reader::dataset(const QByteArray& path,
                                                   const std::vector<unsigned>& fields)
{
    constexpr std::size_t keptOpen = 2;
    workOn(path);
    const auto found = std::ranges::find_if(
        m_recent, [&](const OpenDataset& open) { return open.path == path && open.fields == fields; });
    if (found != m_recent.end()) {
        m_recent.splice(m_recent.begin(), m_recent, found);
        return m_recent.front();
    }
    H5::DSetAccPropList access;
    // Keeping more of such chunks only pushes the values out of the processor's cache.
    if (const std::size_t bytes = chunkBytesInRowOrder(m_file->openDataSet(path.constData()));
        bytes > 0 && bytes <= 16 << 20)
        access.setChunkCache(H5D_CHUNK_CACHE_NSLOTS_DEFAULT, std::max<std::size_t>(bytes, 1 << 20), 1);
    const H5::DataSet opened = m_file->openDataSet(path.constData(), access);
    m_recent.push_front({path, fields, opened, Hdf5Element(opened.getDataType(), fields), ChunkWork(opened)});
    if (m_recent.size() > keptOpen)
        m_recent.pop_back();
    return m_recent.front();
}

} // namespace netloupe
