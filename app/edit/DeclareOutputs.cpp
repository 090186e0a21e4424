#include "app/edit/DeclareOutputs.h"

namespace netloupe {

std::vector<Value> declareOutputsInWorker(const EncodedModel& model, const Progress& progress)
{
    const Worker worker{
        [] { return Tr::tr("ONNX Runtime ended unexpectedly while it inferred the shapes."); }, progress,
        true};
    std::vector<Value> values;
    for (const auto& declared : worker.call(DeclareOutputs{model})) {
        Value& value = values.emplace_back();
        std::tie(value.name, value.tensor, value.openDimensions, value.hasShape) = declared;
    }
    return values;
}

void runOnZerosInWorker(const EncodedModel& model, const std::vector<Value>& inputs)
{
    const Worker worker{
        [] { return Tr::tr("ONNX Runtime ended unexpectedly while it tried the model."); }, {}, true};
    RunOnZeros request{model};
    for (const Value& input : inputs)
        request.inputs.emplace_back(input.name, Tensor{input.tensor.type, input.tensor.shape});
    worker.call(request);
}

} // namespace netloupe
