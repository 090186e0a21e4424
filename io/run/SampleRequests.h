#pragma once

#include "io/run/RunRequest.h"
#include "model/evaluate/Predictions.h"
#include "model/quantize/Recipe.h"

// The worker's calls that run a model on many samples, which it borrows.
namespace netloupe {

// clang-format off
inline auto wireFields(PredictionRequest& v) { return std::tie(v.plan, v.task, v.masks, v.resize, v.overlap); }
inline auto wireFields(Predictions& v) { return std::tie(v.classes, v.boxes, v.cells, v.classCount, v.assumption); }
inline auto wireFields(KeptNode& v) { return std::tie(v.node, v.type); }
inline auto wireFields(QuantizeRecipe& v) { return std::tie(v.activations, v.weights, v.hasIntegerPorts, v.kept, v.skipped, v.goal, v.measuresNodes); }
inline auto wireFields(SharedScale& v) { return std::tie(v.node, v.narrowInput, v.lostBits, v.isMended); }
inline auto wireFields(QuantizeResult::NodeRow& v) { return std::tie(v.node, v.op, v.type, v.reason, v.sqnrAlone, v.canBeQuantized); }
inline auto wireFields(QuantizeResult::Point& v) { return std::tie(v.kept, v.bytes, v.quality); }
inline auto wireFields(QuantizeResult& v) { return std::tie(v.quantizing, v.mending, v.samples, v.heldOut, v.floatBytes, v.bytes, v.floatAccuracy, v.plainSqnr, v.quality, v.steps, v.nodes, v.sharedScales, v.kept, v.curve, v.meetsGoal, v.notes); }
namespace edit {
inline auto wireFields(Quantize& v) { return std::tie(v.fingerprint, v.activations, v.weights, v.integerNodes, v.forms, v.channelFactors); }
inline auto wireFields(SeparateScales& v) { return std::tie(v.nodes, v.ranges); }
} // namespace edit
// clang-format on

struct PredictCall {
    static constexpr const char* name = "predict";
    using Reply = Predictions;

    QString source;
    PredictionRequest request;

    auto wireFields() { return std::tie(source, request); }
};

struct QuantizeCall {
    static constexpr const char* name = "quantize";
    using Reply = QuantizeResult;

    QString source;
    QuantizeRecipe recipe;
    RunPlan plan;
    Shape trueClasses;

    auto wireFields() { return std::tie(source, recipe, plan, trueClasses); }
};

} // namespace netloupe
