#include "model/items/FitProperties.h"

#include "model/core/Text.h"
#include "model/fit/FitVerdict.h"

namespace netloupe {
namespace {

QString spanInArena(const ArenaBlock& block)
{
    return formatted(Tr::tr("%1 bytes at %2"), block.bytes, block.offset);
}

std::vector<Property> nodeFitLines(const Fit& fit, const Place& place)
{
    std::vector<Property> lines{
        {Tr::tr("runs on"), placeText(fit, fit.nodes.partitions[place.graph][place.node])}};
    const Node& node = fit.document->graphAt(place).nodes[place.node];
    for (const ArenaBlock& block : fit.arena.blocks) {
        if (block.place == Place{0, place.graph, place.node})
            lines.push_back({Tr::tr("scratch"), spanInArena(block)});
        else if (!block.isScratch() && block.place.graph == place.graph &&
                 std::ranges::count(node.outputs, block.place.value) > 0)
            lines.push_back({Tr::tr("output"), spanInArena(block), {fit.document, block.place}});
    }
    return lines;
}

std::vector<Property> valueFitLines(const Fit& fit, const ArenaBlock& block)
{
    const auto stepLine = [&](const QString& name, int step) {
        const Place& node = fit.arena.steps[std::max(step, 0)];
        return Property{name, nodeText(fit, node),
                        node.node < 0 ? Selection() : Selection{fit.document, node}};
    };
    return {{Tr::tr("offset"), block.isFixed     ? formatted(Tr::tr("%1, by the offline plan"), block.offset)
                               : fit.isPlanExact ? toText(block.offset)
                                                 : formatted(Tr::tr("%1, as an estimate"), block.offset)},
            {Tr::tr("bytes"), toText(block.bytes)},
            stepLine(Tr::tr("lives from"), block.first),
            stepLine(Tr::tr("lives to"), block.last)};
}

} // namespace

Property fitProperties(const Fit& fit, const Place& place)
{
    Property section{titleOf(fit.target)};
    if (place.value >= 0) {
        if (const ArenaBlock* block = fit.arena.blockOf(place))
            section.children = valueFitLines(fit, *block);
    } else if (place.node >= 0) {
        section.children = nodeFitLines(fit, place);
    }
    return section;
}

} // namespace netloupe
