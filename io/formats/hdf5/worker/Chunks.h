#pragma once

#include "io/formats/hdf5/Hdf5Calls.h"
#include "io/formats/hdf5/worker/Library.h"

// For use inside withHdf5().
namespace netloupe {

/// A chunk's size where they are unfiltered, and each holds a row-major run of the values; else 0.
std::size_t chunkBytesInRowOrder(const H5::DataSet& dataset);

/// For a dataset with such chunks. Empty also if they are too many, or not all inside the file.
LocateHdf5Chunks::Reply locateChunks(const H5::DataSet& dataset, std::int64_t fileSize);

/// How long the library may be silent while it reads or writes a part of a dataset.
class ChunkWork {
public:
    ChunkWork() = default;
    explicit ChunkWork(const H5::DataSet& dataset);

    void expect(const Slice& box) const;

private:
    Shape m_chunk;
    double m_chunkBytes = 0;
    double m_elementBytes = 0;
};

} // namespace netloupe
