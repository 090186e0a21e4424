#pragma once

#include "io/formats/hdf5/worker/Chunks.h"
#include "io/formats/hdf5/worker/Types.h"
#include "model/document/Entry.h"

#include <QFile>

namespace netloupe {

/// How ONE's readers want a type stored, where that is not h5py's way.
enum class StoredAs : std::uint8_t { Usual, OneSample };

/// Emptied, since an earlier worker may have begun it. Throws Error.
std::unique_ptr<QFile> openOutput(const QString& path);

class Hdf5Output {
public:
    /// Starts a new file; or with a `base`, takes the changes to that, which only file() shows whole.
    explicit Hdf5Output(const QFile& file, const BytesPtr& base = {});
    /// Starts a new file with these properties. For use inside withHdf5().
    Hdf5Output(const QFile& file, const H5::FileCreatPropList& creation, bool isInFirstFormat);
    ~Hdf5Output() = default;
    Q_DISABLE_COPY_MOVE(Hdf5Output)

    void addGroup(const QString& path, const Attributes& attributes);
    void addDataset(const QString& path, const Tensor& tensor, const Attributes& attributes,
                    StoredAs storedAs, const Progress& progress);
    /// Overwrites a dataset that has the tensor's shape.
    void fill(const QString& path, const Tensor& tensor, const Progress& progress);
    void close();
    /// From now on the file's growth is reported, and a step throws what that throws.
    void reportWrites(const Progress& progress, std::int64_t expectedSize);

    /// Runs `action` inside withHdf5(), and throws if a write has failed. Only there may file() be used.
    void step(const std::function<void()>& action) const;
    H5::H5File& file() const { return *m_file; }

private:
    void open(const H5::FileCreatPropList& creation, H5F_libver_t oldest, H5F_libver_t newest);
    void fillOpenDataset(const Tensor& tensor, const Progress& progress);
    void writeBox(const Slice& box, Array& values) const;

    Hdf5Sink m_sink;
    std::unique_ptr<H5::H5File> m_file;
    std::unique_ptr<H5::DataSet> m_dataset;
    ChunkWork m_work;
};

/// The entry's own attributes, after those that say its scales and that it is a feed.
Attributes markedAttributes(const Entry& entry);

// For use inside withHdf5().

/// Adds those attributes that the object lacks.
void annotate(const H5::H5Object& object, const Attributes& attributes);
H5::DataType storedType(ElementType type, StoredAs storedAs = StoredAs::Usual);
/// Whether the dataset's type can hold the tensor as it is.
bool fitsStoredType(const Tensor& tensor, const H5::DataSet& dataset);
/// Whether a filter that was set up for another type can serve this one.
bool filterSuitsNewType(H5Z_filter_t filter, unsigned flags, ElementType type);
H5::DataSpace spaceOfShape(const Shape& shape);
/// Makes the groups on the way.
H5::LinkCreatPropList newLinkProperties();

} // namespace netloupe
