#pragma once

#include "io/formats/hdf5/Hdf5Calls.h"
#include "io/formats/hdf5/worker/Chunks.h"
#include "io/formats/hdf5/worker/Types.h"

namespace netloupe {

/// An HDF5 file that the library has open for reading. Failures throw Error.
class Hdf5Reader {
public:
    explicit Hdf5Reader(const BytesPtr& bytes);

    const ByteSource& bytes() const { return *m_bytes; }

    /// With numbers in numeric order.
    QByteArrayList namesIn(const QByteArray& group);
    /// What cannot be read comes as an object that says why. The `fatal` paths are never touched.
    Hdf5Object describe(const QByteArray& path, const Hdf5Ancestors& ancestors, const QByteArrayList& fatal);

    struct OpenDataset {
        QByteArray path;
        std::vector<unsigned> fields;
        H5::DataSet dataset;
        Hdf5Element element;
        ChunkWork work;
    };
    /// For use inside withHdf5(), and valid until the next call.
    const OpenDataset& dataset(const QByteArray& path, const std::vector<unsigned>& fields);

private:
    void describeObject(const QByteArray& path, const Hdf5Ancestors& ancestors, const QByteArrayList& fatal,
                        Hdf5Object& object);
    /// The one path under which a group that has several is expanded.
    QByteArray homeOfGroup(haddr_t address, const QByteArrayList& fatal);

    BytesPtr m_bytes;
    std::unique_ptr<H5::H5File> m_file;
    /// Those read last stay open, and with them their inflated chunks.
    std::list<OpenDataset> m_recent;
    std::map<haddr_t, QByteArray> m_groupHomes;
};

/// The same object's path with no soft link in it; what cannot be followed stays. For use inside withHdf5().
QByteArray pathWithoutLinks(const H5::H5File& file, const QByteArray& path);

} // namespace netloupe
