#include "app/cli/fit/FitCommand.h"

#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "app/cli/run/RunOptions.h"
#include "io/Formats.h"
#include "model/edit/RevisionFit.h"
#include "model/fit/FitVerdict.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace netloupe::cli {
namespace {

struct FitArguments {
    QString model;
    Target target = Target::Micro;
    Budget budget;
    bool json = false;
};

QJsonObject jsonOfBlock(const Fit& fit, const ArenaBlock& block, int peak)
{
    return {{"name", nameOf(fit, block)},
            {"graph", block.place.graph},
            {"scratch", block.isScratch()},
            {"offset", qint64(block.offset)},
            {"bytes", qint64(block.bytes)},
            {"first", block.first},
            {"last", block.last},
            {"offline", block.isFixed},
            {"at_peak", block.livesAt(peak)}};
}

void printFitAsJson(const Fit& fit, const FitVerdict& verdict)
{
    QJsonArray unsupported;
    for (const auto& [node, why] : fit.nodes.refused)
        unsupported << QJsonObject{{"node", node.node},
                                   {"graph", node.graph},
                                   {"operator", fit.document->graphAt(node).nodes[node.node].op->name},
                                   {"reason", why.reasonIn(fit.document->graphAt(node))},
                                   {"mend", why.mend},
                                   {"runs_on_cpu", !why.isFatal}};
    std::vector<QJsonArray> members(fit.nodes.partitionCount);
    std::vector<int> graphs(members.size());
    for (int graph = 0; graph < std::ssize(fit.nodes.partitions); ++graph) {
        for (int node = 0; node < std::ssize(fit.nodes.partitions[graph]); ++node) {
            if (const int partition = fit.nodes.partitions[graph][node]; partition >= 0) {
                members[partition] << node;
                graphs[partition] = graph;
            }
        }
    }
    QJsonArray partitions;
    for (std::size_t i = 0; i < members.size(); ++i)
        partitions << QJsonObject{{"graph", graphs[i]}, {"nodes", members[i]}};
    QJsonArray blocks;
    const int peak = fit.arena.peakStep();
    for (const ArenaBlock& block : fit.arena.blocks)
        blocks << jsonOfBlock(fit, block, peak);
    QJsonObject json{{"target", wordOf(fit.target)},
                     {"source", fit.source()},
                     {"verdict", verdict.text},
                     {"fits", verdict.fits},
                     {"runs", verdict.runs},
                     {"planned_bytes", qint64(fit.arena.bytes())},
                     {"planned_is_exact", fit.isPlanExact},
                     {"persistent_bytes", qint64(fit.persistentBytes)},
                     {"arena_bytes", qint64(fit.arenaBytes)},
                     {"flash_bytes", qint64(fit.flashBytes)},
                     {"cpu_nodes", qint64(fit.nodes.countOnCpu())},
                     {"unsupported", unsupported},
                     {"partitions", partitions},
                     {"blocks", blocks},
                     {"notes", QJsonArray::fromStringList(fit.notes)}};
    if (fit.tighterBytes > 0)
        json["tighter_planned_bytes"] = qint64(fit.tighterBytes);
    printJson(QJsonDocument(json));
}

void printFitMemory(const Fit& fit)
{
    const QString estimate = Tr::tr("estimate");
    printTable({{Tr::tr("Planned tensors and scratch"), toText(fit.arena.bytes()),
                 fit.isPlanExact ? Tr::tr("exact") : estimate},
                {Tr::tr("Persistent"), toText(fit.persistentBytes), estimate},
                {Tr::tr("RAM in all"), toText(fit.arenaBytes), estimate},
                {Tr::tr("Flash"), toText(fit.flashBytes), Tr::tr("exact")}},
               "lrl", "  ");
    constexpr std::size_t listed = 8;
    const std::vector<const ArenaBlock*> blocks = blocksAtPeak(fit.arena);
    std::vector<QStringList> rows{{Tr::tr("Offset"), Tr::tr("Bytes"), Tr::tr("Tensor")}};
    for (const ArenaBlock* block : std::span(blocks).first(std::min(blocks.size(), listed)))
        rows.push_back({toText(block->offset), toText(block->bytes), nameOf(fit, *block).right(80)});
    print();
    print(formatted(Tr::tr("The peak is at %1."), nodeText(fit, fit.arena.steps[fit.arena.peakStep()])));
    printTable(rows, "rrl", "  ");
    if (fit.tighterBytes > 0)
        print(formatted(
            Tr::tr(
                "A better plan needs %1 bytes, %2 fewer. \"edit --plan-memory %3\" stores it in the model."),
            fit.tighterBytes, fit.arena.bytes() - fit.tighterBytes, wordOf(fit.target)));
}

void printFitAsText(const Fit& fit, const FitVerdict& verdict)
{
    constexpr std::size_t listed = 20;
    print(verdict.text);
    print();
    printFitMemory(fit);
    const std::vector<RefusedNode>& refused = fit.nodes.refused;
    for (const auto& [node, why] : std::span(refused).first(std::min(refused.size(), listed))) {
        print();
        print(formatted(why.isFatal ? Tr::tr("Cannot run: %1") : Tr::tr("On the CPU: %1"),
                        nodeText(fit, node)));
        print("  " + why.reasonIn(fit.document->graphAt(node)));
        print("  " + why.mend);
    }
    if (refused.size() > listed)
        print(formatted(Tr::tr("and %1 more, which --json lists"), refused.size() - listed));
    print();
    if (const std::int64_t stranded = fit.nodes.count(Assignment::Stranded); stranded > 0)
        print(formatted(Tr::tr("Further nodes on the CPU: %1. %2"), stranded, fit.nodes.strandedReason));
    if (fit.nodes.partitionCount > 1 && fit.nodes.countOnCpu() > 0)
        print(formatted(Tr::tr("Partitions: %1"), fit.nodes.partitionCount));
    for (const QString& note : fit.notes)
        print(note);
    print(formatted(Tr::tr("The rules are those of %1."), fit.source()));
}

int executeFit(const FitArguments& arguments)
{
    const DocumentPtr document = openSource(arguments.model).document;
    const Fit fit = within(document->path, [&] {
        return fitOf({document, document}, arguments.target, TerminalProgress().progress());
    });
    const FitVerdict verdict = verdictOf(fit, arguments.budget);
    arguments.json ? printFitAsJson(fit, verdict) : printFitAsText(fit, verdict);
    return verdict.fits && verdict.runs ? exitDone : exitCheckFailed;
}

} // namespace

void addFitCommand(CLI::App& app, int& exitStatus)
{
    const auto arguments = std::make_shared<FitArguments>();
    CLI::App& fit = *app.add_subcommand(
        "fit", Tr::tr("Say whether a model fits a device and runs there; exit 1 if not").toStdString());
    OptionGroup{fit, "Positionals"}
        .text("MODEL", "", Tr::tr("A TFLite model, or FILE:KEY for one in a blob"), arguments->model)
        ->required();
    const OptionGroup options{fit, "Options"};
    options.choice("--target", targetWords, Tr::tr("The runtime or accelerator"), arguments->target, 0)
        ->required();
    options.each("--ram", "SIZE", Tr::tr("What the device has for the model: bytes, 256K or 1M"),
                 [&budget = arguments->budget](const QString& text) { budget.ram = parseSize(text); });
    options.each("--flash", "SIZE", Tr::tr("The same for flash"),
                 [&budget = arguments->budget](const QString& text) { budget.flash = parseSize(text); });
    options.flag("--json", Tr::tr("Print JSON"), arguments->json);
    fit.callback([arguments, &exitStatus] { exitStatus = executeFit(*arguments); });
}

} // namespace netloupe::cli
