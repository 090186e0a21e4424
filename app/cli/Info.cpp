#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/InfoJson.h"
#include "app/edit/LocalEditSupport.h"
#include "model/analysis/Cost.h"
#include "model/analysis/Verification.h"
#include "model/core/Error.h"
#include "model/core/Locale.h"
#include "model/edit/Declarations.h"

#include <QJsonDocument>

namespace netloupe::cli {
namespace {

using Rows = std::vector<QStringList>;

void printSection(const QString& title, const Rows& rows, const char* alignment)
{
    if (rows.empty())
        return;
    print();
    print(title);
    printTable(rows, alignment, "  ");
}

QString scalesText(const Quantization& quantization)
{
    if (quantization.blocks)
        return formatted(Tr::tr("a scale per block of %1"), quantization.blocks->blockShape);
    if (quantization.isPerAxis())
        return formatted(Tr::tr("%1 scales along axis %2"), quantization.scales.size(), quantization.axis);
    if (quantization.isSet())
        return formatted(Tr::tr("scale %1, zero point %2"), quantization.scales[0],
                         quantization.zeroPoints[0]);
    return {};
}

/// Long text and deep tables are cut short; --json has them whole.
void printAttributes(const Attributes& attributes, const QString& indent, int levels = 2)
{
    constexpr qsizetype longest = 160;
    constexpr std::size_t mostRows = 24;
    for (const Attribute& attribute : attributes) {
        const auto* nested = std::get_if<Attributes>(&attribute.value);
        if (nested && levels > 1 && nested->size() <= mostRows) {
            print(indent + attribute.name + ':');
            printAttributes(*nested, indent + "  ", levels - 1);
        } else {
            const QString text = attributeText(attribute.value);
            print(indent + attribute.name + ": " +
                  (text.size() > longest ? text.left(longest) + QChar(0x2026) : text));
        }
    }
}

void printNodes(const Graph& graph)
{
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        const Node& node = graph.nodes[index];
        QStringList options;
        for (const Attribute& attribute : node.attributes) {
            if (!attribute.isDefault)
                options << attribute.name + '=' + attributeText(attribute.value);
        }
        print(formatted("  %1 %2", index, (node.op->name + "  " + options.join(' ')).trimmed()));
        for (const auto& [arrow, values] : {std::pair("<-", &node.inputs), std::pair("->", &node.outputs)}) {
            for (const int value : *values) {
                if (value != noValue)
                    print(formatted("      %1 %2 %3", QString(arrow), declaredText(graph.values[value]),
                                    graph.values[value].key));
            }
        }
    }
}

void printGraph(const Graph& graph, std::size_t index, const Arguments& arguments)
{
    Rows ports;
    for (const auto& [role, values] :
         {std::pair(Tr::tr("input"), &graph.inputs), std::pair(Tr::tr("output"), &graph.outputs)}) {
        for (const int port : *values) {
            const Value& value = graph.values[port];
            ports.push_back({role, value.key, declaredText(value), scalesText(value.tensor.quantization)});
        }
    }
    print();
    print(formatted(Tr::tr("Graph %1 (operators: %2)"), (toText(index) + ' ' + graph.name).trimmed(),
                    graph.nodes.size()));
    printTable(ports, "llll", "  ");
    if (arguments.listsNodes)
        printNodes(graph);
}

void printModel(const Model& model, const Arguments& arguments)
{
    printAttributes(model.attributes, "  ");
    for (std::size_t index = 0; index < model.graphs.size(); ++index)
        printGraph(model.graphs[index], index, arguments);
    const auto names = [](const std::vector<Signature::Port>& ports) {
        QStringList all;
        for (const Signature::Port& port : ports)
            all << port.name;
        return all.join(", ");
    };
    Rows signatures;
    for (const Signature& signature : model.signatures)
        signatures.push_back({signature.key, formatted(Tr::tr("graph %1"), signature.graph),
                              names(signature.inputs) + " -> " + names(signature.outputs)});
    printSection(Tr::tr("Signatures"), signatures, "lll");
}

void printWiring(const Package& package)
{
    Rows rows;
    for (std::size_t i = 0; i < package.inputs.size(); ++i)
        rows.push_back({formatted(Tr::tr("input %1"), i), "->", toText(package.inputs[i])});
    for (const Package::Edge& edge : package.edges)
        rows.push_back({toText(edge.from), "->", toText(edge.to)});
    for (std::size_t i = 0; i < package.outputs.size(); ++i)
        rows.push_back({toText(package.outputs[i]), "->", formatted(Tr::tr("output %1"), i)});
    printSection(Tr::tr("Wiring (model:subgraph:position)"), rows, "lll");
}

void printInventory(const Document& document)
{
    Rows rows{{Tr::tr("operator"), Tr::tr("count"), Tr::tr("parameters"), Tr::tr("MACs")}};
    std::int64_t nodes = 0;
    for (const OperatorUse& use : operatorInventory(document)) {
        rows.push_back({use.name, groupedCount(use.nodes), groupedCount(use.cost.parameters),
                        groupedCount(use.cost.macs)});
        nodes += use.nodes;
    }
    const Cost total = costOf(document);
    rows.push_back(
        {Tr::tr("total"), groupedCount(nodes), groupedCount(total.parameters), groupedCount(total.macs)});
    printSection(formatted(Tr::tr("Operators (the parameters take %1)"), bytesText(total.parameterBytes)),
                 rows, "lrrr");
}

Rows tensorRows(const Entries& entries)
{
    Rows rows;
    for (const EntryPtr& entry : entries) {
        const QString note = entry->feed ? formatted(Tr::tr("feed of %1"), entry->feed->count())
                                         : scalesText(entry->tensor.quantization);
        if (entry->unreadable.isEmpty())
            rows.push_back({entry->key, typeAndShapeText(entry->tensor), note});
        else
            rows.push_back({entry->key, "-", entry->unreadable});
    }
    return rows;
}

void printDocument(const Document& document, const Arguments& arguments)
{
    print(document.path + ": " + document.format->name);
    printAttributes(document.attributes, "  ");
    for (std::size_t index = 0; index < document.models.size(); ++index) {
        const Model& model = document.models[index];
        if (document.package || !model.isNetwork()) {
            print();
            print(formatted(Tr::tr("Model %1 %2"), index, model.name));
        }
        printModel(model, arguments);
    }
    if (document.package)
        printWiring(*document.package);
    if (std::ranges::any_of(document.models, [](const Model& model) { return model.isNetwork(); }))
        printInventory(document);
    printSection(
        Tr::tr("Tensors"),
        tensorRows(arguments.listsConstants ? tensorsOf(document) : tensorsOf({.entries = document.entries})),
        "lll");
    if (document.bundle != document.entries)
        printSection(Tr::tr("As a model's inputs or outputs"), tensorRows(document.bundle), "lll");
    Rows blobs;
    forEachEntry(document.entries, [&](const EntryPtr& entry) {
        if (entry->bytes)
            blobs.push_back({entry->key, entry->kind, bytesText(entry->bytes->size()), entry->unreadable});
    });
    printSection(Tr::tr("Blobs"), blobs, "llrl");
}

} // namespace

int info(const Arguments& arguments)
{
    QJsonArray documents;
    bool isFirst = true;
    const int status = forEachSource(arguments, [&](const QString& file) {
        const DocumentPtr opened = openDocument(file);
        const DocumentPtr document = withInferredShapes({opened, opened}, *localEditSupport());
        if (!arguments.json && !std::exchange(isFirst, false))
            print();
        within(file, [&] {
            if (arguments.json)
                documents << documentJson(*document, arguments.listsNodes);
            else
                printDocument(*document, arguments);
        });
        if (const std::size_t count = document->problems.size(); count == 1)
            printWarning(file + ": " + document->problems[0].message);
        else if (count > 1)
            printWarning(formatted(Tr::tr("%1: There are %2 problems; \"verify\" lists them."), file, count));
        return exitDone;
    });
    if (arguments.json && arguments.sources.size() > 1)
        printJson(QJsonDocument(documents));
    else if (!documents.isEmpty())
        printJson(QJsonDocument(documents.first().toObject()));
    return status;
}

} // namespace netloupe::cli
