#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/InfoJson.h"
#include "io/Converting.h"
#include "model/analysis/SliceText.h"
#include "model/core/Error.h"
#include "model/document/Keys.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"

#include <QJsonDocument>

#include <cmath>

namespace netloupe::cli {
namespace {

/// The entry with --dequantize, --slice and --feed applied.
/// The titles go with their columns.
void keepTitlesOfSlice(Entry& sliced, const Entry& whole, const QString& text)
{
    const QStringList titles = fieldOf<QString>(whole.attributes, columnsAttribute).split(", ");
    const Shape& shape = whole.tensor.shape;
    if (!findAttribute(whole.attributes, QLatin1String(columnsAttribute)) || shape.size() != 2 ||
        titles.size() != shape[1])
        return;
    const AxisRange columns = parseSlice(text, shape).slice[1];
    QStringList kept;
    for (std::int64_t i = 0; i < columns.count; ++i)
        kept << titles[columns.start + i * columns.step];
    putAttribute(sliced.attributes, {columnsAttribute, kept.join(", ")});
}

EntryPtr adjusted(const EntryPtr& given, const Arguments& arguments)
{
    if (!given->tensor.hasValues())
        return given;
    Entry entry = *given;
    if (arguments.dequantize) {
        entry.tensor = realValues(entry.tensor);
        if (const FeedPtr feed = entry.feed)
            entry.feed =
                feedOf(feed->count(), [feed](std::int64_t index) { return realValues(feed->item(index)); });
    }
    if (!arguments.slice.isEmpty()) {
        entry.tensor = slicedByText(entry.tensor, arguments.slice);
        entry.feed.reset();
        keepTitlesOfSlice(entry, *given, arguments.slice);
    }
    if (arguments.firstAxisIsFeed && !entry.feed)
        entry.feed = firstAxisFeed(entry.tensor);
    return std::make_shared<const Entry>(std::move(entry));
}

Entries chosenEntries(const Source& source, const Arguments& arguments)
{
    if (!source.entry) {
        const bool wantsBundle = arguments.byPosition && !source.document->bundle.empty();
        return wantsBundle ? source.document->bundle : tensorsOf(*source.document);
    }
    if (source.entry->bytes)
        fail(Tr::tr(
            "This is a blob, not a tensor. Give --spec to read it as one, or save it with \"extract\"."));
    if (!source.entry->unreadable.isEmpty())
        throw Error(source.entry->unreadable);
    return tensorsOf({.entries = {source.entry}});
}

Source sourceNamed(const QString& text, const Arguments& arguments)
{
    return arguments.spec.isEmpty() ? openSource(text, TerminalProgress().progress())
                                    : openRawSource(text, arguments.spec);
}

/// The tensors that a source names; unreadable ones are among them only beside others.
Entries tensorsOfSource(const QString& text, const Source& source, const Arguments& arguments)
{
    for (const Problem& problem : source.document->problems) {
        if (problem.place.model < 0 && problem.entryKey.isEmpty())
            printWarning(text + ": " + problem.message);
    }
    return within(text, [&] {
        Entries entries = chosenEntries(source, arguments);
        if (!entries.empty() &&
            std::ranges::none_of(entries, [](const EntryPtr& each) { return each->tensor.hasValues(); }))
            fail("%1: %2", entries[0]->key, entries[0]->unreadable);
        for (EntryPtr& entry : entries)
            entry = within(entry->key, [&] { return adjusted(entry, arguments); });
        return entries;
    });
}

void warnAsSkipped(const Entry& entry)
{
    printWarning(formatted(Tr::tr("\"%1\" is skipped. %2"), entry.key,
                           entry.unreadable.isEmpty()
                               ? formatted(Tr::tr("Its type is %1."), entry.tensor.type)
                               : entry.unreadable));
}

QJsonObject statisticsJson(const Entry& entry, const Statistics& statistics)
{
    QJsonObject json = tensorJson(entry.key, entry.tensor);
    json["count"] = qint64(statistics.count);
    json["min"] = statistics.min;
    json["max"] = statistics.max;
    json["mean"] = statistics.mean;
    json["std"] = statistics.deviation;
    json["nan"] = qint64(statistics.nans);
    json["inf"] = qint64(statistics.infinities);
    json["zeros"] = qint64(statistics.zeros);
    if (const std::optional<std::int64_t> atLimits = countAtLimits(entry.tensor, statistics))
        json["at_limits"] = qint64(*atLimits);
    return json;
}

QStringList statisticsRow(const Entry& entry, const Statistics& statistics)
{
    const auto rounded = [](double number) {
        const bool isWhole = number == std::trunc(number) && std::abs(number) < 1e15;
        return std::isnan(number) ? QStringLiteral("-") : QString::number(number, 'g', isWhole ? 15 : 6);
    };
    return {typeAndShapeText(entry.tensor), rounded(statistics.min),       rounded(statistics.max),
            rounded(statistics.mean),       rounded(statistics.deviation), toText(statistics.zeros),
            toText(statistics.nans),        toText(statistics.infinities), entry.key};
}

QByteArray dumpedElement(const Array& values, std::int64_t index)
{
    if (values.type != ElementType::String)
        return values.textAt(index).toUtf8();
    const QString text =
        QString::fromUtf8(QByteArrayView(values.strings[index])).replace('\\', "\\\\").replace('"', "\\\"");
    return '"' + escapedText(text).toUtf8() + '"';
}

/// A row of the last axis on each line, and an empty line between matrices.
void printValues(const Tensor& tensor)
{
    constexpr std::int64_t piece = 1 << 14;
    const Shape& shape = tensor.shape;
    const std::int64_t count = tensor.count();
    const std::int64_t row = shape.empty() ? 1 : shape.back();
    const std::int64_t matrix = shape.size() > 2 ? row * shape[shape.size() - 2] : count;
    for (std::int64_t first = 0; first < count; first += piece) {
        const Array values = tensor.readRange(first, std::min(piece, count - first));
        QByteArray text;
        for (std::int64_t i = 0; i < values.shape[0]; ++i) {
            const std::int64_t done = first + i + 1;
            text += dumpedElement(values, i);
            text += done % row != 0 ? " " : done % matrix != 0 || done == count ? "\n" : "\n\n";
        }
        printRaw(text);
    }
}

} // namespace

int stats(const Arguments& arguments)
{
    QJsonArray tensors;
    std::vector<QStringList> rows{{Tr::tr("tensor"), Tr::tr("min"), Tr::tr("max"), Tr::tr("mean"),
                                   Tr::tr("std"), Tr::tr("zeros"), Tr::tr("nan"), Tr::tr("inf"),
                                   Tr::tr("name")}};
    const int status = forEachSource(arguments, [&](const QString& source) {
        const Entries entries = tensorsOfSource(source, sourceNamed(source, arguments), arguments);
        const TerminalProgress terminal;
        for (std::int64_t i = 0; i < std::ssize(entries); ++i) {
            const Entry& entry = *entries[i];
            if (!isNumeric(entry.tensor.type) || !entry.tensor.hasValues()) {
                warnAsSkipped(entry);
                continue;
            }
            const Statistics statistics = within(source, [&] {
                return within(entry.key, [&] {
                    return statisticsOf(entry.tensor, terminal.progress().part(i, 1, std::ssize(entries)));
                });
            });
            tensors << statisticsJson(entry, statistics);
            rows.push_back(statisticsRow(entry, statistics));
        }
        return exitDone;
    });
    if (arguments.json && (status == exitDone || !tensors.isEmpty()))
        printJson(QJsonDocument(QJsonObject{{"tensors", tensors}}));
    else if (status == exitDone || !tensors.isEmpty())
        printTable(rows, "lrrrrrrrl");
    return status;
}

int dump(const Arguments& arguments)
{
    const QString& source = arguments.sources.first();
    const Entries entries = tensorsOfSource(source, sourceNamed(source, arguments), arguments);
    if (entries.empty())
        fail(Tr::tr("%1: There are no tensors."), source);
    for (const EntryPtr& entry : entries) {
        if (!entry->tensor.hasValues()) {
            warnAsSkipped(*entry);
            continue;
        }
        if (entries.size() > 1)
            print("# " + entry->key + ' ' + typeAndShapeText(entry->tensor));
        within(source, [&] { printValues(entry->tensor); });
    }
    return exitDone;
}

int convert(const Arguments& arguments)
{
    Entries entries;
    WriteOptions options{
        .byPosition = arguments.byPosition, .stackFeeds = !arguments.keepsTurns, .namesLostScales = true};
    QStringList warnings;
    for (const QString& text : arguments.sources) {
        const Source source = sourceNamed(text, arguments);
        std::ranges::move(tensorsOfSource(text, source, arguments), std::back_inserter(entries));
        warnings << within(text, [&] { return addDescriptions(source, options); });
    }
    warnings << writeTensors(arguments.output, entries, options, TerminalProgress().progress());
    std::ranges::for_each(warnings, printWarning);
    if (entries.empty())
        printWarning(Tr::tr("There were no tensors to write."));
    return exitDone;
}

int extract(const Arguments& arguments)
{
    const Source source = locateSource(arguments.sources.first());
    if (!source.entry || !source.entry->bytes)
        fail(Tr::tr("%1: This is not a blob. Write FILE:KEY with a key that \"info\" lists under Blobs."),
             arguments.sources.first());
    writeBytes(arguments.output, *source.entry->bytes, TerminalProgress().progress());
    return exitDone;
}

} // namespace netloupe::cli
