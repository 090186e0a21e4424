#include "widgets/drawing/SceneLook.h"

#include "widgets/drawing/DrawingFile.h"

#include <QFontMetricsF>

namespace netloupe {
namespace {

SceneMetrics::Font measuredFont(const QFont& font)
{
    const QFontMetricsF metrics(font);
    SceneMetrics::Font result{.wide = float(font.pixelSize())};
    for (char16_t character = 32; character < 256; ++character)
        result.advances[character] = float(metrics.horizontalAdvance(QChar(character)));
    return result;
}

} // namespace

SceneFonts::SceneFonts(const QFont& base) : title(portableFont(base)), text(title)
{
    title.setPixelSize(12);
    title.setWeight(QFont::DemiBold);
    text.setPixelSize(11);
    for (QFont* font : {&title, &text}) {
        font->setHintingPreference(QFont::PreferNoHinting);
        font->setKerning(false);
    }
}

SceneMetrics SceneFonts::metrics() const
{
    return {measuredFont(title), measuredFont(text)};
}

void SceneLook::setColouring(const Diagram& diagram, NodeColouringPtr chosen)
{
    colouring = std::move(chosen);
    figures.assign(colouring ? diagram.boxes.size() : 0, std::nullopt);
    if (!colouring)
        return;
    const auto join = [&](const Place& place, std::size_t box) {
        if (const auto found = colouring->figures.find(place); found != colouring->figures.end())
            figures[box] = figures[box] ? colouring->joined(*figures[box], found->second) : found->second;
    };
    for (std::size_t box = 0; box < figures.size(); ++box) {
        if (diagram.boxes[box].kind != Diagram::Box::Kind::Scope)
            join(diagram.boxes[box].place, box);
    }
    for (const Diagram::Hidden& hidden : diagram.hidden) {
        if (hidden.place.node >= 0 && (hidden.scope >= 0 || colouring->adds || !figures[hidden.box]))
            join(hidden.place, hidden.box);
    }
    // Sums reach past the scale of single nodes.
    const std::optional<double> highest = figures.empty() ? std::nullopt : std::ranges::max(figures);
    if (colouring->adds && highest > colouring->scale.high) {
        ColourScale wider = colouring->scale;
        wider.high = *highest;
        colouring = std::make_shared<const NodeColouring>(
            NodeColouring{colouring->title, {}, {}, wider, true, colouring->text});
    }
}

void SceneLook::setMatches(const Diagram& diagram, const PlaceSet& places)
{
    matches.assign(places.isEmpty() ? 0 : diagram.boxes.size(), false);
    if (places.isEmpty())
        return;
    const auto consider = [&](const Place& place, std::size_t box) {
        if (places.contains(place))
            matches[box] = true;
    };
    for (std::size_t box = 0; box < matches.size(); ++box) {
        consider(diagram.boxes[box].place, box);
        for (const Diagram::Row& row : diagram.boxes[box].rows)
            consider(row.place, box);
    }
    for (const LayoutLink& link : diagram.links)
        consider(diagram.trunks[link.trunk].place, link.from);
    for (const Diagram::Hidden& hidden : diagram.hidden)
        consider(hidden.place, hidden.box);
}

QColor SceneLook::colourOf(const Diagram& diagram, int box) const
{
    if (colouring)
        return figures[box] ? QColor(colouring->colourOf(*figures[box])) : colours.border;
    const Diagram::Box& drawn = diagram.boxes[box];
    return drawn.isValue() ? colours.border : colours.family(drawn.family);
}

std::pair<int, double> SceneLook::rankOf(int box) const
{
    if (isMatch(box))
        return {3, 0};
    if (isFaded(box))
        return {0, 0};
    return colouring && figures[box] ? std::pair(2, colouring->rankOf(*figures[box])) : std::pair(1, 0.0);
}

} // namespace netloupe
