#pragma once

#include "io/formats/hdf5/Types.h"
#include "model/document/Entry.h"

#include <list>
#include <map>

namespace netloupe {

// Later versions of the library keep this form under its numbered names.
#if H5_VERSION_GE(1, 12, 0)
using Hdf5ObjectInfo = H5O_info1_t;
#else
using Hdf5ObjectInfo = H5O_info_t;
#endif

/// An open HDF5 file as a lazy tree. The entries and tensors that it gives keep it open. Safe on any thread;
/// failures throw Error. Paths start with a slash.
class Hdf5File : public std::enable_shared_from_this<Hdf5File> {
public:
    /// The objects at the `fatal` paths are listed as damaged, and never touched.
    explicit Hdf5File(const BytesPtr& bytes, QByteArrayList fatal = {});
    ~Hdf5File();
    Q_DISABLE_COPY_MOVE(Hdf5File)

    /// The names in a group, with numbers in numeric order.
    QByteArrayList namesIn(const QByteArray& group);
    /// The addresses of the groups on the way to an object. Only in a damaged file do they repeat.
    using Ancestors = std::vector<haddr_t>;
    Entries childrenOf(const QByteArray& group, const Ancestors& ancestors = {});
    /// What cannot be read comes as an entry that says why.
    Entry entryAt(const QByteArray& path, const Ancestors& ancestors = {});

    struct OpenDataset {
        QByteArray path;
        std::vector<unsigned> fields;
        H5::DataSet dataset;
        Hdf5Element element;
    };
    /// For use inside withHdf5(), and valid until the next call.
    const OpenDataset& dataset(const QByteArray& path, const std::vector<unsigned>& fields);

private:
    void describeObject(const QByteArray& path, Ancestors ancestors, Entry& entry);
    void describeGroup(const QByteArray& path, const Ancestors& ancestors, Entry& entry);
    /// The one path under which a group that has several is expanded.
    QByteArray homeOfGroup(haddr_t address);

    BytesPtr m_bytes;
    QByteArrayList m_fatal;
    std::unique_ptr<H5::H5File> m_file;
    /// Those read last stay open, and with them their inflated chunks.
    std::list<OpenDataset> m_recent;
    std::map<haddr_t, QByteArray> m_groupHomes;
};

/// The same object's path with no soft link in it; what cannot be followed stays. For use inside withHdf5().
QByteArray pathWithoutLinks(const H5::H5File& file, const QByteArray& path);

/// False for what only damage can have put in a group: such a name would lead to another object.
bool isHdf5LinkName(const QByteArray& name);

/// What is said of an object that the library does not survive.
QString fatalHdf5Damage();

/// The file and the path of each dataset that a virtual one is made of; the file `.` is its own. Empty for
/// any other dataset. For use inside withHdf5().
std::vector<std::pair<QByteArray, QByteArray>> virtualSourcesOf(const H5::DataSet& dataset);

/// Fills in the tensor of a dataset, or the children that stand for its fields. For use inside withHdf5().
void describeDataset(const std::shared_ptr<Hdf5File>& file, const QByteArray& path,
                     const H5::DataSet& dataset, Entry& entry);

} // namespace netloupe
