#include "io/formats/hdf5/Inventory.h"

#include "model/core/Error.h"

namespace netloupe {
namespace {

/// Runs `action`, and tells whether the library could do it.
bool isDoneByHdf5(const std::function<void()>& action)
{
    try {
        withHdf5(action);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

QByteArrayList attributeNamesInOrder(hid_t object)
{
    using Ordered = std::vector<std::pair<std::int64_t, QByteArray>>;
    const auto collect = [](hid_t, const char* name, const H5A_info_t* info, void* all) -> herr_t {
        static_cast<Ordered*>(all)->emplace_back(info->corder_valid ? info->corder : 0, name);
        return 0;
    };
    Ordered ordered;
    checkedHdf5(H5Aiterate2(object, H5_INDEX_NAME, H5_ITER_NATIVE, nullptr, collect, &ordered));
    std::ranges::stable_sort(ordered, {}, &Ordered::value_type::first);
    QByteArrayList names;
    for (const auto& [order, name] : ordered)
        names << name;
    return names;
}

Hdf5Inventory::Hdf5Inventory(const H5::H5File& file, const QByteArrayList& fatal)
{
    addObject(file, "/");
    for (std::size_t next = 0; next < objects.size(); ++next) {
        const QByteArray path = objects[next].path;
        if (objects[next].type == H5O_TYPE_GROUP && !isDoneByHdf5([&] { addLinksOf(file, path, fatal); }))
            unreadable << QString::fromUtf8(path);
    }
}

void Hdf5Inventory::addLinksOf(const H5::H5File& file, const QByteArray& group, const QByteArrayList& fatal)
{
    using Found = std::vector<std::pair<QByteArray, H5L_info_t>>;
    const auto collect = [](hid_t, const char* name, const H5L_info_t* info, void* all) -> herr_t {
        static_cast<Found*>(all)->emplace_back(name, *info);
        return 0;
    };
    Found found;
    checkedHdf5(H5Literate_by_name(file.getId(), group.constData(), H5_INDEX_NAME, H5_ITER_NATIVE, nullptr,
                                   collect, &found, H5P_DEFAULT));
    std::ranges::stable_sort(
        found, {}, [](const auto& each) { return each.second.corder_valid ? each.second.corder : 0; });
    for (const auto& [name, info] : found) {
        Link link{(group == "/" ? group : group + '/') + name, info.type, info.cset};
        link.value.resize(info.type == H5L_TYPE_HARD ? 0 : qsizetype(info.u.val_size));
        const auto follow = [&] {
            if (link.type == H5L_TYPE_HARD)
                link.object = addObject(file, link.path);
            else
                checkedHdf5(H5Lget_val(file.getId(), link.path.constData(), link.value.data(),
                                       link.value.size(), H5P_DEFAULT));
        };
        if (isHdf5LinkName(name) && !fatal.contains(link.path) && isDoneByHdf5(follow))
            links.push_back(std::move(link));
        else
            unreadable << QString::fromUtf8(link.path);
    }
}

std::size_t Hdf5Inventory::addObject(const H5::H5File& file, const QByteArray& path)
{
    const Hdf5Id object(H5Oopen(file.getId(), path.constData(), H5P_DEFAULT));
    Hdf5ObjectInfo info{};
    checkedHdf5(H5Oget_info2(object, &info, H5O_INFO_BASIC));
    const auto [known, isNew] = objectAt.try_emplace(info.addr, objects.size());
    if (!isNew)
        return known->second;
    objects.push_back({path, info.type, info.addr});
    if (!isDoneByHdf5([&] { objects.back().attributes = attributeNamesInOrder(object); }))
        unreadable << formatted(Tr::tr("the attributes of %1"), QString::fromUtf8(path));
    return known->second;
}

} // namespace netloupe
