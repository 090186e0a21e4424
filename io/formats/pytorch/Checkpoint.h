#pragma once

#include "io/formats/pytorch/PickledTensors.h"
#include "model/document/Document.h"
#include "model/document/Keys.h"

namespace netloupe::pytorch {

/// Adds the pickle's tensors as entries and its plain values as attributes, each under the path that leads
/// to it. For a module that is the key in its state_dict. A tensor that is the whole pickle gets `name`.
void addPickled(const Pickle& pickle, const Storages& storages, const QString& prefix, const QString& name,
                Document& document, UniqueKeys& keys);

} // namespace netloupe::pytorch
