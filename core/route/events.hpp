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

/// A root enters the frontier.
struct Started {
  SearchTree::Node node;
  std::optional<Decimal> bound;  ///< On depth or on f, for a round of an iterative search.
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

/// The node just selected lies at the depth limit, so it gets no children in this round.
struct HeldBack {
  SearchTree::Node node;
};

/// A node comes up whose f is over the round's bound, or no better than the best route so far.
struct CutOff {
  SearchTree::Node node;
  Decimal bound;
};

/// A whole route is known, but the search goes on: it has met a goal, or the backward node `other`.
struct Joined {
  SearchTree::Node node;
  std::optional<SearchTree::Node> other;
  Decimal cost;
  bool is_best;
};

/// The cheapest entries of the two frontiers together cost as much as the best route.
struct Settled {
  Decimal ahead;
  Decimal behind;
};

using Event =
    std::variant<Started, Selected, Generated, Dropped, HeldBack, CutOff, Joined, Settled>;

}  // namespace searchlight::route
