#include "io/formats/tflite/saving/LookUpMetadata.h"

#include "io/codec/flatbuffer/FlatTree.h"
#include "io/formats/tflite/LookUpTables.h"

namespace netloupe {

bool keepsLookUpTable(const Value& value, const Value& before)
{
    const Tensor& now = value.tensor;
    const Tensor& old = before.tensor;
    return now.source == old.source && now.type == old.type && now.shape == old.shape &&
           now.quantization.scales.size() == old.quantization.scales.size() &&
           now.quantization.axis == old.quantization.axis;
}

FollowedLookUpTables followLookUpTables(const BytesPtr& metadata, const Model& model,
                                        const ModelOrigin& origin, const std::vector<bool>& isEmptied)
{
    const Model& old = origin.document->models[origin.model];
    FlatTree tree = readFlatTree(compressionSchema(), metadata->view().bytes, metadata);
    FlatNode::Nodes& graphs = tree.root.list("subgraphs");
    std::set<std::int64_t> used;
    std::set<std::int64_t> dropped;
    bool isChanged = false;
    for (std::size_t graph = 0; graph < std::min(graphs.size(), model.graphs.size()); ++graph) {
        std::map<std::int64_t, std::int64_t> newIndices;
        const std::vector<int>& origins = origin.graphs[graph].values;
        for (std::int64_t value = 0; !isEmptied[graph] && value < std::ssize(origins); ++value) {
            if (const int from = origins[value];
                from >= 0 &&
                keepsLookUpTable(model.graphs[graph].values[value], old.graphs[graph].values[from]))
                newIndices[from] = value;
        }
        FlatNode::Nodes kept;
        for (FlatNode& entry : graphs[graph].list("lut_tensors")) {
            const auto moved = newIndices.find(entry.integer("tensor"));
            isChanged = isChanged || moved == newIndices.end() || moved->first != moved->second;
            (moved == newIndices.end() ? dropped : used).insert(entry.integer("value_buffer"));
            if (moved != newIndices.end())
                kept.emplace_back(std::move(entry)).set("tensor", moved->second);
        }
        graphs[graph].set("lut_tensors", std::move(kept));
    }
    FollowedLookUpTables followed{metadata};
    if (isChanged)
        followed.metadata =
            used.empty() ? nullptr : writeFlatTree(tree.root, compressionSchema(), nullptr).bytes;
    std::ranges::set_difference(dropped, used, std::back_inserter(followed.unusedBuffers));
    return followed;
}

} // namespace netloupe
