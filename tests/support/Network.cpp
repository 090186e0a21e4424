#include "tests/support/Network.h"

#include "io/formats/onnx/Operators.h"
#include "io/formats/tflite/Operators.h"
#include "model/core/Text.h"

namespace netloupe::test {

const Dialect& testDialect()
{
    static const Dialect dialect{.engine = Dialect::Engine::Interpreter};
    return dialect;
}

int Network::add(const QString& name, Tensor tensor)
{
    m_graph.values.push_back({name, name, std::move(tensor)});
    return int(m_graph.values.size()) - 1;
}

int Network::input(const QString& name, Shape shape)
{
    return m_graph.inputs.emplace_back(add(name, {ElementType::Float32, std::move(shape)}));
}

int Network::constant(const QString& name, Shape shape)
{
    return add(name, Tensor::fromArray(Array::zeros(ElementType::Float32, std::move(shape))));
}

int Network::node(const QString& op, OperatorFamily family, const QString& name, std::vector<int> inputs,
                  Shape shape, Attributes attributes)
{
    const int output = add(name, {ElementType::Float32, std::move(shape)});
    // The two dialects spell only these alike, and TFLite's have no axis of directions.
    const bool isOnnxRecurrence =
        (op == "LSTM" || op == "GRU" || op == "RNN") && m_graph.values[inputs.at(1)].tensor.shape.size() == 3;
    Operator facts = (op.isUpper() && !isOnnxRecurrence ? builtinOperatorTable() : onnx::operatorTable())
                         .operatorNamed(op);
    facts.family = family;
    m_graph.nodes.push_back({.op = std::make_shared<const Operator>(std::move(facts)),
                             .inputs = std::move(inputs),
                             .outputs = {output},
                             .attributes = std::move(attributes)});
    return output;
}

DocumentPtr Network::document() const
{
    Document document{.name = "network", .models = {{.dialect = &testDialect(), .graphs = {m_graph}}}};
    document.models[0].graphs[0].outputs = {int(m_graph.values.size()) - 1};
    return std::make_shared<const Document>(std::move(document));
}

DocumentPtr Network::blocks(int count)
{
    using enum OperatorFamily;
    Network net;
    int x = net.node("TANH", Activation, "net/embed", {net.input("tokens")});
    for (int block = 0; block < count; ++block) {
        const QString scope = formatted("net/layer_%1/", block);
        int y = net.node("FULLY_CONNECTED", Layer, scope + "attention/scores",
                         {x, net.constant(scope + "w", {8, 8})});
        y = net.node("SOFTMAX", Activation, scope + "attention/shares", {y});
        y = net.node("MUL", Arithmetic, scope + "mlp/square", {y, y});
        y = net.node("RELU", Activation, scope + "mlp/relu", {y});
        x = net.node("ADD", Arithmetic, scope + "sum", {x, y});
    }
    return net.document();
}

} // namespace netloupe::test
