#pragma once

#include "io/formats/popef/library/Reader.h"

namespace popef {

/// A metadata blob with all that it names, from every input of a Reader.
struct Model {
    /// Where several blobs have the name of the executable or of an anchor, the one parsed last is taken,
    /// so that an appended blob replaces an earlier one.
    Model(const Reader& reader, MetadataBlob metadata);

    /// The input anchors that have no tensor or feed: those are the user's to supply.
    std::vector<Anchor> userInputs() const;

    MetadataBlob metadata;
    std::optional<ExecutableReader> executable;
    std::vector<OpaqueReader> opaqueBlobs;
    /// In the order of their anchors.
    std::vector<TensorReader> tensors;
    std::vector<FeedReader> feeds;
};

} // namespace popef
