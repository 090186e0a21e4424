#pragma once

#include "io/formats/hdf5/worker/CreationOrder.h"

namespace netloupe {

/// All that can be reached in an HDF5 file. For use inside withHdf5().
struct Hdf5Inventory {
    /// An object, under the first path that leads to it. A group comes before what it holds.
    struct Object {
        QByteArray path;
        H5O_type_t type;
        haddr_t address;
        /// In the order of creation, where the file keeps that.
        QByteArrayList attributes;
    };
    struct Link {
        QByteArray path;
        H5L_type_t type;
        H5T_cset_t encoding;
        /// For a hard link, the index of its object; for others, their stored value.
        std::size_t object = 0;
        QByteArray value;
    };

    Hdf5Inventory() = default;
    /// The `fatal` paths are never touched.
    Hdf5Inventory(const H5::H5File& file, const QByteArrayList& fatal, const CreationOrder& order = {});

    /// The root is first.
    std::vector<Object> objects;
    /// A link to a group comes before those in it, and those of one group in the order of their creation.
    std::vector<Link> links;
    std::map<haddr_t, std::size_t> objectAt;
    /// What the library cannot read is left out above. Each has a path, and words for it or its part.
    std::vector<std::pair<QString, QString>> unreadable;

private:
    void addLinksOf(const H5::H5File& file, const Object& group, const QByteArrayList& fatal,
                    const CreationOrder& order);
    std::size_t addObject(const H5::H5File& file, const QByteArray& path, const CreationOrder& order);
};

bool hasVariableLength(hid_t type);

/// Strings and lists lie in a heap apart from their attribute, which may be damaged by itself.
bool isIntactAttribute(hid_t object, const QByteArray& name);

/// Visits each link once, depth first and by name, with its object if it is a hard one. What is `fatal` or
/// cannot be read is passed over.
void forEachHdf5Link(const H5::H5File& file, const QByteArrayList& fatal,
                     const std::function<void(const QByteArray&, H5L_type_t, const Hdf5ObjectInfo&)>& visit);

} // namespace netloupe
