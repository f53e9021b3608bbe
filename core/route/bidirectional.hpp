#pragma once

#include <optional>

#include "base/budget.hpp"
#include "route/graph_problem.hpp"
#include "route/search_tree.hpp"
#include "route/tree_frontier.hpp"

namespace searchlight::route {

/// Two entries for one state: one reached from the start, and one from a goal.
struct Meeting {
  SearchTree::Node forward;
  SearchTree::Node backward;
  Decimal cost;
};

/// Uniform-cost search from both ends, always on the side whose next entry is cheaper. The first
/// meeting need not be the best, so it goes on until those two entries together cost as much as the
/// best meeting: any route not yet seen would have to pass both frontiers.
template <class Observer>
class BidirectionalSearch {
 public:
  using Node = SearchTree::Node;

  BidirectionalSearch(const GraphProblem& forward, const GraphProblem& backward, SearchTree& tree,
                      const NodeOrder& order, Observer& observer)
      : forward_{forward, TreeFrontier(order)},
        backward_{backward, TreeFrontier(order)},
        tree_(tree),
        observer_(observer) {}

  Status run(Budget& budget) {
    start(forward_, tree_.add_start(forward_.problem.start()));
    for (const auto& [goal, no_cost] : backward_.problem.successors(backward_.problem.start())) {
      start(backward_, tree_.add_goal(goal));
    }
    while (has_next(forward_) && has_next(backward_)) {
      const Decimal ahead = tree_.cost(forward_.frontier.top());
      const Decimal behind = tree_.cost(backward_.frontier.top());
      if (best_ && ahead + behind >= best_->cost) {
        observer_.settled(ahead, behind);
        break;
      }
      if (tree_.is_full() || !budget.spend()) return Status::kLimit;
      expand(ahead <= behind ? forward_ : backward_);
    }
    return best_ ? Status::kFound : Status::kUnreachable;
  }

  const std::optional<Meeting>& best() const { return best_; }

 private:
  struct Side {
    const GraphProblem& problem;
    TreeFrontier frontier;
  };

  void start(Side& side, Node root) {
    observer_.started(root);
    enter(side, root);
  }

  bool has_next(Side& side) {
    while (!side.frontier.empty() && tree_.is_superseded(side.frontier.top())) {
      observer_.dropped(side.frontier.pop());
    }
    return !side.frontier.empty();
  }

  void expand(Side& side) {
    const Node node = side.frontier.pop();
    tree_.close(node);
    observer_.selected(node);
    for (const auto& [state, step_cost] : side.problem.successors(tree_.state(node))) {
      const Decimal g = tree_.cost(node) + step_cost;
      const Admission<Node> child = tree_.admit(node, state, g);
      observer_.generated(node, state, g, child);
      if (child.added()) enter(side, child.node);
    }
  }

  void enter(Side& side, Node node) {
    side.frontier.push(node, tree_.cost(node), Decimal());
    const Node other = tree_.counterpart_of(node);
    if (other == SearchTree::kNone) return;
    const Decimal cost = tree_.cost(node) + tree_.cost(other);
    const Meeting meeting =
        tree_.is_backward(node) ? Meeting{other, node, cost} : Meeting{node, other, cost};
    const bool is_best = !best_ || cost < best_->cost;
    if (is_best) best_ = meeting;
    observer_.joined(meeting.forward, meeting.backward, cost, is_best);
  }

  Side forward_;
  Side backward_;
  SearchTree& tree_;
  Observer& observer_;
  std::optional<Meeting> best_;
};

}  // namespace searchlight::route
