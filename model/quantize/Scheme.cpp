#include "model/quantize/Scheme.h"

#include "model/edit/Quantizing.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"
#include "model/tensor/Views.h"

namespace netloupe::quantize {
namespace {

Quantization scaleOfRange(RealRange range, ElementType type)
{
    // A tensor that stayed 0 may have any scale, but kernels refuse extreme ratios between two.
    constexpr double leastWidth = 1e-20;
    if (range.max - range.min < leastWidth)
        range = {0, 1};
    return quantizationFor({.type = type, .isSymmetric = type == ElementType::Int16}, range);
}

RealRange rangeOfConstant(const Tensor& constant, RealRange least = {})
{
    const Statistics found = statisticsOf(constant);
    return found.finite() == 0 ? least
                               : RealRange{std::min(found.min, least.min), std::max(found.max, least.max)};
}

Tensor roundedConstant(const Tensor& real, ElementType type, const Quantization& quantization)
{
    return Tensor::fromArray(quantized(real, type, quantization).read(), quantization);
}

} // namespace

Tensor arrangedWeights(Array rows, const Shape& shape, const LayerForm& layer, Quantization quantization)
{
    std::vector<int> inverse(shape.size());
    rows.shape.clear();
    for (const int axis : layer.order) {
        inverse[axis] = int(rows.shape.size());
        rows.shape.push_back(shape[axis]);
    }
    if (!std::ranges::is_sorted(inverse))
        rows = permuted(Tensor::fromArray(std::move(rows)), inverse).read();
    quantization.axis = quantization.isPerAxis() ? layer.order[0] : 0;
    return Tensor::fromArray(std::move(rows), std::move(quantization));
}

SchemeForms::SchemeForms(const Network& network, const Scheme& scheme)
    : m_network(network), m_scheme(scheme), m_forms(blankFormsOf(network.revision.document->models[0])[0]),
      m_stored(network.graph.values.size())
{
    const Graph& graph = network.graph;
    const Precisions::Wish& wish = scheme.precisions.wish;
    const auto isRoundedPort = [&](int value) {
        return wish.hasIntegerPorts && graph.values[value].tensor.type == ElementType::Float32 &&
               !graph.values[value].isConstant();
    };
    for (std::size_t port = 0; port < graph.inputs.size(); ++port) {
        if (const int input = graph.inputs[port]; isRoundedPort(input))
            m_forms.inputs[port] = m_stored[input] = formFor(input, wish.usual);
    }
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        if (scheme.precisions.isInteger(node))
            chooseForms(node);
    }
    for (std::size_t port = 0; port < graph.outputs.size(); ++port) {
        if (isRoundedPort(graph.outputs[port]))
            m_forms.outputs[port] = takenForm(graph.outputs[port], wish.usual);
    }
}

Tensor SchemeForms::formFor(int value, ElementType type) const
{
    return {type, {}, scaleOfRange(m_scheme.ranges[m_scheme.precisions.rangeOwners[value]], type)};
}

Tensor SchemeForms::takenForm(int value, ElementType type) const
{
    return m_stored[value].type == type ? m_stored[value] : formFor(value, type);
}

void SchemeForms::chooseForms(int index)
{
    const Graph& graph = m_network.graph;
    const Node& node = graph.nodes[index];
    const IntegerKernel& kernel = m_scheme.precisions.kernels[index];
    const ElementType type = m_scheme.precisions.types[index];
    NodeForms& forms = m_forms.nodes[index];
    forms.isInteger = true;
    for (const int position : m_network.rectified[index] < 0 ? kernel.inputs : std::vector<int>()) {
        if (!graph.values[node.inputs[position]].isConstant())
            forms.inputs[position] = takenForm(node.inputs[position], type);
    }
    if (node.outputs.empty() || m_network.resultOf(index) != node.outputs[0])
        return;

    Tensor result;
    if (kernel.fixedOutput.isSet()) {
        result = {type, {}, kernel.fixedOutput};
    } else if (!kernel.sharing.empty() && m_scheme.precisions.onlyMoves(m_network, index)) {
        result = forms.inputs[kernel.sharing[0]];
    } else {
        RealRange range = m_scheme.ranges[m_scheme.precisions.rangeOwners[node.outputs[0]]];
        // The samples need not reach each row of a table, but a bound beyond them can be clipped.
        for (const int position :
             node.op->kind == "MAX" || node.op->kind == "MIN" ? std::vector<int>() : kernel.sharing) {
            if (const Value& input = graph.values[node.inputs[position]]; input.isConstant())
                range = rangeOfConstant(input.tensor, range);
        }
        result = {type, {}, scaleOfRange(range, type)};
    }
    for (const int position : kernel.sharing)
        forms.inputs[position] = result;
    for (std::size_t position = 0; position < node.outputs.size(); ++position) {
        if (const int output = node.outputs[position];
            output != noValue && graph.values[output].tensor.type == ElementType::Float32)
            forms.outputs[position] = m_stored[output] = result;
    }
}

LayerMatrix SchemeForms::equalizedMatrix(int index) const
{
    const Node& node = m_network.graph.nodes[index];
    const LayerForm layer = m_network.roles[index].layer.value_or(LayerForm());
    const int input = node.inputs[layer.input];
    const std::vector<float> inputGains = gainsOf(m_scheme.factors[input]);
    const std::vector<float> outputGains = gainsOf(m_scheme.factors[node.outputs[0]]);
    LayerMatrix matrix = m_network.matrices[index];
    if (inputGains.empty() && outputGains.empty())
        return matrix;

    const std::int64_t inputsOfGroup = std::max<std::int64_t>(std::ssize(inputGains) / matrix.groups, 1);
    const std::int64_t stride =
        layer.kind == LayerForm::Kind::Matrix && !inputGains.empty()
            ? stridesOf(m_network.graph.values[input].tensor.shape)[m_scheme.factors[input].axis]
            : 1;
    const std::int64_t groupSize = matrix.channels / matrix.groups;
    std::vector<float> columnGains(matrix.depth, 1);
    for (std::int64_t channel = 0; channel < matrix.channels; ++channel) {
        for (std::int64_t i = 0; channel % groupSize == 0 && !inputGains.empty() && i < matrix.depth; ++i)
            columnGains[i] = 1 / inputGains[channel / groupSize * inputsOfGroup + i / stride % inputsOfGroup];
        const float gain = outputGains.empty() ? 1 : outputGains[channel];
        for (std::int64_t i = 0; i < matrix.depth; ++i)
            matrix.weights[channel * matrix.depth + i] *= gain * columnGains[i];
        if (!matrix.bias.empty())
            matrix.bias[channel] *= gain;
    }
    return matrix;
}

std::vector<float> SchemeForms::weightScales(int index, const LayerMatrix& matrix) const
{
    const LayerForm layer = m_network.roles[index].layer.value_or(LayerForm());
    const double inputScale = m_forms.nodes[index].inputs[layer.input].quantization.scales[0];
    const double unit = m_stored[m_network.resultOf(index)].quantization.scales[0] / inputScale;
    // A bias must fit the sums, and kernels take only so wide a span of multipliers.
    const double maxBiasSteps =
        m_scheme.precisions.kernels[index].biasType == ElementType::Int64 ? 0x1p40 : 0x1p29;
    const double least = unit * 0x1p-28;
    const double most = unit * 200;
    std::vector<float> scales;
    for (std::int64_t channel = 0; channel < matrix.channels; ++channel) {
        float largest = 0;
        for (const float weight : std::span(matrix.weights).subspan(channel * matrix.depth, matrix.depth))
            largest = std::max(largest, std::abs(weight));
        const double forBias =
            matrix.bias.empty() ? 0 : std::abs(matrix.bias[channel]) / inputScale / maxBiasSteps;
        scales.push_back(float(std::max(std::clamp(largest / 127.0, least, most), forBias)));
    }
    return scales;
}

void SchemeForms::addLayerForms(int index, NodeForms& forms) const
{
    const Node& node = m_network.graph.nodes[index];
    const LayerForm layer = m_network.roles[index].layer.value_or(LayerForm());
    const auto shapeAt = [&](int position) {
        return m_network.graph.values[node.inputs[position]].tensor.shape;
    };
    const LayerMatrix matrix = equalizedMatrix(index);
    const Shape flat{std::ssize(matrix.weights)};
    if (!forms.isInteger) {
        forms.inputs[layer.weights] =
            arrangedWeights(Array::of(flat, matrix.weights), shapeAt(layer.weights), layer, {});
        if (layer.bias >= 0)
            forms.inputs[layer.bias] = Tensor::fromArray(Array::of(shapeAt(layer.bias), matrix.bias));
        return;
    }
    const RoundedLayer rounded = m_scheme.fitted.contains(index)
                                     ? m_scheme.fitted.at(index)
                                     : roundedToNearest(matrix, weightScales(index, matrix));
    Quantization scales{rounded.scales, Shape(matrix.channels)};
    forms.inputs[layer.weights] =
        arrangedWeights(Array::of(flat, rounded.steps), shapeAt(layer.weights), layer, scales);
    if (layer.bias < 0)
        return;
    std::vector<double> steps;
    for (float& scale : scales.scales) {
        scale *= forms.inputs[layer.input].quantization.scales[0];
        steps.push_back(double(rounded.bias[steps.size()]) / scale);
    }
    scales.axis = scales.isPerAxis() ? int(shapeAt(layer.bias).size()) - 1 : 0;
    forms.inputs[layer.bias] = Tensor::fromArray(
        Array::fromDoubles(m_scheme.precisions.kernels[index].biasType, shapeAt(layer.bias), steps), scales);
}

NodeForms SchemeForms::completeOfNode(int index) const
{
    const Node& node = m_network.graph.nodes[index];
    NodeForms forms = m_forms.nodes[index];
    const auto hasFactors = [&](int value) {
        return value != noValue && !m_scheme.factors[value].steps.empty();
    };
    if (m_network.roles[index].layer &&
        (forms.isInteger || hasFactors(node.outputs[0]) || std::ranges::any_of(node.inputs, hasFactors))) {
        addLayerForms(index, forms);
        return forms;
    }
    const ElementType type = m_scheme.precisions.types[index];
    for (const int position :
         forms.isInteger ? m_scheme.precisions.kernels[index].inputs : std::vector<int>()) {
        const Tensor& real = m_network.graph.values[node.inputs[position]].tensor;
        Tensor& form = forms.inputs[position];
        if (!real.hasValues())
            continue;
        RealRange range = rangeOfConstant(real);
        // Kernels for products want weights without a zero point.
        const bool isSymmetric = node.op->family == OperatorFamily::Layer || type == ElementType::Int16;
        form = roundedConstant(real, type,
                               hasForm(form) ? form.quantization
                               : range.min == range.max
                                   ? scaleOfRange(range, type)
                                   : quantizationFor({.type = type, .isSymmetric = isSymmetric}, range));
    }
    return forms;
}

ModelForms SchemeForms::complete() const
{
    ModelForms forms = blankFormsOf(m_network.revision.document->models[0]);
    forms[0] = m_forms;
    for (int node = 0; node < std::ssize(m_forms.nodes); ++node)
        forms[0].nodes[node] = completeOfNode(node);
    return forms;
}

} // namespace netloupe::quantize
