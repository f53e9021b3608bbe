#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <queue>
#include <vector>

#include "base/decimal.hpp"
#include "route/conventions.hpp"
#include "route/graph_problem.hpp"
#include "route/search_tree.hpp"

namespace searchlight::route {

/// The part of a tie-breaking convention that settled a tie.
enum class TieBreak : std::uint8_t { kForward, kSmallerH, kName, kOlder, kNewer };
constexpr auto names_of(TieBreak /*tag*/) {
  return names("forward", "smaller-h", "name", "older", "newer");
}

/// The order in which a tree's nodes leave the frontier: by priority, then by the ties convention.
class NodeOrder {
 public:
  /// Compared field by field. A convention leaves the fields that it ignores at 0.
  struct Key {
    Decimal priority;
    bool backward = false;
    Decimal h;
    std::uint32_t name = 0;
    std::int32_t age = 0;
    SearchTree::Node node = 0;

    friend auto operator<=>(const Key&, const Key&) = default;
  };

  NodeOrder(const GraphProblem& problem, const SearchTree& tree, const Conventions& conventions)
      : problem_(problem), tree_(tree), conventions_(conventions) {}

  /// The number by which the algorithm judges a node: its depth, g, h or some sum of the two.
  Decimal measure(SearchTree::Node node) const {
    const Algorithm algorithm = conventions_.algorithm;
    if (ignores_costs(algorithm)) return Decimal(tree_.depth(node));
    if (algorithm == Algorithm::kGreedy) return h_of(node);
    if (algorithm == Algorithm::kUniformCost || algorithm == Algorithm::kBidirectional)
      return tree_.cost(node);
    return tree_.cost(node) + Decimal(conventions_.weight_in_force() * h_of(node).value());
  }

  Key key_of(SearchTree::Node node) const {
    Key key{.priority = {}, .h = {}, .age = static_cast<std::int32_t>(node), .node = node};
    // The deepest entries are the children of the latest expansion, and the oldest is the first.
    if (goes_deep(conventions_.algorithm)) key.priority = Decimal(-1.0 * tree_.depth(node));
    if (!has_ties()) return key;

    const Ties ties = conventions_.ties;
    key.priority = measure(node);
    key.backward = tree_.is_backward(node);
    if (ties == Ties::kLowH) key.h = h_of(node);
    if (ties == Ties::kLowH || ties == Ties::kAlphabetical) {
      key.name = problem_.alphabetical_rank(tree_.state(node));
    }
    if (ties == Ties::kLifo) key.age = -key.age;
    return key;
  }

  bool has_ties() const { return route::has_ties(conventions_.algorithm); }

  /// Why `winner` goes before `loser`, which has the same priority.
  static TieBreak tie_break(const Key& winner, const Key& loser) {
    if (winner.backward != loser.backward) return TieBreak::kForward;
    if (winner.h != loser.h) return TieBreak::kSmallerH;
    if (winner.name != loser.name) return TieBreak::kName;
    return winner.node < loser.node ? TieBreak::kOlder : TieBreak::kNewer;
  }

 private:
  Decimal h_of(SearchTree::Node node) const { return problem_.heuristic(tree_.state(node)); }

  const GraphProblem& problem_;
  const SearchTree& tree_;
  Conventions conventions_;
};

/// The frontier for graphs: a binary heap in a NodeOrder.
class TreeFrontier {
 public:
  explicit TreeFrontier(const NodeOrder& order) : order_(order) {}

  void push(SearchTree::Node node, Decimal /*g*/, Decimal /*h*/) {
    heap_.push(order_.key_of(node));
  }

  SearchTree::Node top() const { return heap_.top().node; }

  SearchTree::Node pop() {
    const SearchTree::Node node = top();
    heap_.pop();
    return node;
  }

  bool empty() const { return heap_.empty(); }

 private:
  const NodeOrder& order_;
  std::priority_queue<NodeOrder::Key, std::vector<NodeOrder::Key>, std::greater<>> heap_;
};

}  // namespace searchlight::route
