#include "model/fit/Assignment.h"

#include "model/core/Text.h"
#include "model/rules/Measures.h"
#include "model/rules/RuleCheck.h"
#include "model/rules/RuntimeRules.h"

namespace netloupe {
namespace {

using GraphRefusals = std::vector<std::optional<Refusal>>;

/// Why the processor cannot step in for the target, by graph and node.
std::vector<GraphRefusals> refusalsOfCpu(const Model& model, Target target)
{
    std::vector<GraphRefusals> refusals;
    const RuntimeRules& cpu = model.dialect->rules();
    for (const Graph& graph : model.graphs) {
        refusals.push_back(isMicrocontroller(target) ? refusalsIn(model, graph, processorOf(target))
                                                     : GraphRefusals(graph.nodes.size()));
        for (std::size_t node = 0; !isMicrocontroller(target) && node < graph.nodes.size(); ++node) {
            if (!cpu.of(*graph.nodes[node].op))
                refusals.back()[node] = missingKernel(cpu, *graph.nodes[node].op);
        }
    }
    for (const Problem& problem :
         isMicrocontroller(target) ? std::vector<Problem>() : brokenRules(cpu, model, 0)) {
        if (problem.severity == Problem::Severity::Error)
            refusals[problem.place.graph][problem.place.node] =
                Refusal{noValue, problem.message,
                        Tr::tr("Convert the model again, with types that the operator takes.")};
    }
    return refusals;
}

/// As TFLite does it: the target and the processor take turns, each with all of its nodes that are ready.
/// Gives each node's turn; the target has the even ones.
std::vector<int> turnsOf(const Graph& graph, const std::vector<int>& partitions)
{
    std::vector<int> readyAt(graph.values.size());
    std::vector<int> turns(graph.nodes.size());
    const auto first =
        std::ranges::find_if(partitions, [](int each) { return each != Assignment::Unpacked; });
    const int start = first != partitions.end() && *first < 0 ? 1 : 0;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        if (partitions[node] == Assignment::Unpacked)
            continue;
        int turn = start;
        for (const int value : graph.nodes[node].inputs)
            turn = std::max(turn, value == noValue ? 0 : readyAt[value]);
        turns[node] = turn + ((turn % 2 == 0) == (partitions[node] >= 0) ? 0 : 1);
        for (const int value : graph.nodes[node].outputs) {
            if (value != noValue)
                readyAt[value] = turns[node];
        }
    }
    return turns;
}

/// `kept` is the table's word for which partitions the target takes.
void numberPartitions(const Graph& graph, const QString& kept, std::vector<int>& partitions, int& count)
{
    const std::vector<int> turns = turnsOf(graph, partitions);
    std::map<int, int> sizes;
    for (std::size_t node = 0; node < partitions.size(); ++node) {
        if (partitions[node] >= 0)
            ++sizes[turns[node]];
    }
    if (!kept.isEmpty() && !sizes.empty())
        sizes = {kept == "first"
                     ? *sizes.begin()
                     : *std::ranges::max_element(sizes, {}, [](const auto& each) { return each.second; })};
    for (auto& [turn, number] : sizes)
        number = count++;
    for (std::size_t node = 0; node < partitions.size(); ++node) {
        if (partitions[node] >= 0)
            partitions[node] = sizes.contains(turns[node]) ? sizes[turns[node]] : Assignment::Stranded;
    }
}

} // namespace

std::int64_t Assignment::count(Elsewhere where) const
{
    std::int64_t total = 0;
    for (const std::vector<int>& graph : partitions)
        total += std::ranges::count(graph, where);
    return total;
}

Assignment assignNodes(const Model& model, Target target, const Progress& progress)
{
    const RuntimeRules& rules = model.dialect->targetRules(target);
    const QStringList compiled = rules.list("compiled");
    const auto isCompiled = [&](const Node& node) { return compiled.contains(node.op->name); };
    Assignment assignment{.isCompiled = std::ranges::any_of(model.graphs, [&](const Graph& graph) {
                              return std::ranges::any_of(graph.nodes, isCompiled);
                          })};
    const QString kept = assignment.isCompiled ? QString() : rules.list("partitions").value(0);
    const std::vector<GraphRefusals> onCpu = refusalsOfCpu(model, target);
    for (int index = 0; index < std::ssize(model.graphs); ++index) {
        progress.report(index, std::ssize(model.graphs));
        const Graph& graph = model.graphs[index];
        const GraphFacts facts(model, graph);
        GraphRefusals refusals = refusalsIn(model, graph, target);
        std::vector<int>& partitions = assignment.partitions.emplace_back(graph.nodes.size());
        for (int at = 0; at < std::ssize(graph.nodes); ++at) {
            const Node& node = graph.nodes[at];
            const bool isLeft = assignment.isCompiled && !isCompiled(node);
            std::optional<Refusal>& refusal = refusals[at];
            if (const std::optional<Refusal>& fatal = onCpu[index][at]; fatal && (refusal || isLeft)) {
                refusal = fatal;
                refusal->isFatal = true;
                if (target != Target::Micro && target != Target::CmsisNn)
                    refusal->rule +=
                        ' ' + formatted(Tr::tr("That is what the CPU runs where %1 does not."), rules.name());
            }
            if (refusal) {
                partitions[at] = refusal->isFatal ? Assignment::CannotRun : Assignment::FallsBack;
                assignment.refused.push_back({{0, index, at}, *refusal});
            } else if (isLeft) {
                partitions[at] = Assignment::Stranded;
            } else if (!isMicrocontroller(target) && facts.unpacks(node)) {
                partitions[at] = Assignment::Unpacked;
            }
        }
        numberPartitions(graph, kept, partitions, assignment.partitionCount);
    }
    if (assignment.count(Assignment::Stranded) > 0)
        assignment.strandedReason = formatted(
            assignment.isCompiled ? Tr::tr("The compiler for %1 has left it on the CPU.")
            : kept == "first"
                ? Tr::tr("It breaks no rule, but %1 takes only the first stretch of nodes that it can run.")
                : Tr::tr("It breaks no rule, but %1 takes only the largest partition."),
            rules.name());
    return assignment;
}

} // namespace netloupe
