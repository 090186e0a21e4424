#include "model/compare/Structure.h"

#include "model/compare/Alignment.h"

#include <ranges>

namespace netloupe {
namespace {

/// How many unpaired layers a search passes, which keeps the matching linear.
constexpr std::size_t maxSearchedLayers = 24;

bool onlyMovesValues(const Layers::Step& step)
{
    const OperatorFamily family = step.node->op->family;
    return family == OperatorFamily::Shape || family == OperatorFamily::Quantization || step.kind == "PAD" ||
           step.kind == "IDENTITY";
}

/// A converter may leave shapes undeclared.
bool mayHoldTheSame(const Tensor& a, const Tensor& b)
{
    return a.shape.empty() || b.shape.empty() || arePermutations(a.shape, b.shape);
}

bool areSameSmallIntegers(const Tensor& a, const Tensor& b)
{
    return isInteger(a.type) && a.type == b.type && !a.quantization.isSet() && a.hasValues() &&
           b.hasValues() && a.count() <= 16 && a.shape == b.shape && a.read().bytes == b.read().bytes;
}

} // namespace

StructureMatcher::StructureMatcher(const ComparedSide& a, const ComparedSide& b, SidePairing& partners)
    : m_sides{&a, &b}, m_layers{Layers(a), Layers(b)}, m_partners(partners),
      m_matches{std::vector(m_layers[0].all.size(), -1), std::vector(m_layers[1].all.size(), -1)}
{
}

bool StructureMatcher::areAlike(int a, int b) const
{
    const Layers::Step& first = layerOf(0, a)[0];
    const Layers::Step& second = layerOf(1, b)[0];
    return m_matches[0][a] < 0 && m_matches[1][b] < 0 && first.kind == second.kind &&
           first.outputs.size() == second.outputs.size() &&
           (first.outputs.empty() || mayHoldTheSame(m_sides[0]->members[first.outputs[0]].tensor,
                                                    m_sides[1]->members[second.outputs[0]].tensor));
}

StructureMatcher::Ancestry StructureMatcher::ancestryOf(int side, int layer) const
{
    Ancestry ancestry;
    std::vector<int> visited{layer};
    for (std::size_t next = 0; next < std::min(visited.size(), maxSearchedLayers); ++next) {
        for (const int input : layerOf(side, visited[next])[0].inputs) {
            const int producer = m_layers[side].producers[input];
            // Of a layer that is longer on one side, an earlier output may be the paired one.
            int paired = m_partners.of(side, input) >= 0 ? input : -1;
            if (paired < 0 && producer >= 0 && layerOf(side, producer).size() > 1) {
                for (const Layers::Step& step : layerOf(side, producer))
                    paired = m_partners.of(side, step.outputs[0]) >= 0 ? step.outputs[0] : paired;
            }
            if (paired >= 0) {
                ancestry.anchors.insert(side == 0 ? paired : m_partners.of(1, paired));
            } else if (producer >= 0 && std::ranges::count(visited, producer) == 0) {
                visited.push_back(producer);
                ancestry.distance += onlyMovesValues(layerOf(side, producer)[0]) ? 0 : 1;
            }
        }
    }
    return ancestry;
}

std::vector<int> StructureMatcher::layersAfter(int memberOfB) const
{
    const Layers& layers = m_layers[1];
    std::vector<int> found;
    const auto addUsers = [&](const std::vector<int>& members) {
        for (const int member : members) {
            for (const int user : layers.users[member]) {
                if (m_matches[1][user] < 0 && found.size() < 4 * maxSearchedLayers &&
                    std::ranges::count(found, user) == 0)
                    found.push_back(user);
            }
        }
    };
    const int producer = layers.producers[memberOfB];
    addUsers(producer >= 0 && layerOf(1, producer).size() > 1 ? layerOf(1, producer).back().outputs
                                                              : std::vector{memberOfB});
    for (std::size_t next = 0; next < found.size() && found.size() < maxSearchedLayers; ++next)
        addUsers(layerOf(1, found[next]).back().outputs);
    return found;
}

/// Tells the branches after a fork apart.
int StructureMatcher::likenessOf(int a, int b) const
{
    const Layers::Step& first = layerOf(0, a)[0];
    const Layers::Step& second = layerOf(1, b)[0];
    int likeness = 0;
    for (const Attribute& option : first.node->attributes) {
        const auto other = std::ranges::find(second.node->attributes, option.name, &Attribute::name);
        likeness += other != second.node->attributes.end() &&
                    attributeText(other->value) == attributeText(option.value);
    }
    for (std::size_t i = 0; i < std::min(first.weights.size(), second.weights.size()); ++i) {
        const Tensor& own = m_sides[0]->members[first.weights[i]].tensor;
        const Tensor& other = m_sides[1]->members[second.weights[i]].tensor;
        likeness += 2 * int(own.count() == other.count()) + 2 * int(areSameSmallIntegers(own, other)) +
                    4 * int(m_partners.of(0, first.weights[i]) == second.weights[i]);
    }
    return likeness;
}

void StructureMatcher::matchAfterAnchors(int a)
{
    const Ancestry own = ancestryOf(0, a);
    if (own.anchors.empty())
        return;
    const Layers::Step& step = layerOf(0, a)[0];
    int best = -1;
    std::pair<int, int> bestScore;
    bool isTied = false;
    for (const int b : layersAfter(m_partners.of(0, *own.anchors.rbegin()))) {
        const Ancestry other = areAlike(a, b) ? ancestryOf(1, b) : Ancestry();
        if (other.anchors != own.anchors || own.distance + other.distance > 2)
            continue;
        const std::pair score(-std::abs(own.distance - other.distance), likenessOf(a, b));
        isTied = best >= 0 && (score == bestScore || (isTied && score < bestScore));
        if (best < 0 || score > bestScore || (score == bestScore && b < best))
            std::tie(best, bestScore) = std::pair(b, score);
    }
    // Converters keep the order of layers, but not of the slices and reshapes that they make up themselves.
    if (best >= 0 && (!isTied || step.node->op->family == OperatorFamily::Layer ||
                      step.node->op->name == layerOf(1, best)[0].node->op->name))
        match(a, best);
}

void StructureMatcher::matchByOutputs(int a)
{
    for (const Layers::Step& step : layerOf(0, a)) {
        for (const int output : step.outputs) {
            const int partner = m_partners.of(0, output);
            const int b = partner < 0 ? -1 : m_layers[1].producers[partner];
            if (b >= 0 && m_matches[0][a] < 0 && m_matches[1][b] < 0 &&
                layerOf(0, a)[0].kind == layerOf(1, b)[0].kind)
                match(a, b);
        }
    }
}

void StructureMatcher::joinOutputs(const Layers::Step& a, const Layers::Step& b)
{
    for (std::size_t i = 0; i < std::min(a.outputs.size(), b.outputs.size()); ++i) {
        // A model's output is left for an output of the other.
        if ((m_sides[0]->members[a.outputs[i]].output < 0) == (m_sides[1]->members[b.outputs[i]].output < 0))
            m_partners.join(a.outputs[i], b.outputs[i], PairedBy::Structure);
    }
}

void StructureMatcher::matchSteps(const Layers::Step& a, const Layers::Step& b)
{
    if (m_partners.nodes.contains(a.place) || !m_takenNodes.insert(b.place).second)
        return;
    m_partners.nodes[a.place] = b.place;
    m_steps.emplace_back(&a, &b);
}

void StructureMatcher::match(int a, int b)
{
    m_matches[0][a] = b;
    m_matches[1][b] = a;
    const Layers::Layer& first = layerOf(0, a);
    const Layers::Layer& second = layerOf(1, b);
    // Where one has fused what the other has not, only their ends hold the same values.
    joinOutputs(first.back(), second.back());
    const bool haveSameSteps =
        std::ranges::equal(first, second, {}, &Layers::Step::kind, &Layers::Step::kind);
    for (std::size_t i = 0; haveSameSteps && i < first.size(); ++i)
        joinOutputs(first[i], second[i]);
    auto next = second.begin();
    for (const Layers::Step& step : first) {
        if (const auto same = std::ranges::find(next, second.end(), step.kind, &Layers::Step::kind);
            same != second.end()) {
            matchSteps(step, *same);
            next = same + 1;
        }
    }
}

void StructureMatcher::correctNames()
{
    for (const int side : {0, 1}) {
        for (const Layers::Layer& split : m_layers[side].all) {
            if (split.size() < 2 || hasActivation(std::span(split).first(1)) || !hasActivation(split))
                continue;
            const int named = split[0].outputs[0];
            const int end = split.back().outputs[0];
            const int partner = m_partners.of(side, named);
            const int fused = partner < 0 ? -1 : m_layers[1 - side].producers[partner];
            if (fused < 0 || !hasActivation(std::span(layerOf(1 - side, fused)).first(1)) ||
                m_partners.of(side, end) >= 0 ||
                m_partners.howOf(side == 0 ? named : partner) != PairedBy::Name)
                continue;
            m_partners.part(side == 0 ? named : partner, side == 0 ? partner : named);
            m_partners.join(side == 0 ? end : partner, side == 0 ? partner : end, PairedBy::Structure);
        }
    }
}

void StructureMatcher::matchForwards()
{
    const int count = int(m_layers[0].all.size());
    for (int a = 0; a < count; ++a)
        matchByOutputs(a);
    for (int a = 0; a < count; ++a) {
        if (m_matches[0][a] < 0)
            matchAfterAnchors(a);
    }
}

void StructureMatcher::matchBackwards()
{
    for (int a = int(m_layers[0].all.size()); a-- > 0;) {
        matchByOutputs(a);
        if (m_matches[0][a] < 0)
            continue;
        const std::vector<int>& own = layerOf(0, a)[0].inputs;
        const std::vector<int>& other = layerOf(1, m_matches[0][a])[0].inputs;
        for (std::size_t i = 0; own.size() == other.size() && i < own.size(); ++i) {
            const int before = m_layers[0].producers[own[i]];
            const int otherBefore = m_layers[1].producers[other[i]];
            if (before >= 0 && otherBefore >= 0 && m_partners.of(0, own[i]) < 0 &&
                m_partners.of(1, other[i]) < 0 && areAlike(before, otherBefore))
                match(before, otherBefore);
        }
    }
    // What is left: nodes of paired outputs whose operators differ, and nodes without outputs.
    std::multimap<QString, const Layers::Step*> effects;
    for (const Layers::Step& step : m_layers[1].all | std::views::join) {
        if (step.outputs.empty() && !m_takenNodes.contains(step.place))
            effects.emplace(step.kind, &step);
    }
    for (const Layers::Step& step : m_layers[0].all | std::views::join) {
        const int partner = step.outputs.empty() ? -1 : m_partners.of(0, step.outputs[0]);
        if (const int b = partner < 0 ? -1 : m_layers[1].producers[partner]; b >= 0) {
            for (const Layers::Step& other : layerOf(1, b)) {
                if (std::ranges::count(other.outputs, partner) > 0)
                    matchSteps(step, other);
            }
        } else if (const auto same = effects.lower_bound(step.kind);
                   step.outputs.empty() && same != effects.end() && same->first == step.kind &&
                   !m_partners.nodes.contains(step.place)) {
            matchSteps(step, *same->second);
            effects.erase(same);
        }
    }
}

/// Weights may reach their layer through nodes that unpack them, on one side or on both.
void StructureMatcher::matchWeights(const Layers::Step& a, const Layers::Step& b, int depth)
{
    const auto unpacker = [this](int side, int member) {
        const int layer = m_layers[side].producers[member];
        return layer < 0 || m_sides[side]->members[member].isConstant ||
                       layerOf(side, layer)[0].weights.empty()
                   ? nullptr
                   : &layerOf(side, layer)[0];
    };
    const auto storedOf = [&](int side, int member) {
        for (int hops = 0; hops < 4 && unpacker(side, member); ++hops)
            member = unpacker(side, member)->weights[0];
        return member;
    };
    for (std::size_t i = 0; i < std::min(a.weights.size(), b.weights.size()); ++i) {
        const Layers::Step* own = unpacker(0, a.weights[i]);
        const Layers::Step* other = unpacker(1, b.weights[i]);
        if (own && other && own->kind == other->kind && depth < 4) {
            joinOutputs(*own, *other);
            matchSteps(*own, *other);
            matchWeights(*own, *other, depth + 1);
            continue;
        }
        const int first = storedOf(0, a.weights[i]);
        const int second = storedOf(1, b.weights[i]);
        if (a.node->op->name == b.node->op->name ||
            (a.node->op->family == OperatorFamily::Layer &&
             m_sides[0]->members[first].tensor.count() == m_sides[1]->members[second].tensor.count()))
            m_partners.join(first, second, PairedBy::Structure);
    }
}

void StructureMatcher::matchConstants()
{
    for (const auto& [a, b] : std::vector(m_steps))
        matchWeights(*a, *b, 0);
}

} // namespace netloupe
