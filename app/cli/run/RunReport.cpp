#include "app/cli/run/RunReport.h"

#include "app/cli/Console.h"
#include "io/core/FileBytes.h"
#include "model/core/Error.h"
#include "model/run/Bundle.h"
#include "model/run/Labels.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace netloupe::cli {
namespace {

/// Outputs up to this size are printed whole.
constexpr std::int64_t printedValues = 16;

std::vector<Labels> labelsOfOutputs(const RunReport& report, QStringList& warnings)
{
    std::vector<Labels> all(report.result.outputs.size());
    const BytesPtr given = report.arguments.labels.isEmpty() ? nullptr : openFile(report.arguments.labels);
    for (std::size_t i = 0; i < all.size() && (report.arguments.top > 0 || given); ++i) {
        const Value& output =
            report.ports.outputs[*portNamed(report.ports.outputs, report.result.outputs[i]->key)].value;
        const BytesPtr bytes = given ? given : output.hints ? output.hints->labels : nullptr;
        if (!bytes)
            continue;
        const QString place = given ? report.arguments.labels : report.document.path;
        const Entry& entry = *report.result.outputs[i];
        const Shape shape = entry.feed ? entry.feed->item(0).shape : entry.tensor.shape;
        all[i] = within(place, [&] { return readLabels(*bytes, classCountOf(shape)); });
        if (!all[i].warning.isEmpty())
            warnings << formatted(Tr::tr("%1, for \"%2\": %3"), place, output.key, all[i].warning);
    }
    return all;
}

int topCount(const RunReport& report, const Tensor& tensor)
{
    if (!isNumeric(tensor.type))
        return 0;
    return report.arguments.top > 0 || report.arguments.labels.isEmpty() ? report.arguments.top : 5;
}

double milliseconds(std::chrono::nanoseconds time)
{
    return double(time.count()) / 1e6;
}

QString valuesText(const Tensor& tensor)
{
    if (kindOf(tensor.type) == TypeKind::Opaque)
        return {};
    if (tensor.count() > printedValues && isNumeric(tensor.type)) {
        const Statistics statistics = statisticsOf(tensor);
        QString text = formatted(Tr::tr("min %1, mean %2, max %3"), QString::number(statistics.min),
                                 QString::number(statistics.mean), QString::number(statistics.max));
        if (statistics.finite() < statistics.count)
            text += formatted(Tr::tr("; %1 NaN, %2 infinite"), statistics.nans, statistics.infinities);
        return text;
    }
    const Array values = tensor.readRange(0, std::min(tensor.count(), printedValues));
    QStringList words;
    for (std::int64_t i = 0; i < values.count(); ++i)
        words << escapedText(values.textAt(i));
    return '[' + words.join(", ") + (values.count() < tensor.count() ? ", …]" : "]");
}

void printOutput(QTextStream& out, const RunReport& report, const QString& heading, const Tensor& tensor,
                 const Labels& labels)
{
    out << heading << "  " << typeAndShapeText(tensor) << '\n';
    const int top = topCount(report, tensor);
    if (top == 0) {
        out << "  " << valuesText(tensor) << '\n';
        if (isQuantized(tensor))
            out << "  " << formatted(Tr::tr("real: %1"), valuesText(realValues(tensor))) << '\n';
    }
    for (const Score& score : top > 0 ? topScores(tensor, top, labels) : std::vector<Score>())
        out << QString::number(score.value, 'g', 4).rightJustified(11)
            << toText(score.index).rightJustified(7) << "  " << escapedText(score.label) << '\n';
}

void printProfile(QTextStream& out, const RunReport& report)
{
    const double total = milliseconds(report.result.totalTime());
    out << '\n' << Tr::tr("        ms   share  operator                  node") << '\n';
    for (const auto& [place, time] : report.result.times) {
        const Graph& graph = report.document.graphAt(place);
        const Node& node = graph.nodes[place.node];
        out << QString::number(milliseconds(time), 'f', 3).rightJustified(10)
            << QString::number(100 * milliseconds(time) / std::max(total, 1e-9), 'f', 1).rightJustified(7)
            << "%  " << escapedText(node.op->name).leftJustified(25) << ' '
            << escapedText(nodeName(graph, node)) << '\n';
    }
    out << QString::number(total, 'f', 3).rightJustified(10) << "  " << Tr::tr("in all") << '\n';
}

void printText(const RunReport& report, const std::vector<Labels>& labels)
{
    QTextStream out(stdout);
    const RunResult& result = report.result;
    // Results that are saved or checked are not listed item by item as well.
    const bool listsItems =
        report.arguments.top > 0 || (report.arguments.output.isEmpty() && report.checks.empty());
    for (std::size_t i = 0; i < result.outputs.size(); ++i) {
        const Entry& entry = *result.outputs[i];
        if (!entry.feed)
            printOutput(out, report, escapedText(entry.key), entry.tensor, labels[i]);
        else if (!listsItems)
            out << escapedText(entry.key) << "  "
                << formatted(Tr::tr("%1 items of %2"), entry.feed->count(),
                             typeAndShapeText(entry.feed->item(0)))
                << '\n';
        for (std::int64_t item = 0; entry.feed && listsItems && item < entry.feed->count(); ++item)
            printOutput(out, report,
                        formatted(Tr::tr("%1, item %2"), escapedText(entry.key), result.firstItem + item),
                        entry.feed->item(item), labels[i]);
    }
    // What was kept but not saved would otherwise be lost unseen.
    for (const EntryPtr& entry : report.arguments.output.isEmpty() ? result.intermediates : Entries()) {
        if (!result.outputNamed(entry->key))
            printOutput(out, report, escapedText(entry->key),
                        entry->feed ? entry->feed->item(entry->feed->count() - 1) : entry->tensor, {});
    }
    for (const OutputCheck& check : report.checks)
        out << (check.passed ? Tr::tr("pass") : Tr::tr("FAIL")) << "  " << escapedText(check.key) << ": "
            << escapedText(check.message) << '\n';
    if (report.arguments.profile)
        printProfile(out, report);
    if (report.medianMilliseconds)
        out << formatted(Tr::tr("median of %n run(s): %1 ms", nullptr, report.arguments.benchRuns),
                         QString::number(*report.medianMilliseconds, 'f', 3))
            << '\n';
}

QJsonObject tensorJson(const RunReport& report, const Tensor& tensor, const Labels& labels)
{
    QJsonArray shape;
    for (const std::int64_t size : tensor.shape)
        shape << qint64(size);
    QJsonObject object{{"type", toText(tensor.type)}, {"shape", shape}};
    if (isNumeric(tensor.type) && tensor.count() <= printedValues) {
        QJsonArray values;
        for (const double value : tensor.read().toDoubles())
            values << value;
        object["values"] = values;
    }
    if (const int count = topCount(report, tensor); count > 0) {
        QJsonArray top;
        for (const Score& score : topScores(tensor, count, labels))
            top << QJsonObject{
                {"index", qint64(score.index)}, {"value", score.value}, {"label", score.label}};
        object["top"] = top;
    }
    return object;
}

void printJson(const RunReport& report, const std::vector<Labels>& labels)
{
    const RunResult& result = report.result;
    QJsonArray outputs;
    for (std::size_t i = 0; i < result.outputs.size(); ++i) {
        const Entry& entry = *result.outputs[i];
        QJsonObject output = tensorJson(report, entry.feed ? entry.feed->item(0) : entry.tensor, labels[i]);
        output["name"] = entry.key;
        if (entry.feed && report.arguments.top > 0) {
            QJsonArray items;
            for (std::int64_t item = 0; item < entry.feed->count(); ++item)
                items << tensorJson(report, entry.feed->item(item), labels[i]);
            output["items"] = items;
        }
        outputs << output;
    }
    QJsonObject root{{"outputs", outputs}, {"items", qint64(result.finishedItems)}};
    QJsonArray checks;
    for (const OutputCheck& check : report.checks)
        checks << QJsonObject{{"name", check.key},
                              {"passed", check.passed},
                              {"max_abs", check.largestError},
                              {"message", check.message}};
    if (!checks.isEmpty())
        root["checks"] = checks;
    if (report.arguments.profile) {
        QJsonArray nodes;
        for (const auto& [place, time] : result.times) {
            const Graph& graph = report.document.graphAt(place);
            const Node& node = graph.nodes[place.node];
            nodes << QJsonObject{
                {"name", nodeName(graph, node)}, {"operator", node.op->name}, {"ms", milliseconds(time)}};
        }
        root["profile"] = nodes;
    }
    if (report.medianMilliseconds)
        root["median_ms"] = *report.medianMilliseconds;
    if (!result.error.isEmpty())
        root["error"] = result.error;
    QTextStream(stdout) << QJsonDocument(root).toJson();
}

} // namespace

void printRunReport(const RunReport& report, QStringList& warnings)
{
    const std::vector<Labels> labels = labelsOfOutputs(report, warnings);
    if (report.arguments.json)
        printJson(report, labels);
    else
        printText(report, labels);
}

} // namespace netloupe::cli
