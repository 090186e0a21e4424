#include "app/worker/ModelCalls.h"

#include "app/edit/DeclareOutputs.h"
#include "io/Formats.h"
#include "io/run/ComparisonRequest.h"
#include "io/run/RunRecorder.h"
#include "io/run/RunRequest.h"
#include "runtime/Runners.h"
#include "runtime/onnx/OrtSession.h"

namespace netloupe {
namespace {

RunRequest::Reply runModel(const RunRequest& request, const Progress& progress)
{
    const DocumentPtr document = openSource(request.source).document;
    recordRun(*document, *makeRunner(document, request.plan.options), request.plan, request.resultPath,
              progress);
    return {};
}

ComparisonRequest::Reply compareModels(const ComparisonRequest& request, const Progress& progress)
{
    return answerComparison(request, makeRunner, progress);
}

DeclareOutputs::Reply inferOutputs(const DeclareOutputs& request, const Progress&)
{
    DeclareOutputs::Reply reply;
    const auto session = ort::openSession(request.model, {.threads = 1, .foldsConstants = true});
    for (const Value& value : session->outputs())
        reply.emplace_back(value.name, Tensor{value.tensor.type, value.tensor.shape}, value.openDimensions,
                           value.hasShape);
    return reply;
}

RunOnZeros::Reply tryModel(const RunOnZeros& request, const Progress&)
{
    const auto session = ort::openSession(request.model, {});
    std::map<QString, Tensor> inputs;
    for (const auto& [name, declared] : request.inputs)
        inputs[name] = Tensor::fromArray(Array::zeros(declared.type, declared.shape));
    QStringList outputs;
    std::ranges::transform(session->outputs(), std::back_inserter(outputs), &Value::name);
    session->run(inputs, outputs);
    return true;
}

} // namespace

void addModelCalls(WorkerCalls& calls)
{
    calls.add(runModel);
    calls.add(compareModels);
    calls.add(inferOutputs);
    calls.add(tryModel);
}

} // namespace netloupe
