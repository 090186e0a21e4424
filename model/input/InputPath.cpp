#include "model/input/InputPath.h"

#include "model/core/Error.h"
#include "model/tensor/Conversions.h"

#include <cmath>
#include <numeric>

namespace netloupe {
namespace {

constexpr int maxPathSteps = 24;
constexpr std::int64_t maxFirstLayerWeights = 1 << 20;

class PathWalker {
public:
    PathWalker(const Graph& graph, InputPath& path) : m_graph(graph), m_path(path) {}

    void walkFrom(int value)
    {
        static const QStringList passingOn{"CAST", "IDENTITY", "QUANTIZE", "DEQUANTIZE",
                                           "PAD",  "RESIZE",   "RESHAPE",  "TRANSPOSE"};
        const bool takesChannelsFirst = m_path.channelsFirst;
        bool isTransposed = false;
        for (int step = 0; step < maxPathSteps; ++step) {
            const Tensor& tensor = m_graph.values[value].tensor;
            if (isQuantized(tensor) && !m_path.firstQuantized && m_path.gain == 1 && m_path.offset == 0)
                m_path.firstQuantized = tensor;
            const Node* node = onlyUserOf(value);
            if (!node)
                return;
            const QString& kind = node->op->kind;
            if (node->op->hasPlainFilters)
                return readConvolution(*node, takesChannelsFirst, isTransposed);
            if (passingOn.contains(kind) ? node->inputs[0] != value : !applyArithmetic(*node, value))
                return;
            isTransposed = isTransposed != (kind == "TRANSPOSE");
            value = node->outputs[0];
        }
    }

private:
    const Node* onlyUserOf(int value) const
    {
        const Node* user = nullptr;
        for (const Node& node : m_graph.nodes) {
            if (std::ranges::count(node.inputs, value) == 0 || node.op->kind == "SHAPE")
                continue;
            if (user || node.outputs.empty() || node.outputs[0] == noValue)
                return nullptr;
            user = &node;
        }
        return user;
    }

    /// The real values of a constant operand, also one that is stored narrower. Without values otherwise.
    Tensor constantAt(const Node& node, std::size_t position) const
    {
        int value = position < node.inputs.size() ? node.inputs[position] : noValue;
        if (value != noValue && !m_graph.values[value].isConstant()) {
            const auto maker = std::ranges::find_if(m_graph.nodes, [&](const Node& each) {
                return each.outputs == std::vector{value} && !each.inputs.empty() &&
                       each.op->kind == "DEQUANTIZE";
            });
            value = maker == m_graph.nodes.end() ? noValue : maker->inputs[0];
        }
        if (value == noValue || m_graph.values[value].tensor.count() > maxFirstLayerWeights)
            return {};
        return realValues(m_graph.values[value].tensor);
    }

    std::vector<double> numbersAt(const Node& node, std::size_t position) const
    {
        const Tensor constant = constantAt(node, position);
        return constant.hasValues() ? constant.read().toDoubles() : std::vector<double>();
    }

    bool applyArithmetic(const Node& node, int value)
    {
        const QString& kind = node.op->kind;
        const bool commutes = kind == "MUL" || kind == "ADD";
        if (!commutes && ((kind != "SUB" && kind != "DIV") || node.inputs[0] != value))
            return false;
        const std::vector<double> numbers = numbersAt(node, node.inputs[0] == value ? 1 : 0);
        if (numbers.empty() || numbers.size() > 4)
            return false;
        const double number = std::accumulate(numbers.begin(), numbers.end(), 0.0) / double(numbers.size());
        const double factor = kind == "MUL" ? number : kind == "DIV" ? 1 / number : 1;
        m_path.gain *= factor;
        m_path.offset = m_path.offset * factor + (kind == "ADD" ? number : kind == "SUB" ? -number : 0);
        return true;
    }

    void readConvolution(const Node& node, bool takesChannelsFirst, bool isTransposed)
    {
        const Tensor weights = constantAt(node, 1);
        if (!weights.hasValues() || weights.shape.size() != 4 || weights.count() == 0)
            return;
        const std::int64_t groups =
            std::clamp<std::int64_t>(fieldOf<std::int64_t>(node.attributes, "group"), 1, 64);
        m_path.channels = weights.shape[takesChannelsFirst ? 1 : 3] * groups;
        m_path.channelsFirst = takesChannelsFirst != isTransposed;

        std::vector<InputPath::Filter> filters(weights.shape[0]);
        const std::vector<double> numbers = weights.read().toDoubles();
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            InputPath::Filter& filter = filters[i / (numbers.size() / filters.size())];
            filter.sum += numbers[i];
            filter.length = std::hypot(filter.length, numbers[i]);
        }
        if (const std::vector<double> biases = numbersAt(node, 2); biases.size() == filters.size()) {
            for (std::size_t i = 0; i < filters.size(); ++i)
                filters[i].bias = biases[i];
        }
        if (const Node* next = onlyUserOf(node.outputs[0]); next && next->op->kind == "BATCHNORMALIZATION")
            foldNormalization(*next, filters);
        m_path.filters = std::move(filters);
    }

    void foldNormalization(const Node& node, std::vector<InputPath::Filter>& filters) const
    {
        const std::vector<double> means = numbersAt(node, 3);
        const std::vector<double> variances = numbersAt(node, 4);
        for (std::size_t i = 0; i < std::min({filters.size(), means.size(), variances.size()}); ++i) {
            const double deviation = std::sqrt(variances[i] + 1e-5);
            filters[i] = {filters[i].sum / deviation, filters[i].length / deviation,
                          (filters[i].bias - means[i]) / deviation};
        }
    }

    const Graph& m_graph;
    InputPath& m_path;
};

} // namespace

InputPath pathOfInput(const Document& document, const Place& input)
{
    InputPath path{.channelsFirst = document.models[input.model].putsChannelsFirst()};
    try {
        PathWalker(document.graphAt(input), path).walkFrom(input.value);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the run names a constant that cannot be read.
    }
    return path;
}

} // namespace netloupe
