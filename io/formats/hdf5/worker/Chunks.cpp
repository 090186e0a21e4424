#include "io/formats/hdf5/worker/Chunks.h"

#include "io/formats/hdf5/worker/Types.h"

namespace netloupe {
namespace {

/// Empty unless it is chunked.
Shape chunkShapeOf(const H5::DSetCreatPropList& creation)
{
    if (creation.getLayout() != H5D_CHUNKED)
        return {};
    std::array<hsize_t, H5S_MAX_RANK> sizes{};
    const int rank = creation.getChunk(int(sizes.size()), sizes.data());
    return {sizes.begin(), sizes.begin() + rank};
}

/// The offset in the file and the size of each chunk that was written, by its position in the dataset.
using ChunkPlaces = std::map<Shape, std::pair<haddr_t, hsize_t>>;

#if H5_VERSION_GE(1, 14, 4)
constexpr std::int64_t mostLocatedChunks = 1 << 17;

ChunkPlaces chunkPlacesOf(const H5::DataSet& dataset, std::size_t rank)
{
    std::pair<ChunkPlaces, std::size_t> found{{}, rank};
    const auto collect = [](const hsize_t* position, unsigned, haddr_t offset, hsize_t size, void* all) {
        auto& [places, axes] = *static_cast<std::pair<ChunkPlaces, std::size_t>*>(all);
        places[Shape(position, position + axes)] = {offset, size};
        return std::ssize(places) > mostLocatedChunks ? H5_ITER_STOP : H5_ITER_CONT;
    };
    checkedHdf5(H5Dchunk_iter(dataset.getId(), H5P_DEFAULT, collect, &found));
    return std::move(found.first);
}
#else
/// Each question walks through all the chunks before its own.
constexpr std::int64_t mostLocatedChunks = 1 << 12;

ChunkPlaces chunkPlacesOf(const H5::DataSet& dataset, std::size_t rank)
{
    // These versions differ in whether an offset counts the user block.
    hsize_t userBlock = 0;
    checkedHdf5(
        H5Pget_userblock(Hdf5Id(H5Fget_create_plist(Hdf5Id(H5Iget_file_id(dataset.getId())))), &userBlock));
    const H5::DataSpace space = dataset.getSpace();
    hsize_t count = 0;
    checkedHdf5(H5Dget_num_chunks(dataset.getId(), space.getId(), &count));
    const Shape shape = shapeOfSpace(space);
    const Shape chunk = chunkShapeOf(dataset.getCreatePlist());
    std::vector<hsize_t> position(rank);
    ChunkPlaces places;
    for (hsize_t index = 0; userBlock == 0 && index < count && position[0] < hsize_t(shape[0]); ++index) {
        noteLife();
        auto& [offset, size] = places[Shape(position.begin(), position.end())];
        unsigned filters = 0;
        checkedHdf5(H5Dget_chunk_info_by_coord(dataset.getId(), position.data(), &filters, &offset, &size));
        for (std::size_t axis = rank;
             axis-- > 0 && (position[axis] += chunk[axis]) >= hsize_t(shape[axis]) && axis > 0;)
            position[axis] = 0;
    }
    return places;
}
#endif

} // namespace

std::size_t chunkBytesInRowOrder(const H5::DataSet& dataset)
{
    const H5::DSetCreatPropList creation = dataset.getCreatePlist();
    const Shape chunk = chunkShapeOf(creation);
    if (chunk.empty() || creation.getNfilters() > 0)
        return 0;
    const Shape shape = shapeOfSpace(dataset.getSpace());
    double count = 1;
    for (std::size_t axis = 0; axis < chunk.size(); ++axis) {
        if (chunk.size() != shape.size() || (count > 1 && chunk[axis] != shape[axis]))
            return 0;
        count *= double(chunk[axis]);
    }
    return count < double(maxElementCount) ? std::size_t(count) * dataset.getDataType().getSize() : 0;
}

LocateHdf5Chunks::Reply locateChunks(const H5::DataSet& dataset, std::int64_t fileSize)
{
    const auto chunkBytes = std::int64_t(chunkBytesInRowOrder(dataset));
    const Shape shape = shapeOfSpace(dataset.getSpace());
    const Shape chunk = chunkShapeOf(dataset.getCreatePlist());
    const auto elementBytes = std::int64_t(dataset.getDataType().getSize());
    const std::int64_t total = elementCount(shape);
    if (chunkBytes == 0 || chunkBytes > fileSize || total * elementBytes / chunkBytes > mostLocatedChunks)
        return {};
    const ChunkPlaces places = chunkPlacesOf(dataset, shape.size());
    LocateHdf5Chunks::Reply pieces;
    for (std::int64_t done = 0; done < total;) {
        const Shape position = indexAt(shape, done);
        const auto found = places.find(position);
        if (found == places.end() || found->second.second != hsize_t(chunkBytes) ||
            found->second.first > haddr_t(fileSize - chunkBytes))
            return {};
        // The last of a row may reach past the dataset's edge.
        std::int64_t count = 1;
        for (std::size_t axis = 0; axis < shape.size(); ++axis)
            count *= std::min(chunk[axis], shape[axis] - position[axis]);
        const auto offset = std::int64_t(found->second.first);
        if (pieces.empty() || pieces.back().first + pieces.back().second != offset)
            pieces.emplace_back(offset, 0);
        pieces.back().second += count * elementBytes;
        done += count;
    }
    return pieces;
}

ChunkWork::ChunkWork(const H5::DataSet& dataset) : m_elementBytes(double(dataset.getDataType().getSize()))
{
    constexpr double unknownChunkBytes = 256 << 20;
    const H5::DSetCreatPropList creation = dataset.getCreatePlist();
    m_chunk = chunkShapeOf(creation);
    m_chunkBytes = creation.getLayout() == H5D_VIRTUAL ? unknownChunkBytes : m_elementBytes;
    for (const std::int64_t size : m_chunk)
        m_chunkBytes *= double(size);
}

void ChunkWork::expect(const Slice& box) const
{
    // What the library's bookkeeping for one costs, in bytes that it could inflate meanwhile.
    constexpr double eachChunk = 500;
    constexpr double largestChunk = 1ULL << 32;
    double chunks = 1;
    for (std::size_t axis = 0; axis < std::min(box.size(), m_chunk.size()); ++axis) {
        const std::int64_t size = std::max<std::int64_t>(m_chunk[axis], 1);
        const std::int64_t last = box[axis].start + (box[axis].count - 1) * box[axis].step;
        const std::int64_t crossed = last / size - box[axis].start / size + 1;
        chunks *= double(crossed);
    }
    expectWork(double(elementCount(shapeOf(box))) * m_elementBytes + std::min(m_chunkBytes, largestChunk) +
               chunks * eachChunk);
}

} // namespace netloupe
