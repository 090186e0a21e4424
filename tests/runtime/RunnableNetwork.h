#pragma once

#include "runtime/Runners.h"
#include "tests/support/Suite.h"

#include <map>

namespace netloupe::test {

/// Builds a model in memory. Values are named by strings, and a name is declared before it is used.
class RunnableNetwork {
public:
    RunnableNetwork();

    RunnableNetwork& input(const QString& name, const Shape& shape, ElementType type = ElementType::Float32,
                           const Quantization& quantization = {});
    RunnableNetwork& constant(const QString& name, const Tensor& tensor);
    RunnableNetwork& variable(const QString& name, const Shape& shape);
    /// Declares what a node will compute. Undeclared outputs are float32.
    RunnableNetwork& value(const QString& name, ElementType type, const Quantization& quantization = {});
    /// An empty name leaves an input out.
    RunnableNetwork& node(const QString& op, const QStringList& inputs, const QStringList& outputs,
                          const Attributes& options = {});
    RunnableNetwork& outputs(const QStringList& names);
    /// What follows goes into a new graph.
    RunnableNetwork& subgraph();

    Model model() const;
    DocumentPtr document() const;
    /// Of a value of the main graph.
    Place place(const QString& name) const;
    std::vector<Tensor> run(const std::vector<Tensor>& inputs, const RunnerOptions& options = {},
                            RunObserver* observer = nullptr) const;

private:
    int declare(const QString& name, const Tensor& tensor);
    int indexOf(const QString& name);

    Model m_model;
};

/// Keeps the values of every node output, each time that it is computed.
class Recorder final : public RunObserver {
public:
    bool wants(const Place&) const override { return true; }
    void valueComputed(const Place& value, const Tensor& tensor) override
    {
        values[value].push_back(numbersOf(tensor));
    }
    void nodeFinished(const Place& node, std::chrono::nanoseconds) override { nodes.push_back(node); }

    std::map<Place, std::vector<std::vector<double>>> values;
    std::vector<Place> nodes;
};

inline Tensor floats(const Shape& shape, const std::vector<float>& values)
{
    return tensorOf(shape, values);
}

inline Tensor ints(const Shape& shape, const std::vector<std::int32_t>& values)
{
    return tensorOf(shape, values);
}

inline Attribute option(const char* name, std::int64_t number)
{
    return {name, number};
}

} // namespace netloupe::test
