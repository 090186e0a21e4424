#pragma once

#include "model/run/Arithmetic.h"
#include "runtime/engine/Kernel.h"

namespace netloupe::interpreter {

/// By node; null where the reference kernel computes it. It may be empty if that is so everywhere.
std::vector<const Device*> devicesOfNodes(const Model& model, const Graph& graph, Arithmetic arithmetic);

// A file each.
extern const Device optimizedDevice;
extern const Device xnnpackDevice;
extern const Device microDevice;
extern const Device halfDevice;

/// A kernel that takes the reference's place. It gives no Eval where the two compute alike.
struct Replacement {
    const char* name;
    /// Of the output.
    TypeSet types;
    Eval (*prepare)(Call&);
};

Eval replacedBy(std::span<const Replacement> replacements, Call& call, Eval reference);

} // namespace netloupe::interpreter
