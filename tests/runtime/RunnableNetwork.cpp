#include "tests/runtime/RunnableNetwork.h"

#include "tests/support/Network.h"

namespace netloupe::test {

RunnableNetwork::RunnableNetwork() : m_model{.name = "model", .dialect = &testDialect(), .graphs = {Graph()}}
{
}

int RunnableNetwork::declare(const QString& name, const Tensor& tensor)
{
    std::vector<Value>& values = m_model.graphs.back().values;
    values.push_back({.name = name, .tensor = tensor});
    return int(values.size()) - 1;
}

int RunnableNetwork::indexOf(const QString& name)
{
    if (name.isEmpty())
        return noValue;
    const std::vector<Value>& values = m_model.graphs.back().values;
    const auto found = std::ranges::find(values, name, &Value::name);
    return found == values.end() ? declare(name, {ElementType::Float32}) : int(found - values.begin());
}

RunnableNetwork& RunnableNetwork::input(const QString& name, const Shape& shape, ElementType type,
                                        const Quantization& quantization)
{
    m_model.graphs.back().inputs.push_back(declare(name, {type, shape, quantization}));
    return *this;
}

RunnableNetwork& RunnableNetwork::constant(const QString& name, const Tensor& tensor)
{
    declare(name, tensor);
    return *this;
}

RunnableNetwork& RunnableNetwork::variable(const QString& name, const Shape& shape)
{
    declare(name, {ElementType::Float32, shape});
    m_model.graphs.back().values.back().isVariable = true;
    return *this;
}

RunnableNetwork& RunnableNetwork::value(const QString& name, ElementType type,
                                        const Quantization& quantization)
{
    declare(name, {type, {}, quantization});
    return *this;
}

RunnableNetwork& RunnableNetwork::node(const QString& op, const QStringList& inputs,
                                       const QStringList& outputs, const Attributes& options)
{
    Node added{.op = std::make_shared<Operator>(Operator{op}), .attributes = options};
    for (const QString& name : inputs)
        added.inputs.push_back(indexOf(name));
    for (const QString& name : outputs)
        added.outputs.push_back(indexOf(name));
    m_model.graphs.back().nodes.push_back(added);
    return *this;
}

RunnableNetwork& RunnableNetwork::outputs(const QStringList& names)
{
    for (const QString& name : names)
        m_model.graphs.back().outputs.push_back(indexOf(name));
    return *this;
}

RunnableNetwork& RunnableNetwork::subgraph()
{
    m_model.graphs.emplace_back();
    return *this;
}

Model RunnableNetwork::model() const
{
    Model model = m_model;
    assignKeys(model);
    return model;
}

DocumentPtr RunnableNetwork::document() const
{
    return std::make_shared<Document>(Document{.models = {model()}});
}

Place RunnableNetwork::place(const QString& name) const
{
    return findValue(*document(), name).value();
}

std::vector<Tensor> RunnableNetwork::run(const std::vector<Tensor>& inputs, const RunnerOptions& options,
                                         RunObserver* observer) const
{
    return makeRunner(document(), options)->run(inputs, observer);
}

} // namespace netloupe::test
