#pragma once

#include "model/tensor/Tensor.h"

namespace netloupe {

/// A sequence of tensors, each fetched when it is needed. Safe on any thread; failures throw Error.
class Feed {
public:
    virtual ~Feed() = default;
    virtual std::int64_t count() const = 0;
    /// May read the file. Items can differ in shape.
    virtual Tensor item(std::int64_t index) const = 0;
};

using FeedPtr = std::shared_ptr<const Feed>;

FeedPtr feedOf(std::int64_t count, std::function<Tensor(std::int64_t)> item);
FeedPtr feedOf(Tensor onlyItem);

/// The positions along a tensor's first axis. Throws Error for a scalar.
FeedPtr firstAxisFeed(const Tensor& tensor);

/// A feed as one tensor with the items along a new first axis. It takes its description from the first item;
/// reading an item of another type or shape throws Error.
Tensor stacked(const FeedPtr& feed);

} // namespace netloupe
