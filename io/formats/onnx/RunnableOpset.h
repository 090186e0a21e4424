#pragma once

#include "model/document/Document.h"

namespace netloupe::onnx {

/// Encodes the model for ONNX Runtime, whose version 1.24 knows no opset past 25. Opset 26 adds two
/// operators and changes none, so a model that uses neither is given as one of opset 25.
EncodedModel encodeForRuntime(const Model& model, const ModelOrigin& origin);

} // namespace netloupe::onnx
