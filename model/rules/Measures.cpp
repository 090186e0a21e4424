#include "model/rules/Measures.h"

#include "model/core/Text.h"
#include "model/rules/Scales.h"

#include <cmath>
#include <numeric>

namespace netloupe {
namespace {

using Figures = std::vector<double>;

Figures truth(bool holds)
{
    return {holds ? 1.0 : 0.0};
}

/// Of axes, sizes and paddings, which are short.
Figures listedValues(const Tensor& tensor)
{
    constexpr std::int64_t longest = 64;
    return tensor.hasValues() && isNumeric(tensor.type) && tensor.count() <= longest
               ? tensor.read().toDoubles()
               : Figures();
}

/// The product of the sizes but the last `inner`.
Figures outerCount(const Tensor& tensor, std::ptrdiff_t inner)
{
    const Shape& shape = tensor.shape;
    return {std::accumulate(shape.begin(), shape.end() - std::min(inner, std::ssize(shape)), 1.0,
                            std::multiplies<>())};
}

/// Height and width, with the gaps of a dilation.
Figures windowOf(const Measured& m)
{
    if (m.number("filter_height") > 0)
        return {m.number("filter_height"), m.number("filter_width")};
    const Shape& filter = m.input(1).shape;
    if (filter.size() != 4)
        return {1, 1};
    return {double(filter[1] - 1) * std::max(m.number("dilation_h_factor"), 1.0) + 1,
            double(filter[2] - 1) * std::max(m.number("dilation_w_factor"), 1.0) + 1};
}

/// In float32, as the runtimes compute it.
Figures overOutputScale(const Measured& m, const Tensor& tensor, float factor = 1)
{
    const std::vector<float>& from = tensor.quantization.scales;
    const std::vector<float>& to = m.output().quantization.scales;
    if (from.empty() || to.empty() || !isInteger(tensor.type))
        return {};
    return {std::abs(from[0] / to[0] * factor)};
}

Figures gainOfLayer(const Measured& m)
{
    const double gain = gainOf(m.tensor().quantization, m.input(1).quantization, m.output().quantization);
    return isInteger(m.tensor().type) && gain > 0 ? Figures{gain} : Figures();
}

Figures zoomOf(const Measured& m)
{
    const Shape& from = m.input(0).shape;
    const Shape& to = m.output().shape;
    if (from.size() != 4 || to.size() != 4 || (from[1] == 1 && from[2] == 1))
        return {};
    const double corner = m.number("align_corners");
    return {(double(to[1]) - corner) / (double(from[1]) - corner),
            (double(to[2]) - corner) / (double(from[2]) - corner)};
}

Figures padsOnlyPlane(const Measured& m)
{
    const Figures pads = listedValues(m.input(1));
    const auto isBare = [&](std::size_t axis) { return pads[2 * axis] == 0 && pads[2 * axis + 1] == 0; };
    return truth(pads.size() < 6 || (isBare(pads.size() / 2 - 1) && (pads.size() < 8 || isBare(0))));
}

Figures turnsTwoAxes(const Measured& m)
{
    const Shape& shape = m.input(0).shape;
    const Figures order = listedValues(m.input(1));
    Figures moved;
    std::ranges::copy_if(order, std::back_inserter(moved), [&](double axis) {
        return axis < 0 || axis >= double(shape.size()) || shape[std::size_t(axis)] > 1;
    });
    return truth(moved.size() < 3 || (order.size() >= 3 && order.back() == double(order.size() - 1)));
}

Figures namesAxis(const Measured& m, std::int64_t axis)
{
    const Figures axes = listedValues(m.input(1));
    const auto rank = double(m.input(0).shape.size());
    return truth(std::ranges::any_of(axes, [&](double each) {
        return std::fmod(each + rank, rank) == std::fmod(double(axis) + rank, rank);
    }));
}

Figures sharesScale(const Measured& m)
{
    const Quantization& own = m.tensor().quantization;
    const Quantization& shared = m.output().quantization;
    return truth(!isInteger(m.tensor().type) ||
                 (own.scales == shared.scales && own.zeroPoints == shared.zeroPoints));
}

} // namespace

GraphFacts::GraphFacts(const Model& model, const Graph& graph)
{
    const RuntimeRules& rules = model.dialect->rules();
    const QStringList unpacking = rules.list("unpacking");
    const QStringList describing = rules.list("describing");
    const QStringList settling = rules.list("settling");
    QHash<QString, QStringList> sizedBy;
    for (const QString& word : rules.list("sized"))
        sizedBy.insert(word.section(':', 0, 0), word.section(':', 1).split(',', Qt::SkipEmptyParts));

    isConstant.reserve(graph.values.size());
    for (const Value& value : graph.values)
        isConstant.push_back(value.isConstant());
    std::vector<bool> isSettled = isConstant;
    const auto settled = [&](int value) { return value == noValue || isSettled[value]; };
    for (int index = 0; index < std::ssize(graph.nodes); ++index) {
        const Node& node = graph.nodes[index];
        const QString& op = node.op->name;
        const bool unpacks =
            unpacking.contains(op) && inputAt(node, 0) != noValue && isConstant[node.inputs[0]];
        const bool settles =
            describing.contains(op) || (settling.contains(op) && std::ranges::all_of(node.inputs, settled));
        for (const int value : node.outputs) {
            if (value != noValue) {
                isConstant[value] = unpacks;
                isSettled[value] = settles;
            }
        }
        const auto sizing = sizedBy.constFind(op);
        if (firstDynamic < 0 && sizing != sizedBy.cend() &&
            !std::ranges::all_of(
                *sizing, [&](const QString& at) { return settled(inputAt(node, at.toInt())); }))
            firstDynamic = index;
    }
}

std::vector<Measure> allMeasures()
{
    using M = const Measured&;
    using enum Measure::Kind;
    const QString reshape = Tr::tr("Reshape the tensor before this node, and back after it.");
    const QString split = Tr::tr("Split the tensor, and join the parts' results.");
    const QString smallerWindow = Tr::tr("Use several nodes with smaller windows.");
    const QString smallerStride = Tr::tr("Use a smaller stride, and pool or slice after it.");
    const QString range = Tr::tr("Set a range for the output that is nearer to what it holds.");
    const QString fixedShapes = Tr::tr("Export the model with fixed shapes and constant parameters.");
    return {
        {"axes", [](M m) { return Figures{double(m.tensor().shape.size())}; }, Number,
         Tr::tr("Number of axes"), reshape},
        {"sizes", [](M m) { return Figures(m.tensor().shape.begin(), m.tensor().shape.end()); }, Number,
         Tr::tr("Size of an axis"), split},
        {"count", [](M m) { return outerCount(m.tensor(), 0); }, Number, Tr::tr("Number of elements"), split},
        {"depth", [](M m) { return Figures{m.tensor().shape.empty() ? 1 : double(m.tensor().shape.back())}; },
         Number, Tr::tr("Size of the last axis"), split},
        {"rows", [](M m) { return outerCount(m.tensor(), 1); }, Number, Tr::tr("Number of rows"), split},
        {"batch", [](M m) { return outerCount(m.tensor(), 3); }, Number, Tr::tr("Batch size"),
         Tr::tr("Set the batch size to 1.")},
        {"values", [](M m) { return listedValues(m.tensor()); }, Number, Tr::tr("Value"),
         Tr::tr("Give the constant such values, and do the rest in another node.")},
        {"scales", [](M m) { return Figures{double(m.tensor().quantization.scales.size())}; }, Number,
         Tr::tr("Number of scales"), Tr::tr("Quantise it with one scale for the whole tensor.")},
        {"outputs", [](M m) { return Figures{double(m.node.outputs.size())}; }, Number,
         Tr::tr("Number of outputs"), Tr::tr("Use several such nodes, one after the other.")},
        {"stride", [](M m) { return Figures{m.number("stride_h"), m.number("stride_w")}; }, Number,
         Tr::tr("Stride"), smallerStride},
        {"window", windowOf, Number, Tr::tr("Side of the window"), smallerWindow},
        {"window_height", [](M m) { return Figures{windowOf(m)[0]}; }, Number, Tr::tr("Height of the window"),
         smallerWindow},
        {"window_area", [](M m) { return Figures{windowOf(m)[0] * windowOf(m)[1]}; }, Number,
         Tr::tr("Area of the window"), smallerWindow},
        {"zoom", zoomOf, Number, Tr::tr("Factor of the resizing"),
         Tr::tr("Resize in steps of such factors.")},
        {"ratio", [](M m) { return overOutputScale(m, m.tensor()); }, Number,
         Tr::tr("Its scale over the output's"), range},
        {"slope", [](M m) { return overOutputScale(m, m.input(0), float(m.number("alpha"))); }, Number,
         Tr::tr("Alpha times the input's scale over the output's"), range},
        {"gain", gainOfLayer, Number, Tr::tr("The products' scale over the output's"), range},
        {"static", [](M m) { return truth(m.around.firstDynamic < 0); }, Truth,
         Tr::tr("%1 takes no part of a graph in which a shape depends on the data."), fixedShapes},
        {"constant", [](M m) { return truth(m.around.isConstant[m.value]); }, Truth,
         Tr::tr("It is computed, but %1 needs a constant here."), fixedShapes},
        {"unblocked", [](M m) { return truth(!m.tensor().quantization.blocks); }, Truth,
         Tr::tr("%1 takes no scales by blocks."), Tr::tr("Quantise it with a scale for each channel.")},
        {"dense",
         [](M m) { return truth(!findAttribute(m.operand(m.value).attributes, QLatin1String("sparsity"))); },
         Truth, Tr::tr("%1 takes no sparse weights."), Tr::tr("Convert the model without sparsity.")},
        {"fixed_size",
         [](M m) {
             return truth(m.tensor().type != ElementType::String && m.tensor().type != ElementType::Variant);
         },
         Truth, Tr::tr("%1 has no tensors of strings or lists."),
         Tr::tr("Cut the model there, and do that part in your own code.")},
        {"computed",
         [](M m) {
             return truth(std::ranges::any_of(
                 m.node.inputs, [&](int value) { return value != noValue && !m.around.isConstant[value]; }));
         },
         Truth, Tr::tr("%1 takes no node whose inputs are all constant."),
         Tr::tr("Replace its output by a constant.")},
        {"same_scale", sharesScale, Truth, Tr::tr("%1 needs it to have the output's scale and zero point."),
         Tr::tr("Put a QUANTIZE to the output's scale before this node.")},
        {"covers",
         [](M m) {
             return truth(m.number("stride_h") <= windowOf(m)[0] && m.number("stride_w") <= windowOf(m)[1]);
         },
         Truth, Tr::tr("%1 takes no stride that is larger than the window."), smallerStride},
        {"even_dilation",
         [](M m) { return truth(m.number("dilation_h_factor") == m.number("dilation_w_factor")); }, Truth,
         Tr::tr("%1 needs the same dilation down and across."), Tr::tr("Use equal dilations.")},
        {"one_broadcast",
         [](M m) {
             return truth(m.input(0).shape == m.output().shape || m.input(1).shape == m.output().shape);
         },
         Truth, Tr::tr("%1 needs one input of the output's shape."), Tr::tr("Tile one of the inputs first.")},
        {"pads_plane", padsOnlyPlane, Truth, Tr::tr("%1 pads only height and width."),
         Tr::tr("Concatenate a constant instead.")},
        {"turns_plane", turnsTwoAxes, Truth,
         Tr::tr("%1 moves the channels only in a tensor with two axes above 1."),
         Tr::tr("Export the model with its channels last.")},
        {"last_axis", [](M m) { return namesAxis(m, -1); }, Truth,
         Tr::tr("%1 does this only along the last axis."), reshape},
        {"spares_batch", [](M m) { return truth(m.input(0).shape.size() < 4 || namesAxis(m, 0)[0] == 0); },
         Truth, Tr::tr("%1 does not reduce the batch axis."), reshape},
    };
}

} // namespace netloupe
