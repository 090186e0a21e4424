#include "io/formats/numpy/NpzFeeds.h"

#include "model/core/Error.h"
#include "model/document/Keys.h"

#include <map>

namespace netloupe {

int turnOfKey(const QString& key)
{
    bool isNumber = false;
    const int turn =
        key.startsWith("turn_") && key.contains('/') ? key.section('/', 0, 0).mid(5).toInt(&isNumber) : -1;
    return isNumber ? turn : -1;
}

void readTurns(Document& document)
{
    if (std::ranges::none_of(document.entries,
                             [](const EntryPtr& each) { return turnOfKey(each->key) >= 0; }))
        return;
    QStringList names;
    std::map<QString, std::map<std::int64_t, EntryPtr>> turnsOfName;
    for (const EntryPtr& entry : document.entries) {
        if (entry->bytes || entry->children)
            continue;
        const int turn = turnOfKey(entry->key);
        const QString name = turn < 0 ? entry->key : entry->key.section('/', 1);
        if (!turnsOfName.contains(name))
            names << name;
        if (turn < 0)
            turnsOfName[name].emplace(0, entry);
        else
            turnsOfName[name][turn] = entry;
    }
    for (const QString& name : names) {
        auto& turns = turnsOfName[name];
        const EntryPtr first = turns.begin()->second;
        const std::int64_t count = turns.rbegin()->first + 1;
        const auto unreadable =
            std::ranges::find_if(turns, [](const auto& turn) { return !turn.second->tensor.hasValues(); });
        if (count == 1 && turnOfKey(first->key) < 0) {
            document.bundle.push_back(first);
        } else if (unreadable != turns.end()) {
            document.bundle.push_back(
                sharedEntry({.name = name, .key = name, .unreadable = unreadable->second->unreadable}));
        } else if (std::ssize(turns) != count) {
            std::int64_t missing = 0;
            while (turns.contains(missing))
                ++missing;
            const QString gap =
                formatted(Tr::tr("Turn %1 is missing, though there are later ones."), missing);
            document.problems.push_back({Problem::Severity::Error, name + ": " + gap, {}, first->key});
            document.bundle.push_back(sharedEntry({.name = name, .key = name, .unreadable = gap}));
        } else {
            document.bundle.push_back(feedEntry(
                name,
                feedOf(count, [all = std::move(turns)](std::int64_t turn) { return all.at(turn)->tensor; })));
        }
    }
}

} // namespace netloupe
