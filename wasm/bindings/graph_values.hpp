#pragma once

#include "graph/graph.hpp"
#include "values.hpp"

namespace searchlight::wasm {

/// The Graph of src/route-types.ts.
inline val graph_to_js(const graph::Graph& graph) {
  const val nodes = array(graph.nodes(), [](const graph::Node& node) {
    const val at = node.at ? object({{"x", node.at->x}, {"y", node.at->y}}) : val::null();
    return object({{"name", node.name}, {"h", node.h}, {"at", at}});
  });
  const val edges = array(graph.edges(), [](const graph::Edge& edge) {
    return object(
        {{"from", edge.from}, {"to", edge.to}, {"cost", edge.cost}, {"oneWay", edge.one_way}});
  });
  return object(
      {{"nodes", nodes}, {"edges", edges}, {"start", graph.start}, {"goals", graph.goals}});
}

}  // namespace searchlight::wasm
