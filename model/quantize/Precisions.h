#pragma once

#include "model/quantize/Network.h"

#include <map>

namespace netloupe::quantize {

/// In which type each node computes, and whose range gives each value its scale.
struct Precisions {
    struct Wish {
        ElementType usual = ElementType::Int8;
        /// By node.
        std::map<int, ElementType> kept;
        bool hasIntegerPorts = false;
        /// What follows the last layers stays in float, if it would round again.
        bool endsInFloat = false;
    };
    enum class Reason : std::uint8_t { None, NoKernel, NotFinite, Kept, Ending, Surrounded };

    /// `isFinite` is by value.
    Precisions(const Network& network, const Wish& wish, const std::vector<bool>& isFinite);

    bool isInteger(int node) const { return types[node] != ElementType::Float32; }
    /// Whether an integer node gives out the values of one input as they are, or gives no floats at all.
    bool onlyMoves(const Network& network, int node) const;
    /// Empty for an integer node, and for one that has no float operand.
    QString reasonText(int node) const;

    Wish wish;
    /// These three are by node.
    std::vector<ElementType> types;
    std::vector<IntegerKernel> kernels;
    std::vector<Reason> reasons;
    /// These two are by value.
    std::vector<int> rangeOwners;
    /// No integer layer depends on it.
    std::vector<bool> isAfterLayers;

private:
    void widenReadersOf(const Network& network, int node, std::map<int, ElementType>& wanted) const;
    void leaveInFloat(int node, Reason reason);
    void findValuesAfterLayers(const Network& network);
    void findEnding(const Network& network);
    void findSurrounded(const Network& network);
    void findRangeOwners(const Network& network);
};

} // namespace netloupe::quantize
