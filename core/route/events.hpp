#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "base/decimal.hpp"
#include "route/problem.hpp"
#include "route/search_tree.hpp"
#include "route/tree_frontier.hpp"

// What happens in a traced search, each with its reason. Nodes are those of the search tree.

namespace searchlight::route {

/// The root enters the frontier.
struct Started {
  SearchTree::Node node;
};

/// Other entries had the same priority as the one selected.
struct Tie {
  static constexpr std::size_t kMostListed = 8;

  std::vector<SearchTree::Node> rivals;  ///< The first few, in the frontier's order.
  bool has_more = false;
  TieBreak settled_by{};  ///< Against the first rival.
};

/// A node leaves the frontier, to be tested and expanded.
struct Selected {
  SearchTree::Node node;
  std::optional<Tie> tie;
};

/// A successor is considered.
struct Generated {
  SearchTree::Node parent;
  SearchTree::State state;
  Decimal g;
  Admission<SearchTree::Node> admission;
};

/// A node comes up whose state has been expanded already, as `rival`.
struct Dropped {
  SearchTree::Node node;
  SearchTree::Node rival;
};

using Event = std::variant<Started, Selected, Generated, Dropped>;

}  // namespace searchlight::route
