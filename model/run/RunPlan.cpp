#include "model/run/RunPlan.h"

#include "model/core/Error.h"
#include "model/input/Completion.h"
#include "model/run/RunResult.h"
#include "model/run/RunnerPool.h"

#include <QRegularExpression>

namespace netloupe {

void RunPlan::setInputs(const std::vector<PreparedInput>& prepared)
{
    for (const PreparedInput& input : prepared) {
        if (input.carriedFrom >= 0)
            carries.push_back({input.carriedFrom, int(inputs.size())});
        inputs.push_back(input.items);
        if (!stream && input.isFeed)
            stream = input.stream;
        isFeed = isFeed || input.isFeed;
        itemCount = std::max(itemCount, input.items->count());
    }
}

void RunPlan::setItems(const QString& range)
{
    static const QRegularExpression form(R"(^\s*(\d{1,15})\s*(?:(\.\.|-|–)\s*(\d{0,15}))?\s*$)");
    const QRegularExpressionMatch match = form.match(range);
    if (!match.hasMatch())
        fail(Tr::tr("\"%1\" is not an item or a range of items, such as 3 or 3..7."), range);
    const std::int64_t first = match.captured(1).toLongLong();
    const std::int64_t last = match.captured(2).isEmpty()   ? first
                              : match.captured(3).isEmpty() ? itemCount - 1
                                                            : match.captured(3).toLongLong();
    if (first > last || last >= itemCount)
        fail(Tr::tr("Items %1 to %2 cannot be run: the inputs have items 0 to %3."), first, last,
             itemCount - 1);
    firstItem = first;
    itemCount = last - first + 1;
    isFeed = itemCount > 1;
}

void RunPlan::endAfter(const Document& document, const Place& node)
{
    options.lastNode = node;
    const Graph& graph = document.graphAt(node);
    for (const int output : graph.nodes[node.node].outputs) {
        if (output != noValue)
            kept << graph.values[output].key;
    }
}

std::int64_t bytesOfActivations(const Document& document, const RunPlan& plan)
{
    std::int64_t given = 0;
    for (const Tensor& input : plan.inputsAt(0))
        given += input.count();
    double count = 0;
    for (const Model& model : document.models) {
        for (const Value& value : model.graphs.empty() ? std::span<const Value>() : model.graphs[0].values)
            count += value.isConstant()
                         ? 0
                         : double(value.hasShape && value.openDimensions.join(QString()).isEmpty()
                                      ? value.tensor.count()
                                      : given);
    }
    return std::int64_t(std::min(4 * count, double(maxKeptStreamBytes)));
}

RunPlan planForItem(RunPlan plan, const Document& document, const RunResult& result, std::int64_t item)
{
    const bool hasState = !plan.resetsState && (!plan.carries.empty() || mayRememberItems(document));
    plan.firstItem = hasState ? 0 : item;
    plan.itemCount = hasState ? item + 1 : 1;
    plan.inputs.clear();
    for (const EntryPtr& input : result.inputs)
        plan.inputs.push_back(input->feed ? input->feed : feedOf(input->tensor));
    plan.isFeed = false;
    plan.keepsAll = true;
    plan.recordsOnlyLastItem = true;
    return plan;
}

Override prepareOverride(const Document& document, const Place& value, const InputRecipe& recipe)
{
    Symbols symbols;
    const Port port{value, {}, document.valueAt(value)};
    const PreparedInput prepared =
        prepareInput(port.value, completedRecipes(document, {&port, 1}, {&recipe, 1})[0], symbols);
    if (prepared.items->count() > 1)
        fail(Tr::tr("An override takes one tensor, but this is a feed of %1 items."),
             prepared.items->count());
    for (const Assumption& assumption : recipe.tell ? prepared.assumptions : Assumptions())
        recipe.tell(assumption);
    return {value, prepared.items->item(0)};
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
