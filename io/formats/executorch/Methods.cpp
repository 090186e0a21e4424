#include "io/formats/executorch/Methods.h"

#include "io/formats/executorch/Xnnpack.h"
#include "io/formats/pytorch/AtenOperators.h"

#include <set>

namespace netloupe::executorch {
namespace {

std::shared_ptr<const Operator> operatorCalled(const QString& qualified, const QString& overload)
{
    Operator op =
        pytorch::atenOperators().operatorNamed(qualified.section("::", -1), qualified.section("::", 0, -2));
    op.name += overload.isEmpty() || overload == "out" || overload == "default" ? QString() : '.' + overload;
    return std::make_shared<const Operator>(std::move(op));
}

/// A program's values are slots that steps may write again. Each write gives the graph a new value.
class MethodReader {
public:
    MethodReader(const FlatTable& method, const ProgramData& data, ViewedModel& model,
                 std::int64_t& allowance)
        : m_method(method), m_data(data), m_model(model), m_allowance(allowance),
          m_slots(method.tables("slots")), m_backends(method.tables("backends")),
          m_current(m_slots.size(), noValue), m_graph{.name = method.text("name")}
    {
        for (const FlatTable& named : method.tables("operators"))
            m_operators.push_back(operatorCalled(named.text("name"), named.text("overload")));
    }

    Graph read()
    {
        for (const std::int64_t slot : m_method.integers("inputs"))
            m_graph.inputs.push_back(written(slot));
        for (const FlatTable& chain : m_method.tables("chains")) {
            for (const FlatTable& step : chain.tables("steps"))
                readStep(step.table("action"));
        }
        for (const std::int64_t slot : m_method.integers("outputs"))
            m_graph.outputs.push_back(current(slot));
        return std::move(m_graph);
    }

private:
    FlatTable heldIn(std::int64_t slot) const { return itemAt(m_slots, slot).table("held"); }

    void spend(std::int64_t count) const
    {
        m_allowance -= count;
        if (m_allowance < 0)
            fail(Tr::tr("The file names far more operands than its size can hold."));
    }

    Tensor heldTensor(const FlatTable& held, const QString& name) const
    {
        if (held.is("Real"))
            return Tensor::fromArray(Array::of({}, std::vector{held.real("real")}));
        if (!held.is("Described"))
            return Tensor::fromArray(
                Array::of({}, std::vector{held.integer(held.is("Truth") ? "truth" : "number")}));
        return m_model.weights(name, [&] { return m_data.tensorOf(held); });
    }

    int added(std::int64_t slot)
    {
        const FlatTable held = heldIn(slot);
        QString name = held.table("extra").text("name");
        spend(1 + name.size() / 16 + held.extent("sizes").count);
        name = name.isEmpty() ? formatted("value%1", slot) : name;
        m_graph.values.push_back({.name = name, .tensor = heldTensor(held, name)});
        return m_current[slot] = int(m_graph.values.size()) - 1;
    }

    int written(std::int64_t slot)
    {
        const int value = added(slot);
        m_graph.values[value].tensor.source = nullptr;
        return value;
    }

    /// What is read before anything has written it is a constant, or state.
    int current(std::int64_t slot)
    {
        if (itemAt(m_current, slot) == noValue) {
            Value& value = m_graph.values[added(slot)];
            value.isVariable = !value.isConstant();
        }
        return m_current[slot];
    }

    bool isWritten(std::int64_t slot) const { return itemAt(m_current, slot) != noValue; }

    /// The slot itself, or the tensors of its list. Empty for a plain option.
    std::vector<std::int64_t> operandsIn(std::int64_t slot) const
    {
        const FlatTable held = heldIn(slot);
        if (!held.is("Tensors") && !held.is("SomeTensors"))
            return held.is("Described") || isWritten(slot) ? std::vector{slot} : std::vector<std::int64_t>();
        std::vector<std::int64_t> members = held.integers("members");
        spend(std::ssize(members));
        std::erase_if(members,
                      [this](std::int64_t member) { return member < 0 || !heldIn(member).is("Described"); });
        return members;
    }

    AttributeValue optionIn(const FlatTable& held) const
    {
        spend(held.extent("members").count + held.extent("reals").count + held.extent("truths").count +
              held.text("text").size() / 16);
        if (held.is("Wholes")) {
            std::vector<std::int64_t> numbers = held.integers("members");
            for (std::int64_t& number : numbers)
                number = heldIn(number).integer("number");
            return numbers;
        }
        if (held.is("Whole"))
            return held.integer("number");
        if (held.is("Truth"))
            return held.integer("truth") != 0;
        if (held.is("Real"))
            return held.real("real");
        if (held.is("Reals"))
            return held.reals("reals");
        if (held.is("Truths"))
            return held.integers("truths");
        return held.is("Text") ? held.text("text") : QString("None");
    }

    /// The last argument is what it returns. Those tensors are among the earlier ones too, as places to
    /// write.
    void readKernel(const FlatTable& call, Node& node)
    {
        node.op = itemAt(m_operators, call.integer("callee"));
        std::vector<std::int64_t> arguments = call.integers("arguments");
        if (arguments.empty())
            return;
        std::vector<std::int64_t> results = operandsIn(arguments.back());
        results = results.empty() ? std::vector{arguments.back()} : results;
        arguments.pop_back();
        const std::set<std::int64_t> targets(results.begin(), results.end());
        for (std::size_t position = 0; position < arguments.size(); ++position) {
            const std::vector<std::int64_t> operands = operandsIn(arguments[position]);
            if (operands.empty() && !targets.contains(arguments[position]))
                node.attributes.push_back(
                    {formatted("argument%1", position), optionIn(heldIn(arguments[position]))});
            for (const std::int64_t slot : operands) {
                if (position == 0 ? arguments.size() > 1 || !targets.contains(slot) : !targets.contains(slot))
                    node.inputs.push_back(current(slot));
            }
        }
        if (node.op->name == "convolution" && fieldOf<bool>(node.attributes, "argument6")) {
            Operator transposed = pytorch::atenOperators().operatorNamed("conv_transpose2d", node.op->domain);
            transposed.name = node.op->name;
            node.op = std::make_shared<const Operator>(std::move(transposed));
        }
        for (const std::int64_t slot : results)
            node.outputs.push_back(written(slot));
    }

    /// Its outputs are the last arguments, which nothing has written yet.
    void readDelegated(const FlatTable& call, Node& node)
    {
        const FlatTable& backend = itemAt(m_backends, call.integer("callee"));
        node.op = std::make_shared<const Operator>(
            Operator{backend.text("name").left(200), OperatorFamily::Custom});
        const BytesPtr payload = m_data.payloadOf(backend);
        node.attributes.push_back({"payload", payload});
        if (node.op->name == "XnnpackBackend") {
            const auto [inside, isNew] = m_delegated.try_emplace(call.integer("callee"));
            if (isNew)
                inside->second = readXnnpackGraph(payload, m_data, m_model, m_allowance);
            node.attributes.push_back({"graph", inside->second});
        }
        const std::vector<std::int64_t> arguments = call.integers("arguments");
        auto firstOutput = arguments.end();
        while (firstOutput != arguments.begin() && !isWritten(firstOutput[-1]) &&
               heldIn(firstOutput[-1]).integer("constant") == 0)
            --firstOutput;
        for (auto slot = arguments.begin(); slot != arguments.end(); ++slot)
            slot < firstOutput ? node.inputs.push_back(current(*slot))
                               : node.outputs.push_back(written(*slot));
    }

    void readStep(const FlatTable& action)
    {
        spend(1 + action.extent("arguments").count);
        Node node;
        if (action.is("Kernel")) {
            readKernel(action, node);
        } else if (action.is("Delegated")) {
            readDelegated(action, node);
        } else if (action.is("Move")) {
            node = {.op = operatorCalled("move", {}), .inputs = {current(action.integer("from"))}};
            node.outputs = {written(action.integer("to"))};
        } else if (action.is("Jump")) {
            node = {.op = operatorCalled("jump_unless", {}),
                    .inputs = {current(action.integer("condition"))},
                    .attributes = {{"destination", action.integer("destination")}}};
        }
        if (node.op)
            m_graph.nodes.push_back(std::move(node));
    }

    const FlatTable& m_method;
    const ProgramData& m_data;
    ViewedModel& m_model;
    std::int64_t& m_allowance;
    std::vector<FlatTable> m_slots;
    std::vector<FlatTable> m_backends;
    std::vector<std::shared_ptr<const Operator>> m_operators;
    /// By backend: its graph, or why that is not shown.
    std::map<std::int64_t, AttributeValue> m_delegated;
    /// By slot: the value that it holds now.
    std::vector<int> m_current;
    Graph m_graph;
};

} // namespace

void readMethod(const FlatTable& method, const ProgramData& data, ViewedModel& model, std::int64_t& allowance)
{
    // Its place comes before those of its delegates' graphs.
    std::vector<Graph>& graphs = model.model().graphs;
    const int index = int(graphs.size());
    graphs.emplace_back();
    Graph graph = within(method.text("name").left(200),
                         [&] { return MethodReader(method, data, model, allowance).read(); });
    Signature signature{graph.name, index};
    for (const int value : graph.inputs)
        signature.inputs.push_back({graph.values[value].name, value});
    for (const int value : graph.outputs)
        signature.outputs.push_back({graph.values[value].name, value});
    model.model().signatures.push_back(std::move(signature));
    graphs[index] = std::move(graph);
}

} // namespace netloupe::executorch
