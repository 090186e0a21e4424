#include "io/formats/tflite/saving/GraphMetadata.h"

#include "io/core/LittleEndian.h"
#include "model/core/Error.h"
#include "model/rules/Versions.h"

#include "model/fit/Fit.h"
#include "model/fit/OfflinePlan.h"
#include <numeric>
#include <set>

namespace netloupe {
namespace {

using ControlEdges = std::vector<std::pair<int, int>>;

/// A version, then for each graph a list of pairs. Counts are varints, and node numbers zigzag varints.
std::vector<ControlEdges> parseControlEdges(QByteArrayView rest)
{
    const auto take = [&] {
        std::uint32_t number = 0;
        for (int shift = 0; shift < 32 && !rest.empty(); shift += 7) {
            const auto byte = uchar(std::exchange(rest, rest.sliced(1)).front());
            number |= std::uint32_t(byte & 0x7F) << shift;
            if (byte < 0x80)
                return number;
        }
        fail(Tr::tr("The table is cut short."));
    };
    if (const std::uint32_t version = take(); version != 1)
        fail(Tr::tr("Its version, %1, is newer than this version of Netloupe."), version);
    std::vector<ControlEdges> graphs;
    for (std::uint32_t graphsLeft = take(); graphsLeft > 0; --graphsLeft) {
        ControlEdges& edges = graphs.emplace_back();
        for (std::uint32_t left = take(); left > 0; --left) {
            const int from = int(take() / 2);
            edges.emplace_back(from, int(take() / 2));
        }
    }
    return graphs;
}

QByteArray controlEdgeBytes(const std::vector<ControlEdges>& graphs)
{
    QByteArray bytes;
    const auto put = [&](std::size_t number) {
        for (; number >= 0x80; number >>= 7)
            bytes += char(number | 0x80);
        bytes += char(number);
    };
    put(1);
    put(graphs.size());
    for (const ControlEdges& edges : graphs) {
        put(edges.size());
        for (const auto& [from, to] : edges) {
            put(2 * std::size_t(from));
            put(2 * std::size_t(to));
        }
    }
    return bytes;
}

ControlEdges renumberedEdges(const ControlEdges& edges, const std::vector<int>& origins)
{
    std::map<int, int> newIndices;
    for (int node = 0; node < std::ssize(origins); ++node)
        newIndices[origins[node]] = node;
    const std::multimap<int, int> followers(edges.begin(), edges.end());
    ControlEdges kept;
    for (const auto& [from, next] : edges) {
        std::set<int> seen{next};
        for (std::vector<int> pending{next}; newIndices.contains(from) && !pending.empty();) {
            const int to = pending.back();
            pending.pop_back();
            if (newIndices.contains(to))
                kept.emplace_back(newIndices[from], newIndices[to]);
            for (auto [edge, end] = followers.equal_range(to); !newIndices.contains(to) && edge != end;
                 ++edge) {
                if (seen.insert(edge->second).second)
                    pending.push_back(edge->second);
            }
        }
    }
    if (std::ranges::any_of(kept, [](const auto& edge) { return edge.first > edge.second; }))
        fail(Tr::tr("The nodes are no longer in the order that it asks for."));
    return kept;
}

/// Where and when a tensor is in the arena.
struct Allocation {
    std::int64_t offset = -1;
    std::int64_t bytes = 0;
    int first = INT_MAX;
    int last = -1;
    /// An accelerator's commands hold its address.
    bool isPinned = false;

    bool overlaps(const Allocation& other) const
    {
        return offset >= 0 && other.offset >= 0 && first <= other.last && other.first <= last &&
               offset < other.offset + other.bytes && other.offset < offset + bytes;
    }
};

std::vector<Allocation> lifetimesIn(const Graph& graph)
{
    std::vector<Allocation> allocations(graph.values.size());
    const auto use = [&](const std::vector<int>& values, int time, bool pins) {
        for (const int value : values) {
            if (value == noValue || graph.values[value].isConstant())
                continue;
            const Tensor& tensor = graph.values[value].tensor;
            Allocation& each = allocations[value];
            each = {-1, storedSize(tensor.type, tensor.count()), std::min(each.first, time),
                    std::max(each.last, time), each.isPinned || pins};
        }
    };
    use(graph.inputs, 0, false);
    for (int index = 0; index < std::ssize(graph.nodes); ++index) {
        const Node& node = graph.nodes[index];
        use(node.inputs, index, node.op->family == OperatorFamily::Custom);
        use(node.outputs, index, node.op->family == OperatorFamily::Custom);
    }
    use(graph.outputs, int(graph.nodes.size()), false);
    return allocations;
}

bool hasSameLifetimes(const Graph& first, const Graph& second)
{
    return std::ranges::equal(
        lifetimesIn(first), lifetimesIn(second), [](const Allocation& a, const Allocation& b) {
            return std::tie(a.bytes, a.first, a.last) == std::tie(b.bytes, b.first, b.last);
        });
}

/// What overlapped before was planned so, as for a node that works in place.
void releaseNewOverlaps(std::vector<Allocation>& now, const std::vector<Allocation>& old,
                        const std::vector<int>& origins)
{
    std::vector<int> order(now.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int value) { return now[value].first; });
    std::vector<int> live;
    for (const int value : order) {
        std::erase_if(live, [&](int other) { return now[other].last < now[value].first; });
        for (const int other : live) {
            if (!now[value].overlaps(now[other]) ||
                (old[origins[value]].overlaps(old[origins[other]]) &&
                 (now[value].isPinned || now[other].isPinned ||
                  std::min(now[value].last, now[other].last) == now[value].first)))
                continue;
            if (now[value].isPinned && now[other].isPinned)
                fail(Tr::tr("Two tensors of an accelerator would now overlap."));
            now[now[other].isPinned ? value : other].offset = -1;
        }
        if (now[value].offset >= 0)
            live.push_back(value);
    }
}

} // namespace

void raiseRuntimeVersion(Model& model, ModelOrigin& origin)
{
    constexpr const char* name = "min_runtime_version";
    const QVersionNumber claim = QVersionNumber::fromString(fieldOf<QString>(model.attributes, name));
    QVersionNumber needed = claim;
    for (std::size_t graph = 0; graph < model.graphs.size(); ++graph) {
        const Graph& old = origin.document->models[origin.model].graphs[graph];
        for (std::size_t index = 0; index < model.graphs[graph].nodes.size(); ++index) {
            const Node& node = model.graphs[graph].nodes[index];
            const int from = origin.graphs[graph].nodes[index];
            if (const OperatorRules* rules =
                    from < 0 || old.nodes[from].op != node.op ? rulesOf(model, node) : nullptr)
                needed = std::max(needed, releaseWith(*rules, node.op->version));
        }
    }
    const auto changed = origin.metadata.find(name);
    if (claim.isNull() || needed == claim || (changed != origin.metadata.end() && !changed->second))
        return;
    const QString text =
        formatted("%1.%2.%3", needed.majorVersion(), needed.minorVersion(), needed.microVersion());
    putAttribute(model.attributes, {name, text});
    origin.metadata[name] = memoryBytes(text.toLatin1().leftJustified(16, '\0'));
}

BytesPtr followControlEdges(const BytesPtr& edges, const ModelOrigin& origin)
{
    std::vector<ControlEdges> graphs = parseControlEdges(edges->read(0, edges->size()));
    for (std::size_t graph = 0; graph < std::min(graphs.size(), origin.graphs.size()); ++graph)
        graphs[graph] = renumberedEdges(graphs[graph], origin.graphs[graph].nodes);
    return memoryBytes(controlEdgeBytes(graphs));
}

BytesPtr followMemoryPlan(const BytesPtr& plan, const Model& model, const ModelOrigin& origin,
                          const std::vector<bool>& isEmptied)
{
    // A version, the number of graphs and that of all tensors come first.
    constexpr qsizetype headerBytes = 12;
    const Model& original = origin.document->models[origin.model];
    const QByteArray old = plan->read(0, plan->size());
    qsizetype position = headerBytes;
    std::vector<std::int32_t> offsets;
    // What a subgraph's tensors would overlap in the graphs that call it is not followed.
    const bool releasesSubgraphs = !std::ranges::equal(model.graphs, original.graphs, hasSameLifetimes);
    for (std::size_t graph = 0; graph < model.graphs.size(); ++graph) {
        std::vector<Allocation> before = lifetimesIn(original.graphs[graph]);
        if (old.size() < position + 4 * std::ssize(before))
            fail(Tr::tr("The table is cut short."));
        for (Allocation& allocation : before)
            allocation.offset = loadLittle<std::int32_t>(old.data(), std::exchange(position, position + 4));
        const std::vector<int>& origins = origin.graphs[graph].values;
        std::vector<Allocation> now =
            isEmptied[graph] ? std::vector<Allocation>() : lifetimesIn(model.graphs[graph]);
        for (std::size_t value = 0; value < now.size(); ++value)
            now[value].offset = origins[value] < 0 || (graph > 0 && releasesSubgraphs && !now[value].isPinned)
                                    ? -1
                                    : before[origins[value]].offset;
        releaseNewOverlaps(now, before, origins);
        std::ranges::transform(now, std::back_inserter(offsets),
                               [](const Allocation& each) { return std::int32_t(each.offset); });
    }
    offsets.insert(offsets.begin(), std::int32_t(offsets.size()));
    const QByteArray followed =
        old.first(headerBytes - 4) +
        QByteArray(reinterpret_cast<const char*>(offsets.data()), 4 * std::ssize(offsets));
    return followed == old ? plan : memoryBytes(followed);
}

BytesPtr newMemoryPlan(Model model, Target target, const std::vector<bool>& isEmptied)
{
    for (std::size_t graph = 0; graph < isEmptied.size(); ++graph) {
        if (isEmptied[graph])
            model.graphs[graph] = {};
    }
    const Arena greedy = microArenaOf(model, nullptr, target);
    return offlinePlanFor(tighterArena(greedy).value_or(greedy), model);
}

} // namespace netloupe
