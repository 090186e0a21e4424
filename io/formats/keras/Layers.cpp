#include "io/formats/keras/Layers.h"

#include "io/core/ViewedGraph.h"
#include "io/formats/keras/operators.tsv.h"

namespace netloupe::keras {
namespace {

/// Padding and cropping are a pair for each axis, or one pair.
Shape bothEndsOf(const Attributes& options, const char* name, std::int64_t sign)
{
    std::vector<Shape> pairs;
    for (const Attribute& pair : fieldOf<Attributes>(options, name))
        pairs.push_back(numbersOf({{"pair", pair.value}}, "pair"));
    Shape sums;
    for (const Shape& pair : pairs.empty() ? std::vector<Shape>(1, numbersOf(options, name)) : pairs)
        sums.push_back(pair.size() == 2 ? sign * (std::int64_t(int(pair[0])) + int(pair[1])) : 0);
    return sums;
}

std::optional<Shape> targetOfLayer(const Shape& given, const Node& node)
{
    const Attributes& options = node.attributes;
    if (given.empty() && node.op->name != "Reshape")
        return std::nullopt;
    Shape target{given.empty() ? -1 : given[0]};
    if (node.op->name == "Flatten")
        target.push_back(-1);
    for (const std::int64_t axis : numbersOf(options, "dims"))
        target.push_back(axis > 0 && axis < std::ssize(given) ? given[axis] : -2);
    if (fieldOf<bool>(options, "return_sequences") && given.size() > 1)
        target.push_back(given[1]);
    for (const char* sizes : {"target_shape", "units"})
        std::ranges::copy(numbersOf(options, sizes), std::back_inserter(target));
    return target;
}

} // namespace

const OperatorTable& layerTable()
{
    static const OperatorTable table(embedded::keras_operators_tsv);
    return table;
}

LayerFacts layerFacts(const Graph& graph, const Node& node)
{
    const Attributes& options = node.attributes;
    const QString& type = node.op->name;
    const Shape& given = graph.values[node.inputs[0]].tensor.shape;
    const auto padding = fieldOf<QString>(options, "padding");
    LayerFacts facts{.putsChannelsFirst = fieldOf<QString>(options, "data_format") == "channels_first",
                     .kernel = numbersOf(options, type.contains("Pooling") ? "pool_size" : "kernel_size"),
                     .strides = numbersOf(options, type.startsWith("UpSampling") ? "size" : "strides"),
                     .dilations = numbersOf(options, "dilation_rate"),
                     .padding = type.startsWith("Cropping") ? bothEndsOf(options, "cropping", -1)
                                                            : bothEndsOf(options, "padding", 1),
                     .padsToSameSize =
                         padding == "same" || padding == "causal" || type.startsWith("UpSampling"),
                     .isGlobal = type.startsWith("Global"),
                     .keepsAxes = fieldOf<bool>(options, "keepdims"),
                     .axis = fieldOf<std::int64_t>(options, "axis"),
                     .target = targetOfLayer(given, node),
                     .type = type == "Embedding" ? ElementType::Float32 : ElementType::Unknown};
    for (const char* name : {"filters", "units", "output_dim"})
        facts.channels = std::max(facts.channels, fieldOf<std::int64_t>(options, name));
    if (type.startsWith("Depthwise") && given.size() > 2)
        facts.channels = elementCount({facts.putsChannelsFirst ? given[1] : given.back(),
                                       fieldOf<std::int64_t>(options, "depth_multiplier")});
    return facts;
}

} // namespace netloupe::keras
