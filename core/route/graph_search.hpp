#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "base/decimal.hpp"
#include "graph/graph.hpp"
#include "route/conventions.hpp"
#include "route/events.hpp"

namespace searchlight::route {

/// A search stops with Status::kLimit when its tree has this many nodes.
constexpr std::size_t kMostTreeNodes = 4'000'000;
constexpr std::size_t kMostTracedNodes = 50'000;

struct TreeNode {
  graph::NodeId state;
  std::optional<SearchTree::Node> parent;
  Decimal g;
  Decimal h;
  Decimal f;      ///< What the algorithm judges by: g + h for A*, but g, h or the depth for others.
  bool backward;  ///< Reached from a goal, so that g is the cost from here to there.
};

struct SearchResult {
  Status status = Status::kUnreachable;
  std::vector<TreeNode> tree;              ///< In the order of generation.
  std::vector<SearchTree::Node> expanded;  ///< In the order of expansion.
  std::size_t largest_frontier = 0;

  // These three are empty unless a route is found.
  std::optional<Decimal> cost;
  std::vector<graph::NodeId> route;
  std::vector<SearchTree::Node> path;  ///< The route's tree nodes: two where searches meet.
};

struct Trace {
  SearchResult result;
  std::vector<Event> events;
  /// For each tree node. Sorting the frontier of any moment by rank gives its order.
  std::vector<std::uint32_t> ranks;
  /// For each tree node but the root, the index in the graph of the edge from its parent.
  std::vector<std::optional<std::uint32_t>> edges;
};

/// A number of expansions that is ample for a search that ends, and soon reached by one that loops.
std::uint64_t default_max_expansions(const graph::Graph& graph, const Conventions& conventions);

SearchResult search(const graph::Graph& graph, const Conventions& conventions, Budget& budget);

/// For many searches of one graph. `problem` is that graph, with the conventions' successors.
SearchResult search(const graph::Graph& graph, const GraphProblem& problem,
                    const Conventions& conventions, Budget& budget);

/// The same search, with every step and its reason.
Trace trace(const graph::Graph& graph, const Conventions& conventions, Budget& budget);

}  // namespace searchlight::route
