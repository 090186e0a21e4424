#include "model/quantize/Precisions.h"

#include "model/core/Text.h"

#include <numeric>

namespace netloupe::quantize {
namespace {

std::vector<int> floatOperandsOf(const Graph& graph, std::vector<int> operands)
{
    std::erase_if(operands, [&](int value) {
        return value == noValue || graph.values[value].tensor.type != ElementType::Float32;
    });
    return operands;
}

} // namespace

Precisions::Precisions(const Network& network, const Wish& given, const std::vector<bool>& isFinite)
    : wish(given), types(network.graph.nodes.size(), ElementType::Float32), kernels(types.size()),
      reasons(types.size())
{
    const Graph& graph = network.graph;
    std::map<int, ElementType> wanted = wish.kept;
    for (int index = 0; index < std::ssize(types); ++index) {
        const Node& node = graph.nodes[index];
        const int owner = network.rectified[index] >= 0 ? network.rectified[index] : index;
        std::vector<int> operands = floatOperandsOf(graph, node.inputs);
        std::ranges::copy(floatOperandsOf(graph, node.outputs), std::back_inserter(operands));
        if (operands.empty() || isConstantNode(graph, node) || (owner != index && !isInteger(owner)))
            continue;
        if (network.resultOf(index) != noValue)
            operands.push_back(network.resultOf(index));
        ElementType type = owner != index           ? types[owner]
                           : wanted.contains(index) ? wanted[index]
                                                    : wish.usual;
        std::optional<IntegerKernel> kernel =
            type == ElementType::Float32 ? std::nullopt : network.editor.kernelOf(graph, node, type);
        if (!kernel) {
            reasons[index] = type == ElementType::Float32 ? Reason::Kept : Reason::NoKernel;
        } else if (!std::ranges::all_of(operands, [&](int value) { return isFinite[value]; })) {
            reasons[index] = Reason::NotFinite;
        } else {
            types[index] = type;
            kernels[index] = std::move(*kernel);
        }
        const bool isKeptWide = wish.kept.contains(owner) && wish.kept[owner] == ElementType::Int16;
        if (types[index] == ElementType::Int16 &&
            (isKeptWide || (wanted.contains(index) && onlyMoves(network, index))))
            widenReadersOf(network, index, wanted);
    }
    findValuesAfterLayers(network);
    if (wish.endsInFloat && !wish.hasIntegerPorts)
        findEnding(network);
    findSurrounded(network);
    findRangeOwners(network);
}

/// An output of 16 bits gains nothing if the next node rounds it to 8.
void Precisions::widenReadersOf(const Network& network, int node, std::map<int, ElementType>& wanted) const
{
    for (const int output : floatOperandsOf(network.graph, network.graph.nodes[node].outputs)) {
        for (const int user : network.users[output])
            wanted.emplace(user, ElementType::Int16);
    }
}

bool Precisions::onlyMoves(const Network& network, int node) const
{
    const Node& own = network.graph.nodes[node];
    const std::vector<int>& sharing = kernels[node].sharing;
    return floatOperandsOf(network.graph, own.outputs).empty() ||
           (sharing.size() == 1 && !network.graph.values[own.inputs[sharing[0]]].isConstant());
}

void Precisions::leaveInFloat(int node, Reason reason)
{
    types[node] = ElementType::Float32;
    reasons[node] = reason;
}

void Precisions::findValuesAfterLayers(const Network& network)
{
    isAfterLayers.assign(network.graph.values.size(), true);
    for (int index = int(types.size()); index-- > 0;) {
        const Node& node = network.graph.nodes[index];
        const bool leadsToLayer = (network.roles[index].layer && isInteger(index)) ||
                                  std::ranges::any_of(node.outputs, [&](int output) {
                                      return output != noValue && !isAfterLayers[output];
                                  });
        for (const int input : node.inputs) {
            if (leadsToLayer && input != noValue)
                isAfterLayers[input] = false;
        }
    }
}

void Precisions::findEnding(const Network& network)
{
    if (std::ranges::count(isAfterLayers, false) == 0)
        return;
    for (int index = 0; index < std::ssize(types); ++index) {
        const int owner = network.rectified[index] >= 0 ? network.rectified[index] : index;
        if (isInteger(index) && !network.roles[owner].layer && !onlyMoves(network, index) &&
            isAfterLayers[network.resultOf(index)])
            leaveInFloat(index, Reason::Ending);
    }
}

/// Moving values is no reason to round them.
void Precisions::findSurrounded(const Network& network)
{
    const Graph& graph = network.graph;
    std::vector<bool> movesFloats(types.size());
    for (int index = 0; index < std::ssize(types); ++index) {
        if (!isInteger(index) || !onlyMoves(network, index))
            continue;
        const int producer = network.producers[graph.nodes[index].inputs[kernels[index].inputs[0]]];
        movesFloats[index] =
            producer < 0 ? !wish.hasIntegerPorts : !isInteger(producer) || movesFloats[producer];
    }
    for (int index = int(types.size()); index-- > 0;) {
        const auto isWantedRounded = [&](int output) {
            return (wish.hasIntegerPorts && network.isOutput(output)) ||
                   std::ranges::any_of(network.users[output], [&](int user) { return isInteger(user); });
        };
        if (movesFloats[index] &&
            std::ranges::none_of(floatOperandsOf(graph, graph.nodes[index].outputs), isWantedRounded))
            leaveInFloat(index, Reason::Surrounded);
    }
}

void Precisions::findRangeOwners(const Network& network)
{
    const Graph& graph = network.graph;
    rangeOwners.resize(graph.values.size());
    std::iota(rangeOwners.begin(), rangeOwners.end(), 0);
    // What only one node takes is computed in the scale that this needs, so that it is rounded once.
    for (int index = int(types.size()); index-- > 0;) {
        const Node& node = graph.nodes[index];
        if (!isInteger(index) || node.outputs.size() != 1 ||
            (onlyMoves(network, index) && rangeOwners[node.outputs[0]] == node.outputs[0]))
            continue;
        for (const int position : kernels[index].sharing) {
            if (const int input = node.inputs[position];
                network.users[input].size() == 1 && !network.isOutput(input))
                rangeOwners[input] = rangeOwners[node.outputs[0]];
        }
    }
    for (int index = 0; index < std::ssize(types); ++index) {
        const Node& node = graph.nodes[index];
        if (!isInteger(index) || !onlyMoves(network, index))
            continue;
        for (const int output : floatOperandsOf(graph, node.outputs))
            rangeOwners[output] = rangeOwners[node.inputs[kernels[index].sharing[0]]];
    }
}

QString Precisions::reasonText(int node) const
{
    switch (reasons[node]) {
    case Reason::NoKernel:
        return Tr::tr("It has no integer kernel.");
    case Reason::NotFinite:
        return Tr::tr("It meets NaN or infinity.");
    case Reason::Kept:
        return Tr::tr("It is kept in float.");
    case Reason::Ending:
        return Tr::tr("It follows the last layer, and float makes the outputs more exact.");
    case Reason::Surrounded:
        return Tr::tr("It only moves values between float nodes.");
    case Reason::None:
        break;
    }
    return {};
}

} // namespace netloupe::quantize
