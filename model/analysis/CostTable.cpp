#include "model/analysis/CostTable.h"

#include "model/analysis/ParameterCounter.h"
#include "model/core/Text.h"
#include "model/graph/Folding.h"
#include "model/table/CsvCell.h"

#include "model/core/Error.h"
#include "model/fit/OfflinePlan.h"
#include <cmath>
#include <numeric>

namespace netloupe {
namespace {

using Column = CostTable::Column;

std::int64_t saturatedSum(std::int64_t a, std::int64_t b)
{
    return std::min(a, std::numeric_limits<std::int64_t>::max() - b) + b;
}

/// The graph with the shapes that the run found; nothing if it declares them all.
std::optional<Graph> withRunShapes(const Graph& graph, const Place& place, const RunResult& run)
{
    std::optional<Graph> changed;
    for (const auto& [at, entry] : run.values) {
        if (at.model != place.model || at.graph != place.graph || at.value < 0)
            continue;
        const Shape& whole = entry->tensor.shape;
        const Shape shape(whole.begin() + (entry->feed && !whole.empty() ? 1 : 0), whole.end());
        if (graph.values[at.value].hasShape && shape == graph.values[at.value].tensor.shape &&
            graph.values[at.value].tensor.type != ElementType::Unknown)
            continue;
        if (!changed)
            changed = graph;
        Value& value = changed->values[at.value];
        value.tensor.type = entry->tensor.type;
        value.tensor.shape = shape;
        value.hasShape = true;
    }
    return changed;
}

bool hasKnownSize(const Value& value)
{
    return value.hasShape && value.tensor.type != ElementType::Unknown;
}

std::int64_t bytesOf(const Value& value)
{
    return hasKnownSize(value) ? storedSize(value.tensor.type, value.tensor.count()) : 0;
}

/// Of the main graph; empty without a plan that fits.
std::vector<std::int32_t> offlineOffsetsOf(const CostTable& table)
try {
    const BytesPtr plan = table.graph.graph == 0 ? offlinePlanOf(*table.document) : nullptr;
    return plan ? offsetsIn(*plan, table.document->models[0]) : std::vector<std::int32_t>();
} catch (const Error&) {
    return {};
}

void addMemory(CostTable& table, const Graph& graph)
{
    const auto last = int(graph.nodes.size()) - 1;
    const std::vector<int> weights = weightOrigins(graph);
    std::vector<int> born(graph.values.size(), -1);
    std::vector<int> dies(graph.values.size(), -1);
    for (const int input : graph.inputs)
        born[input] = dies[input] = 0;
    for (int node = 0; node <= last; ++node) {
        for (const int output : graph.nodes[node].outputs) {
            if (output != noValue && born[output] < 0)
                born[output] = node;
        }
        for (const std::vector<int>* values : {&graph.nodes[node].inputs, &graph.nodes[node].outputs}) {
            for (const int value : *values) {
                if (value == noValue)
                    continue;
                dies[value] = node;
                // An accelerator's scratch memory is an input that nothing computes.
                born[value] = born[value] < 0 && !graph.values[value].isConstant() ? node : born[value];
            }
        }
    }
    for (const int output : graph.outputs)
        dies[output] = last;

    // Unsigned, so that absurd shapes wrap and unwrap instead of overflowing.
    std::vector<std::array<std::uint64_t, 2>> changes(graph.nodes.size() + 1);
    const std::vector<std::int32_t> offsets = offlineOffsetsOf(table);
    std::uint64_t extent = 0;
    for (std::size_t index = 0; index < graph.values.size() && last >= 0; ++index) {
        const Value& value = graph.values[index];
        if (!value.isVariable && (born[index] < 0 || weights[index] != noValue))
            continue;
        table.unknownSizes += hasKnownSize(value) ? 0 : 1;
        const std::int64_t bytes = bytesOf(value);
        const bool isFixed = index < offsets.size() && offsets[index] >= 0;
        changes[value.isVariable ? 0 : born[index]][isFixed] += bytes;
        changes[(value.isVariable ? last : dies[index]) + 1][isFixed] -= bytes;
        extent = std::max(extent, isFixed ? std::uint64_t(offsets[index]) + bytes : 0);
    }
    std::uint64_t unplanned = 0;
    std::uint64_t planned = 0;
    for (CostTable::Row& row : table.nodes) {
        unplanned += changes[row.node][0];
        planned += changes[row.node][1];
        // An offline plan may lay tensors inside one another.
        const std::uint64_t live = unplanned + std::min(planned, extent);
        row.figures[Column::LiveBytes] =
            std::int64_t(std::min<std::uint64_t>(live, std::numeric_limits<std::int64_t>::max()));
        if (table.peakNode < 0 ||
            row.figures[Column::LiveBytes] > table.nodes[table.peakNode].figures[Column::LiveBytes])
            table.peakNode = row.node;
    }
}

void addRow(CostTable::Row& sum, const CostTable::Row& row)
{
    ++sum.figures[Column::Number];
    for (int column = Column::Parameters; column < Column::ColumnCount; ++column)
        sum.figures[column] = column == Column::LiveBytes
                                  ? std::max(sum.figures[column], row.figures[column])
                                  : saturatedSum(sum.figures[column], row.figures[column]);
}

} // namespace

QString CostTable::textOf(const Row& row, Column column) const
{
    const Graph& nodesGraph = document->graphAt(graph);
    if (column == Operator)
        return nodesGraph.nodes[row.node].op->name;
    return column == Name ? nodeName(nodesGraph, nodesGraph.nodes[row.node])
                          : figureText(column, double(row.figures[column]));
}

CostTable costTableOf(const DocumentPtr& document, const Place& graph, const RunResult* run,
                      const Progress& progress)
{
    const std::optional<Graph> measured =
        run ? withRunShapes(document->graphAt(graph), graph, *run) : std::nullopt;
    const Graph& sized = measured ? *measured : document->graphAt(graph);
    CostTable table{document, graph};
    table.nodes.reserve(sized.nodes.size());
    for (int index = 0; index < std::ssize(sized.nodes); ++index) {
        progress.report(index, std::ssize(sized.nodes));
        const Cost cost = costOf(sized, sized.nodes[index]);
        std::int64_t outputBytes = 0;
        for (const int output : sized.nodes[index].outputs) {
            if (output != noValue)
                outputBytes = saturatedSum(outputBytes, bytesOf(sized.values[output]));
        }
        const Place place{graph.model, graph.graph, index};
        const std::int64_t time = run && run->times.contains(place) ? run->times.at(place).count() : 0;
        table.nodes.push_back(
            {index, {index, 0, 0, cost.parameters, cost.parameterBytes, outputBytes, 0, cost.macs, time}});
    }
    addMemory(table, sized);

    std::map<QString, std::size_t> positions;
    std::map<QString, ParameterCounter> counters;
    for (const CostTable::Row& row : table.nodes) {
        const auto [position, isNew] =
            positions.try_emplace(sized.nodes[row.node].op->name, table.operators.size());
        if (isNew)
            table.operators.push_back({row.node});
        // A weight that several nodes share counts once for their operator.
        const Cost weights = counters[position->first].add(sized, sized.nodes[row.node]);
        CostTable::Row share = row;
        share.figures[Column::Parameters] = weights.parameters;
        share.figures[Column::WeightBytes] = weights.parameterBytes;
        addRow(table.operators[position->second], share);
        addRow(table.total, row);
    }
    const Cost whole = costOf(sized);
    table.total.figures[Column::Parameters] = whole.parameters;
    table.total.figures[Column::WeightBytes] = whole.parameterBytes;
    return table;
}

QString columnTitle(Column column, bool byOperator)
{
    const std::array titles{byOperator ? Tr::tr("Nodes") : Tr::tr("Order"),
                            Tr::tr("Operator"),
                            Tr::tr("Name"),
                            Tr::tr("Parameters"),
                            Tr::tr("Weights"),
                            Tr::tr("Output"),
                            Tr::tr("Memory"),
                            Tr::tr("MACs"),
                            Tr::tr("Time")};
    return titles.at(column);
}

QString figureText(Column column, double figure)
{
    const auto whole = std::int64_t(std::min(figure, 9e18));
    if (column == Column::Nanoseconds)
        return durationText(std::chrono::nanoseconds(whole));
    if (column >= Column::WeightBytes && column <= Column::LiveBytes)
        return bytesText(whole);
    if (column == Column::Number || figure < 1000)
        return toText(whole);
    const int power = int(std::log10(figure / 0.9995) / 3);
    return QString::number(figure / std::pow(1000, power), 'g', 3) + ' ' +
           QChar(" kMGTPE"[std::min(power, 6)]);
}

std::vector<int> sortedRows(const CostTable& table, const std::vector<CostTable::Row>& rows, Column column,
                            bool descending)
{
    std::vector<int> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    const auto sortBy = [&](const auto& keyOf) {
        std::ranges::stable_sort(
            order, [&](int a, int b) { return descending ? keyOf(b) < keyOf(a) : keyOf(a) < keyOf(b); });
    };
    if (column == Column::Operator || column == Column::Name) {
        QStringList texts;
        for (const CostTable::Row& row : rows)
            texts << table.textOf(row, column);
        sortBy([&](int row) -> const QString& { return texts.at(row); });
    } else {
        sortBy([&](int row) { return rows[row].figures[column]; });
    }
    return order;
}

QByteArray costCsv(const CostTable& table, bool byOperator, const std::vector<int>& order)
{
    const bool isTimed = table.total.figures[Column::Nanoseconds] > 0;
    QByteArray csv = QByteArray(byOperator ? "nodes,operator" : "index,operator,name") +
                     ",parameters,weight_bytes,output_bytes,live_bytes,macs" +
                     (isTimed ? ",time_ns\n" : "\n");
    for (const int position : order) {
        const CostTable::Row& row = (byOperator ? table.operators : table.nodes)[position];
        csv += QByteArray::number(qint64(row.figures[Column::Number])) + ',' +
               csvCell(table.textOf(row, Column::Operator)).toUtf8();
        if (!byOperator)
            csv += ',' + csvCell(table.textOf(row, Column::Name)).toUtf8();
        for (int column = Column::Parameters; column <= (isTimed ? Column::Nanoseconds : Column::Macs);
             ++column)
            csv += ',' + QByteArray::number(qint64(row.figures[column]));
        csv += '\n';
    }
    return csv;
}

} // namespace netloupe
