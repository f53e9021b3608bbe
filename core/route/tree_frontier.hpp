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
enum class TieBreak : std::uint8_t { kSmallerH, kName, kOlder, kNewer };
constexpr auto names_of(TieBreak /*tag*/) {
  return names("smaller-h", "name", "older", "newer");
}

/// The order in which a tree's nodes leave the frontier: by priority, then by the ties convention.
class NodeOrder {
 public:
  /// Compared field by field. A convention leaves the fields that it ignores at 0.
  struct Key {
    Decimal priority;
    Decimal h;
    std::uint32_t name = 0;
    std::int32_t age = 0;
    SearchTree::Node node = 0;

    friend auto operator<=>(const Key&, const Key&) = default;
  };

  NodeOrder(const GraphProblem& problem, const SearchTree& tree, const Conventions& conventions)
      : problem_(problem), tree_(tree), conventions_(conventions) {}

  Key key_of(SearchTree::Node node) const {
    const Ties ties = conventions_.ties;
    const Decimal h = problem_.heuristic(tree_.state(node));
    Key key{priority(tree_.cost(node), h), {}, 0, static_cast<std::int32_t>(node), node};
    if (ties == Ties::kLowH) key.h = h;
    if (ties == Ties::kLowH || ties == Ties::kAlphabetical) {
      key.name = problem_.alphabetical_rank(tree_.state(node));
    }
    if (ties == Ties::kLifo) key.age = -key.age;
    return key;
  }

  /// Why `winner` goes before `loser`, which has the same priority.
  static TieBreak tie_break(const Key& winner, const Key& loser) {
    if (winner.h != loser.h) return TieBreak::kSmallerH;
    if (winner.name != loser.name) return TieBreak::kName;
    return winner.node < loser.node ? TieBreak::kOlder : TieBreak::kNewer;
  }

 private:
  Decimal priority(Decimal g, Decimal h) const {
    switch (conventions_.algorithm) {
      case Algorithm::kUniformCost:
        return g;
      case Algorithm::kGreedy:
        return h;
      default:
        return g + h;
    }
  }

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

  SearchTree::Node pop() {
    const SearchTree::Node node = heap_.top().node;
    heap_.pop();
    return node;
  }

  bool empty() const { return heap_.empty(); }

 private:
  const NodeOrder& order_;
  std::priority_queue<NodeOrder::Key, std::vector<NodeOrder::Key>, std::greater<>> heap_;
};

}  // namespace searchlight::route
