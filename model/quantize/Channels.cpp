#include "model/quantize/Channels.h"

#include <cmath>
#include <numeric>

namespace netloupe::quantize {
namespace {

class TieFinder {
public:
    using OfValue = ChannelTies::OfValue;

    TieFinder(const Network& network, ChannelTies& ties)
        : m_network(network), m_graph(network.graph), m_values(ties.values)
    {
        m_values.resize(m_graph.values.size());
        for (int index = 0; index < std::ssize(m_graph.nodes); ++index)
            follow(index);
        for (const std::vector<int>* ends : {&m_graph.outputs, &network.scored})
            std::ranges::for_each(*ends, [this](int value) { pin(value); });
        for (OfValue& value : m_values)
            std::ranges::transform(value.ties, value.ties.begin(), [this](int tie) { return rootOf(tie); });
        for (int tie = 0; tie < std::ssize(m_parents); ++tie)
            ties.isPinned.push_back(rootOf(tie) == rootOf(pinned));
    }

private:
    static constexpr int pinned = 0;

    int rootOf(int tie)
    {
        while (m_parents[tie] != tie)
            tie = m_parents[tie] = m_parents[m_parents[tie]];
        return tie;
    }

    void join(int first, int second) { m_parents[rootOf(first)] = rootOf(second); }

    void pin(int value)
    {
        for (const int tie : value == noValue ? std::span<const int>() : m_values[value].ties)
            join(tie, pinned);
    }

    void appendNew(std::vector<int>& ties, std::int64_t count)
    {
        for (std::int64_t i = 0; i < count; ++i)
            ties.push_back(m_parents.emplace_back(int(m_parents.size())));
    }

    const Shape& shapeOf(int value) const { return m_graph.values[value].tensor.shape; }

    bool canAbsorb(int index, const LayerForm& layer) const
    {
        const int input = m_graph.nodes[index].inputs[layer.input];
        const int axis = m_values[input].axis;
        if (axis < 0 || layer.kind != LayerForm::Kind::Matrix)
            return axis == m_network.channelAxisOf(index);
        return m_network.matrices[index].depth % (stridesOf(shapeOf(input))[axis] * shapeOf(input)[axis]) ==
               0;
    }

    void follow(int index)
    {
        const Node& node = m_graph.nodes[index];
        const NodeRole& role = m_network.roles[index];
        const int output = node.outputs.size() == 1 ? node.outputs[0] : noValue;
        if (role.layer && output != noValue) {
            if (!canAbsorb(index, *role.layer))
                pin(node.inputs[role.layer->input]);
            m_values[output].axis = m_network.channelAxisOf(index);
            return appendNew(m_values[output].ties, m_network.matrices[index].channels);
        }
        const bool takesAll = role.flow == NodeRole::Flow::Sum || role.flow == NodeRole::Flow::Concatenation;
        OfValue result = output == noValue || node.inputs.empty() || node.inputs[0] == noValue ||
                                 m_graph.values[output].tensor.count() == 0
                             ? OfValue()
                         : takesAll ? joined(node, role)
                                    : moved(node, role);
        if (result.axis >= 0 && (result.axis >= std::ssize(shapeOf(output)) ||
                                 shapeOf(output)[result.axis] != std::ssize(result.ties)))
            result = {};
        for (std::size_t position = 0; position < node.inputs.size(); ++position) {
            if (result.axis < 0 || (position > 0 && !takesAll))
                pin(node.inputs[position]);
        }
        if (result.axis >= 0)
            m_values[output] = std::move(result);
    }

    OfValue joined(const Node& node, const NodeRole& role)
    {
        const std::int64_t rank = std::ssize(shapeOf(node.outputs[0]));
        OfValue result;
        for (const int input : node.inputs) {
            if (input == noValue || std::ssize(shapeOf(input)) != rank ||
                (result.axis >= 0 && m_values[input].axis >= 0 && m_values[input].axis != result.axis))
                return {};
            result.axis = std::max(result.axis, m_values[input].axis);
        }
        const bool appends = role.flow == NodeRole::Flow::Concatenation && result.axis >= 0 &&
                             (role.axes[0] + rank) % rank == result.axis;
        for (const int input : result.axis < 0 ? std::span<const int>() : node.inputs) {
            std::vector<int> ties = m_values[input].ties;
            ties.resize(shapeOf(input)[result.axis], pinned);
            if (appends || result.ties.empty())
                result.ties.insert(result.ties.end(), ties.begin(), ties.end());
            else if (ties.size() != result.ties.size())
                return {};
            for (std::size_t i = 0; !appends && i < ties.size(); ++i)
                join(ties[i], result.ties[i]);
        }
        return result;
    }

    /// The axis of the new shape along which the old one's positions repeat, if there is one.
    static OfValue reshaped(const OfValue& old, const Shape& from, const Shape& to)
    {
        const std::int64_t stride = stridesOf(from)[old.axis];
        const std::int64_t size = from[old.axis];
        const Shape strides = stridesOf(to);
        for (int axis = int(to.size()); axis-- > 0;) {
            if (stride % strides[axis] != 0 || strides[axis] * to[axis] % (stride * size) != 0)
                continue;
            OfValue result{axis};
            for (std::int64_t i = 0; i < to[axis]; ++i)
                result.ties.push_back(old.ties[i * strides[axis] / stride % size]);
            return result;
        }
        return {};
    }

    OfValue moved(const Node& node, const NodeRole& role)
    {
        using enum NodeRole::Flow;
        OfValue result = m_values[node.inputs[0]];
        const Shape& from = shapeOf(node.inputs[0]);
        const Shape& to = shapeOf(node.outputs[0]);
        if (result.axis < 0 || role.flow == Opaque)
            return {};
        if (role.flow == Reshape)
            return reshaped(result, from, to);
        if (role.flow == Padding) {
            if (role.axes.size() != from.size() || role.axes[result.axis] < 0)
                return {};
            OfValue padded{result.axis};
            appendNew(padded.ties, role.axes[result.axis]);
            padded.ties.insert(padded.ties.end(), result.ties.begin(), result.ties.end());
            appendNew(padded.ties, to[result.axis] - std::ssize(padded.ties));
            return padded;
        }
        Shape axes = role.axes;
        for (std::int64_t& axis : axes)
            axis += axis < 0 ? std::ssize(from) : 0;
        const auto place = std::ranges::find(axes, result.axis);
        if ((place != axes.end()) != (role.flow == Transpose))
            return {};
        if (role.flow == Transpose)
            result.axis = int(place - axes.begin());
        else if (to.size() != from.size() && role.flow == Mixing)
            result.axis -=
                int(std::ranges::count_if(axes, [&](std::int64_t axis) { return axis < result.axis; }));
        else if (to.size() != from.size())
            return {};
        return result;
    }

    const Network& m_network;
    const Graph& m_graph;
    std::vector<OfValue>& m_values;
    std::vector<int> m_parents{pinned};
};

} // namespace

ChannelTies::ChannelTies(const Network& network)
{
    TieFinder(network, *this);
}

void ChannelExtremes::add(std::span<const float> values, const Shape& shape, int axis)
{
    const std::int64_t size = axis < 0 ? 1 : shape[axis];
    const std::int64_t stride = axis < 0 ? std::ssize(values) : stridesOf(shape)[axis];
    lows.resize(size);
    highs.resize(size);
    float* low = lows.data();
    float* high = highs.data();
    int unusable = 0;
    for (const float* row = values.data(); row != values.data() + values.size(); row += size * stride) {
        if (stride == 1) {
#pragma omp simd reduction(| : unusable)
            for (std::int64_t i = 0; i < size; ++i) {
                const float value = row[i];
                low[i] = value < low[i] ? value : low[i];
                high[i] = value > high[i] ? value : high[i];
                unusable |= int(!(value * 0 == 0));
            }
        }
        for (std::int64_t channel = 0; stride > 1 && channel < size; ++channel) {
            float lowest = low[channel];
            float highest = high[channel];
#pragma omp simd reduction(min : lowest) reduction(max : highest) reduction(| : unusable)
            for (std::int64_t i = 0; i < stride; ++i) {
                const float value = row[channel * stride + i];
                lowest = value < lowest ? value : lowest;
                highest = value > highest ? value : highest;
                unusable |= int(!(value * 0 == 0));
            }
            low[channel] = lowest;
            high[channel] = highest;
        }
    }
    isFinite = isFinite && unusable == 0;
}

void ChannelExtremes::add(const ChannelExtremes& other)
{
    lows.resize(std::max(lows.size(), other.lows.size()));
    highs.resize(lows.size());
    for (std::size_t i = 0; i < other.lows.size(); ++i) {
        lows[i] = std::min(lows[i], other.lows[i]);
        highs[i] = std::max(highs[i], other.highs[i]);
    }
    isFinite = isFinite && other.isFinite;
}

RealRange ChannelExtremes::rangeWith(const ChannelFactors& factors) const
{
    RealRange range;
    for (std::size_t i = 0; i < lows.size(); ++i) {
        const double gain = factors.steps.empty() ? 1 : ChannelFactors::factorOf(factors.steps[i]);
        range = {std::min(range.min, lows[i] * gain), std::max(range.max, highs[i] * gain)};
    }
    return range;
}

std::vector<ChannelFactors> equalizingFactors(const Network& network, const ChannelTies& ties,
                                              const std::vector<ChannelExtremes>& extremes,
                                              const Precisions& precisions)
{
    // A channel keeps a part of its room, since other samples will reach further than these did.
    constexpr double shareOfRoom = 0.6;
    constexpr double maxOctaves = 6;

    std::vector<double> room(ties.isPinned.size(), HUGE_VAL);
    const auto limit = [&](int value, RealRange range) {
        const ChannelExtremes& own = extremes[value];
        for (std::size_t i = 0; i < std::min(own.lows.size(), ties.values[value].ties.size()); ++i) {
            double& most = room[ties.values[value].ties[i]];
            most = std::min({most, own.lows[i] < 0 ? range.min / own.lows[i] : most,
                             own.highs[i] > 0 ? range.max / own.highs[i] : most});
        }
    };
    for (const int value : network.activations) {
        if (precisions.rangeOwners[value] == value)
            limit(value, extremes[value].rangeWith({}));
    }
    for (int index = 0; index < std::ssize(network.graph.nodes); ++index) {
        const Node& node = network.graph.nodes[index];
        if (precisions.isInteger(index) && !node.outputs.empty() && node.outputs[0] != noValue)
            limit(node.outputs[0], {network.roles[index].low, network.roles[index].high});
        for (const std::vector<int>* operands : {&node.inputs, &node.outputs}) {
            for (const int value : precisions.isInteger(index) ? std::span<const int>() : *operands) {
                for (const int tie : value == noValue ? std::span<const int>() : ties.values[value].ties)
                    room[tie] = 1;
            }
        }
    }

    std::vector<ChannelFactors> factors;
    for (const ChannelTies::OfValue& value : ties.values) {
        ChannelFactors& own = factors.emplace_back(ChannelFactors{value.axis});
        for (const int tie : value.ties) {
            const double octaves =
                ties.isPinned[tie] ? 0 : std::clamp(shareOfRoom * std::log2(room[tie]), 0.0, maxOctaves);
            own.steps.push_back(std::uint8_t(octaves * ChannelFactors::stepsPerOctave));
        }
        if (std::ranges::count(own.steps, 0) == std::ssize(own.steps))
            own = {};
    }
    return factors;
}

std::vector<float> gainsOf(const ChannelFactors& factors)
{
    std::vector<float> gains;
    std::ranges::transform(factors.steps, std::back_inserter(gains), ChannelFactors::factorOf);
    return gains;
}

} // namespace netloupe::quantize
