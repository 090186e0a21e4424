#include "io/formats/popef/library/Model.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace popef {
namespace {

template <class DataBlob>
std::vector<DataBlob> anchoredBlobs(const std::vector<DataBlob>& blobs, const std::vector<Anchor>& anchors)
{
    std::unordered_map<std::string_view, const DataBlob*> lastOfName;
    for (const DataBlob& blob : blobs)
        lastOfName[blob.info.name()] = &blob;
    std::vector<DataBlob> anchored;
    for (const Anchor& anchor : anchors) {
        if (const auto found = lastOfName.extract(anchor.name))
            anchored.push_back(*found.mapped());
    }
    return anchored;
}

} // namespace

Model::Model(const Reader& reader, MetadataBlob metadataBlob)
    : metadata(std::move(metadataBlob)), tensors(anchoredBlobs(reader.tensors(), metadata.anchors)),
      feeds(anchoredBlobs(reader.feeds(), metadata.anchors))
{
    for (const ExecutableReader& blob : reader.executables()) {
        if (blob.name == metadata.executable)
            executable = blob;
    }
    std::ranges::copy_if(reader.opaqueBlobs(), std::back_inserter(opaqueBlobs),
                         [&](const OpaqueReader& blob) { return blob.executable == metadata.executable; });
}

std::vector<Anchor> Model::userInputs() const
{
    std::unordered_set<std::string_view> supplied;
    for (const TensorReader& tensor : tensors)
        supplied.insert(tensor.info.name());
    for (const FeedReader& feed : feeds)
        supplied.insert(feed.info.name());
    std::vector<Anchor> inputs;
    std::ranges::copy_if(metadata.anchors, std::back_inserter(inputs), [&](const Anchor& anchor) {
        return anchor.type == TensorType::INPUT && !supplied.contains(anchor.name);
    });
    return inputs;
}

} // namespace popef
