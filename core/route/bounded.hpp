#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "base/decimal.hpp"
#include "route/conventions.hpp"
#include "route/graph_problem.hpp"
#include "route/search_tree.hpp"

namespace searchlight::route {

/// Iterative deepening, IDA* and branch and bound: one depth-first descent under three bounds.
/// A node is judged when it comes up, so those beyond the bound are in the tree, as on paper.
template <class Observer>
class BoundedSearch {
 public:
  using Node = SearchTree::Node;

  BoundedSearch(const GraphProblem& problem, SearchTree& tree, GoalTest goal_test, Budget& budget,
                Observer& observer)
      : problem_(problem),
        tree_(tree),
        goal_test_(goal_test),
        budget_(budget),
        observer_(observer) {}

  /// Depth limits 0, 1, 2... until a round finds a goal, or holds nothing back.
  Outcome<Node> iterative_deepening() {
    for (std::uint32_t limit = 0;; ++limit) {
      bool held_back = false;
      const auto may_expand = [&](Node node) {
        if (tree_.depth(node) < limit) return true;
        held_back = true;
        observer_.held_back(node);
        return false;
      };
      const Outcome<Node> outcome = descend(Decimal(limit), always, may_expand);
      if (outcome.status != Status::kUnreachable || !held_back) return outcome;
    }
  }

  /// Each round's bound on f is the least f that the round before had to cut off.
  Outcome<Node> ida_star() {
    for (Decimal bound = problem_.heuristic(problem_.start());;) {
      std::optional<Decimal> least_cut;
      const auto is_within = [&](Node node) {
        if (f(node) <= bound) return true;
        least_cut = std::min(least_cut.value_or(f(node)), f(node));
        observer_.cut_off(node, bound);
        return false;
      };
      const Outcome<Node> outcome = descend(bound, is_within, always);
      if (outcome.status != Status::kUnreachable || !least_cut) return outcome;
      bound = *least_cut;
    }
  }

  /// Goes on past each goal, and cuts off whatever cannot beat the best one so far.
  Outcome<Node> branch_and_bound() {
    std::optional<Node> best;
    const auto may_improve = [&](Node node) {
      if (!best || f(node) < tree_.cost(*best)) return true;
      observer_.cut_off(node, tree_.cost(*best));
      return false;
    };
    Outcome<Node> outcome = descend(std::nullopt, may_improve, always);
    for (; outcome.status == Status::kFound; outcome = go_on(may_improve, always)) {
      best = outcome.goal;
      observer_.joined(outcome.goal, std::nullopt, tree_.cost(outcome.goal), true);
    }
    return best && outcome.status != Status::kLimit ? Outcome<Node>{Status::kFound, *best}
                                                    : outcome;
  }

 private:
  static bool always(Node /*node*/) { return true; }

  Decimal f(Node node) const { return tree_.cost(node) + problem_.heuristic(tree_.state(node)); }
  bool is_goal(Node node) const { return problem_.is_goal(tree_.state(node)); }

  Outcome<Node> descend(std::optional<Decimal> bound, auto is_within, auto may_expand) {
    tree_.forget_states();
    const Node root = tree_.add_start(problem_.start());
    stack_ = {root};
    observer_.started(root, bound);
    if (goal_test_ == GoalTest::kGenerate && is_goal(root)) return {Status::kFound, root};
    return go_on(is_within, may_expand);
  }

  Outcome<Node> go_on(auto is_within, auto may_expand) {
    while (!stack_.empty()) {
      const Node node = stack_.back();
      stack_.pop_back();
      if (tree_.is_superseded(node)) {
        observer_.dropped(node);
        continue;
      }
      tree_.set_aside(node);
      if (!is_within(node)) continue;
      if (tree_.is_full() || !budget_.spend()) return {Status::kLimit};
      observer_.selected(node);
      if (is_goal(node)) return {Status::kFound, node};
      if (!may_expand(node)) continue;
      if (const std::optional<Node> goal = expand(node)) return {Status::kFound, *goal};
    }
    return {Status::kUnreachable};
  }

  /// Stacks the children with the first on top. Returns one that ends the search as it is added.
  std::optional<Node> expand(Node node) {
    tree_.close(node);
    const auto first_child = static_cast<std::ptrdiff_t>(stack_.size());
    for (const auto& [state, step_cost] : problem_.successors(tree_.state(node))) {
      const Decimal g = tree_.cost(node) + step_cost;
      const Admission<Node> child = tree_.admit(node, state, g);
      observer_.generated(node, state, g, child);
      if (!child.added()) continue;
      if (goal_test_ == GoalTest::kGenerate && is_goal(child.node)) return child.node;
      stack_.push_back(child.node);
    }
    std::reverse(stack_.begin() + first_child, stack_.end());
    return std::nullopt;
  }

  const GraphProblem& problem_;
  SearchTree& tree_;
  GoalTest goal_test_;
  Budget& budget_;
  Observer& observer_;
  std::vector<Node> stack_;
};

}  // namespace searchlight::route
