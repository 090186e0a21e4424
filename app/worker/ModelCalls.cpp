#include "app/worker/ModelCalls.h"

#include "app/edit/DeclareOutputs.h"
#include "app/edit/LocalEditSupport.h"
#include "io/Formats.h"
#include "io/run/ComparisonRequest.h"
#include "io/run/RunRecorder.h"
#include "io/run/RunRequest.h"
#include "io/run/SampleRequests.h"
#include "model/quantize/Quantizer.h"
#include "runtime/Runners.h"

namespace netloupe {
namespace {

RunRequest::Reply runModel(const RunRequest& request, const Progress& progress)
{
    const DocumentPtr document = openSource(request.source).document;
    recordRun(
        *document, [&](const RunnerOptions& options) { return makeRunner(document, options); }, request.plan,
        request.resultPath, progress);
    return {};
}

ComparisonRequest::Reply compareModels(const ComparisonRequest& request, const Progress& progress)
{
    return answerComparison(request, makeRunner, progress);
}

Predictions predictItems(const PredictCall& call, const Progress& progress)
{
    const DocumentPtr document = openSource(call.source).document;
    return predict(
        *document, call.request, [&](const RunnerOptions& options) { return makeRunner(document, options); },
        progress);
}

QuantizeResult quantizeOnSamples(const QuantizeCall& call, const Progress& progress)
{
    return quantizeModel(openSource(call.source).document, call.recipe, call.plan, call.trueClasses,
                         *inProcessEditSupport(), makeRevisionRunner, progress);
}

DeclareOutputs::Reply inferOutputs(const DeclareOutputs& request, const Progress&)
{
    DeclareOutputs::Reply reply;
    for (const Value& value : inProcessEditSupport()->declareOutputs(request.model, {}))
        reply.emplace_back(value.name, Tensor{value.tensor.type, value.tensor.shape}, value.openDimensions,
                           value.hasShape);
    return reply;
}

RunOnZeros::Reply tryModel(const RunOnZeros& request, const Progress&)
{
    std::vector<Value> inputs;
    inputs.reserve(request.inputs.size());
    for (const auto& [name, declared] : request.inputs)
        inputs.push_back({.name = name, .tensor = declared});
    inProcessEditSupport()->runOnZeros(request.model, inputs);
    return true;
}

} // namespace

void addModelCalls(WorkerCalls& calls)
{
    calls.add(runModel);
    calls.add(compareModels);
    calls.add(predictItems);
    calls.add(quantizeOnSamples);
    calls.add(inferOutputs);
    calls.add(tryModel);
}

} // namespace netloupe
