#include "io/formats/tflite/LookUpTables.h"

#include "model/core/Error.h"

#include <cstring>

namespace netloupe {
namespace {

struct LookedUpSource final : TensorSource {
    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const std::int64_t firstByte = first * bits / 8;
        const QByteArray packed =
            indices->read(firstByte, ((first + count) * bits + 7) / 8 - firstByte) + '\0';
        const QByteArray values = table->read(0, table->size());
        for (std::int64_t i = first; i < first + count; ++i) {
            // The first index is at the top of the first byte.
            const std::int64_t bit = i * bits - firstByte * 8;
            const int pair = uchar(packed.at(bit / 8)) << 8 | uchar(packed.at(bit / 8 + 1));
            const std::int64_t index = pair >> (16 - bits - bit % 8) & ((1 << bits) - 1);
            if (index >= tableLength)
                fail(Tr::tr("The index %1 is past the %2 values of its look-up table."), index, tableLength);
            std::memcpy(out + (i - first) * width,
                        values.data() + (i / channelStride % channels * tableLength + index) * width, width);
        }
    }

    BytesPtr indices;
    BytesPtr table;
    std::int64_t bits = 0;
    std::int64_t width = 0;
    std::int64_t channels = 1;
    std::int64_t channelStride = 1;
    /// For one channel.
    std::int64_t tableLength = 0;
};

} // namespace

const FlatSchema& compressionSchema()
{
    static const FlatSchema schema("table LutTensor { tensor:int; value_buffer:uint; index_bitwidth:ubyte; }"
                                   "table Subgraph { lut_tensors:[LutTensor]; }"
                                   "table Compression { schema_version:int = 1; subgraphs:[Subgraph]; }"
                                   "root_type Compression;");
    return schema;
}

std::vector<std::map<int, LookUpTable>> lookUpTablesOf(const FlatTable& model, const ModelBuffers& buffers)
{
    std::vector<std::map<int, LookUpTable>> all;
    for (const FlatTable& metadata : model.tables("metadata")) {
        if (metadata.text("name") != "COMPRESSION_METADATA" || !all.empty())
            continue;
        const BytesPtr bytes = buffers.buffer(metadata.integer("buffer"));
        const ByteSource::View view = bytes ? bytes->view() : ByteSource::View();
        const FlatTable root = FlatTable::root(compressionSchema(), view.bytes);
        if (root.integer("schema_version") > 1)
            fail(Tr::tr("Its version, %1, is newer than this version of Netloupe."),
                 root.integer("schema_version"));
        for (const FlatTable& subgraph : root.tables("subgraphs")) {
            std::map<int, LookUpTable>& tables = all.emplace_back();
            for (const FlatTable& entry : subgraph.tables("lut_tensors"))
                tables[int(entry.integer("tensor"))] = {entry.integer("value_buffer"),
                                                        int(entry.integer("index_bitwidth"))};
        }
    }
    return all;
}

SourcePtr lookedUpConstant(const Tensor& described, const BytesPtr& indices, int indexBits,
                           const BytesPtr& table, std::int64_t channels, std::int64_t axis)
{
    const Shape& shape = described.shape;
    const std::int64_t width = elementSize(described.type);
    const bool hasAxis = axis >= 0 && axis < std::ssize(shape) && shape[axis] == channels;
    if (!table || width == 0 || unpackedType(described.type) != described.type || indexBits < 1 ||
        indexBits > 8 || described.count() > indices->size() * 8 / indexBits || (channels > 1 && !hasAxis) ||
        table->size() % width != 0)
        fail(Tr::tr("Its look-up table or its indices of %1 bits do not fit %2."), indexBits,
             typeAndShapeText(described));
    const auto source = std::make_shared<LookedUpSource>();
    source->indices = indices;
    source->table = table;
    source->bits = indexBits;
    source->width = width;
    if (channels > 1) {
        source->channels = channels;
        source->channelStride = std::max<std::int64_t>(stridesOf(shape)[axis], 1);
    }
    source->tableLength = table->size() / width / source->channels;
    return source;
}

} // namespace netloupe
