#include "model/compare/Comparison.h"

#include "model/compare/ValuePairing.h"
#include "model/core/Error.h"
#include "model/document/Ports.h"

namespace netloupe {
namespace {

bool runsOnInterpreter(const ComparedSide& side)
{
    return std::ranges::all_of(side.document->models, [](const Model& model) {
        return model.engine() == Dialect::Engine::Interpreter;
    });
}

bool hasChannelsFirst(const ComparedSide& side)
{
    return std::ranges::any_of(side.document->models, &Model::putsChannelsFirst);
}

bool carriesState(const ComparedSide& side)
{
    return side.runs() && hasVariables(*side.document);
}

bool holdsWeights(const ComparedSide& side)
{
    return side.kind == ComparedSide::Kind::Weights ||
           (side.kind == ComparedSide::Kind::Tensors &&
            (side.document->format->is(Format::Weights) || !side.document->models.empty()));
}

} // namespace

bool Comparison::crossesFormats() const
{
    const auto isStored = [](const ComparedSide& side) {
        return side.kind == ComparedSide::Kind::Weights || side.kind == ComparedSide::Kind::Tensors;
    };
    // Two models of one format that runs have their structure to go by.
    return isStored(a) && isStored(b) && (holdsWeights(a) || holdsWeights(b)) &&
           (a.document->format != b.document->format || a.kind == ComparedSide::Kind::Tensors ||
            isOnlyViewed(*a.document));
}

void Comparison::pairUp(const std::vector<KeyPair>& byHand, const Progress& progress)
{
    const SidePairing partners = partnersOf(a, b, byHand, [&](SidePairing& named) {
        if (crossesFormats())
            joinByValues(a, b, named, progress);
    });
    pairs.clear();
    for (int i = 0; i < std::ssize(a.members); ++i) {
        if (const int other = partners.of(0, i);
            other >= 0 && a.compares(a.members[i]) && b.compares(b.members[other]))
            pairs.push_back({i, other, partners.howOf(i)});
    }
    // Dialects spell shapes and axes too differently for their places to say anything.
    if (a.document->format != b.document->format && (isOnlyViewed(*a.document) || isOnlyViewed(*b.document)))
        std::erase_if(pairs, [this](const TensorPair& pair) {
            return pair.how == PairedBy::Structure &&
                   (!canPairByValues(a.members[pair.a].tensor) || !canPairByValues(b.members[pair.b].tensor));
        });
    if (pairs.empty())
        fail(Tr::tr("No tensor of %1 has the name or the place of one of %2. Pair two by hand (--pair)."),
             a.document->name, b.document->name);
    layoutsDiffer = a.kind != ComparedSide::Kind::Tensors && b.kind != ComparedSide::Kind::Tensors &&
                    hasChannelsFirst(a) != hasChannelsFirst(b);
    for (const TensorPair& pair : a.runs() || b.runs() ? std::span<TensorPair>() : std::span(pairs)) {
        for (const FeedPtr& feed : {a.members[pair.a].entry->feed, b.members[pair.b].entry->feed})
            plan.itemCount = feedLength = std::max(feedLength, feed ? feed->count() : 1);
    }
    for (const int member : a.runs() && b.runs() ? unpaired(1) : std::vector<int>()) {
        if (b.members[member].input >= 0)
            fail(Tr::tr("Nothing in %1 stands for the input \"%2\" of %3. Pair it by hand (--pair), or swap "
                        "the two."),
                 a.document->name, b.members[member].key, b.document->name);
    }
}

void Comparison::setPlan(RunPlan inputs)
{
    plan = std::move(inputs);
    feedLength = 1;
    for (const FeedPtr& input : plan.inputs)
        feedLength = std::max(feedLength, input->count());
}

void Comparison::watchOnly(std::int64_t item)
{
    const bool needsEarlierItems =
        !plan.resetsState && (!plan.carries.empty() || carriesState(a) || carriesState(b));
    watchedItem = item;
    plan.firstItem = needsEarlierItems ? plan.firstItem : item;
    plan.itemCount = item - plan.firstItem + 1;
}

std::vector<int> Comparison::unpaired(int side) const
{
    const ComparedSide& own = sideAt(side);
    std::vector<bool> isPaired(own.members.size());
    for (const TensorPair& pair : pairs)
        isPaired[side == 0 ? pair.a : pair.b] = true;
    std::vector<int> members;
    for (int i = 0; i < std::ssize(own.members); ++i) {
        if (!isPaired[i] && own.compares(own.members[i]))
            members.push_back(i);
    }
    return members;
}

int Comparison::classifierPair() const
{
    const auto found = std::ranges::min_element(pairs, {}, [this](const TensorPair& pair) {
        return std::min(unsigned(a.members[pair.a].output), unsigned(b.members[pair.b].output));
    });
    return found != pairs.end() && (isOutput(*found) || pairs.size() == 1) ? int(found - pairs.begin()) : -1;
}

bool canBeIsolated(const ComparedSide& side)
{
    return side.runs() && runsOnInterpreter(side);
}

} // namespace netloupe
