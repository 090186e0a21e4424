#pragma once

#include "io/codec/json/Json.h"
#include "io/core/ViewedGraph.h"

namespace netloupe::pt2 {

/// Gives the parameter, buffer or constant of a name. Throws Error.
using WeightFinder = std::function<Tensor(const QString&)>;

/// Adds an exported program's graph, with its bodies, and gives its index.
int readProgram(ViewedModel& model, const QString& name, const QJsonValue& program,
                const WeightFinder& weightOf);

ElementType typeNumbered(const QJsonValue& number);
/// Sizes or strides. Where one is a symbol, the size that the program was traced with.
Shape tracedSizes(const QJsonValue& list);

} // namespace netloupe::pt2
