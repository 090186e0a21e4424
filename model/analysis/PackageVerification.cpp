#include "model/analysis/Cycles.h"
#include "model/analysis/Verification.h"
#include "model/core/Text.h"
#include "model/tensor/Conversions.h"

#include <map>
#include <set>

namespace netloupe {
namespace {

bool hasOpenDimensions(const Value& value)
{
    return std::ranges::any_of(value.openDimensions, [](const QString& symbol) { return !symbol.isEmpty(); });
}

class PackageVerifier {
public:
    explicit PackageVerifier(const Document& document) : m_document(document), m_package(*document.package) {}

    std::vector<Problem> run() &&
    {
        for (const Package::Edge& edge : m_package.edges) {
            checkEnds(edge);
            checkRoute(edge);
        }
        checkInputs();
        checkOutputs();
        checkCycles();
        return std::move(m_problems);
    }

private:
    const Graph& graphOf(const PackagePort& port) const
    {
        return m_document.models[port.model].graphs[port.graph];
    }
    bool isRead(const PackagePort& port) const { return m_document.models[port.model].isNetwork(); }
    Place inputAt(const PackagePort& port) const
    {
        return {port.model, port.graph, -1, graphOf(port).inputs[port.position]};
    }
    Place outputAt(const PackagePort& port) const
    {
        return {port.model, port.graph, -1, graphOf(port).outputs[port.position]};
    }

    void checkEnds(const Package::Edge& edge)
    {
        const Value& producer = m_document.valueAt(outputAt(edge.from));
        const Value& consumer = m_document.valueAt(inputAt(edge.to));
        const Tensor& from = producer.tensor;
        const Tensor& to = consumer.tensor;
        if (!isRead(edge.from) || !isRead(edge.to))
            return;
        if (from.count() != to.count() && !hasOpenDimensions(producer) && !hasOpenDimensions(consumer))
            refuse(edge, formatted(Tr::tr("%1 and %2 differ in their number of elements."),
                                   typeAndShapeText(from), typeAndShapeText(to)));
        if (from.type == to.type) {
            if (isInteger(from.type) && from.quantization != to.quantization)
                warn(edge,
                     Tr::tr(
                         "The ends have different scales or zero points; onert passes the bytes unchanged."));
            return;
        }
        const bool quantizes = from.type == ElementType::Float32 && isQuantized(to);
        const bool dequantizes = to.type == ElementType::Float32 && isQuantized(from);
        const ElementType stored = quantizes ? to.type : from.type;
        if (!quantizes && !dequantizes)
            refuse(edge, formatted(Tr::tr("%1 cannot be converted to %2; an edge converts between float32 "
                                          "and a quantised type."),
                                   from.type, to.type));
        else if (stored != ElementType::UInt8 && stored != ElementType::Int16)
            warn(edge, formatted(Tr::tr("onert does not convert between float32 and %1."), stored));
    }

    void checkRoute(const Package::Edge& edge)
    {
        if (edge.from.graph != 0 || edge.to.graph != 0)
            warn(edge, Tr::tr("onert connects subgraph 0 only."));
        else if (edge.from.model > edge.to.model)
            warn(edge,
                 Tr::tr(
                     "onert runs the models in the order listed, so it refuses an edge to an earlier one."));
    }

    /// The subgraphs that the wiring names, and subgraph 0 of the other models.
    std::set<PackagePort> stages() const
    {
        std::set<PackagePort> named;
        std::set<int> namedModels;
        const auto add = [&](const PackagePort& port) {
            named.insert({port.model, port.graph});
            namedModels.insert(port.model);
        };
        std::ranges::for_each(m_package.inputs, add);
        std::ranges::for_each(m_package.outputs, add);
        for (const Package::Edge& edge : m_package.edges) {
            add(edge.from);
            add(edge.to);
        }
        for (int model = 0; model < std::ssize(m_document.models); ++model) {
            if (!namedModels.contains(model))
                named.insert({model, 0});
        }
        return named;
    }

    void checkInputs()
    {
        std::map<PackagePort, int> feeds;
        for (const PackagePort& port : m_package.inputs)
            ++feeds[port];
        for (const Package::Edge& edge : m_package.edges)
            ++feeds[edge.to];
        for (PackagePort port : stages()) {
            for (; port.position < std::ssize(graphOf(port).inputs); ++port.position) {
                if (feeds[port] == 1)
                    continue;
                const QString pattern = feeds[port] == 0
                                            ? Tr::tr("Input %1 (\"%2\") is fed by nothing: it is neither in "
                                                     "pkg-inputs nor the end of an edge.")
                                            : Tr::tr("Input %1 (\"%2\") is fed more than once.");
                m_problems.push_back({Problem::Severity::Error,
                                      formatted(pattern, port, m_document.valueAt(inputAt(port)).name),
                                      inputAt(port)});
            }
        }
    }

    void checkOutputs()
    {
        const std::set<PackagePort> exported(m_package.outputs.begin(), m_package.outputs.end());
        std::set<PackagePort> connected;
        for (const Package::Edge& edge : m_package.edges)
            connected.insert(edge.from);
        for (PackagePort port : stages()) {
            for (; port.position < std::ssize(graphOf(port).outputs); ++port.position) {
                if (exported.contains(port) != connected.contains(port))
                    continue;
                const QString pattern = exported.contains(port)
                                            ? Tr::tr("Output %1 (\"%2\") is both in pkg-outputs and the "
                                                     "start of an edge, which onert refuses.")
                                            : Tr::tr("Output %1 (\"%2\") is neither in pkg-outputs nor the "
                                                     "start of an edge, which onert refuses.");
                m_problems.push_back({Problem::Severity::Warning,
                                      formatted(pattern, port, m_document.valueAt(outputAt(port)).name),
                                      outputAt(port)});
            }
        }
    }

    void checkCycles()
    {
        const std::set<PackagePort> unique = stages();
        const std::vector<PackagePort> all(unique.begin(), unique.end());
        const auto indexOf = [&](const PackagePort& port) {
            return int(std::ranges::lower_bound(all, PackagePort{port.model, port.graph}) - all.begin());
        };
        std::vector<std::vector<int>> successors(all.size());
        for (const Package::Edge& edge : m_package.edges)
            successors[indexOf(edge.from)].push_back(indexOf(edge.to));
        if (const std::optional<int> stage = vertexOnCycle(successors)) {
            const int model = all[*stage].model;
            m_problems.push_back({Problem::Severity::Error,
                                  formatted(Tr::tr("The edges form a cycle through model %1 (%2)."), model,
                                            m_document.models[model].name),
                                  {model, all[*stage].graph}});
        }
    }

    void refuse(const Package::Edge& edge, const QString& message)
    {
        report(Problem::Severity::Error, edge, message);
    }
    void warn(const Package::Edge& edge, const QString& message)
    {
        report(Problem::Severity::Warning, edge, message);
    }

    void report(Problem::Severity severity, const Package::Edge& edge, const QString& message)
    {
        m_problems.push_back({severity, formatted(Tr::tr("Edge %1 to %2: %3"), edge.from, edge.to, message),
                              inputAt(edge.to)});
    }

    const Document& m_document;
    const Package& m_package;
    std::vector<Problem> m_problems;
};

} // namespace

QString toText(const PackagePort& port)
{
    return formatted("%1:%2:%3", port.model, port.graph, port.position);
}

std::vector<Problem> packageProblems(const Document& document)
{
    return document.package ? PackageVerifier(document).run() : std::vector<Problem>();
}

} // namespace netloupe
