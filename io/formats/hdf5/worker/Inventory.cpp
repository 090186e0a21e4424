#include "io/formats/hdf5/worker/Inventory.h"

#include "io/formats/hdf5/Hdf5Calls.h"

#include <set>

namespace netloupe {
bool hasVariableLength(hid_t type)
{
    const H5T_class_t kind = H5Tget_class(type);
    for (int member = 0; kind == H5T_COMPOUND && member < H5Tget_nmembers(type); ++member) {
        if (hasVariableLength(Hdf5Id(H5Tget_member_type(type, member))))
            return true;
    }
    return kind == H5T_VLEN || (kind == H5T_STRING && H5Tis_variable_str(type) > 0) ||
           (kind == H5T_ARRAY && hasVariableLength(Hdf5Id(H5Tget_super(type))));
}

bool isIntactAttribute(hid_t object, const QByteArray& name)
{
    noteLife();
    return isDoneByHdf5([&] {
        const Hdf5Id attribute(H5Aopen(object, name.constData(), H5P_DEFAULT));
        const Hdf5Id type(H5Aget_type(attribute));
        if (!hasVariableLength(type))
            return;
        const Hdf5Id space(H5Aget_space(attribute));
        const std::size_t count = checkedHdf5(H5Sget_simple_extent_npoints(space));
        checkedHdf5(count <= H5Aget_storage_size(attribute) ? 0 : -1);
        std::vector<std::byte> values(count * H5Tget_size(type));
        if (values.empty())
            return;
        checkedHdf5(H5Aread(attribute, type, values.data()));
        H5Dvlen_reclaim(type, space, H5P_DEFAULT, values.data());
    });
}

void forEachHdf5Link(const H5::H5File& file, const QByteArrayList& fatal,
                     const std::function<void(const QByteArray&, H5L_type_t, const Hdf5ObjectInfo&)>& visit)
{
    std::set<haddr_t> seen{infoOfObject(file.openGroup("/").getId()).addr};
    std::vector<std::pair<QByteArray, H5L_type_t>> waiting;
    const auto expand = [&](const QByteArray& group) {
        Hdf5Links links;
        isDoneByHdf5([&] { links = linksOfGroup(file, group); });
        std::ranges::sort(links, std::greater(), &Hdf5Links::value_type::first);
        for (const auto& [name, link] : links) {
            if (isHdf5LinkName(name))
                waiting.emplace_back(hdf5PathIn(group, name), link.type);
        }
    };
    for (expand("/"); !waiting.empty();) {
        const auto [path, type] = waiting.back();
        waiting.pop_back();
        workOn(path);
        Hdf5ObjectInfo object{};
        if (fatal.contains(path) ||
            (type == H5L_TYPE_HARD &&
             H5Oget_info_by_name2(file.getId(), path.constData(), &object, H5O_INFO_BASIC, H5P_DEFAULT) < 0))
            continue;
        visit(path, type, object);
        if (type == H5L_TYPE_HARD && object.type == H5O_TYPE_GROUP && seen.insert(object.addr).second)
            expand(path);
    }
}

Hdf5Inventory::Hdf5Inventory(const H5::H5File& file, const QByteArrayList& fatal, const CreationOrder& order)
{
    addObject(file, "/", order);
    for (std::size_t next = 0; next < objects.size(); ++next) {
        const Object object = objects[next];
        if (object.type == H5O_TYPE_GROUP && !isDoneByHdf5([&] { addLinksOf(file, object, fatal, order); }))
            unreadable.emplace_back(QString::fromUtf8(object.path), QString::fromUtf8(object.path));
    }
}

void Hdf5Inventory::addLinksOf(const H5::H5File& file, const Object& group, const QByteArrayList& fatal,
                               const CreationOrder& order)
{
    workOn(group.path);
    for (const auto& [name, info] : order.linksOf(file, group.path, group.address)) {
        Link link{hdf5PathIn(group.path, name), info.type, info.cset};
        link.value.resize(info.type == H5L_TYPE_HARD ? 0 : qsizetype(info.u.val_size));
        const auto follow = [&] {
            if (link.type == H5L_TYPE_HARD)
                link.object = addObject(file, link.path, order);
            else
                checkedHdf5(H5Lget_val(file.getId(), link.path.constData(), link.value.data(),
                                       link.value.size(), H5P_DEFAULT));
        };
        if (isHdf5LinkName(name) && !fatal.contains(link.path) && isDoneByHdf5(follow))
            links.push_back(std::move(link));
        else
            unreadable.emplace_back(QString::fromUtf8(link.path), QString::fromUtf8(link.path));
    }
}

std::size_t Hdf5Inventory::addObject(const H5::H5File& file, const QByteArray& path,
                                     const CreationOrder& order)
{
    workOn(path);
    const Hdf5Id object(H5Oopen(file.getId(), path.constData(), H5P_DEFAULT));
    const Hdf5ObjectInfo info = infoOfObject(object);
    const auto [known, isNew] = objectAt.try_emplace(info.addr, objects.size());
    if (!isNew)
        return known->second;
    objects.push_back({path, info.type, info.addr});
    QByteArrayList& names = objects.back().attributes;
    if (!isDoneByHdf5([&] { names = order.attributesOf(object); }) ||
        names.removeIf([&](const QByteArray& name) { return !isIntactAttribute(object, name); }) > 0)
        unreadable.emplace_back(QString::fromUtf8(path),
                                formatted(Tr::tr("the attributes of %1"), QString::fromUtf8(path)));
    return known->second;
}

} // namespace netloupe
