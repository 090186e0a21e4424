#pragma once

#include <compare>
#include <vector>

namespace netloupe {

/// A position in the input or output list of one graph of a package's models: `m:s:o`.
struct PackagePort {
    int model = 0;
    int graph = 0;
    int position = 0;

    auto operator<=>(const PackagePort&) const = default;
};

/// How a document's models are wired into one. Every port is in range: the reader reports and drops the
/// others.
struct Package {
    struct Edge {
        PackagePort from;
        PackagePort to;

        auto operator<=>(const Edge&) const = default;
    };

    std::vector<PackagePort> inputs;
    std::vector<PackagePort> outputs;
    std::vector<Edge> edges;
};

} // namespace netloupe
