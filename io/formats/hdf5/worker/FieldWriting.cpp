#include "io/formats/hdf5/worker/FieldWriting.h"

#include <QScopeGuard>

#include "io/worker/Wire.h"
#include <cstring>

namespace netloupe {
namespace {

/// Where the elements of a field lie in the bytes of a record.
struct StoredField {
    /// Of one element, inside all arrays and records.
    H5::DataType type;
    std::vector<std::size_t> offsets{0};

    StoredField(const H5::DataType& record, std::span<const unsigned> members) : type(record)
    {
        while (type.getClass() == H5T_ARRAY || !members.empty()) {
            if (type.getClass() == H5T_ARRAY) {
                enterArray();
                continue;
            }
            for (std::size_t& offset : offsets)
                offset += H5Tget_member_offset(type.getId(), members[0]);
            type = adoptedHdf5<H5::DataType>(H5Tget_member_type(type.getId(), members[0]));
            members = members.subspan(1);
        }
    }

    void enterArray()
    {
        const std::size_t size = type.getSize();
        type = type.getSuper();
        for (const std::size_t start : std::exchange(offsets, {})) {
            for (std::size_t at = 0; at < size; at += type.getSize())
                offsets.push_back(start + at);
        }
    }
};

/// A record of only this member, as it is stored. The library leaves the others alone.
H5::DataType recordOfMember(const H5::DataType& record, unsigned member)
{
    const auto type = adoptedHdf5<H5::DataType>(H5Tget_member_type(record.getId(), member));
    char* name = H5Tget_member_name(record.getId(), member);
    const auto freeName = qScopeGuard([name] { H5free_memory(name); });
    const H5::CompType only(type.getSize());
    only.insertMember(name, 0, type);
    return only;
}

std::vector<std::byte> convertedByHdf5(std::vector<std::byte> elements, const H5::DataType& from,
                                       const H5::DataType& to)
{
    const std::size_t count = elements.size() / from.getSize();
    elements.resize(count * std::max(from.getSize(), to.getSize()));
    std::vector<std::byte> background(elements.size());
    checkedHdf5(H5Tconvert(from.getId(), to.getId(), count, elements.data(), background.data(), H5P_DEFAULT));
    return elements;
}

/// Gives whether any element differed.
bool putFieldInRecords(std::span<std::byte> records, std::size_t recordSize, const StoredField& field,
                       const Array& values)
{
    const H5::DataType inMemory = Hdf5Element(field.type, {}).memoryType;
    // The library turns no plain numbers into an enum.
    const H5::DataType stored = field.type.getClass() == H5T_ENUM ? field.type.getSuper() : field.type;
    const std::size_t storedSize = stored.getSize();
    const std::size_t memorySize = inMemory.getSize();
    const std::size_t width = field.offsets.size();
    const std::size_t count = records.size() / recordSize * width;
    expectWellFormed(values.bytes.size() == count * memorySize);
    const auto elementAt = [&](std::size_t i) {
        return records.data() + i / width * recordSize + field.offsets[i % width];
    };
    std::vector<std::byte> before(count * storedSize);
    for (std::size_t i = 0; i < count; ++i)
        std::memcpy(&before[i * storedSize], elementAt(i), storedSize);
    before = convertedByHdf5(std::move(before), stored, inMemory);
    const std::vector<std::byte> after =
        convertedByHdf5({values.bytes.begin(), values.bytes.end()}, inMemory, stored);
    bool differs = false;
    for (std::size_t i = 0; i < count; ++i) {
        if (std::memcmp(&before[i * memorySize], &values.bytes[i * memorySize], memorySize) == 0)
            continue;
        std::memcpy(elementAt(i), &after[i * storedSize], storedSize);
        differs = true;
    }
    return differs;
}

/// Where nothing `wasStored`, whole records are written, since the library may leave new storage as it finds
/// it.
void writeFieldBox(const H5::DataSet& dataset, std::vector<unsigned> members, const Slice& box,
                   const Array& values, bool wasStored)
{
    std::vector<hsize_t> starts;
    std::vector<hsize_t> counts;
    for (const AxisRange& range : box) {
        starts.push_back(range.start);
        counts.push_back(range.count);
    }
    ChunkWork(dataset).expect(box);
    const H5::DataSpace inFile = dataset.getSpace();
    if (!box.empty())
        inFile.selectHyperslab(H5S_SELECT_SET, counts.data(), starts.data());
    const H5::DataSpace inMemory = spaceOfShape(shapeOf(box));
    const H5::DataType whole = dataset.getDataType();
    const H5::DataType record = wasStored && whole.getClass() == H5T_COMPOUND
                                    ? recordOfMember(whole, std::exchange(members[0], 0))
                                    : whole;
    std::vector<std::byte> records(elementCount(shapeOf(box)) * record.getSize());
    dataset.read(records.data(), record, inMemory, inFile);
    if (putFieldInRecords(records, record.getSize(), StoredField(record, members), values) || !wasStored)
        dataset.write(records.data(), record, inMemory, inFile);
    H5::DataSet::vlenReclaim(records.data(), record, inMemory);
}

} // namespace

void writeHdf5Field(const Hdf5Output& output, const QString& path, std::span<const unsigned> members,
                    const Tensor& values, const Progress& progress)
{
    constexpr std::int64_t pieceBytes = 4 << 20;
    std::unique_ptr<H5::DataSet> dataset;
    Shape shape;
    std::int64_t piece = 1;
    bool wasStored = true;
    output.step([&] {
        // A chunk that does not fit here would be compressed anew for each piece.
        const H5::DSetAccPropList access;
        access.setChunkCache(4099, 128 << 20, 1);
        dataset = std::make_unique<H5::DataSet>(output.file().openDataSet(path.toStdString(), access));
        shape = shapeOfSpace(dataset->getSpace());
        // A new chunk starts as zeros or the fill value.
        wasStored =
            dataset->getCreatePlist().getLayout() == H5D_CHUNKED || H5Dget_storage_size(dataset->getId()) > 0;
        piece += pieceBytes / std::int64_t(dataset->getDataType().getSize());
    });
    const std::int64_t count = elementCount(shape);
    for (std::int64_t done = 0; done < count;) {
        progress.report(done, count);
        forEachBox(shape, done, std::min(piece, count - done), [&](const Slice& box) {
            const std::int64_t width = values.count() / count;
            const std::int64_t records = elementCount(shapeOf(box));
            const Array part = values.readRange(done * width, records * width);
            output.step(
                [&] { writeFieldBox(*dataset, {members.begin(), members.end()}, box, part, wasStored); });
            done += records;
        });
    }
    output.step([&] { dataset->close(); });
}

} // namespace netloupe
