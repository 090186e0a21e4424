#include "model/plot/FitColouring.h"

#include "model/core/Text.h"
#include "model/fit/FitVerdict.h"

namespace netloupe {
namespace {

/// Partitions take these in turn, so that the legend stays short.
constexpr std::array<QRgb, 3> partitionColours{0xFF3F9B6E, 0xFF4E8FD6, 0xFF8E7CC3};

/// A folded scope shows its last category, so the worst come last.
constexpr std::array<std::pair<int, QRgb>, 3> elsewhereColours{{{Assignment::Stranded, 0xFFE8C872},
                                                                {Assignment::FallsBack, 0xFFF28E2B},
                                                                {Assignment::CannotRun, 0xFFD64545}}};

} // namespace

NodeColouring colouringBy(const Fit& fit)
{
    const Assignment& nodes = fit.nodes;
    const int shades =
        std::min(nodes.countOnCpu() > 0 ? int(partitionColours.size()) : 1, nodes.partitionCount);
    NodeColouring colouring{Tr::tr("Runs on")};
    for (int shade = 0; shade < shades; ++shade) {
        const bool repeats = shades > 1 && shade + shades < nodes.partitionCount;
        colouring.categories.push_back(
            {placeText(fit, shade) +
                 (repeats ? formatted(shade + 2 * shades < nodes.partitionCount ? ", %1, …" : ", %1",
                                      shade + shades + 1)
                          : QString()),
             partitionColours[shade]});
    }
    std::map<int, double> indices;
    for (const auto& [where, colour] : elsewhereColours) {
        if (nodes.count(Assignment::Elsewhere(where)) > 0) {
            indices[where] = double(colouring.categories.size());
            colouring.categories.push_back({placeText(fit, where), colour});
        }
    }
    for (Place place{0, 0}; place.graph < std::ssize(nodes.partitions); ++place.graph) {
        for (place.node = 0; place.node < std::ssize(nodes.partitions[place.graph]); ++place.node) {
            if (const int partition = nodes.partitions[place.graph][place.node];
                partition != Assignment::Unpacked)
                colouring.figures[place] = partition >= 0 ? partition % shades : indices[partition];
        }
    }
    return colouring;
}

} // namespace netloupe
