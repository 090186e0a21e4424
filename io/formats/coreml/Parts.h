#pragma once

#include "io/codec/protobuf/Protobuf.h"
#include "io/core/ViewedGraph.h"

// The parts of the Core ML reader. Failures throw Error.
namespace netloupe::coreml {

/// The words of the rows of fields.tsv that have this name.
const QStringList& fieldRow(const QString& name);
/// Empty if the row does not have that number.
QString kindNamed(const char* row, std::uint32_t number);

/// Adds the layers of a neural network to `graph`, which has its inputs.
void readNetwork(ViewedModel& model, ViewedGraph& graph, protobuf::Message network);
LayerFacts networkFacts(const Graph& graph, const Node& node);

/// Weights as a layer holds them: floats, or integers of up to 8 bits with scales along `axis` or a table. In
/// `shape`, -1 stands for what is left; if it does not fit, they are a vector.
Tensor layerWeights(protobuf::Message weights, Shape shape, int axis);

/// Adds a graph for each function of an ML program, `main` first, and gives the link to that. `folder` has
/// the files of its weights, and may be null.
GraphLink readProgram(ViewedModel& model, protobuf::Message program, const FolderPtr& folder,
                      ViewedGraph* outer);

const OperatorTable& operatorTable();

} // namespace netloupe::coreml
