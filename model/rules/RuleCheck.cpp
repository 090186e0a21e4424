#include "model/rules/RuleCheck.h"

#include "model/core/Text.h"
#include "model/rules/Scales.h"

#include "model/rules/TypeCheck.h"
#include <cmath>

namespace netloupe {
namespace {

class NodeCheck {
public:
    NodeCheck(const RuntimeRules& runtime, const Graph& graph, const Place& place,
              std::vector<Problem>& problems)
        : m_runtime(runtime), m_graph(graph), m_node(graph.nodes[place.node]),
          m_rules(runtime.of(*m_node.op)), m_place(place), m_problems(problems)
    {
    }

    void checkAll()
    {
        // The reader has reported an operator that it does not know.
        const bool isKnown =
            m_node.op->family != OperatorFamily::Custom && m_node.op->family != OperatorFamily::Other;
        if (!m_rules && isKnown)
            warn("operator", noValue,
                 formatted(Tr::tr("%1 has no kernel for this operator."), m_runtime.name()));
        if (!m_rules || m_rules->versions.empty() || m_node.op->version > m_rules->versions.back().version)
            return;
        if (const int first = m_rules->versions.front().version; m_node.op->version < first && first > 1)
            refuse("version", noValue,
                   formatted(Tr::tr("Its version is %1, but %2 knows it from version %3 on."),
                             m_node.op->version, m_runtime.name(), first));
        if (!checkTypes())
            return;
        checkRank();
        checkFolding();
        checkSharing();
        checkFixedOutput();
        checkOperandScales();
        checkBiases();
    }

    void checkBiases()
    {
        for (const BiasRule& rule : m_rules ? std::span(m_rules->biases) : std::span<const BiasRule>())
            checkBias(rule);
    }

private:
    const Tensor& tensorOf(int value) const
    {
        static const Tensor missing;
        return value == noValue ? missing : m_graph.values[value].tensor;
    }

    const Tensor& output() const { return tensorOf(m_node.outputs.empty() ? noValue : m_node.outputs[0]); }

    bool checkTypes()
    {
        const auto misfit = misfitOfTypes(m_runtime.name(), *m_rules, {m_graph, m_node});
        // TFLite Micro does without some operands, such as a convolution's bias.
        if (misfit)
            report(misfit->value == noValue ? Problem::Severity::Warning : Problem::Severity::Error, "types",
                   misfit->value, misfit->message);
        return !misfit;
    }

    void checkRank()
    {
        const int input = inputAt(m_node, 0);
        if (m_rules->maxRank > 0 && std::ssize(tensorOf(input).shape) > m_rules->maxRank)
            refuse("rank", input,
                   formatted(Tr::tr("It has %1 axes, but here %2 takes %3 at most."),
                             tensorOf(input).shape.size(), m_runtime.name(), m_rules->maxRank));
    }

    void checkFolding()
    {
        if (m_rules->isFolded && tensorOf(inputAt(m_node, 0)).hasValues() && !m_node.outputs.empty() &&
            std::ranges::count(m_graph.outputs, m_node.outputs[0]) > 0)
            warn("folded", m_node.outputs[0],
                 formatted(Tr::tr("It is an unpacked constant, which the default delegate of %1 cannot give "
                                  "as an output."),
                           m_runtime.name()));
    }

    void checkSharing()
    {
        SharingOperands operands = sharingOperands(*m_rules, m_graph, m_node);
        operands.inputs.insert(operands.inputs.end(), operands.outputs.begin(), operands.outputs.end());
        const Quantization& shared = output().quantization;
        for (const int value : operands.inputs) {
            const Quantization& own = tensorOf(value).quantization;
            const bool haveMeaning =
                isInteger(output().type) && own.scales.size() == 1 && shared.scales.size() == 1;
            if ((haveMeaning || m_rules->comparesAnyScales) && !isSameScale(own, shared))
                return warn("sharing", value,
                            formatted(Tr::tr("It has %1, but the output has %2. %3 needs them equal here; a "
                                             "QUANTIZE converts between scales."),
                                      scaleText(own), scaleText(shared), m_runtime.name()));
        }
    }

    void checkFixedOutput()
    {
        const Quantization* fixed = fixedOutputScale(*m_rules, m_graph, m_node);
        const Quantization& own = output().quantization;
        if (fixed && own.scales.size() == 1 &&
            (own.zeroPoints != fixed->zeroPoints || std::abs(own.scales[0] / fixed->scales[0] - 1) > 1e-3))
            warn("fixed", m_node.outputs[0],
                 formatted(Tr::tr("It has %1, but here %2 always gives %3."), scaleText(own),
                           m_runtime.name(), scaleText(*fixed)));
    }

    void checkOperandScales()
    {
        const auto hasOffset = [](const Tensor& tensor) {
            return std::ranges::any_of(tensor.quantization.zeroPoints,
                                       [](std::int64_t point) { return point != 0; });
        };
        const int weights = m_rules->biases.empty() ? noValue : inputAt(m_node, m_rules->biases[0].weights);
        const bool computes = !m_rules->sharesAll && m_rules->sharing.empty() && !m_rules->signatures.empty();
        const ElementType first = tensorOf(inputAt(m_node, 0)).type;
        const bool changesWidth =
            m_rules->biases.empty() && isInteger(first) && isInteger(output().type) && first != output().type;
        for (const std::vector<int>* operands : {&m_node.inputs, &m_node.outputs}) {
            for (const int value : *operands) {
                const Tensor& tensor = tensorOf(value);
                const bool isSigned = kindOf(tensor.type) == TypeKind::Signed;
                if (hasOffset(tensor) && ((computes && !changesWidth && tensor.type == ElementType::Int16) ||
                                          (value == weights && isSigned)))
                    warn("zero point", value,
                         formatted(Tr::tr("Its zero point is not 0, which is all that %1 takes here."),
                                   m_runtime.name()));
                const bool mayHaveChannels =
                    m_rules->takesChannelScales || !computes || storedSize(tensor.type, 1) >= 4 ||
                    (value == weights && isSigned && tensor.quantization.axis == m_rules->weightAxis);
                if (tensor.quantization.isPerAxis() && !mayHaveChannels)
                    refuse(
                        "channels", value,
                        formatted(Tr::tr("It has scales along axis %1, which %2 does not take for %3 here."),
                                  tensor.quantization.axis, m_runtime.name(), tensor.type));
            }
        }
    }

    void checkBias(const BiasRule& rule)
    {
        // TFLite's own limit, in steps of the output.
        constexpr double tolerance = 0.02;
        // Its default delegate refuses a layer from this factor on.
        constexpr double maxGain = 256;
        const Tensor& input = tensorOf(inputAt(m_node, rule.input));
        const Quantization& weights = tensorOf(inputAt(m_node, rule.weights)).quantization;
        const int bias = inputAt(m_node, rule.bias);
        const Quantization& own = tensorOf(bias).quantization;
        const std::vector<float> wanted = biasQuantization(input.quantization, weights).scales;
        if (!isInteger(input.type) || wanted.empty() || output().quantization.scales.size() != 1 ||
            m_rules->hasHiddenScales)
            return;
        if (const double gain = gainOf(input.quantization, weights, output().quantization);
            gain >= maxGain && input.type != ElementType::Int16)
            warn("gain", m_node.outputs[0],
                 formatted(
                     Tr::tr("Its scale is %1 times finer than that of the products. %2 refuses %3 or more."),
                     std::round(gain), m_runtime.name(), maxGain));
        if (own.isPerAxis() && own.scales.size() != wanted.size())
            return warn("bias", bias,
                        formatted(Tr::tr("It has %1 scales, but the weights have %2."), own.scales.size(),
                                  wanted.size()));
        for (std::size_t channel = 0; !own.scales.empty() && channel < wanted.size(); ++channel) {
            const double scale = own.scales[own.isPerAxis() ? channel : 0];
            const double gap = std::abs(scale - wanted[channel]);
            if (scale > 0 &&
                (gap > tolerance * output().quantization.scales[0] || gap > 0.01 * wanted[channel]))
                return warn(
                    "bias", bias,
                    formatted(Tr::tr("Its scale is %1, but that of the input times that of the weights is "
                                     "%2. %3 refuses the node, or adds another bias than this says."),
                              float(scale), wanted[channel], m_runtime.name()));
        }
    }

    void warn(const char* rule, int value, const QString& message)
    {
        report(Problem::Severity::Warning, rule, value, message);
    }

    void refuse(const char* rule, int value, const QString& message)
    {
        report(Problem::Severity::Error, rule, value, message);
    }

    void report(Problem::Severity severity, const char* rule, int value, const QString& message)
    {
        const QString where = value == noValue
                                  ? formatted(Tr::tr("Node %1 (%2)"), m_place.node, m_node.op->name)
                                  : formatted(Tr::tr("Tensor \"%1\" at node %2 (%3)"),
                                              m_graph.values[value].key, m_place.node, m_node.op->name);
        m_problems.push_back({.severity = severity,
                              .message = where + ": " + message,
                              .place = {m_place.model, m_place.graph, m_place.node, value},
                              .rule = rule});
    }

    const RuntimeRules& m_runtime;
    const Graph& m_graph;
    const Node& m_node;
    const OperatorRules* m_rules;
    Place m_place;
    std::vector<Problem>& m_problems;
};

std::vector<Problem> checkNodes(const RuntimeRules& runtime, const Model& model, int modelIndex,
                                void (NodeCheck::*check)())
{
    std::vector<Problem> problems;
    for (int graph = 0; graph < std::ssize(model.graphs); ++graph) {
        for (int node = 0; node < std::ssize(model.graphs[graph].nodes); ++node)
            (NodeCheck(runtime, model.graphs[graph], {modelIndex, graph, node}, problems).*check)();
    }
    return problems;
}

} // namespace

std::vector<Problem> brokenRules(const RuntimeRules& runtime, const Model& model, int modelIndex)
{
    return checkNodes(runtime, model, modelIndex, &NodeCheck::checkAll);
}

std::vector<Problem> misfittingBiases(const RuntimeRules& runtime, const Model& model, int modelIndex)
{
    return checkNodes(runtime, model, modelIndex, &NodeCheck::checkBiases);
}

} // namespace netloupe
