#pragma once

#include "io/core/ViewedGraph.h"
#include "io/formats/keras/SavedWeights.h"

namespace netloupe::keras {

/// Whether the description lists layers. That of a subclass does not, since its graph is Python code.
bool listsLayers(const QJsonValue& description);

/// Adds the graph of a Sequential or functional model, and those of the models inside it. Throws Error.
void readLayerGraphs(ViewedModel& model, const QJsonValue& description, SavedWeights& weights);

} // namespace netloupe::keras
