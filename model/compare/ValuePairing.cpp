#include "model/compare/ValuePairing.h"

#include "model/core/Error.h"
#include "model/document/Keys.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Views.h"

#include <cmath>
#include <numeric>

namespace netloupe {
namespace {

/// Of the squared spread. Two-bit weights miss by a tenth, and unrelated ones by twice.
constexpr double mostMisfit = 0.4;

Shape sizesOver1(Shape shape)
{
    std::erase(shape, 1);
    return shape;
}

/// Real values on the grid, without the axes of size 1. Empty if they cannot be read.
Tensor gridSampleOf(const Tensor& tensor)
{
    const Shape sizes = sizesOver1(tensor.shape);
    // Short axes leave their share to the longer ones.
    Shape rising = sizes;
    std::ranges::sort(rising);
    double room = 1024;
    std::int64_t most = 2;
    for (std::size_t axis = 0; axis < rising.size(); ++axis) {
        most = std::max<std::int64_t>(1, std::llround(std::pow(room, 1.0 / double(rising.size() - axis))));
        if (rising[axis] >= most)
            break;
        room /= double(rising[axis]);
    }
    Slice grid = wholeSlice(sizes);
    for (AxisRange& range : grid) {
        // An odd step does not keep to one place in the blocks of a quantiser.
        const std::int64_t step = (range.count / std::min(range.count, most) - 1) | 1;
        range = {range.count > most ? step / 2 : 0, std::min(range.count, most), step};
    }
    try {
        return Tensor::fromArray(
            converted(sliced(reshaped(realValues(tensor), sizes), grid), ElementType::Float32).read());
    } catch (const Error&) {
        return {};
    }
}

/// A sample of one side, against which those of the other are held.
class Reference {
public:
    explicit Reference(const Tensor& sample)
        : m_values(sample.hasValues() ? sample.read().toDoubles() : std::vector<double>())
    {
        const double mean = std::accumulate(m_values.begin(), m_values.end(), 0.0) / double(m_values.size());
        for (const double value : m_values)
            m_spread += (value - mean) * (value - mean);
    }

    /// Nothing if it is too large. A few values could agree by chance, so they have to agree closely.
    std::optional<double> misfitOf(const std::vector<double>& other) const
    {
        const double most = m_spread * (m_values.size() < 8    ? 0.001
                                        : m_values.size() < 32 ? 0.05
                                                               : mostMisfit);
        double sum = 0;
        for (std::size_t i = 0; i < other.size() && other.size() == m_values.size() && sum <= most; ++i)
            sum += (other[i] - m_values[i]) * (other[i] - m_values[i]);
        if (other.empty() || other.size() != m_values.size() || !std::isfinite(sum) || sum > most)
            return std::nullopt;
        return m_spread > 0 ? sum / m_spread : 0;
    }

private:
    std::vector<double> m_values;
    double m_spread = 0;
};

using Arrangements = std::vector<std::pair<AxisOrder, std::vector<double>>>;

Arrangements arrangementsOf(const Tensor& sample, const Shape& own, const Shape& wanted)
{
    constexpr std::size_t mostOrders = 24;
    Arrangements arranged;
    for (const AxisOrder& order :
         sample.hasValues() ? axisOrders(own, wanted, true) : std::vector<AxisOrder>()) {
        if (arranged.size() < mostOrders && (!order.empty() || own == wanted))
            arranged.emplace_back(order, inOrder(sample, order).read().toDoubles());
    }
    return arranged;
}

/// A member in one of its forms.
struct Candidate {
    int member;
    Tensor tensor;
    bool isReordered;
};

using CandidateGroups = std::map<Shape, std::array<std::vector<Candidate>, 2>>;

void addCandidates(const ComparedSide& side, int index, const SidePairing& partners, CandidateGroups& groups)
{
    for (int i = 0; i < std::ssize(side.members); ++i) {
        const EntryPtr& entry = side.members[i].entry;
        if (partners.of(index, i) >= 0 || !entry || entry->feed || !canPairByValues(entry->tensor))
            continue;
        Shape sizes = sizesOver1(entry->tensor.shape);
        std::ranges::sort(sizes);
        groups[sizes][index].push_back({i, entry->tensor, false});
        if (const auto trained =
                fieldOf<std::shared_ptr<const Tensor>>(entry->attributes, trainedOrderAttribute))
            groups[sizes][index].push_back({i, *trained, true});
    }
}

struct Agreement {
    double misfit;
    std::array<const Candidate*, 2> candidates;
};

std::vector<Agreement> agreementsIn(const std::array<std::vector<Candidate>, 2>& group,
                                    const Progress& progress)
{
    // Tensors that are all alike agree in every combination, of which a few are enough.
    constexpr std::size_t mostAgreements = 1 << 20;
    std::vector<Reference> references;
    references.reserve(group[0].size());
    for (const Candidate& a : group[0]) {
        progress.report(0, 0);
        references.emplace_back(gridSampleOf(a.tensor));
    }
    std::vector<Agreement> agreements;
    for (const Candidate& b : group[1]) {
        progress.report(0, 0);
        const Tensor sample = gridSampleOf(b.tensor);
        std::map<Shape, Arrangements> byShape;
        for (std::size_t i = 0; i < references.size() && agreements.size() < mostAgreements; ++i) {
            const auto [arranged, isNew] = byShape.try_emplace(sizesOver1(group[0][i].tensor.shape));
            if (isNew)
                arranged->second = arrangementsOf(sample, sizesOver1(b.tensor.shape), arranged->first);
            for (const auto& [order, values] : arranged->second) {
                if (const auto misfit = references[i].misfitOf(values))
                    agreements.push_back({*misfit, {&group[0][i], &b}});
            }
        }
    }
    std::ranges::stable_sort(agreements, {}, &Agreement::misfit);
    return agreements;
}

/// A weight that a converter has spoilt agrees with none, and must not go unseen for that.
void joinLastOfTheirShape(const CandidateGroups& groups, SidePairing& partners)
{
    for (const auto& [sizes, group] : groups) {
        std::array<std::vector<int>, 2> left;
        for (const int side : {0, 1}) {
            for (const Candidate& each : group[side]) {
                if (!each.isReordered && partners.of(side, each.member) < 0)
                    left[side].push_back(each.member);
            }
        }
        if (sizes.size() > 1 && left[0].size() == 1 && left[1].size() == 1)
            partners.join(left[0][0], left[1][0], PairedBy::Shape);
    }
}

} // namespace

bool canPairByValues(const Tensor& tensor)
{
    return tensor.hasValues() && tensor.count() > 1 &&
           (kindOf(tensor.type) == TypeKind::Float || isQuantized(tensor));
}

void joinByValues(ComparedSide& a, ComparedSide& b, SidePairing& partners, const Progress& progress)
{
    CandidateGroups groups;
    addCandidates(a, 0, partners, groups);
    addCandidates(b, 1, partners, groups);
    for (const auto& [sizes, group] : groups) {
        if (group[0].empty() || group[1].empty())
            continue;
        for (const auto& [misfit, pair] : agreementsIn(group, progress)) {
            if (partners.of(0, pair[0]->member) >= 0 || partners.of(1, pair[1]->member) >= 0)
                continue;
            partners.join(pair[0]->member, pair[1]->member, PairedBy::Values);
            for (const int side : {0, 1}) {
                ComparedSide::Member& member = (side == 0 ? a : b).members[pair[side]->member];
                if (pair[side]->isReordered) {
                    member.tensor = pair[side]->tensor;
                    member.entry = tensorEntry(member.key, member.tensor);
                }
            }
        }
    }
    joinLastOfTheirShape(groups, partners);
}

std::optional<AxisOrder> agreeingOrder(const Tensor& a, const Tensor& b)
{
    if (!canPairByValues(a) || !canPairByValues(b) || sizesOver1(a.shape).size() < 2 ||
        !arePermutations(a.shape, b.shape))
        return std::nullopt;
    const Reference reference(gridSampleOf(a));
    std::optional<AxisOrder> best;
    double least = HUGE_VAL;
    for (const auto& [order, values] :
         arrangementsOf(gridSampleOf(b), sizesOver1(b.shape), sizesOver1(a.shape))) {
        if (const auto misfit = reference.misfitOf(values); misfit && *misfit < least)
            std::tie(least, best) = std::pair(*misfit, order);
    }
    return best;
}

} // namespace netloupe
