#include "io/formats/hdf5/worker/CreationOrder.h"

#include <limits>

namespace netloupe {
namespace {

/// `all` are pairs of a name and the library's facts.
template <class Named>
void sortByCreation(Named& all, const QHash<QByteArray, std::int64_t>& places)
{
    std::ranges::stable_sort(all, {}, [&](const auto& each) {
        return std::pair(places.value(each.first, std::numeric_limits<std::int64_t>::max()),
                         each.second.corder_valid ? std::int64_t(each.second.corder) : 0);
    });
}

} // namespace

Hdf5Links linksOfGroup(const H5::H5File& file, const QByteArray& group)
{
    const auto collect = [](hid_t, const char* name, const H5L_info_t* info, void* all) -> herr_t {
        static_cast<Hdf5Links*>(all)->emplace_back(name, *info);
        return 0;
    };
    Hdf5Links links;
    checkedHdf5(H5Literate_by_name(file.getId(), group.constData(), H5_INDEX_NAME, H5_ITER_NATIVE, nullptr,
                                   collect, &links, H5P_DEFAULT));
    // For sorting them.
    expectWork(200.0 * double(links.size()));
    return links;
}

void CreationOrder::keepLink(const H5::H5File& file, const QByteArray& path,
                             std::optional<QByteArray> newName)
{
    H5L_info_t link{};
    checkedHdf5(H5Lget_info(file.getId(), path.constData(), &link, H5P_DEFAULT));
    if (!link.corder_valid)
        return;
    const QByteArray group = path.left(path.lastIndexOf('/') + 1);
    const QByteArray name = path.mid(group.size());
    const haddr_t address = infoOfObject(file.openGroup(group.constData()).getId()).addr;
    if (!m_links[address].contains(name)) {
        for (const auto& each : linksOf(file, group, address))
            m_links[address][each.first] = m_nextPlace++;
    }
    const std::int64_t place = m_links[address].take(name);
    m_links[address][std::move(newName).value_or(name)] = place;
}

void CreationOrder::keepAttribute(hid_t object, const QByteArray& name)
{
    H5A_info_t attribute{};
    checkedHdf5(H5Aget_info_by_name(object, ".", name.constData(), &attribute, H5P_DEFAULT));
    if (!attribute.corder_valid)
        return;
    const haddr_t address = infoOfObject(object).addr;
    for (const QByteArray& each : attributesOf(object))
        m_attributes[address][each] = m_nextPlace++;
}

void CreationOrder::forgetAttributes(hid_t object)
{
    m_attributes.remove(infoOfObject(object).addr);
}

Hdf5Links CreationOrder::linksOf(const H5::H5File& file, const QByteArray& group, haddr_t address) const
{
    Hdf5Links links = linksOfGroup(file, group);
    sortByCreation(links, m_links.value(address));
    return links;
}

QByteArrayList CreationOrder::attributesOf(hid_t object) const
{
    using Found = std::vector<std::pair<QByteArray, H5A_info_t>>;
    const auto collect = [](hid_t, const char* name, const H5A_info_t* info, void* all) -> herr_t {
        static_cast<Found*>(all)->emplace_back(name, *info);
        return 0;
    };
    Found found;
    checkedHdf5(H5Aiterate2(object, H5_INDEX_NAME, H5_ITER_NATIVE, nullptr, collect, &found));
    sortByCreation(found, m_attributes.empty() ? Places() : m_attributes.value(infoOfObject(object).addr));
    QByteArrayList names;
    for (const auto& each : found)
        names << each.first;
    return names;
}

} // namespace netloupe
