#include "graph/measured_h.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace searchlight::graph {
namespace {

constexpr double kEndless = std::numeric_limits<double>::infinity();

double length_between(const Graph& graph, NodeId a, NodeId b) {
  const double across = graph.node(a).at->x - graph.node(b).at->x;
  const double down = graph.node(a).at->y - graph.node(b).at->y;
  return std::sqrt(across * across + down * down);
}

double least_cost_per_length(const Graph& graph) {
  double least = kEndless;
  for (const Edge& edge : graph.edges()) {
    const double length = length_between(graph, edge.from, edge.to);
    if (length > 0) least = std::min(least, edge.cost.value() / length);
  }
  return least == kEndless ? 0 : least;
}

/// The least power of ten that makes every cost whole. Rounding h down to steps that divide the
/// costs keeps it consistent, since floor(x + c) = floor(x) + c for a whole c.
double steps_per_unit(const Graph& graph) {
  constexpr double kMostSteps = 1e6;
  double steps = 1;
  for (const Edge& edge : graph.edges()) {
    const auto is_whole = [&] {
      const double scaled = Decimal(edge.cost.value() * steps).value();
      return scaled == std::floor(scaled);
    };
    while (steps < kMostSteps && !is_whole()) {
      steps *= 10;
    }
  }
  return steps;
}

/// Lowers h wherever a finer cost, or the last bit of a square root, has left an edge inconsistent.
void make_consistent(const Graph& graph, std::vector<Decimal>& h) {
  bool lowered = true;
  const auto relax = [&](NodeId from, NodeId to, Decimal cost) {
    if (h[from] <= cost + h[to]) return;
    h[from] = cost + h[to];
    lowered = true;
  };
  while (std::exchange(lowered, false)) {
    for (const Edge& edge : graph.edges()) {
      relax(edge.from, edge.to, edge.cost);
      if (!edge.one_way) relax(edge.to, edge.from, edge.cost);
    }
  }
}

}  // namespace

std::vector<Decimal> measured_h(const Graph& graph) {
  if (graph.goals.empty())
    throw InputError("h is measured to a goal, so make a node a goal first.");
  for (const Node& node : graph.nodes()) {
    if (!node.at) throw InputError(join(quote(node.name), " has no position to measure from."));
  }
  const double steps = steps_per_unit(graph);
  const double scale = least_cost_per_length(graph) * steps;
  std::vector<Decimal> h;
  for (NodeId node = 0; node < graph.nodes().size(); ++node) {
    double nearest = kEndless;
    for (const NodeId goal : graph.goals) {
      nearest = std::min(nearest, length_between(graph, node, goal));
    }
    // Through Decimal, so that a 5 that came out as 4.999… is not rounded down to 4.
    h.emplace_back(std::floor(Decimal(nearest * scale).value()) / steps);
  }
  make_consistent(graph, h);
  return h;
}

}  // namespace searchlight::graph
