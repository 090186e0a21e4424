#include "app/cli/run/RunReport.h"

#include "app/cli/Console.h"
#include "io/core/FileBytes.h"
#include "model/core/Error.h"
#include "model/document/Bundle.h"
#include "model/run/OutputSummary.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"

#include "model/results/Annotations.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace netloupe::cli {
namespace {

/// Outputs up to this size are printed whole.
constexpr std::int64_t printedValues = 16;

/// Of a batch or a sequence, in text.
constexpr std::int64_t printedRows = 64;

/// What the outputs say, item by item. Without --top or --labels, they are only numbers.
class Summaries {
public:
    Summaries(const RunReport& report, QStringList& warnings)
        : m_report(report), m_warnings(warnings),
          m_reader(report.document, reachedPorts(report),
                   {report.arguments.labels.isEmpty() ? nullptr : openFile(report.arguments.labels),
                    report.arguments.labels}),
          m_firstItem(firstItemOf(report)), m_head(m_firstItem ? m_firstItem->detectorHead() : std::nullopt)
    {
    }

    OutputSummary of(std::size_t output, std::int64_t item)
    {
        const RunArguments& arguments = m_report.arguments;
        if (arguments.top == 0 && arguments.labels.isEmpty())
            return {};
        if (std::exchange(m_item, item) != item) {
            std::vector<Tensor> tensors;
            for (const EntryPtr& entry : m_report.result.outputs)
                tensors.push_back(entry->feed ? entry->feed->item(std::min(item, entry->feed->count() - 1))
                                              : entry->tensor);
            m_summaries = m_reader.summaries(tensors, {.best = arguments.top > 0 ? arguments.top : 5,
                                                       .rows = arguments.json ? INT64_MAX : printedRows,
                                                       .ranksUnknown = arguments.top > 0,
                                                       .isDetector = m_head.has_value()});
        }
        for (const QString& warning : m_summaries[output].warnings) {
            const QString text =
                formatted(Tr::tr("%1, for \"%2\": %3"),
                          arguments.labels.isEmpty() ? m_report.document.path : arguments.labels,
                          m_report.result.outputs[output]->key, warning);
            if (!m_warnings.contains(text))
                m_warnings << text;
        }
        return m_summaries[output];
    }

    /// Of the first item; empty unless the model is a detector.
    std::optional<std::vector<Detection>> detections()
    try {
        if (!m_firstItem || !m_head)
            return std::nullopt;
        ResultChoices choices{.overlap = m_report.arguments.overlap};
        choices.threshold = m_report.arguments.threshold.value_or(choices.threshold);
        std::vector<Detection> found = decodeDetections(*m_head, m_firstItem->outputs, m_firstItem->size,
                                                        m_firstItem->putsChannelsFirst, choices);
        if (const QString assumption = m_head->assumption(); !assumption.isEmpty())
            m_warnings << assumption;
        return found;
    } catch (const Error& error) {
        m_warnings << error.message();
        return std::nullopt;
    }

    QString labelOf(const Detection& found)
    {
        return m_reader.labelsOfValues().nameOf(found.label.value_or(-1));
    }

private:
    static std::optional<PictureRun> firstItemOf(const RunReport& report)
    {
        RunResult first{.outputs = report.result.outputs};
        // The picture is decoded again for its size, which is worth it only for a table of boxes.
        if (report.result.finishedItems > 0 && std::ranges::any_of(first.outputs, [](const EntryPtr& output) {
                return output->tensor.shape.size() == (output->feed ? 4 : 3);
            })) {
            for (const Tensor& input : report.plan.inputsAt(0))
                first.inputs.push_back(tensorEntry({}, input));
        }
        return PictureRun::of(report.document, first, 0);
    }

    static std::vector<Port> reachedPorts(const RunReport& report)
    {
        std::vector<Port> ports;
        for (const EntryPtr& entry : report.result.outputs)
            ports.push_back(report.ports.outputs[portNamed(report.ports.outputs, entry->key).value_or(0)]);
        return ports;
    }

    const RunReport& m_report;
    QStringList& m_warnings;
    OutputReader m_reader;
    std::optional<PictureRun> m_firstItem;
    std::optional<DetectorHead> m_head;
    std::int64_t m_item = -1;
    std::vector<OutputSummary> m_summaries;
};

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

void printScores(QTextStream& out, const std::vector<Score>& scores)
{
    for (const Score& score : scores)
        out << QString::number(score.value, 'g', 4).rightJustified(11)
            << toText(score.index).rightJustified(7) << "  " << escapedText(score.label) << '\n';
}

void printOutput(QTextStream& out, const QString& heading, const Tensor& tensor, const OutputSummary& summary)
{
    out << heading << "  " << typeAndShapeText(tensor) << '\n';
    if (summary.rows.empty()) {
        out << "  " << valuesText(tensor) << '\n';
        if (isQuantized(tensor))
            out << "  " << formatted(Tr::tr("real: %1"), valuesText(realValues(tensor))) << '\n';
    }
    if (!summary.names.isEmpty())
        out << "  " << escapedText(summary.names.join(", ")) << '\n';
    printScores(out, summary.detections);
    for (std::size_t row = 0; row < summary.rows.size(); ++row) {
        if (summary.rowCount > 1)
            out << "  " << formatted(Tr::tr("row %1"), row) << '\n';
        printScores(out, summary.rows[row]);
    }
    if (summary.rowCount > std::ssize(summary.rows))
        out << "  "
            << formatted(Tr::tr("and %1 more, which --json lists"),
                         summary.rowCount - std::ssize(summary.rows))
            << '\n';
}

void printDetections(QTextStream& out, Summaries& summaries, const std::vector<Detection>& detections)
{
    out << Tr::tr("detections (score, class, and left, top, right and bottom as shares of the input)")
        << '\n';
    for (const Detection& found : detections) {
        out << QString::number(found.score.value_or(1), 'f', 3).rightJustified(11)
            << toText(found.label.value_or(0)).rightJustified(7);
        for (const double side :
             {found.rect.left(), found.rect.top(), found.rect.right(), found.rect.bottom()})
            out << QString::number(side, 'f', 3).rightJustified(8);
        out << "  " << escapedText(summaries.labelOf(found)) << '\n';
    }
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

void printText(const RunReport& report, Summaries& summaries)
{
    QTextStream out(stdout);
    const RunResult& result = report.result;
    // Results that are saved or checked are not listed item by item as well.
    const bool listsItems =
        report.arguments.top > 0 || (report.arguments.output.isEmpty() && report.checks.empty());
    for (std::size_t i = 0; i < result.outputs.size(); ++i) {
        const Entry& entry = *result.outputs[i];
        const bool areMembers =
            entry.feed && entry.feed->count() > result.finishedItems && result.error.isEmpty();
        if (!entry.feed)
            printOutput(out, escapedText(entry.key), entry.tensor, summaries.of(i, 0));
        else if (!listsItems && !areMembers)
            out << escapedText(entry.key) << "  "
                << formatted(Tr::tr("%1 items of %2"), entry.feed->count(),
                             typeAndShapeText(entry.feed->item(0)))
                << '\n';
        for (std::int64_t item = 0; entry.feed && (listsItems || areMembers) && item < entry.feed->count();
             ++item)
            printOutput(out,
                        areMembers ? formatted(Tr::tr("%1, member %2"), escapedText(entry.key), item)
                                   : formatted(Tr::tr("%1, item %2"), escapedText(entry.key),
                                               result.firstItem + item),
                        entry.feed->item(item), areMembers ? OutputSummary() : summaries.of(i, item));
    }
    if (const auto detections =
            listsItems && result.finishedItems == 1 ? summaries.detections() : std::nullopt)
        printDetections(out, summaries, *detections);
    // What was kept but not saved would otherwise be lost unseen.
    for (const EntryPtr& entry : report.arguments.output.isEmpty() ? result.intermediates : Entries()) {
        if (!result.outputNamed(entry->key))
            printOutput(out, escapedText(entry->key),
                        entry->feed ? entry->feed->item(entry->feed->count() - 1) : entry->tensor, {});
    }
    for (const OutputCheck& check : report.checks)
        out << (!check.isChecked ? Tr::tr("not checked")
                : check.passed   ? Tr::tr("pass")
                                 : Tr::tr("FAIL"))
            << "  " << escapedText(check.key) << ": " << escapedText(check.message) << '\n';
    if (report.advice)
        out << escapedText(report.advice->text) << '\n';
    if (hasArithmetics(report.document) && !result.outputs.empty())
        out << formatted(Tr::tr("arithmetic: %1"), wordOf(report.plan.options.arithmetic)) << '\n';
    if (report.arguments.profile)
        printProfile(out, report);
    if (report.medianMilliseconds)
        out << formatted(Tr::tr("median of %n run(s): %1 ms", nullptr, report.arguments.benchRuns),
                         QString::number(*report.medianMilliseconds, 'f', 3))
            << '\n';
}

QJsonArray scoresJson(const std::vector<Score>& scores)
{
    QJsonArray list;
    for (const Score& score : scores)
        list << QJsonObject{{"index", qint64(score.index)}, {"value", score.value}, {"label", score.label}};
    return list;
}

QJsonObject tensorJson(const Tensor& tensor, const OutputSummary& summary)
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
    if (!summary.rows.empty())
        object["top"] = scoresJson(summary.rows[0]);
    if (summary.rows.size() > 1) {
        QJsonArray rows;
        for (const std::vector<Score>& row : summary.rows)
            rows << scoresJson(row);
        object["rows"] = rows;
    }
    if (!summary.detections.empty())
        object["best_boxes"] = scoresJson(summary.detections);
    if (!summary.names.isEmpty())
        object["labels"] = QJsonArray::fromStringList(summary.names);
    return object;
}

QJsonArray detectionsJson(Summaries& summaries, const std::vector<Detection>& detections)
{
    QJsonArray list;
    for (const Detection& found : detections) {
        const QRectF& box = found.rect;
        QJsonObject object{{"box", QJsonArray{box.left(), box.top(), box.right(), box.bottom()}},
                           {"score", found.score.value_or(1)},
                           {"class", qint64(found.label.value_or(0))},
                           {"label", summaries.labelOf(found)}};
        QJsonArray points;
        for (const QPointF& point : found.points)
            points << QJsonArray{point.x(), point.y()};
        if (!points.isEmpty())
            object["points"] = points;
        list << object;
    }
    return list;
}

void printJson(const RunReport& report, Summaries& summaries)
{
    const RunResult& result = report.result;
    QJsonArray outputs;
    for (std::size_t i = 0; i < result.outputs.size(); ++i) {
        const Entry& entry = *result.outputs[i];
        QJsonObject output = tensorJson(entry.feed ? entry.feed->item(0) : entry.tensor, summaries.of(i, 0));
        output["name"] = entry.key;
        if (entry.feed && report.arguments.top > 0) {
            QJsonArray items;
            for (std::int64_t item = 0; item < entry.feed->count(); ++item)
                items << tensorJson(entry.feed->item(item), summaries.of(i, item));
            output["items"] = items;
        }
        outputs << output;
    }
    QJsonObject root{{"outputs", outputs}, {"items", qint64(result.finishedItems)}};
    if (const auto detections = summaries.detections())
        root["detections"] = detectionsJson(summaries, *detections);
    if (hasArithmetics(report.document))
        root["arithmetic"] = wordOf(report.plan.options.arithmetic);
    if (report.advice)
        root["other_arithmetics"] = jsonOfAdvice(*report.advice);
    if (!result.overflow.isEmpty())
        root["overflow"] = QJsonObject{{"node", result.overflowPlace.node}, {"message", result.overflow}};
    QJsonArray checks;
    QJsonArray unchecked;
    for (const OutputCheck& check : report.checks) {
        if (!check.isChecked)
            unchecked << QJsonObject{{"name", check.key}, {"message", check.message}};
        else
            checks << QJsonObject{{"name", check.key},
                                  {"passed", check.passed},
                                  {"max_abs", check.largestError},
                                  {"message", check.message}};
    }
    if (!checks.isEmpty()) {
        root["checks"] = checks;
        root["unchecked"] = unchecked;
    }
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

QJsonObject jsonOfAdvice(const ArithmeticAdvice& advice)
{
    QJsonArray matching;
    for (const Arithmetic each : advice.matching)
        matching << wordOf(each);
    return {{"matching", matching}, {"nearest", wordOf(advice.nearest)}, {"message", advice.text}};
}

void printRunReport(const RunReport& report, QStringList& warnings)
{
    Summaries summaries(report, warnings);
    if (report.arguments.json)
        printJson(report, summaries);
    else
        printText(report, summaries);
}

} // namespace netloupe::cli
