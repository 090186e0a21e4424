#pragma once

#include "io/formats/onnx/WeightStore.h"
#include "model/edit/Revision.h"

namespace netloupe::onnx {

/// The model's file, laid out but not yet read: the messages of `old`, changed where `model` differs from its
/// origin. Every tensor passes through `weights`. Throws Error if ONNX cannot hold the model.
BytesPtr rewriteModel(Message old, const Model& model, const ModelOrigin& origin, WeightStore& weights);

} // namespace netloupe::onnx
