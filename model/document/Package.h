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
/// others. A model that cannot be read has the ports that the wiring names, of unknown type.
struct Package {
    struct Edge {
        PackagePort from;
        PackagePort to;

        auto operator<=>(const Edge&) const = default;
    };

    std::vector<PackagePort> inputs;
    std::vector<PackagePort> outputs;
    std::vector<Edge> edges;

    bool operator==(const Package&) const = default;
};

} // namespace netloupe
