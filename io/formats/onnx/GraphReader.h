#pragma once

#include "io/formats/onnx/Operators.h"
#include "io/formats/onnx/Tensors.h"
#include "model/core/Progress.h"
#include "model/document/Document.h"

namespace netloupe::onnx {

constexpr int maxGraphDepth = 64;

/// What the graphs of one model share while they are read.
struct ModelContext {
    Model& model;
    TensorReader tensors;
    std::vector<Problem>& problems;
    Progress progress;
    Opsets opsets;
    /// The graph of each local function, by functionKey().
    std::map<QString, int> functions;
    /// By domain and name; it holds for the current opsets only.
    std::map<std::pair<QString, QString>, OperatorFacts> operators;
};

QString functionKey(const QString& domain, const QString& name, const QString& overload);

/// Fill the model's graph `index`, and append the bodies of its nodes. Values come in valuesInReadingOrder().
void readGraph(ModelContext& context, int index, Message graph);
void readFunction(ModelContext& context, int index, Message function);

} // namespace netloupe::onnx
