#include "app/edit/LocalEditSupport.h"

#include "app/edit/DeclareOutputs.h"
#include "io/Formats.h"
#include "runtime/ShapeInference.h"
#include "runtime/onnx/OrtSession.h"

namespace netloupe {
namespace {

class LocalEditSupport : public EditSupport {
public:
    std::vector<std::vector<std::optional<Tensor>>> inferShapes(const Model& model, int modelIndex,
                                                                std::vector<Problem>& problems) const override
    {
        InferredShapes inferred = netloupe::inferShapes(model, modelIndex);
        problems = std::move(inferred.problems);
        std::vector<std::vector<std::optional<Tensor>>> tensors;
        for (const auto& values : inferred.values) {
            auto& graph = tensors.emplace_back();
            for (const std::optional<InferredValue>& value : values)
                graph.push_back(value ? std::optional(Tensor{value->type, value->shape}) : std::nullopt);
        }
        return tensors;
    }

    bool canDeclareOutputs() const override { return ort::missingReason().isEmpty(); }

    std::vector<Value> declareOutputs(const EncodedModel& model, const Progress& progress) const override
    {
        return declareOutputsInWorker(model, progress);
    }

    void runOnZeros(const EncodedModel& model, const std::vector<Value>& inputs) const override
    {
        runOnZerosInWorker(model, inputs);
    }

    const Format& packageFormat() const override
    {
        const std::vector<const Format*> formats = knownFormats();
        return **std::ranges::find_if(formats,
                                      [](const Format* format) { return format->is(Format::Package); });
    }
};

class InProcessEditSupport final : public LocalEditSupport {
public:
    std::vector<Value> declareOutputs(const EncodedModel& model, const Progress&) const override
    {
        return ort::openSession(model, {.threads = 1, .foldsConstants = true})->outputs();
    }

    void runOnZeros(const EncodedModel& model, const std::vector<Value>& inputs) const override
    {
        const auto session = ort::openSession(model, {});
        std::map<QString, Tensor> zeros;
        for (const Value& input : inputs)
            zeros[input.name] = Tensor::fromArray(Array::zeros(input.tensor.type, input.tensor.shape));
        QStringList outputs;
        std::ranges::transform(session->outputs(), std::back_inserter(outputs), &Value::name);
        session->run(zeros, outputs);
    }
};

} // namespace

std::shared_ptr<const EditSupport> inProcessEditSupport()
{
    return std::make_shared<InProcessEditSupport>();
}

std::shared_ptr<const EditSupport> localEditSupport()
{
    return std::make_shared<LocalEditSupport>();
}

} // namespace netloupe
