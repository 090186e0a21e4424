#include "model/compare/AddedError.h"

#include "model/compare/Metric.h"

#include <cmath>

namespace netloupe {
namespace {

/// A layer may pass on this many times the noise share that it gets, by cancellation alone.
constexpr double inheritedGain = 4;

struct InheritedError {
    double noiseShare = 0;
    double largest = 0;

    void include(const InheritedError& other)
    {
        noiseShare = std::max(noiseShare, other.noiseShare);
        largest = std::max(largest, other.largest);
    }
};

/// These turn an absolute error of their input into a relative one, of up to twice that size.
bool isExponential(const Node& node)
{
    static const QStringList kinds{"SOFTMAX", "SIGMOID", "EXP"};
    return kinds.contains(node.op->kind);
}

} // namespace

double noiseShareOf(const Difference& difference)
{
    const double sqnr = sqnrOf(difference);
    return difference.unequal > 0 && !std::isfinite(sqnr) ? HUGE_VAL
           : std::isnan(sqnr)                             ? 0
                                                          : std::pow(10, -sqnr / 10);
}

std::vector<double> addedNoiseOf(const Comparison& comparison, const ComparisonResult& result)
{
    const bool usesB = !comparison.b.nodes.empty();
    const ComparedSide& side = usesB ? comparison.b : comparison.a;
    std::vector<double> added;
    std::vector<int> rowOfMember(side.members.size(), -1);
    for (const TensorPair& pair : comparison.pairs) {
        const Difference& difference = result.rows[added.size()].difference;
        if (pair.isMeasured && difference.items > 0)
            rowOfMember[usesB ? pair.b : pair.a] = int(added.size());
        added.push_back(noiseShareOf(difference));
    }
    // By member: what it hands on. One that is not compared hands on what it got.
    std::vector<InheritedError> handed(side.members.size());
    std::vector<bool> followsExponential(side.members.size());
    for (std::size_t index = 0; index < side.members.size(); ++index) {
        const ComparedSide::Member& member = side.members[index];
        const Node* node = side.kind == ComparedSide::Kind::Weights ? nullptr : side.nodeOf(member);
        InheritedError inherited;
        bool amplifies = node && isExponential(*node);
        for (const int value : node ? std::span(node->inputs) : std::span<const int>()) {
            if (const int input = side.memberAt({member.node.model, member.node.graph, -1, value});
                input >= 0) {
                inherited.include(handed[input]);
                amplifies = amplifies || followsExponential[input];
            }
        }
        const int row = rowOfMember[index];
        if (row < 0) {
            handed[index] = inherited;
            followsExponential[index] = amplifies;
            continue;
        }
        const ComparisonResult::Row& measured = result.rows[row];
        const Difference& passedOn = comparison.isIsolated ? measured.feeding : measured.difference;
        handed[index] = {noiseShareOf(passedOn), passedOn.largest};
        const double explained = std::max(comparison.isIsolated ? 0 : inheritedGain * inherited.noiseShare,
                                          amplifies ? std::pow(2 * inherited.largest, 2) : 0);
        added[row] = added[row] > explained ? added[row] - explained : 0;
    }
    return added;
}

} // namespace netloupe
