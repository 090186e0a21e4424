#include "model/analysis/Verification.h"

#include "model/analysis/Cycles.h"
#include "model/core/Text.h"

#include <QSet>

#include "model/rules/RuleCheck.h"
#include "model/rules/RuntimeRules.h"
#include <cmath>

namespace netloupe {
namespace {

constexpr Problem::Severity graphError = Problem::Severity::Error;
constexpr Problem::Severity graphWarning = Problem::Severity::Warning;

class GraphVerifier {
public:
    GraphVerifier(const Graph& graph, const Place& place, std::vector<Problem>& problems)
        : m_graph(graph), m_place(place), m_problems(problems), m_producer(graph.values.size(), nobody)
    {
    }

    void run()
    {
        findProducers();
        for (int node = 0; node < std::ssize(m_graph.nodes); ++node) {
            for (const int input : m_graph.nodes[node].inputs)
                checkRead(node, input);
        }
        for (const int output : m_graph.outputs) {
            if (m_producer[output] == nobody && !hasOwnValues(output))
                report(graphError, -1, output,
                       Tr::tr("It is an output of the graph, but nothing computes it."));
        }
        for (int value = 0; value < std::ssize(m_graph.values); ++value)
            checkQuantization(value);
    }

private:
    static constexpr int nobody = -2;
    static constexpr int caller = -1;

    bool hasOwnValues(int value) const
    {
        const Value& held = m_graph.values[value];
        return held.isConstant() || held.isVariable || held.isOuter();
    }

    void findProducers()
    {
        for (const int input : m_graph.inputs) {
            if (std::exchange(m_producer[input], caller) == caller)
                report(graphWarning, -1, input, Tr::tr("It is listed twice among the graph's inputs."));
        }
        for (int node = 0; node < std::ssize(m_graph.nodes); ++node) {
            if (isConstantNode(m_graph, m_graph.nodes[node]))
                continue;
            for (const int output : m_graph.nodes[node].outputs) {
                if (output == noValue || m_graph.values[output].isVariable)
                    continue;
                if (m_graph.values[output].isConstant())
                    report(graphError, node, output, Tr::tr("It is a constant, but the node writes it."));
                else if (m_producer[output] == caller)
                    report(graphError, node, output,
                           Tr::tr("It is an input of the graph, but the node writes it."));
                else if (m_producer[output] != nobody)
                    report(graphError, node, output,
                           formatted(Tr::tr("Node %1 writes it too."), m_producer[output]));
                else
                    m_producer[output] = node;
            }
        }
    }

    void checkRead(int node, int input)
    {
        if (input == noValue || hasOwnValues(input))
            return;
        // Operators for accelerators are handed their scratch memory this way.
        const bool isCustom = m_graph.nodes[node].op->family == OperatorFamily::Custom;
        if (m_producer[input] == nobody && !isCustom)
            report(graphError, node, input,
                   Tr::tr("The node reads it, but it has no values and nothing computes it."));
        else if (m_producer[input] >= node)
            report(graphError, node, input,
                   formatted(Tr::tr("The node reads it before node %1 computes it."), m_producer[input]));
    }

    void checkQuantization(int value)
    {
        const Tensor& tensor = m_graph.values[value].tensor;
        if (!isInteger(tensor.type) || m_graph.values[value].isOuter())
            return;
        const std::vector<float>& scales = tensor.quantization.scales;
        const auto badScale =
            std::ranges::find_if(scales, [](float scale) { return !std::isfinite(scale) || scale <= 0; });
        if (badScale != scales.end())
            report(*badScale == 0 ? graphWarning : graphError, -1, value,
                   formatted(Tr::tr("Its scale %1 is not a positive number."), *badScale));
        const IntegerRange range = integerRange(tensor.type);
        const std::vector<std::int64_t>& zeroPoints = tensor.quantization.zeroPoints;
        const auto outside = std::ranges::find_if(zeroPoints, [&](std::int64_t zeroPoint) {
            return zeroPoint < range.lowest || std::cmp_greater(zeroPoint, range.highest);
        });
        if (outside != zeroPoints.end())
            report(graphWarning, -1, value,
                   formatted(Tr::tr("Its zero point %1 is outside the range of %2."), *outside, tensor.type));
    }

    void report(Problem::Severity severity, int node, int value, const QString& message)
    {
        const QString& key = m_graph.values[value].key;
        const QString where = node < 0 ? formatted(Tr::tr("Tensor \"%1\""), key)
                                       : formatted(Tr::tr("Tensor \"%1\" at node %2 (%3)"), key, node,
                                                   m_graph.nodes[node].op->name);
        m_problems.push_back({severity, where + ": " + message, {m_place.model, m_place.graph, node, value}});
    }

    const Graph& m_graph;
    Place m_place;
    std::vector<Problem>& m_problems;
    std::vector<int> m_producer;
};

void checkSubgraphCalls(const Model& model, int modelIndex, std::vector<Problem>& problems)
{
    std::vector<std::vector<int>> callees(model.graphs.size());
    for (std::size_t g = 0; g < model.graphs.size(); ++g) {
        for (const Node& node : model.graphs[g].nodes)
            std::ranges::copy(linkedGraphs(node.attributes), std::back_inserter(callees[g]));
    }
    if (const std::optional<int> graph = vertexOnCycle(callees))
        problems.push_back(
            {graphError,
             formatted(Tr::tr("Subgraph %1 calls itself, directly or through others."), *graph),
             {modelIndex, *graph}});
}

void checkSignatures(const Model& model, int modelIndex, std::vector<Problem>& problems)
{
    QSet<QString> keys;
    for (const Signature& signature : model.signatures) {
        const Graph& graph = model.graphs[signature.graph];
        if (keys.contains(signature.key))
            problems.push_back({graphWarning,
                                formatted(Tr::tr("Two signatures have the key \"%1\"."), signature.key),
                                {modelIndex, signature.graph}});
        keys.insert(signature.key);
        const auto check = [&](const std::vector<Signature::Port>& ports, const std::vector<int>& values,
                               const QString& pattern) {
            const QSet<int> known(values.begin(), values.end());
            for (const Signature::Port& port : ports) {
                if (!known.contains(port.value))
                    problems.push_back({graphWarning,
                                        formatted(pattern, signature.key, port.name),
                                        {modelIndex, signature.graph, -1, port.value}});
            }
        };
        check(signature.inputs, graph.inputs,
              Tr::tr("Signature \"%1\": \"%2\" is not an input of its subgraph."));
        check(signature.outputs, graph.outputs,
              Tr::tr("Signature \"%1\": \"%2\" is not an output of its subgraph."));
    }
}

} // namespace

std::vector<Problem> structuralProblems(const Document& document)
{
    std::vector<Problem> problems = packageProblems(document);
    for (int m = 0; m < std::ssize(document.models); ++m) {
        const Model& model = document.models[m];
        if (!model.isNetwork())
            continue;
        for (int g = 0; g < std::ssize(model.graphs); ++g)
            GraphVerifier(model.graphs[g], {m, g}, problems).run();
        checkSubgraphCalls(model, m, problems);
        checkSignatures(model, m, problems);
        if (const Dialect& dialect = *model.dialect; dialect.rules && dialect.rules().isComplete())
            std::ranges::move(
                (dialect.borrowsRules ? misfittingBiases : brokenRules)(dialect.rules(), model, m),
                std::back_inserter(problems));
    }
    return problems;
}

} // namespace netloupe
