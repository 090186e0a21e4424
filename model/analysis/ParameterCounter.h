#pragma once

#include "model/analysis/Cost.h"

#include <set>

namespace netloupe {

/// Counts the weights of one model. Each call gives what no call before it has counted.
class ParameterCounter {
public:
    /// Its constant operands, and the weights that it generates.
    Cost add(const Graph& graph, const Node& node);
    /// Also the constants that no node uses. Those that a body takes from the graph around it count only if
    /// `withOuter` is set.
    Cost add(const Graph& graph, bool withOuter);

private:
    Cost addOperands(const Graph& graph, const Node& node, const std::vector<int>& scales, bool withOuter);
    /// `count` is that of the weights, which packing makes larger than that of the elements.
    Cost addConstant(const Value& value, std::int64_t count);

    std::set<const Value*> m_values;
    /// In TFLite, tensors of their own may share a buffer. By whether it is external, its number, and the
    /// size.
    std::set<std::tuple<bool, std::int64_t, std::int64_t>> m_buffers;
};

} // namespace netloupe
