#include "model/run/RunPlan.h"

#include "model/core/Error.h"

namespace netloupe {

void RunPlan::setInputs(const std::vector<PreparedInput>& prepared)
{
    for (const PreparedInput& input : prepared) {
        inputs.push_back(input.items);
        isFeed = isFeed || input.isFeed;
        itemCount = std::max(itemCount, input.items->count());
    }
}

void RunPlan::setItems(std::int64_t first, std::int64_t last)
{
    if (first < 0 || first > last || last >= itemCount)
        fail(Tr::tr("Items %1 to %2 cannot be run: the inputs have items 0 to %3."), first, last,
             itemCount - 1);
    firstItem = first;
    itemCount = last - first + 1;
    isFeed = itemCount > 1;
}

std::vector<Tensor> RunPlan::inputsAt(std::int64_t index) const
{
    std::vector<Tensor> tensors;
    tensors.reserve(inputs.size());
    for (const FeedPtr& feed : inputs)
        tensors.push_back(feed->item(std::min(firstItem + index, feed->count() - 1)));
    return tensors;
}

} // namespace netloupe
