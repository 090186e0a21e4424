#pragma once

#include "io/codec/protobuf/Protobuf.h"
#include "io/core/ViewedGraph.h"

namespace netloupe::tensorflow {

/// Adds a GraphDef and the functions of its library, with a SavedModel's signatures. Throws Error.
void readGraphDef(ViewedModel& model, protobuf::Message graph,
                  const std::map<QString, protobuf::Message>& signatures);

} // namespace netloupe::tensorflow
