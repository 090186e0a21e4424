#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "model/core/Error.h"
#include "model/document/Keys.h"

#include "app/edit/LocalEditSupport.h"
#include "model/edit/Declarations.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

namespace netloupe::cli {
namespace {

void readThrough(const Tensor& tensor)
{
    constexpr std::int64_t piece = 1 << 18;
    for (std::int64_t done = 0; done < tensor.count(); done += piece)
        tensor.readRange(done, std::min(piece, tensor.count() - done));
}

void readThrough(const Entry& entry)
{
    constexpr std::int64_t piece = 1 << 20;
    if (!entry.unreadable.isEmpty())
        throw Error(entry.unreadable);
    for (std::int64_t done = 0; entry.bytes && done < entry.bytes->size(); done += piece)
        entry.bytes->read(done, std::min(piece, entry.bytes->size() - done));
    for (std::int64_t item = 0; entry.feed && item < entry.feed->count(); ++item)
        readThrough(entry.feed->item(item));
    if (!entry.feed && entry.tensor.hasValues())
        readThrough(entry.tensor);
}

void addValueProblems(const Document& document, std::vector<Problem>& problems)
{
    Entries entries = tensorsOf(document);
    forEachEntry(document.entries, [&](const EntryPtr& entry) {
        if (entry->bytes)
            entries.push_back(entry);
    });
    const TerminalProgress terminal;
    for (std::int64_t i = 0; i < std::ssize(entries); ++i) {
        terminal.progress().report(i, std::ssize(entries));
        const Entry& entry = *entries[i];
        try {
            within(entry.key, [&] { readThrough(entry); });
        } catch (const Error& error) {
            if (std::ranges::find(document.problems, error.message(), &Problem::message) ==
                document.problems.end())
                problems.push_back({Problem::Severity::Error, error.message(), {}, entry.key});
        }
    }
}

/// What a lazy tree holds is known only once it has been walked.
void addUnreadParts(const Document& document, std::vector<Problem>& problems)
{
    QSet<QString> known;
    for (const Problem& problem : problems)
        known << problem.entryKey;
    const auto add = [&](const QString& part, const QString& reason, const QString& key) {
        problems.push_back(
            {Problem::Severity::Warning, formatted(Tr::tr("%1 was not checked. %2"), part, reason), {}, key});
    };
    const auto addAttributes = [&](const Attributes& attributes, const QString& key) {
        for (const Attribute& attribute : attributes) {
            if (isUnread(attribute.value))
                add(key + '@' + attribute.name, attributeText(attribute.value), key);
        }
    };
    addAttributes(document.attributes, {});
    forEachEntry(document.entries, [&](const EntryPtr& entry) {
        if (!entry->unreadable.isEmpty() && !known.contains(entry->key))
            add(entry->key, entry->unreadable, entry->key);
        addAttributes(entry->attributes, entry->key);
    });
}

QJsonObject problemJson(const QString& file, const Problem& problem)
{
    QJsonObject json{{"file", file},
                     {"severity", problem.severity == Problem::Severity::Error ? "error" : "warning"},
                     {"message", problem.message}};
    const Place& place = problem.place;
    for (const auto& [name, index] : {std::pair("model", place.model),
                                      {"graph", place.graph},
                                      {"node", place.node},
                                      {"tensor", place.value}}) {
        if (index >= 0)
            json[name] = index;
    }
    if (!problem.entryKey.isEmpty())
        json["key"] = problem.entryKey;
    return json;
}

void printProblems(const QString& file, const std::vector<Problem>& problems, bool hasReadValues)
{
    for (const Problem& problem : problems)
        print(formatted("%1: %2: %3", file,
                        problem.severity == Problem::Severity::Error ? Tr::tr("error") : Tr::tr("warning"),
                        problem.message));
    if (problems.empty())
        print(formatted(hasReadValues
                            ? Tr::tr("%1: no problems")
                            : Tr::tr("%1: no problems in its structure (--values reads the values too)"),
                        file));
}

} // namespace

int verify(const Arguments& arguments)
{
    QJsonArray all;
    const int status = forEachSource(arguments, [&](const QString& file) {
        std::vector<Problem> problems;
        try {
            const DocumentPtr document = openDocument(file);
            problems = checkedByLibrary({document, document}, *localEditSupport())->problems;
            if (arguments.readsValues)
                within(file, [&] { addValueProblems(*document, problems); });
            within(file, [&] { addUnreadParts(*document, problems); });
        } catch (const Error& error) {
            all << problemJson(file, {.message = error.message()});
            throw;
        }
        if (!arguments.json)
            printProblems(file, problems, arguments.readsValues);
        for (const Problem& problem : problems)
            all << problemJson(file, problem);
        const bool failed = std::ranges::any_of(problems, [&](const Problem& problem) {
            return arguments.isStrict || problem.severity == Problem::Severity::Error;
        });
        return failed ? exitCheckFailed : exitDone;
    });
    if (arguments.json)
        printJson(QJsonDocument(QJsonObject{{"problems", all}}));
    return status;
}

} // namespace netloupe::cli
