#include "model/run/RunResult.h"

#include "model/core/Text.h"
#include "model/tensor/Conversions.h"

#include <QSet>

namespace netloupe {
namespace {

bool hasOneShape(const Feed& feed)
{
    const Shape first = feed.item(0).shape;
    for (std::int64_t i = 1; i < feed.count(); ++i) {
        if (feed.item(i).shape != first)
            return false;
    }
    return true;
}

/// Each item under a key of its own, for a sequence whose members differ in shape.
Entries membersOf(const Entry& entry, bool asRealValues)
{
    Entries members;
    for (std::int64_t i = 0; i < entry.feed->count(); ++i) {
        const Tensor member = entry.feed->item(i);
        members.push_back(
            tensorEntry(entry.key + '/' + toText(i), asRealValues ? realValues(member) : member));
    }
    return members;
}

} // namespace

EntryPtr RunResult::outputNamed(const QString& key) const
{
    const auto found = std::ranges::find(outputs, key, &Entry::key);
    return found == outputs.end() ? nullptr : *found;
}

EntryPtr RunResult::valueAt(const Place& value, std::int64_t item) const
{
    if (values.contains(value))
        return values.at(value);
    return window && !lacksWindow(item) && window->values.contains(value) ? window->values.at(value)
                                                                          : nullptr;
}

bool RunResult::lacksWindow(std::int64_t item) const
{
    return window && window->item != std::min(item, finishedItems - 1);
}

std::chrono::nanoseconds RunResult::totalTime() const
{
    // A node such as WHILE includes the time of its body, so each model counts its first graph only.
    std::chrono::nanoseconds total{};
    Place counted;
    for (const auto& [place, time] : times) {
        if (place.model != counted.model)
            counted = place;
        if (place.graph == counted.graph)
            total += time;
    }
    return total;
}

QString durationText(std::chrono::nanoseconds time)
{
    const double microseconds = double(time.count()) / 1e3;
    if (microseconds < 999.5)
        return formatted(Tr::tr("%1 µs"), QString::number(microseconds, 'g', 3));
    if (microseconds < 999'500)
        return formatted(Tr::tr("%1 ms"), QString::number(microseconds / 1e3, 'g', 3));
    return formatted(Tr::tr("%1 s"), QString::number(microseconds / 1e6, 'f', 1));
}

Entries RunResult::entriesToSave(const Document& document, bool all, bool asRealValues,
                                 QStringList& warnings) const
{
    Entries candidates = all ? intermediates : Entries();
    candidates.insert(candidates.end(), outputs.begin(), outputs.end());
    const auto saved = [=](const Tensor& tensor) { return asRealValues ? realValues(tensor) : tensor; };
    QHash<QString, Attributes> origins;
    for (const auto& [place, time] : all ? times : decltype(times)()) {
        const Graph& graph = document.graphAt(place);
        for (const int output : graph.nodes[place.node].outputs) {
            if (output != noValue)
                origins[graph.values[output].key] = {{"operator", graph.nodes[place.node].op->name},
                                                     {"time_ms", double(time.count()) / 1e6}};
        }
    }
    Entries chosen;
    const auto choose = [&](Entry entry) {
        entry.attributes = origins.value(entry.key);
        chosen.push_back(std::make_shared<const Entry>(std::move(entry)));
    };
    QSet<QString> seen;
    for (const EntryPtr& entry : candidates) {
        if (seen.contains(entry->key) || kindOf(entry->tensor.type) == TypeKind::Opaque)
            continue;
        seen.insert(entry->key);
        const FeedPtr& feed = entry->feed;
        if (feed && feed->count() == finishedItems)
            choose(*feedEntry(entry->key,
                              feedOf(feed->count(), [=](std::int64_t i) { return saved(feed->item(i)); })));
        else if (!feed || hasOneShape(*feed))
            choose(*tensorEntry(entry->key, saved(entry->tensor)));
        else if (outputNamed(entry->key))
            std::ranges::for_each(membersOf(*entry, asRealValues),
                                  [&](const EntryPtr& each) { choose(*each); });
        else
            warnings << formatted(Tr::tr("\"%1\" is not saved: its shape changes from pass to pass."),
                                  entry->key);
    }
    return chosen;
}

} // namespace netloupe
