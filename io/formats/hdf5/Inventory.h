#pragma once

#include "io/formats/hdf5/Hdf5File.h"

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
    Hdf5Inventory(const H5::H5File& file, const QByteArrayList& fatal);

    /// The root is first.
    std::vector<Object> objects;
    /// A link to a group comes before those in it, and those of one group in the order of their creation.
    std::vector<Link> links;
    std::map<haddr_t, std::size_t> objectAt;
    /// What the library cannot open is left out above.
    QStringList unreadable;

private:
    void addLinksOf(const H5::H5File& file, const QByteArray& group, const QByteArrayList& fatal);
    std::size_t addObject(const H5::H5File& file, const QByteArray& path);
};

/// In the order of creation, where the file keeps that.
QByteArrayList attributeNamesInOrder(hid_t object);

/// Closes any kind of id.
class Hdf5Id {
public:
    /// Takes the result of a call of the C library, and throws if that failed.
    explicit Hdf5Id(hid_t id) : m_id(checkedHdf5(id)) {}
    ~Hdf5Id() { H5Idec_ref(m_id); }
    Q_DISABLE_COPY_MOVE(Hdf5Id)

    operator hid_t() const { return m_id; }

private:
    hid_t m_id;
};

} // namespace netloupe
