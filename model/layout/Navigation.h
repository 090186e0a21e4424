#pragma once

#include "model/layout/Scene.h"

// Following the links of a scene.
namespace netloupe {

enum class Step : std::uint8_t { Forwards, Backwards, Left, Right, First, Last };

/// Forwards and backwards lead from a box to a value and from a value to a box, the straightest way; left and
/// right lead to the neighbours in a layer. From nothing, every step leads to the first box. Gives nothing
/// where there is no way on.
Scene::Part stepFrom(const Scene& scene, const Scene::Part& from, Step step);

/// What a box or a value is computed from, and what is computed from it.
struct Lineage {
    enum Relation : std::uint8_t { Unrelated, Self, Ancestor, Descendant };

    /// Both are empty for no lineage.
    std::vector<Relation> boxes;
    std::vector<Relation> trunks;
};

Lineage lineageOf(const Scene& scene, const Scene::Part& part);

} // namespace netloupe
