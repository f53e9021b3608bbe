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
  Decimal f;  ///< The priority: g + h for A*, g for uniform cost, h for greedy search.
};

struct SearchResult {
  Status status = Status::kUnreachable;
  std::vector<TreeNode> tree;              ///< In the order of generation.
  std::vector<SearchTree::Node> expanded;  ///< In the order of expansion.
  std::vector<SearchTree::Node> path;      ///< From the root to the goal, if found.

  std::optional<Decimal> cost() const {
    return path.empty() ? std::nullopt : std::optional(tree[path.back()].g);
  }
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

/// The same search, with every step and its reason.
Trace trace(const graph::Graph& graph, const Conventions& conventions, Budget& budget);

}  // namespace searchlight::route
