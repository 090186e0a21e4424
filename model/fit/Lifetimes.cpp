#include "model/core/Error.h"
#include "model/fit/Placing.h"
#include <map>

namespace netloupe {
namespace {

constexpr std::int64_t largestBlock = std::int64_t(1) << 40;

class LifetimeMarker {
public:
    LifetimeMarker(const Model& model, const ArenaContents& contents) : m_model(model), m_contents(contents)
    {
        for (int graph = 0; graph < std::ssize(model.graphs); ++graph) {
            m_firstOfGraph.push_back(m_tensors.size());
            for (int value = 0; value < std::ssize(model.graphs[graph].values); ++value)
                m_tensors.push_back(
                    {{0, graph, -1, value}, alignedUp(arenaBytesOf(model.graphs[graph].values[value]))});
        }
    }

    Arena arena()
    {
        m_arena.steps.push_back({0, 0});
        mark(0, 0);
        for (std::size_t index = 0; index < m_tensors.size(); ++index) {
            ArenaBlock& block = m_tensors[index];
            const Place& place = block.place;
            const Value& value = m_model.graphs[place.graph].values[place.value];
            block.offset = m_contents.offlineOffsets.empty() ? -1 : m_contents.offlineOffsets[index];
            block.isFixed = block.offset >= 0;
            const bool isElsewhere =
                !m_contents.isElsewhere.empty() && m_contents.isElsewhere[place.graph][place.value];
            if (value.isVariable ? block.isFixed : !value.isConstant() && !isElsewhere && block.bytes > 0)
                m_arena.blocks.push_back(block);
        }
        for (const auto& [node, blocks] : m_scratch)
            m_arena.blocks.insert(m_arena.blocks.end(), blocks.begin(), blocks.end());
        return std::move(m_arena);
    }

private:
    int now() const { return int(m_arena.steps.size()) - 1; }

    void create(int graph, const std::vector<int>& values)
    {
        for (const int value : values) {
            if (value != noValue && m_tensors[m_firstOfGraph[graph] + value].first < 0)
                m_tensors[m_firstOfGraph[graph] + value].first = now();
        }
    }

    void use(int graph, const std::vector<int>& values)
    {
        for (const int value : values) {
            if (value != noValue)
                m_tensors[m_firstOfGraph[graph] + value].last = now();
        }
    }

    void advance(const Place& place, int depth)
    {
        constexpr int maxDepth = 200;
        constexpr int maxSteps = 4'000'000;
        if (depth > maxDepth || now() >= maxSteps)
            fail(Tr::tr("The subgraphs call each other more than %1 deep, or make more than %2 steps."),
                 maxDepth, maxSteps);
        m_arena.steps.push_back(place);
    }

    void markScratch(const Place& place, int first)
    {
        const Graph& graph = m_model.graphs[place.graph];
        const std::vector<std::int64_t> sizes = m_contents.scratchOf
                                                    ? m_contents.scratchOf(graph, graph.nodes[place.node])
                                                    : std::vector<std::int64_t>();
        if (sizes.empty())
            return;
        std::vector<ArenaBlock>& blocks = m_scratch[place];
        for (std::size_t i = blocks.size(); i < sizes.size(); ++i)
            blocks.push_back({place, alignedUp(std::clamp<std::int64_t>(sizes[i], 0, largestBlock)), first});
        for (ArenaBlock& block : blocks)
            block.last = now();
    }

    void mark(int index, int depth)
    {
        const Graph& graph = m_model.graphs[index];
        create(index, graph.inputs);
        use(index, graph.inputs);
        for (Place place{0, index, 0}; place.node < std::ssize(graph.nodes); ++place.node) {
            const Node& node = graph.nodes[place.node];
            advance(place, depth);
            const int start = now();
            create(index, node.outputs);
            for (const Attribute& option : node.attributes) {
                if (const auto* link = std::get_if<GraphLink>(&option.value)) {
                    advance({0, link->graph}, depth + 1);
                    mark(link->graph, depth + 1);
                }
            }
            use(index, node.inputs);
            use(index, node.outputs);
            markScratch(place, start);
        }
        create(index, graph.outputs);
        use(index, graph.outputs);
    }

    const Model& m_model;
    const ArenaContents& m_contents;
    std::vector<std::size_t> m_firstOfGraph;
    std::vector<ArenaBlock> m_tensors;
    std::map<Place, std::vector<ArenaBlock>> m_scratch;
    Arena m_arena;
};

} // namespace

std::int64_t alignedUp(std::int64_t bytes)
{
    return (bytes + Arena::alignment - 1) / Arena::alignment * Arena::alignment;
}

std::int64_t arenaBytesOf(const Value& value)
{
    const ElementType type = value.tensor.type;
    double bytes = type == ElementType::Resource ? 0 : double(elementSize(unpackedType(type)));
    for (const std::int64_t size : value.tensor.shape)
        bytes *= double(std::max<std::int64_t>(size, 0));
    return std::int64_t(std::min(bytes, double(largestBlock)));
}

Arena planArena(const Model& model, const ArenaContents& contents, const Progress& progress)
{
    Arena arena = LifetimeMarker(model, contents).arena();
    placeBlocks(arena, greedyOrder(arena), progress);
    return arena;
}

} // namespace netloupe
