#include "io/formats/ort/OrtGraphs.h"

#include "io/core/GraphByNames.h"
#include "io/core/StoredTensor.h"
#include "model/core/Error.h"

#include <queue>

namespace netloupe::ortfile {
namespace {

/// The optimiser appends the nodes that it makes, so the file's order is not one of execution. Nodes of a
/// cycle go last, where verification finds them.
void sortForExecution(Graph& graph)
{
    std::vector<bool> isComputed(graph.values.size());
    for (const Node& node : graph.nodes) {
        for (const int output : node.outputs) {
            if (output != noValue)
                isComputed[output] = true;
        }
    }
    std::vector<std::vector<int>> users(graph.values.size());
    std::vector<int> awaited(graph.nodes.size());
    std::priority_queue<int, std::vector<int>, std::greater<>> ready;
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        for (const int input : graph.nodes[node].inputs) {
            if (input != noValue && isComputed[input]) {
                users[input].push_back(node);
                ++awaited[node];
            }
        }
        if (awaited[node] == 0)
            ready.push(node);
    }
    std::vector<Node> sorted;
    while (!ready.empty()) {
        sorted.push_back(std::move(graph.nodes[ready.top()]));
        ready.pop();
        for (const int output : sorted.back().outputs) {
            for (const int user : output == noValue ? std::vector<int>() : std::exchange(users[output], {})) {
                if (--awaited[user] == 0)
                    ready.push(user);
            }
        }
    }
    for (std::size_t node = 0; node < awaited.size(); ++node) {
        if (awaited[node] > 0)
            sorted.push_back(std::move(graph.nodes[node]));
    }
    graph.nodes = std::move(sorted);
}

/// The verifier bounds how deep bodies lie.
class BodyReader : GraphByNames {
public:
    BodyReader(Context& context, BodyReader* outer)
        : GraphByNames(int(context.model.graphs.size()), outer), m_context(context),
          m_contents(context.contents)
    {
        context.model.graphs.emplace_back();
    }

    GraphLink read(const FlatTable& body)
    {
        for (const FlatTable& constant : body.tables("constants"))
            defineConstant(constant, [&] { return m_contents.dense(constant); });
        for (const FlatTable& constant : body.tables("sparse_constants"))
            defineConstant(constant.table("values"), [&] { return m_contents.sparse(constant); });
        for (const QString& name : m_contents.texts(body, "inputs")) {
            if (const int input = define(name); !m_graph.values[input].isConstant())
                m_graph.inputs.push_back(input);
        }
        readSteps(body.tables("steps"));
        for (const QString& name : m_contents.texts(body, "outputs"))
            m_graph.outputs.push_back(resolve(name));
        for (const FlatTable& declaration : body.tables("declarations"))
            declare(declaration);
        sortForExecution(m_graph);
        m_context.model.graphs[m_index] = std::move(m_graph);
        return {m_index};
    }

private:
    void report(const QString& name, const Error& error) const
    {
        if (m_contents.isSpent())
            throw Error(error.message());
        m_context.problems.push_back(
            {.message = formatted(Tr::tr("Tensor \"%1\": %2"), name, error.message())});
    }

    /// A tensor that cannot be had leaves the rest of the model to be looked at.
    Tensor tensorNamed(const QString& name, const std::function<Tensor()>& read) const
    {
        try {
            return read();
        } catch (const Error& error) {
            report(name, error);
            return {.source = unreadableSource(error.message())};
        }
    }

    void defineConstant(const FlatTable& named, const std::function<Tensor()>& read)
    {
        const QString name = m_contents.text(named, "name");
        const int index = define(name);
        m_graph.values[index] = {.name = name, .tensor = tensorNamed(name, read)};
    }

    void declare(const FlatTable& declaration)
    {
        const QString name = m_contents.text(declaration, "name");
        try {
            if (Value* value = find(name); value && !value->isConstant())
                m_contents.declare(declaration.table("declared"), *value);
        } catch (const Error& error) {
            report(name, error);
        }
    }

    void readSteps(const std::vector<FlatTable>& steps)
    {
        // Outputs first, so that a node that is out of order does not take an outer value of that name.
        m_graph.nodes.resize(steps.size());
        for (std::size_t i = 0; i < steps.size(); ++i) {
            for (const QString& name : m_contents.texts(steps[i], "outputs"))
                m_graph.nodes[i].outputs.push_back(name.isEmpty() ? noValue : define(name));
        }
        for (std::int64_t i = 0; i < std::ssize(steps); ++i) {
            if (m_index == 0)
                m_context.progress.report(i, std::ssize(steps));
            readStep(steps[i], m_graph.nodes[i]);
        }
    }

    void readStep(const FlatTable& step, Node& node)
    {
        const std::pair<QString, QString> key{plainDomain(m_contents.text(step, "domain")),
                                              m_contents.text(step, "op")};
        onnx::OperatorFacts& facts = m_context.operators[key];
        if (!facts.op)
            facts = onnx::factsOf(key.first, key.second, m_context.opsets);
        node.op = facts.op;
        node.name = m_contents.text(step, "name");
        node.attributes = facts.attributes;
        for (const QString& name : m_contents.texts(step, "inputs"))
            node.inputs.push_back(name.isEmpty() ? noValue : resolve(name));
        for (const FlatTable& option : step.tables("options")) {
            const QString name = m_contents.text(option, "name");
            onnx::putGiven(node.attributes, facts, {name, valueOf(option, name)});
        }
        addCaptures(node);
    }

    AttributeValue valueOf(const FlatTable& option, const QString& name)
    {
        const auto tensorOf = [&](const FlatTable& tensor) {
            return std::make_shared<const Tensor>(
                tensorNamed(name, [&] { return m_contents.dense(tensor); }));
        };
        const auto linkTo = [&](const FlatTable& body) { return BodyReader(m_context, this).read(body); };
        const auto listOf = [](const auto& items, const auto& convert) {
            Attributes list;
            for (const auto& item : items)
                list.push_back({toText(list.size()), convert(item)});
            return list;
        };
        using Kind = onnx::AttributeKind;
        switch (Kind(std::clamp<std::int64_t>(option.integer("kind"), 0, 255))) {
        case Kind::Float:
            return option.real("real");
        case Kind::Int:
            return onnx::integerAttributeValue(name, option.integer("integer"));
        case Kind::Tensor:
            return tensorOf(option.table("tensor"));
        case Kind::Graph:
            return linkTo(option.table("body"));
        case Kind::Floats:
            return m_contents.reals(option, "reals");
        case Kind::Ints:
            return m_contents.integers(option, "integers");
        case Kind::Strings:
            return listOf(m_contents.texts(option, "texts"), std::identity());
        case Kind::Tensors:
            return listOf(option.tables("tensors"), tensorOf);
        case Kind::Graphs:
            return listOf(option.tables("bodies"), linkTo);
        default:
            return m_contents.text(option, "text");
        }
    }

    Context& m_context;
    Contents& m_contents;
};

} // namespace

void readGraphs(Context& context, const FlatTable& main)
{
    BodyReader(context, nullptr).read(main);
}

} // namespace netloupe::ortfile
