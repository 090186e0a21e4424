#pragma once

#include "model/tensor/Feed.h"

#include <future>
#include <map>

namespace netloupe {

/// Serves a feed to a worker, whose threads all ask through one. Recent items are kept, since each is asked
/// for twice. While slow ones, such as photos, are taken in order, the next are made on the other cores.
class ReadAhead {
public:
    explicit ReadAhead(FeedPtr feed) : m_feed(std::move(feed)) {}

    /// Valid until the next call.
    const Tensor& item(std::int64_t index);

private:
    FeedPtr m_feed;
    std::map<std::int64_t, std::shared_future<Tensor>> m_items;
    /// How many items to make at once.
    std::int64_t m_reach = 1;
    bool m_isSlow = false;
};

} // namespace netloupe
