#include "model/layout/Navigation.h"

#include <cmath>

namespace netloupe {
namespace {

double acrossOf(const Scene& scene, int box)
{
    return scene.isHorizontal ? scene.boxRects[box].center().y() : scene.boxRects[box].center().x();
}

int sourceOf(const Scene& scene, int trunk)
{
    return std::ranges::find(scene.diagram.links, trunk, &LayoutLink::trunk)->from;
}

/// Of the links on one side of a box, or those of one trunk among them; null if there is none.
const LayoutLink* straightestLink(const Scene& scene, int box, bool forwards, int trunk = -1)
{
    const LayoutLink* best = nullptr;
    const auto detour = [&](const LayoutLink& link) {
        return std::pair(std::abs(acrossOf(scene, link.to) - acrossOf(scene, link.from)),
                         std::abs(link.to - link.from));
    };
    for (const int index : (forwards ? scene.outgoing : scene.incoming)[box]) {
        const LayoutLink& link = scene.diagram.links[index];
        if ((trunk < 0 || link.trunk == trunk) && (!best || detour(link) < detour(*best)))
            best = &link;
    }
    return best;
}

Scene::Part neighbourOf(const Scene& scene, int box, bool isRight)
{
    for (const Scene::Layer& layer : scene.layersIn(scene.boxRects[box])) {
        const auto at = std::ranges::find(layer.boxes, box);
        if (at != layer.boxes.end() && at != (isRight ? layer.boxes.end() - 1 : layer.boxes.begin()))
            return {at[isRight ? 1 : -1]};
    }
    return {};
}

} // namespace

Scene::Part stepFrom(const Scene& scene, const Scene::Part& from, Step step)
{
    const Diagram& diagram = scene.diagram;
    if (diagram.boxes.empty())
        return {};
    if (step == Step::Last)
        return {int(diagram.boxes.size()) - 1};
    if (step == Step::First || !from.exists())
        return {0};
    const int box = from.box >= 0 ? from.box : sourceOf(scene, from.trunk);
    if (step == Step::Left || step == Step::Right)
        return neighbourOf(scene, box, step == Step::Right);
    const bool forwards = step == Step::Forwards;
    if (from.box < 0 && !forwards)
        return {box};
    const LayoutLink* link = straightestLink(scene, box, forwards, from.box < 0 ? from.trunk : -1);
    if (!link)
        return {};
    // An input or an output is its value, so there is no stop between it and the next box.
    if (from.box < 0 || diagram.trunks[link->trunk].place == diagram.boxes[box].place)
        return {forwards ? link->to : link->from};
    return {.trunk = link->trunk};
}

Lineage lineageOf(const Scene& scene, const Scene::Part& part)
{
    if (!part.exists())
        return {};
    const Diagram& diagram = scene.diagram;
    Lineage lineage{std::vector(diagram.boxes.size(), Lineage::Unrelated),
                    std::vector(diagram.trunks.size(), Lineage::Unrelated)};
    const int start = part.box >= 0 ? part.box : sourceOf(scene, part.trunk);
    lineage.boxes[start] = part.box >= 0 ? Lineage::Self : Lineage::Ancestor;
    for (const Lineage::Relation relation : {Lineage::Ancestor, Lineage::Descendant}) {
        const bool forwards = relation == Lineage::Descendant;
        for (std::vector<int> open{start}; !open.empty();) {
            const int box = open.back();
            open.pop_back();
            for (const int index : (forwards ? scene.outgoing : scene.incoming)[box]) {
                const LayoutLink& link = diagram.links[index];
                if (forwards && box == start && part.box < 0 && link.trunk != part.trunk)
                    continue;
                lineage.trunks[link.trunk] = relation;
                if (const int next = forwards ? link.to : link.from;
                    lineage.boxes[next] == Lineage::Unrelated) {
                    lineage.boxes[next] = relation;
                    open.push_back(next);
                }
            }
        }
    }
    return lineage;
}

} // namespace netloupe
