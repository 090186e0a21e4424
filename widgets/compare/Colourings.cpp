#include "widgets/compare/Colourings.h"

#include <cmath>

namespace netloupe {
namespace {

/// A scale that is fitted to the figures says which is worst, but not whether that is bad; and one figure
/// alone, as of the only layer that was changed, spans nothing.
ColourScale anchored(ColourScale scale, const Metric& metric, bool hasFigures)
{
    if (metric.form == Metric::Form::Decibels) {
        // Sound int8 layers have 25 to 40 dB, and below 10 little of the signal is left.
        constexpr double harmless = 32;
        constexpr double ruined = 8;
        scale = {scale.map, harmless, ruined};
    } else if (&metric == &metricNamed("cosine")) {
        scale = {scale.map, 1, 0.9};
    } else if (scale.low == scale.high) {
        scale.low = metric.isBetterHigh ? 1 : 0;
        scale.high = hasFigures && scale.high != scale.low ? scale.high : 1 - scale.low;
    }
    return scale;
}

} // namespace

bool isShownLogarithmically(const Metric& metric)
{
    return metric.form == Metric::Form::Number || metric.form == Metric::Form::Percent;
}

NodeColouringPtr colouringBy(const Findings& findings, const Metric& metric, int side)
{
    const auto colouring = std::make_shared<NodeColouring>();
    colouring->title =
        findings.comparison.isIsolated ? formatted(Tr::tr("%1, isolated"), metric.title) : metric.title;
    colouring->text = [&metric](double figure) {
        return std::isnan(figure) ? Tr::tr("mismatch") : metric.text(figure);
    };
    const ComparedSide& own = findings.comparison.sideAt(side);
    std::multimap<int, Place> users;
    for (const Place& node :
         own.kind == ComparedSide::Kind::Weights ? std::span(own.nodes) : std::span<const Place>()) {
        for (const int value : own.document->graphAt(node).nodes[node.node].inputs)
            users.emplace(own.memberAt({node.model, node.graph, -1, value}), node);
    }
    // From the best to the worst, so that a node with several tensors is left with its worst.
    std::vector<int> rows = findings.rows;
    std::ranges::stable_sort(rows, {}, [&](int row) { return findings.badnessOf(row, metric); });
    for (const int row : rows) {
        const ComparedSide::Member& member = findings.memberOf(row, side);
        const double figure =
            findings.isMismatch(row) ? NAN : metric.of(findings.result.rows[row].difference);
        if (std::isnan(figure) && !findings.isMismatch(row))
            continue;
        if (member.node.node >= 0 || member.input >= 0)
            colouring->figures[member.node.node >= 0 ? member.node : member.place] = figure;
        for (auto [user, end] = users.equal_range(own.memberAt(member.place)); user != end; ++user)
            colouring->figures[user->second] = figure;
    }
    // An input that is all but exact would take up most of the scale.
    NodeColouring spanned;
    for (const int row : rows) {
        if (findings.memberOf(row).input < 0 && findings.memberOf(row, 1).input < 0)
            spanned.figures[{.value = row}] = metric.of(findings.result.rows[row].difference);
    }
    spanned.fitScale(isShownLogarithmically(metric), metric.isBetterHigh);
    colouring->scale = anchored(
        spanned.scale, metric,
        std::ranges::any_of(spanned.figures, [](const auto& each) { return std::isfinite(each.second); }));
    return colouring;
}

QRgb colourOfChange(ModelChange::Kind kind)
{
    constexpr std::array<QRgb, 8> colours{0xFFF2C14E, 0xFF8E7CC3, 0xFF76B7B2, 0xFF4E8FD6,
                                          0xFFE58BB5, 0xFFF28E2B, 0xFFD64545, 0xFF46A758};
    return colours[std::size_t(kind)];
}

NodeColouringPtr colouringBy(const std::vector<ModelChange>& changes, int side)
{
    std::map<Place, ModelChange::Kind> kinds;
    for (const ModelChange& change : changes) {
        if (const Place& place = change.places[side]; place.graph >= 0)
            kinds[place] = std::max(kinds[place], change.kind);
    }
    std::map<ModelChange::Kind, double> indices;
    for (const auto& [place, kind] : kinds)
        indices[kind] = 0;
    const auto colouring = std::make_shared<NodeColouring>();
    colouring->title = Tr::tr("Changes");
    for (auto& [kind, index] : indices) {
        index = double(colouring->categories.size());
        colouring->categories.push_back({titleOf(kind), colourOfChange(kind)});
    }
    for (const auto& [place, kind] : kinds)
        colouring->figures[place] = indices[kind];
    return kinds.empty() ? nullptr : colouring;
}

} // namespace netloupe
