#pragma once

#include <vector>

#include "graph/graph.hpp"

namespace searchlight::graph {

/// For each node, the straight line to the nearest goal in the drawing, as a consistent heuristic.
///
/// Lengths are scaled by the least cost that any edge has for its length, so that no route can beat
/// the straight line, and rounded down: to whole numbers if all costs are, or else to the decimals
/// that the costs use. Throws an InputError unless there is a goal and every node has a position.
std::vector<Decimal> measured_h(const Graph& graph);

}  // namespace searchlight::graph
