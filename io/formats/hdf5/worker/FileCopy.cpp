#include "io/formats/hdf5/worker/FileCopy.h"

#include "io/core/OutputFile.h"
#include "io/formats/hdf5/worker/Inventory.h"
#include "model/core/Error.h"

#include <QScopeGuard>

#include <cstring>

namespace netloupe {
namespace {

bool holdsHdf5References(hid_t type)
{
    return H5Tdetect_class(type, H5T_REFERENCE) > 0;
}

bool holdsOwnValues(hid_t dataset)
{
    const Hdf5Id creation(H5Dget_create_plist(dataset));
    return H5Pget_external_count(creation) == 0 && H5Pget_layout(creation) != H5D_VIRTUAL;
}

/// With a type of variable length, the library's own copy points the fill value into the old file, and does
/// not find a named type again.
bool isMadeByHand(hid_t dataset)
{
    const Hdf5Id type(H5Dget_type(dataset));
    if (!hasVariableLength(type))
        return false;
    H5D_fill_value_t fill{};
    checkedHdf5(H5Pfill_value_defined(Hdf5Id(H5Dget_create_plist(dataset)), &fill));
    return fill == H5D_FILL_VALUE_USER_DEFINED || H5Tcommitted(type) > 0;
}

bool hasNewerHeader(hid_t object)
{
    Hdf5ObjectInfo info{};
    checkedHdf5(H5Oget_info2(object, &info, H5O_INFO_HDR));
    return info.hdr.version > 1;
}

/// What a file's root group is made with is among the properties of the file.
H5::FileCreatPropList fileCreationLike(const H5::H5File& file)
{
    const H5::FileCreatPropList creation = file.getCreatePlist();
    const Hdf5Id root(H5Gget_create_plist(file.openGroup("/").getId()));
    unsigned order = 0;
    checkedHdf5(H5Pget_link_creation_order(root, &order));
    checkedHdf5(H5Pset_link_creation_order(creation.getId(), order));
    checkedHdf5(H5Pget_attr_creation_order(root, &order));
    checkedHdf5(H5Pset_attr_creation_order(creation.getId(), order));
    checkedHdf5(H5Pset_obj_track_times(creation.getId(), false));
    return creation;
}

class Hdf5Copier {
public:
    Hdf5Copier(hid_t from, hid_t to, const Hdf5Inventory& inventory)
        : m_from(from), m_to(to), m_inventory(inventory)
    {
    }

    /// Named types are copied first, under a name of passage, so that datasets can refer to them.
    void addNamedType(std::size_t index) const
    {
        const Hdf5Id options(H5Pcreate(H5P_OBJECT_COPY));
        checkedHdf5(H5Pset_copy_object(options, H5O_COPY_WITHOUT_ATTR_FLAG));
        checkedHdf5(H5Ocopy(m_from, m_inventory.objects[index].path.constData(), m_to,
                            passingName(index).constData(), options, H5P_DEFAULT));
    }

    void dropPassingName(std::size_t index) const
    {
        checkedHdf5(H5Ldelete(m_to, passingName(index).constData(), H5P_DEFAULT));
    }

    void addLink(const Hdf5Inventory::Link& link) const
    {
        const Hdf5Id naming(H5Pcreate(H5P_LINK_CREATE));
        checkedHdf5(H5Pset_char_encoding(naming, link.encoding));
        const char* path = link.path.constData();
        const Hdf5Inventory::Object& object = m_inventory.objects[link.object];
        if (link.type == H5L_TYPE_SOFT)
            checkedHdf5(H5Lcreate_soft(link.value.constData(), m_to, path, naming, H5P_DEFAULT));
        else if (link.type != H5L_TYPE_HARD)
            checkedHdf5(H5Lcreate_ud(m_to, path, link.type, link.value.constData(), link.value.size(), naming,
                                     H5P_DEFAULT));
        else if (object.type == H5O_TYPE_NAMED_DATATYPE || object.path != link.path)
            checkedHdf5(
                H5Lcreate_hard(m_to, newPathOf(link.object).constData(), m_to, path, naming, H5P_DEFAULT));
        else if (object.type == H5O_TYPE_GROUP)
            addGroup(path, naming);
        else
            addDataset(path, naming);
    }

    /// What may refer to other objects, once all of them are there.
    void complete(const Hdf5Inventory::Object& object) const
    {
        const Hdf5Id old(H5Oopen(m_from, object.path.constData(), H5P_DEFAULT));
        const Hdf5Id copy(H5Oopen(m_to, object.path.constData(), H5P_DEFAULT));
        useFormatOf(old);
        for (const QByteArray& name : object.attributes)
            within(QString::fromUtf8(name),
                   [&] { withHdf5([&] { copyAttribute(old, copy, name.constData()); }); });
        if (object.type == H5O_TYPE_DATASET)
            completeValues(old, copy);
        if (const ssize_t size = object.type == H5O_TYPE_GROUP ? H5Oget_comment(old, nullptr, 0) : 0;
            size > 0) {
            QByteArray comment(size + 1, 0);
            checkedHdf5(H5Oget_comment(old, comment.data(), comment.size()));
            checkedHdf5(H5Oset_comment(copy, comment.constData()));
        }
    }

    /// In its stored type, whether or not we can read that.
    void copyAttribute(hid_t from, hid_t to, const char* name) const
    {
        noteLife();
        const Hdf5Id old(H5Aopen(from, name, H5P_DEFAULT));
        const Hdf5Id type(H5Aget_type(old));
        const Hdf5Id space(H5Aget_space(old));
        const QByteArray named = H5Tcommitted(type) > 0 ? newPathOfObject(type) : QByteArray();
        const Hdf5Id stored(named.isEmpty() ? H5Tcopy(type) : H5Topen2(m_to, named.constData(), H5P_DEFAULT));
        const Hdf5Id copy(H5Acreate2(to, name, stored, space, Hdf5Id(H5Aget_create_plist(old)), H5P_DEFAULT));
        transfer(
            type, space, [&](void* values) { return H5Aread(old, type, values); },
            [&](const void* values) { return H5Awrite(copy, type, values); });
    }

private:
    static QByteArray passingName(std::size_t index)
    {
        return "/\x01type " + QByteArray::number(qint64(index));
    }

    QByteArray newPathOf(std::size_t index) const
    {
        const Hdf5Inventory::Object& object = m_inventory.objects[index];
        return object.type == H5O_TYPE_NAMED_DATATYPE ? passingName(index) : object.path;
    }

    /// Where the copy of an object is; empty if it has none.
    QByteArray newPathOfObject(hid_t object) const
    {
        const auto found = m_inventory.objectAt.find(infoOfObject(object).addr);
        return found == m_inventory.objectAt.end() ? QByteArray() : newPathOf(found->second);
    }

    /// Readers that know only the first version of the format go on reading a file that is in it.
    void useFormatOf(hid_t object) const
    {
        checkedHdf5(H5Fset_libver_bounds(m_to, hasNewerHeader(object) ? H5F_LIBVER_V18 : H5F_LIBVER_EARLIEST,
                                         H5F_LIBVER_LATEST));
    }

    void addGroup(const char* path, hid_t naming) const
    {
        const Hdf5Id old(H5Gopen2(m_from, path, H5P_DEFAULT));
        const Hdf5Id before(H5Gget_create_plist(old));
        // The old list also tells where the old file keeps the links, so only its choices are taken.
        const Hdf5Id creation(H5Pcreate(H5P_GROUP_CREATE));
        unsigned order = 0;
        checkedHdf5(H5Pget_link_creation_order(before, &order));
        checkedHdf5(H5Pset_link_creation_order(creation, order));
        checkedHdf5(H5Pget_attr_creation_order(before, &order));
        checkedHdf5(H5Pset_attr_creation_order(creation, order));
        checkedHdf5(H5Pset_obj_track_times(creation, false));
        useFormatOf(old);
        const Hdf5Id made(H5Gcreate2(m_to, path, naming, creation, H5P_DEFAULT));
    }

    void addDataset(const char* path, hid_t naming) const
    {
        const Hdf5Id options(H5Pcreate(H5P_OBJECT_COPY));
        const Hdf5Id old(H5Dopen2(m_from, path, H5P_DEFAULT));
        const Hdf5Id type(H5Dget_type(old));
        const QByteArray named = H5Tcommitted(type) > 0 ? newPathOfObject(type) : QByteArray();
        if (isMadeByHand(old)) {
            useFormatOf(old);
            const Hdf5Id made(H5Dcreate2(
                m_to, path,
                Hdf5Id(named.isEmpty() ? H5Tcopy(type) : H5Topen2(m_to, named.constData(), H5P_DEFAULT)),
                Hdf5Id(H5Dget_space(old)), naming, Hdf5Id(H5Dget_create_plist(old)), H5P_DEFAULT));
            return;
        }
        ChunkWork(H5::DataSet(old)).expect({});
        if (!named.isEmpty())
            checkedHdf5(H5Padd_merge_committed_dtype_path(options, named.constData()));
        checkedHdf5(
            H5Pset_copy_object(options, H5O_COPY_WITHOUT_ATTR_FLAG |
                                            (named.isEmpty() ? 0 : H5O_COPY_MERGE_COMMITTED_DTYPE_FLAG)));
        checkedHdf5(H5Ocopy(m_from, path, m_to, path, options, naming));
    }

    void completeValues(hid_t old, hid_t copy) const
    {
        const Hdf5Id type(H5Dget_type(old));
        if (!(holdsHdf5References(type) || isMadeByHand(old)) || !holdsOwnValues(old) ||
            H5Dget_storage_size(old) == 0)
            return;
        transfer(
            type, Hdf5Id(H5Dget_space(old)),
            [&](void* values) { return H5Dread(old, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, values); },
            [&](const void* values) { return H5Dwrite(copy, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, values); });
    }

    void transfer(hid_t type, hid_t space, const std::function<herr_t(void*)>& read,
                  const std::function<herr_t(const void*)>& write) const
    {
        constexpr std::int64_t maxBytes = std::int64_t(1) << 31;
        const std::int64_t count = checkedHdf5(H5Sget_simple_extent_npoints(space));
        const auto size = std::int64_t(H5Tget_size(type));
        if (count == 0 || size == 0)
            return;
        if (count > maxBytes / size)
            fail(
                Tr::tr("Its values are copied through memory, which has a limit of %1. Remove or divide it."),
                bytesText(maxBytes));
        expectWork(double(count * size) + 100.0 * double(count));
        std::vector<std::byte> values(count * size);
        checkedHdf5(read(values.data()));
        const auto reclaim = qScopeGuard([&] { H5Dvlen_reclaim(type, space, H5P_DEFAULT, values.data()); });
        translateAll(type, values.data(), count);
        checkedHdf5(write(values.data()));
    }

    void translateAll(hid_t type, std::byte* values, std::size_t count) const
    {
        const std::size_t size = H5Tget_size(type);
        for (std::size_t i = 0, end = holdsHdf5References(type) ? count : 0; i < end; ++i)
            translate(type, values + i * size);
    }

    void translate(hid_t type, std::byte* value) const
    {
        const H5T_class_t kind = H5Tget_class(type);
        if (kind == H5T_REFERENCE)
            return translateReference(type, value);
        if (kind == H5T_COMPOUND) {
            for (int member = 0; member < H5Tget_nmembers(type); ++member)
                translateAll(Hdf5Id(H5Tget_member_type(type, member)),
                             value + H5Tget_member_offset(type, member), 1);
            return;
        }
        const Hdf5Id item(H5Tget_super(type));
        if (kind == H5T_ARRAY)
            return translateAll(item, value, H5Tget_size(type) / H5Tget_size(item));
        hvl_t list{};
        std::memcpy(&list, value, sizeof list);
        translateAll(item, static_cast<std::byte*>(list.p), list.len);
    }

    /// One whose object is gone becomes null.
    void translateReference(hid_t type, std::byte* value) const
    {
        const bool isRegion = H5Tequal(type, H5T_STD_REF_DSETREG) > 0;
        if (!isRegion && H5Tequal(type, H5T_STD_REF_OBJ) <= 0)
            fail(Tr::tr("Its kind of reference cannot be copied. Remove it."));
        const std::size_t size = isRegion ? sizeof(hdset_reg_ref_t) : sizeof(hobj_ref_t);
        std::array<haddr_t, 2> old{};
        std::array<haddr_t, 2> translated{};
        std::memcpy(old.data(), value, size);
        if (const auto found = m_inventory.objectAt.find(old[0]);
            !isRegion && found != m_inventory.objectAt.end()) {
            checkedHdf5(
                H5Rcreate(translated.data(), m_to, newPathOf(found->second).constData(), H5R_OBJECT, -1));
        } else if (const hid_t opened =
                       isRegion && old[0] != 0
                           ? H5Rdereference2(m_from, H5P_DEFAULT, H5R_DATASET_REGION, old.data())
                           : -1;
                   opened >= 0) {
            if (const QByteArray path = newPathOfObject(Hdf5Id(opened)); !path.isEmpty())
                checkedHdf5(H5Rcreate(translated.data(), m_to, path.constData(), H5R_DATASET_REGION,
                                      Hdf5Id(H5Rget_region(m_from, H5R_DATASET_REGION, old.data()))));
        }
        std::memcpy(value, translated.data(), size);
    }

    hid_t m_from;
    hid_t m_to;
    const Hdf5Inventory& m_inventory;
};

} // namespace

QStringList copyStoredAttributes(const H5::H5File& from, const H5::H5File& to, const QByteArray& path,
                                 const QStringList& wanted)
{
    QStringList done;
    const Hdf5Inventory nothingElse;
    const Hdf5Copier copier(from.getId(), to.getId(), nothingElse);
    for (const QString& name : wanted) {
        const QByteArray stored = name.toUtf8();
        if (H5Aexists_by_name(from.getId(), path.constData(), stored.constData(), H5P_DEFAULT) <= 0)
            continue;
        const Hdf5Id old(H5Oopen(from.getId(), path.constData(), H5P_DEFAULT));
        const Hdf5Id copy(H5Oopen(to.getId(), path.constData(), H5P_DEFAULT));
        if (!isIntactAttribute(old, stored) ||
            holdsHdf5References(Hdf5Id(H5Aget_type(Hdf5Id(H5Aopen(old, stored.constData(), H5P_DEFAULT))))))
            continue;
        if (H5Aexists(copy, stored.constData()) <= 0)
            copier.copyAttribute(old, copy, stored.constData());
        done << name;
    }
    return done;
}

void copyHdf5File(const Hdf5Output& from, const BytesPtr& userBlock, const QByteArrayList& fatal,
                  const CreationOrder& order, QFile& to, const Progress& progress)
{
    std::optional<Hdf5Inventory> inventory;
    std::optional<Hdf5Output> output;
    std::optional<Hdf5Copier> copier;
    std::int64_t userBytes = 0;
    std::int64_t expectedBytes = 0;
    from.step([&] {
        inventory.emplace(from.file(), fatal, order);
        const H5::FileCreatPropList creation = fileCreationLike(from.file());
        userBytes = std::int64_t(creation.getUserblock());
        expectedBytes = std::int64_t(from.file().getFileSize());
        output.emplace(to, creation, !hasNewerHeader(from.file().openGroup("/").getId()));
        copier.emplace(from.file().getId(), output->file().getId(), *inventory);
    });
    output->reportWrites(progress, expectedBytes);
    const auto step = [&](const QByteArray& path, const std::function<void()>& action) {
        workOn(path);
        within(QString::fromUtf8(path), [&] { output->step(action); });
    };
    const auto forEachNamedType = [&](void (Hdf5Copier::*action)(std::size_t) const) {
        for (std::size_t index = 0; index < inventory->objects.size(); ++index) {
            if (inventory->objects[index].type == H5O_TYPE_NAMED_DATATYPE)
                step(inventory->objects[index].path, [&] { (*copier.*action)(index); });
        }
    };
    forEachNamedType(&Hdf5Copier::addNamedType);
    for (const Hdf5Inventory::Link& link : inventory->links)
        step(link.path, [&] { copier->addLink(link); });
    for (const Hdf5Inventory::Object& object : inventory->objects)
        step(object.path, [&] { copier->complete(object); });
    forEachNamedType(&Hdf5Copier::dropPassingName);
    workOn("/");
    output->close();
    checkWritten(to.write(userBlock->read(0, userBytes)) == userBytes, to);
}

} // namespace netloupe
