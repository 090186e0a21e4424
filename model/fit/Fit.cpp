#include "model/fit/Fit.h"

#include "model/core/Error.h"
#include "model/fit/MicroMemory.h"
#include "model/fit/OfflinePlan.h"
#include "model/rules/Measures.h"
#include "model/rules/RuntimeRules.h"

namespace netloupe {
namespace {

void planOnMicrocontroller(Fit& fit, const BytesPtr& offlinePlan, const Progress& progress)
{
    const Model& model = fit.document->models[0];
    fit.arena = microArenaOf(model, offlinePlan, fit.target, progress.part(0, 1, 2));
    fit.hasOfflinePlan = offlinePlan != nullptr;
    fit.isPlanExact =
        fit.nodes.count(Assignment::CannotRun) == 0 && (fit.target != Target::EthosU || fit.nodes.isCompiled);
    fit.arenaBytes = wholeMicroArena(model, fit.arena, fit.target);
    fit.persistentBytes = fit.arenaBytes - fit.arena.bytes();
    if (fit.isPlanExact && !isPlanPinned(model, offlinePlan)) {
        if (const auto tighter = tighterArena(fit.arena, progress.part(1, 1, 2)))
            fit.tighterBytes = tighter->bytes();
    }
    if (fit.target == Target::EthosU && !fit.nodes.isCompiled)
        fit.notes << Tr::tr(
            "Vela plans its own memory and packs the weights. Open the compiled model for its figures.");
    if (fit.target == Target::CmsisNn)
        fit.notes << Tr::tr(
            "Scratch memory is for a core with the DSP extension, such as a Cortex-M4 or M7.");
    fit.notes << Tr::tr("Flash is the model alone, without the runtime's code.");
}

/// These runtimes plan in their own ways, so the same planner gives an estimate. They keep a packed copy of
/// the weights.
void planOnProcessor(Fit& fit, const Progress& progress)
{
    const Model& model = fit.document->models[0];
    ArenaContents contents;
    std::int64_t weights = 0;
    for (std::size_t index = 0; index < model.graphs.size(); ++index) {
        const Graph& graph = model.graphs[index];
        const GraphFacts facts(model, graph);
        std::vector<bool> isCopied(graph.values.size());
        for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
            for (const int value : graph.nodes[node].inputs) {
                if (value != noValue && facts.isConstant[value] && fit.nodes.partitions[index][node] >= 0)
                    isCopied[value] = true;
            }
        }
        for (std::size_t value = 0; value < graph.values.size(); ++value) {
            const Value& each = graph.values[value];
            weights += isCopied[value] ? arenaBytesOf(each) : 0;
            fit.persistentBytes +=
                each.isVariable || (facts.isConstant[value] && !each.isConstant()) ? arenaBytesOf(each) : 0;
        }
        contents.isElsewhere.push_back(facts.isConstant);
    }
    fit.arena = planArena(model, contents, progress);
    fit.persistentBytes += fit.target == Target::EdgeTpu ? 0 : weights;
    fit.arenaBytes = fit.arena.bytes() + fit.persistentBytes;
    constexpr std::int64_t edgeTpuCache = 8 << 20;
    if (fit.target == Target::EdgeTpu && weights > edgeTpuCache)
        fit.notes << formatted(
            Tr::tr(
                "Its %1 of weights exceed the Edge TPU's cache of about 8 MB, so they are sent in each run."),
            bytesText(weights));
    fit.notes << Tr::tr(
        "This runtime plans memory in its own way, so the offsets only show what lives when.");
}

} // namespace

QString Fit::source() const
{
    return document->models[0].dialect->targetRules(target).list("source").join(' ');
}

bool hasTargets(const Document& document)
{
    return !document.package && document.models.size() == 1 && document.models[0].dialect &&
           document.models[0].dialect->targetRules;
}

Arena microArenaOf(const Model& model, const BytesPtr& offlinePlan, Target target, const Progress& progress)
{
    return planArena(
        model,
        {[target](const Graph& graph, const Node& node) { return microScratchOf(graph, node, target); },
         offlinePlan ? offsetsIn(*offlinePlan, model) : std::vector<std::int32_t>()},
        progress);
}

std::int64_t wholeMicroArena(const Model& model, const Arena& arena, Target target)
{
    return std::max(arena.bytes(), microPlanningBytes(model, arena)) +
           microPersistentBytes(model, arena, target);
}

bool isPlanPinned(const Model& model, const BytesPtr& offlinePlan)
{
    return offlinePlan && std::ranges::any_of(model.graphs, [&](const Graph& graph) {
               return std::ranges::any_of(graph.nodes, [&](const Node& node) {
                   return node.op->family == OperatorFamily::Custom &&
                          !model.dialect->targetRules(Target::Micro).of(*node.op);
               });
           });
}

Fit fitOf(const DocumentPtr& document, const StoredModel& stored, Target target, const Progress& progress)
{
    if (!hasTargets(*document))
        fail(Tr::tr("The targets take one TFLite model, but this file has the format \"%1\"."),
             document->format->name);
    const Model& model = document->models[0];
    Fit fit{document, target, assignNodes(model, target, progress.part(0, 1, 3))};
    fit.flashBytes = stored.bytes;
    if (isMicrocontroller(target))
        planOnMicrocontroller(fit, stored.offlinePlan, progress.part(1, 2, 3));
    else
        planOnProcessor(fit, progress.part(1, 2, 3));
    if (model.dialect->borrowsRules)
        fit.notes << Tr::tr("These targets load TFLite files. Save the model as one first.");
    const Graph& main = model.graphs[0];
    if (std::ranges::any_of(main.inputs,
                            [&](int value) { return !main.values[value].openDimensions.join("").isEmpty(); }))
        fit.notes << Tr::tr("Open dimensions count with their default size.");
    return fit;
}

} // namespace netloupe
