#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/decimal.hpp"
#include "graph/graph.hpp"
#include "route/conventions.hpp"
#include "route/problem.hpp"

namespace searchlight::route {

/// Getting from a graph's start to any of its goals.
class GraphProblem {
 public:
  using State = graph::NodeId;
  using Cost = Decimal;

  /// Throws an InputError if the graph lacks a start or a goal.
  GraphProblem(const graph::Graph& graph, Successors order);

  /// The graph against its arcs, from one added state that leads to every goal at no cost. It has
  /// no goal and no heuristic.
  static GraphProblem from_goals(const graph::Graph& graph, Successors order);

  State start() const { return start_; }
  bool is_goal(State state) const { return is_goal_[state]; }
  Cost heuristic(State state) const { return h_[state]; }
  std::span<const Step<State, Cost>> successors(State state) const {
    return {steps_.data() + first_step_[state], steps_.data() + first_step_[state + 1]};
  }

  std::size_t state_count() const { return is_goal_.size(); }
  std::uint32_t alphabetical_rank(State state) const { return ranks_[state]; }

 private:
  GraphProblem(const graph::Graph& graph, std::size_t state_count);

  /// `for_each_arc(visit)` calls `visit(from, to, cost)`.
  void list_steps(auto for_each_arc, Successors order);
  void sort_steps(Successors order);

  State start_ = 0;
  std::vector<bool> is_goal_;
  std::vector<Cost> h_;
  std::vector<std::uint32_t> ranks_;
  std::vector<Step<State, Cost>> steps_;  ///< Grouped by the state that they leave.
  std::vector<std::uint32_t> first_step_;
};

static_assert(Problem<GraphProblem>);

}  // namespace searchlight::route
