#pragma once

#include "io/worker/Worker.h"
#include "model/document/Document.h"

namespace netloupe {

/// ONNX Runtime infers shapes in the worker, so that a model that crashes it costs no edits.
struct DeclareOutputs {
    static constexpr const char* name = "declare-outputs";
    /// Of each Value: its name, tensor, openDimensions and hasShape.
    using Reply = std::vector<std::tuple<QString, Tensor, QStringList, bool>>;

    EncodedModel model;

    auto wireFields() { return std::tie(model.bytes, model.folder); }
};

struct RunOnZeros {
    static constexpr const char* name = "run-on-zeros";
    using Reply = bool;

    EncodedModel model;
    /// The name, and a tensor without values.
    std::vector<std::tuple<QString, Tensor>> inputs;

    auto wireFields() { return std::tie(model.bytes, model.folder, inputs); }
};

/// These throw Error with ONNX Runtime's reason.
std::vector<Value> declareOutputsInWorker(const EncodedModel& model, const Progress& progress);
void runOnZerosInWorker(const EncodedModel& model, const std::vector<Value>& inputs);

} // namespace netloupe
