#pragma once

#include "io/formats/tflite/Buffers.h"

// TFLite Micro's compressed constants, whose buffers hold indices into a table of values.
namespace netloupe {

/// Of the metadata that lists them.
const FlatSchema& compressionSchema();

struct LookUpTable {
    std::int64_t buffer = 0;
    int indexBits = 0;
};

/// By tensor, for each subgraph. Throws Error if the metadata that lists them is damaged.
std::vector<std::map<int, LookUpTable>> lookUpTablesOf(const FlatTable& model, const ModelBuffers& buffers);

/// `table` holds as many values for each of `channels` positions along `axis`. Throws Error if the sizes do
/// not fit.
SourcePtr lookedUpConstant(const Tensor& described, const BytesPtr& indices, int indexBits,
                           const BytesPtr& table, std::int64_t channels, std::int64_t axis);

} // namespace netloupe
