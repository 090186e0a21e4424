#include "runtime/onnx/OnnxRunner.h"

#include "model/document/Ports.h"
#include "model/run/ClassEvidence.h"
#include "model/tensor/Statistics.h"
#include "runtime/engine/Memory.h"
#include "runtime/onnx/OrtSession.h"
#include "runtime/onnx/RunPart.h"

#include "model/edit/Draft.h"
#include <numeric>

namespace netloupe::ort {
namespace {

using Clock = std::chrono::steady_clock;
using Tensors = std::map<int, Tensor>;

/// Each node that fails costs a new session.
constexpr int maxFailures = 8;

/// A map keeps its keys sorted, but labels and other models go by the order of the classes.
Tensor inOrderOfKeys(const Tensor& maps, const Node& zipMap)
{
    const QStringList keys = keysOfZipMap(zipMap);
    if (maps.type != ElementType::Float32 || maps.shape.empty() || maps.shape.back() != keys.size())
        return maps;
    const bool areTexts = !fieldOf<Attributes>(zipMap.attributes, "classlabels_strings").empty();
    std::vector<qsizetype> sorted(keys.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    std::ranges::sort(sorted, {}, [&](qsizetype key) {
        return areTexts ? std::pair(keys[key].toStdString(), 0LL)
                        : std::pair(std::string(), keys[key].toLongLong());
    });
    const Array values = maps.read();
    Array ordered = values;
    for (std::int64_t i = 0; i < values.count(); ++i)
        ordered.as<float>()[i - i % keys.size() + sorted[i % keys.size()]] = values.as<float>()[i];
    return Tensor::fromArray(std::move(ordered));
}

class OnnxRunner final : public Runner {
public:
    OnnxRunner(const Revision& revision, RunnerOptions options)
        : m_document(revision.document), m_origin(originOf(revision, 0)),
          m_graph(m_document->models[0].graphs[0]), m_options(std::move(options)),
          m_hasZipMap(
              std::ranges::any_of(m_graph.nodes, [](const Node& node) { return node.op->name == "ZipMap"; }))
    {
        if (const QString reason = missingReason(); !reason.isEmpty())
            throw Error(reason);
        const bool reachesInside = std::ranges::any_of(
            m_options.overrides, [](const Override& given) { return given.value.graph > 0; });
        if (reachesInside || (m_options.lastNode && m_options.lastNode->graph > 0))
            fail(Tr::tr(
                "ONNX Runtime runs a subgraph as a whole. Choose a node or tensor of the main graph."));
    }

    std::vector<Tensor> run(std::span<const Tensor> inputs, RunObserver* observer) override
    {
        Tensors values = givenValues(inputs);
        RunPart part = partFor(values, observer);
        checkMemory(values, part);
        std::optional<NodeError> failure;
        for (int failures = 0; !part.fetched.empty(); ++failures) {
            try {
                compute(part, observer != nullptr, values);
                break;
            } catch (const Error& error) {
                const int node = nodeBlamedBy(error.message(), part);
                if (node < 0 && !failure)
                    throw;
                if (!failure)
                    failure = errorAt(node, inOwnWords(error.message(), m_graph) + chosenShapes(values));
                if (node < 0 || !observer || failures == maxFailures)
                    throw NodeError(*failure);
                // The rest is still worth seeing. Later nodes of a kind that failed twice will fail too.
                for (int index = node; index < (failures == 0 ? node + 1 : std::ssize(m_graph.nodes));
                     ++index) {
                    if (part.runs[index] && m_graph.nodes[index].op == m_graph.nodes[node].op)
                        leaveOut(m_graph, index, part);
                }
            }
        }
        report(part, values, observer);
        if (failure)
            throw NodeError(*failure);
        std::vector<Tensor> outputs;
        outputs.reserve(m_graph.outputs.size());
        for (const int output : m_graph.outputs)
            outputs.push_back(values.contains(output) ? values[output] : m_graph.values[output].tensor);
        return outputs;
    }

    /// ONNX models take their state as inputs.
    void resetState() override {}

private:
    static Place placeOf(int value) { return {0, 0, -1, value}; }

    NodeError errorAt(int index, const QString& message) const
    {
        const Node& node = m_graph.nodes[index];
        return {formatted(Tr::tr("Node %1"), index) + " (" + node.op->name + " \"" + nodeName(m_graph, node) +
                    "\"): " + message,
                {0, 0, index}};
    }

    /// An open size that was left at 1 is the usual reason why a node fails.
    QString chosenShapes(const Tensors& values) const
    {
        QStringList chosen;
        for (const int index : m_graph.inputs) {
            const Value& input = m_graph.values[index];
            const Shape& shape = values.at(index).shape;
            if (!input.openDimensions.isEmpty() || shape != input.tensor.shape)
                chosen << input.key + ' ' + toText(shape);
        }
        return chosen.isEmpty() ? QString()
                                : ' ' + formatted(Tr::tr("Check the shapes that the inputs were given: %1."),
                                                  chosen.join(", "));
    }

    Tensors givenValues(std::span<const Tensor> inputs) const
    {
        if (inputs.size() != m_graph.inputs.size())
            fail(Tr::tr("The number of inputs is %1, but must be %2."), inputs.size(), m_graph.inputs.size());
        Tensors values;
        for (std::size_t i = 0; i < inputs.size(); ++i)
            values[m_graph.inputs[i]] = inputs[i];
        for (const Override& given : m_options.overrides)
            values[given.value.value] = given.tensor;
        return values;
    }

    RunPart partFor(const Tensors& given, const RunObserver* observer) const
    {
        RunPart part{std::vector<bool>(m_graph.nodes.size())};
        for (const Override& each : m_options.overrides)
            part.overridden[each.value.value] = each.tensor.type;
        for (const auto& [value, tensor] : given) {
            if (!fitsDeclaration(tensor.shape, m_graph.values[value]))
                part.resized[value] = tensor.shape;
        }
        std::vector<bool> isWanted(m_graph.values.size(), m_options.stopAtNonFinite);
        for (const int output : m_graph.outputs)
            isWanted[output] = true;
        const int end = m_options.lastNode ? m_options.lastNode->node + 1 : int(m_graph.nodes.size());
        for (int index = 0; index < end; ++index) {
            for (const int output : m_graph.nodes[index].outputs) {
                if (output == noValue || part.overridden.contains(output))
                    continue;
                part.runs[index] = true;
                if (!m_graph.values[output].isConstant() &&
                    (isWanted[output] || (observer && observer->wants(placeOf(output)))))
                    part.fetched.push_back(output);
            }
        }
        return part;
    }

    /// What is known before the run: the weights, the inputs, and the declared sizes of what is kept.
    void checkMemory(const Tensors& given, const RunPart& part) const
    {
        double bytes = 0;
        const auto count = [&](const Tensor& tensor) {
            bytes += double(storedSize(tensor.type, tensor.count()));
        };
        for (const Graph& graph : m_document->models[0].graphs) {
            for (const Value& value : graph.values) {
                if (value.isConstant() && !value.isOuter())
                    count(value.tensor);
            }
        }
        for (const auto& [value, tensor] : given)
            count(tensor);
        for (const int value : part.resized.empty() ? part.fetched : std::vector<int>())
            count(m_graph.values[value].tensor);
        interpreter::Memory(m_options.memoryLimit).checkFits(std::int64_t(std::min(bytes, 0x1p62)));
    }

    void compute(const RunPart& part, bool isTimed, Tensors& values)
    {
        if (!m_session || part != m_part || isTimed != m_isTimed) {
            m_session.reset();
            m_shares.clear();
            m_session =
                openSession(encodePart(m_document->models[0], m_origin, part),
                            {.threads = m_options.threads, .profiles = isTimed, .optimizes = !isTimed});
            m_part = part;
            m_isTimed = isTimed;
        }
        std::map<QString, Tensor> inputs;
        for (const auto& [value, tensor] : values)
            inputs[m_graph.values[value].name] = tensor;
        QStringList names;
        for (const int value : part.fetched)
            names << m_graph.values[value].name;
        const Clock::time_point start = Clock::now();
        const std::vector<Tensor> results = m_session->run(inputs, names);
        m_elapsed = Clock::now() - start;
        if (isTimed && m_shares.empty())
            takeProfile();
        for (std::size_t i = 0; i < results.size(); ++i) {
            Tensor& tensor = values[part.fetched[i]] = results[i];
            const Value& declared = m_graph.values[part.fetched[i]];
            if (const Node* zipMap = m_hasZipMap ? zipMapOf(m_graph, part.fetched[i]) : nullptr)
                tensor = inOrderOfKeys(tensor, *zipMap);
            const Quantization& scales = declared.tensor.quantization;
            if (scales.blocks
                    ? tensor.shape == declared.tensor.shape
                    : !scales.isPerAxis() || (scales.axis < std::ssize(tensor.shape) &&
                                              tensor.shape[scales.axis] == std::ssize(scales.scales)))
                tensor.quantization = scales;
        }
    }

    /// A session can be profiled once only, so later runs are divided in the proportions of the first.
    void takeProfile()
    {
        // A function is inlined as nodes named after it, which do not tell its calls apart.
        std::map<QString, std::vector<int>> nodesOfOperator;
        for (int index = 0; index < std::ssize(m_graph.nodes); ++index) {
            if (m_part.runs[index])
                nodesOfOperator["_inlfunc_" + m_graph.nodes[index].op->name].push_back(index);
        }
        m_shares.assign(m_graph.nodes.size(), 0);
        for (const auto& [name, time] : m_session->endProfile()) {
            std::vector<int> nodes;
            if (const int node = nodeNamedIn(name); node >= 0 && node < std::ssize(m_shares))
                nodes = {node};
            for (QString stem = name; nodes.empty() && stem.startsWith("_inlfunc_");
                 stem = stem.section('_', 0, -2)) {
                if (nodesOfOperator.contains(stem))
                    nodes = nodesOfOperator[stem];
            }
            for (const int node : nodes)
                m_shares[node] += std::chrono::duration<double>(time) / m_elapsed / double(nodes.size());
        }
    }

    int nodeBlamedBy(const QString& message, const RunPart& part) const
    {
        if (const int named = nodeNamedIn(message); named >= 0)
            return named < std::ssize(part.runs) && part.runs[named] ? named : -1;
        // An operator that is not known at all is named without its node.
        for (int index = 0; index < std::ssize(m_graph.nodes); ++index) {
            if (part.runs[index] && message.contains(':' + m_graph.nodes[index].op->name + "(-1)"))
                return index;
        }
        return -1;
    }

    void report(const RunPart& part, const Tensors& values, RunObserver* observer) const
    {
        for (int index = 0; index < std::ssize(m_graph.nodes); ++index) {
            std::optional<NodeError> stop;
            for (const int output : m_graph.nodes[index].outputs) {
                const auto found = values.find(output);
                if (output == noValue || (found == values.end() && !part.runs[index]))
                    continue;
                const Tensor& tensor = found == values.end() ? m_graph.values[output].tensor : found->second;
                if (observer && tensor.hasValues() && observer->wants(placeOf(output)))
                    observer->valueComputed(placeOf(output), tensor);
                // Masks hold infinities as constants, which is no fault.
                if (m_options.stopAtNonFinite && !stop && found != values.end() && tensor.hasValues())
                    stop = nonFiniteError(index, m_graph.values[output], tensor);
            }
            if (observer && part.runs[index])
                observer->nodeFinished({0, 0, index},
                                       std::chrono::duration_cast<std::chrono::nanoseconds>(
                                           m_elapsed * (m_shares.empty() ? 0 : m_shares[index])));
            if (stop)
                throw NodeError(*stop);
        }
    }

    std::optional<NodeError> nonFiniteError(int node, const Value& value, const Tensor& tensor) const
    {
        if (kindOf(tensor.type) != TypeKind::Float && kindOf(tensor.type) != TypeKind::Complex)
            return std::nullopt;
        const Statistics found = statisticsOf(tensor);
        if (found.finite() == found.count)
            return std::nullopt;
        return errorAt(node, formatted(Tr::tr("\"%1\" is not finite (NaN: %2, infinite: %3, of %4 values)."),
                                       value.key, found.nans, found.infinities, found.count));
    }

    DocumentPtr m_document;
    ModelOrigin m_origin;
    const Graph& m_graph;
    RunnerOptions m_options;
    bool m_hasZipMap;
    std::unique_ptr<Session> m_session;
    RunPart m_part;
    bool m_isTimed = false;
    Clock::duration m_elapsed{};
    /// Each node's share of the time of a run.
    std::vector<double> m_shares;
};

} // namespace

std::unique_ptr<Runner> makeOnnxRunner(const Revision& revision, const RunnerOptions& options)
{
    return std::make_unique<OnnxRunner>(revision, options);
}

} // namespace netloupe::ort
