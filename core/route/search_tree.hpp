#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "route/conventions.hpp"
#include "route/graph_problem.hpp"
#include "route/problem.hpp"

namespace searchlight::route {

/// The node store for graphs: it keeps every path ever added, as the tree that a student draws.
class SearchTree {
 public:
  /// Numbered from 0 in the order of their adding, so a smaller number is an older entry.
  using Node = std::uint32_t;
  using State = GraphProblem::State;

  static constexpr Node kNone = std::numeric_limits<Node>::max();

  SearchTree(std::size_t state_count, Pruning pruning, std::size_t capacity)
      : pruning_(pruning), capacity_(capacity), record_(state_count, kNone) {}

  Node add_start(State state) { return add(kNone, state, Decimal()); }

  Admission<Node> admit(Node parent, State state, Decimal g) {
    if (pruning_ == Pruning::kCycle) {
      const Node ancestor = find_on_path(parent, state);
      if (ancestor != kNone) return {.verdict = Verdict::kOnOwnPath, .rival = ancestor};
    }
    const Node rival = record_[state];
    if (pruning_ != Pruning::kReached || rival == kNone) {
      return {.verdict = Verdict::kNew, .node = add(parent, state, g)};
    }
    if (cost(rival) <= g) return {.verdict = Verdict::kNotCheaper, .rival = rival};
    const Verdict verdict = entries_[rival].closed ? Verdict::kReopens : Verdict::kReplaces;
    return {verdict, add(parent, state, g), rival};
  }

  bool is_superseded(Node node) const { return rival_of(node) != kNone && rival_of(node) != node; }

  void close(Node node) {
    entries_[node].closed = true;
    if (pruning_ == Pruning::kClosed) record_[state(node)] = node;
  }

  /// The node that holds the record for this one's state, if the pruning keeps records.
  Node rival_of(Node node) const { return record_[state(node)]; }

  State state(Node node) const { return entries_[node].state; }
  Decimal cost(Node node) const { return entries_[node].g; }
  Node parent(Node node) const { return entries_[node].parent; }
  std::size_t size() const { return entries_.size(); }
  bool is_full() const { return size() >= capacity_; }

  /// From the root down to the node.
  std::vector<Node> path_to(Node node) const {
    std::vector<Node> path;
    for (; node != kNone; node = parent(node)) {
      path.push_back(node);
    }
    std::ranges::reverse(path);
    return path;
  }

 private:
  struct Entry {
    Decimal g;
    State state;
    Node parent;
    bool closed = false;
  };

  Node add(Node parent, State state, Decimal g) {
    const auto node = static_cast<Node>(entries_.size());
    entries_.push_back({g, state, parent});
    if (pruning_ == Pruning::kReached) record_[state] = node;
    return node;
  }

  Node find_on_path(Node node, State wanted) const {
    while (node != kNone && state(node) != wanted) {
      node = parent(node);
    }
    return node;
  }

  Pruning pruning_;
  std::size_t capacity_;
  std::vector<Entry> entries_;
  /// For each state: under `reached` its cheapest node, under `closed` its expanded one.
  std::vector<Node> record_;
};

static_assert(NodeStore<SearchTree, GraphProblem>);

}  // namespace searchlight::route
