#pragma once

#include "io/formats/hdf5/worker/Library.h"

#include <QHash>

namespace netloupe {

using Hdf5Links = std::vector<std::pair<QByteArray, H5L_info_t>>;

/// As the file has them. For use inside withHdf5().
Hdf5Links linksOfGroup(const H5::H5File& file, const QByteArray& group);

/// The library changes a link or an attribute by making it anew, which puts it last in the order of creation.
/// This remembers the places that they had, for the copy that is saved. For use inside withHdf5().
class CreationOrder {
public:
    /// Before the link is made anew; or is renamed to `newName`, or taken out of its group if that is empty.
    void keepLink(const H5::H5File& file, const QByteArray& path, std::optional<QByteArray> newName = {});
    void keepAttribute(hid_t object, const QByteArray& name);
    /// Before the object is deleted, since another may get its address.
    void forgetAttributes(hid_t object);

    // In the order of creation, where the file keeps that.
    Hdf5Links linksOf(const H5::H5File& file, const QByteArray& group, haddr_t address) const;
    QByteArrayList attributesOf(hid_t object) const;

private:
    using Places = QHash<QByteArray, std::int64_t>;

    /// By the address of their group or object. What has no place here came later than all that has.
    QHash<haddr_t, Places> m_links;
    QHash<haddr_t, Places> m_attributes;
    std::int64_t m_nextPlace = 0;
};

} // namespace netloupe
