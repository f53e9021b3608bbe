#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "route/conventions.hpp"
#include "route/graph_problem.hpp"
#include "route/problem.hpp"

namespace searchlight::route {

/// The node store for graphs: it keeps every path ever added, as the tree that a student draws.
/// Each round of an iterative search has a root of its own, as has each goal of a bidirectional
/// one.
class SearchTree {
 public:
  /// Numbered from 0 in the order of their adding, so a smaller number is an older entry.
  using Node = std::uint32_t;
  using State = GraphProblem::State;

  static constexpr Node kNone = std::numeric_limits<Node>::max();

  SearchTree(std::size_t state_count, const Conventions& conventions, std::size_t capacity)
      : pruning_(conventions.pruning_in_force()),
        first_path_wins_(ignores_costs(conventions.algorithm)),
        capacity_(capacity),
        records_(state_count, {kNone, kNone}),
        on_path_(pruning_ == Pruning::kCycle ? state_count : 0, kNone) {}

  Node add_start(State state) { return add({.g = Decimal(), .state = state}); }
  /// The root of a search against the arcs.
  Node add_goal(State state) { return add({.g = Decimal(), .state = state, .backward = true}); }

  Admission<Node> admit(Node parent, State state, Decimal g) {
    if (pruning_ == Pruning::kCycle) {
      mark_path_to(parent);
      const Node ancestor = on_path_[state];
      if (ancestor != kNone) return {.verdict = Verdict::kOnOwnPath, .rival = ancestor};
    }
    const Entry child{g, state, parent, depth(parent) + 1, is_backward(parent)};
    const Node rival = record_of(child);
    if (pruning_ != Pruning::kReached || rival == kNone) {
      return {.verdict = Verdict::kNew, .node = add(child)};
    }
    if (first_path_wins_) return {.verdict = Verdict::kSeen, .rival = rival};
    if (cost(rival) <= g) return {.verdict = Verdict::kNotCheaper, .rival = rival};
    const Stage stage = entries_[rival].stage;
    if (stage == Stage::kSetAside) return {.verdict = Verdict::kNew, .node = add(child)};
    const Verdict verdict = stage == Stage::kClosed ? Verdict::kReopens : Verdict::kReplaces;
    return {verdict, add(child), rival};
  }

  bool is_superseded(Node node) const { return rival_of(node) != kNone && rival_of(node) != node; }

  /// The node has left the frontier, and may never be expanded.
  void set_aside(Node node) { entries_[node].stage = Stage::kSetAside; }

  void close(Node node) {
    entries_[node].stage = Stage::kClosed;
    if (pruning_ == Pruning::kClosed) record_of(entries_[node]) = node;
  }

  /// So that a new round starts knowing nothing.
  void forget_states() {
    for (; first_remembered_ < size(); ++first_remembered_) {
      record_of(entries_[first_remembered_]) = kNone;
    }
  }

  /// The node that holds the record for this one's state, if the pruning keeps records.
  Node rival_of(Node node) const { return records_[state(node)][is_backward(node) ? 1 : 0]; }
  /// The same in the search from the other end.
  Node counterpart_of(Node node) const { return records_[state(node)][is_backward(node) ? 0 : 1]; }

  State state(Node node) const { return entries_[node].state; }
  Decimal cost(Node node) const { return entries_[node].g; }
  Node parent(Node node) const { return entries_[node].parent; }
  std::uint32_t depth(Node node) const { return entries_[node].depth; }
  bool is_backward(Node node) const { return entries_[node].backward; }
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
  enum class Stage : std::uint8_t { kWaiting, kSetAside, kClosed };

  struct Entry {
    Decimal g;
    State state = 0;
    Node parent = kNone;
    std::uint32_t depth = 0;
    bool backward = false;
    Stage stage = Stage::kWaiting;
  };

  Node& record_of(const Entry& entry) { return records_[entry.state][entry.backward ? 1 : 0]; }

  Node add(const Entry& entry) {
    const auto node = static_cast<Node>(entries_.size());
    entries_.push_back(entry);
    if (pruning_ == Pruning::kReached) record_of(entry) = node;
    return node;
  }

  /// Only the part that differs from the path marked before is walked, so that a search that goes
  /// deep takes constant time a node, and not time in proportion to its depth.
  void mark_path_to(Node end) {
    Node shared = end;
    while (shared != kNone && on_path_[state(shared)] != shared) {
      shared = parent(shared);
    }
    for (Node node = marked_end_; node != shared; node = parent(node)) {
      on_path_[state(node)] = kNone;
    }
    for (Node node = end; node != shared; node = parent(node)) {
      on_path_[state(node)] = node;
    }
    marked_end_ = end;
  }

  Pruning pruning_;
  bool first_path_wins_;
  std::size_t capacity_;
  std::vector<Entry> entries_;
  /// For each state and direction: under `reached` its cheapest node, under `closed` its expanded
  /// one.
  std::vector<std::array<Node, 2>> records_;
  std::size_t first_remembered_ = 0;
  /// Under `cycle`, each state's node on the path from a root to `marked_end_`.
  std::vector<Node> on_path_;
  Node marked_end_ = kNone;
};

static_assert(NodeStore<SearchTree, GraphProblem>);

}  // namespace searchlight::route
