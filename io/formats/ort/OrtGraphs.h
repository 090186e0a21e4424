#pragma once

#include "io/formats/onnx/Operators.h"
#include "io/formats/ort/OrtContents.h"
#include "model/core/Progress.h"
#include "model/document/Document.h"

namespace netloupe::ortfile {

/// What the graphs of one model share while they are read.
struct Context {
    Model& model;
    Contents& contents;
    std::vector<Problem>& problems;
    Progress progress;
    onnx::Opsets opsets;
    /// By domain and name.
    std::map<std::pair<QString, QString>, onnx::OperatorFacts> operators;
};

/// Gives the model its main graph, then the bodies of its nodes.
void readGraphs(Context& context, const FlatTable& main);

} // namespace netloupe::ortfile
