#pragma once

#include "model/document/Document.h"

namespace netloupe::test {

/// For networks that tests build, which the interpreter can run.
const Dialect& testDialect();

/// Builds a document of one graph by hand. Values are float32 and go by their index.
class Network {
public:
    int input(const QString& name, Shape shape = {1, 8});
    int constant(const QString& name, Shape shape);
    /// Gives the node's one output, which has this name.
    int node(const QString& op, OperatorFamily family, const QString& name, std::vector<int> inputs,
             Shape shape = {1, 8}, Attributes attributes = {});
    /// The last value is the graph's output.
    DocumentPtr document() const;

    /// `count` blocks named net/layer_N, each of two nodes in `attention`, two in `mlp` and an ADD, after a
    /// node named `embed`.
    static DocumentPtr blocks(int count);

private:
    int add(const QString& name, Tensor tensor);

    Graph m_graph;
};

} // namespace netloupe::test
